// What a finger that no control takes may make the browser do, while there is a game on the page.
import {
  afterTest,
  batch,
  expect,
  finger,
  frames,
  listen,
  mount,
  needs,
  until,
} from '../../support/index.js';
import { HUD, panel, world } from '../../support/world.js';
import { box, dispatch, stick, valueOf } from '../never-stuck/game.js';
import { mountFrame } from '../never-stuck/places.js';

const TALL = '<div style="height: 3000px"></div>';
const canvas = (style = '', height = 600) =>
  `<canvas id="canvas" width="780" height="${height}" style="display: block; ${style}"></canvas>`;
const HOST = `<rg-interface-host>${stick()}</rg-interface-host>`;

async function swipeUp(id = 1) {
  await finger(id).drag([600, 400], [600, 360], [600, 300], [600, 240]);
  await frames(2);
}

/** Ends a scroll without a fling, which would run on into the next test. */
const expectScroll = async (scrolled: () => number) => {
  await until(() => scrolled() > 20);
  await batch(['touchCancel']);
};

needs('touchScroll').describe('a finger that no control takes', () => {
  it('does not pan a page with nowhere to scroll, so a second one can walk', async () => {
    const { stick: held } = await mount(stick());
    await swipeUp(2);
    await finger().drag([150, 450], [200, 450]);
    expect(valueOf(held)).to.eql([1, 0]);
  });

  it('still scrolls a box, and drags a range, on such a page', async () => {
    const { list, range } = await mount(`${stick()}
      <div id="list" ${box(500, 100, 200, 400, 'overflow: auto')}>${TALL}</div>
      <input id="range" type="range" value="0" ${box(0, 0, 300, 40)}>`);
    await finger().drag([8, 20], [100, 20], [290, 20]);
    await finger().up();
    expect(+range.value).to.be.above(90);
    await swipeUp();
    await expectScroll(() => list.scrollTop);
  });

  it('scrolls a long page beside the game, but not from its canvas', async () => {
    await mount(
      `<div style="position: relative; width: 400px">${canvas('width: 400px; height: 500px')}${HOST}</div>${TALL}`,
    );
    await finger().drag([300, 300], [300, 250], [300, 150]);
    await finger().up();
    await frames(2);
    expect(scrollY).to.equal(0);
    await swipeUp();
    await expectScroll(() => scrollY);
  });

  for (const [name, html] of Object.entries({
    'that does not fit': canvas('', 1000),
    'that has touch-action: pan-y': canvas('touch-action: pan-y') + TALL,
    'that a cascade layer gives touch-action: manipulation': `<style>@layer page { canvas { touch-action: manipulation } }</style>${canvas()}${TALL}`,
  })) {
    it(`scrolls the page from a canvas ${name}`, async () => {
      await mount(html + HOST);
      await swipeUp();
      await expectScroll(() => scrollY);
    });
  }

  it('is prevented only after the canvas has heard it, even if it stops there', async () => {
    const { canvas: game } = await mount(canvas() + HOST + TALL);
    const prevented: boolean[] = [];
    listen(game, 'touchmove', (event) => {
      prevented.push(event.defaultPrevented);
      event.stopPropagation();
    });
    await swipeUp();
    expect([prevented, scrollY]).to.eql([[false, false, false], 0]);
  });

  it('does not pan the page around a frame, unless the frame is partly off screen', async () => {
    const frame = await mountFrame();
    frame.insertAdjacentHTML('afterend', TALL);
    const held = document.createElement('rg-joystick');
    const game = frame.contentDocument!.body.appendChild(document.createElement('div'));
    game.style.cssText = 'position: fixed; inset: 0';
    game.append(held);
    await frames(3);
    await swipeUp();
    await finger().up();
    expect(scrollY).to.equal(0);
    scrollTo(0, 100);
    await frames(3);
    await swipeUp();
    await expectScroll(() => scrollY - 100);
  });

  it('does not zoom with another on the panels of a world', async () => {
    const list = `<div ${box(0, 0, 300, 200, 'overflow: auto')}>${TALL}</div>`;
    await mount(world(panel('a', 'position="0 0 3"', list)) + HUD);
    await frames(2);
    await batch(['touchDown', 1, 380, 300], ['touchDown', 2, 420, 300]);
    await finger(2).move([480, 300], [560, 300], [700, 300]);
    await frames(2);
    expect(visualViewport!.scale).to.equal(1);
  });
});

describe('as on iOS', () => {
  const selection = (element: Element) => {
    const { userSelect, webkitUserSelect, touchAction } = getComputedStyle(element);
    return [userSelect ?? webkitUserSelect, touchAction];
  };

  it('a canvas can be neither selected nor double-tapped larger, while there is a game', async () => {
    const { canvas: game, stick: held } = await mount(canvas() + HOST);
    expect(selection(game)).to.eql(['none', 'manipulation']);
    held.remove();
    expect(selection(game)[1]).to.equal('auto');
  });

  needs('touchScroll').it(
    'an active stick with a hold delay prevents even its first small move',
    async () => {
      const { stick: held } = await mount(stick('hold-delay="1"'));
      const touch = (type: string, clientX: number) => {
        const touches = [new Touch({ identifier: -7, target: held, clientX, clientY: 450 })];
        const init = { touches, changedTouches: touches, bubbles: true, cancelable: true };
        return held.dispatchEvent(new TouchEvent(type, init));
      };
      const at = { pointerId: -7, clientX: 150, clientY: 450 };
      afterTest(() => dispatch(document.body, 'pointerup', at));
      dispatch(held, 'pointerdown', at);
      expect(touch('touchstart', 150)).to.equal(true);
      await until(() => held.active);
      expect(touch('touchmove', 151)).to.equal(false);
    },
  );

  it('a finger with a negative id clicks as a finger', async () => {
    const { press } = await mount(`<rg-pressable id="press">Go</rg-pressable>`);
    const clicks: unknown[] = [];
    listen(press, 'click', ({ pointerType, detail }) => clicks.push([pointerType, detail]));
    for (const type of ['pointerdown', 'pointerup']) dispatch(press, type, { pointerId: -1234 });
    expect(clicks).to.eql([['touch', 1]]);
  });
});
