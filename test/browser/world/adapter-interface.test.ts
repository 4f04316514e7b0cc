import { expect, finger, frames, mount, mouse, needs, record, until } from '../../support/index.js';
import { box, downs, expectNear, full, HUD, MIDDLE, panel } from '../../support/world.js';
import { sphere, targets, world } from '../../support/world.js';

describe("a world's interface for adapters", () => {
  it('lists its panels, with the matrix of a unit square, and says when they change', async () => {
    const { w, a, b } = await mount(world(panel('a', 'position="1 2 0"') + panel('b'), 'cutout'));
    b.concealed = true;
    const [first, second] = w.placedPanels();
    expect([first.panel, first.width, first.height, first.drawn, second.drawn]).to.eql([
      a,
      300,
      200,
      true,
      false,
    ]);
    expectNear(first.matrix.slice(0, 8), [3, 0, 0, 0, 0, 2, 0, 0], 1e-9);
    expectNear(first.matrix.slice(12), [1, 2, 0, 1], 1e-9);
    await frames(2);
    const changes = record(w, 'rg-panelchange');
    a.style.width = '100px';
    await until(() => changes.types.length);
    expect(w.placedPanels()[0].width).to.equal(100);
  });

  it('finds the front panel at a point', async () => {
    const { w, a, b } = await mount(world(panel('a') + panel('b', 'position="0 0 1"')));
    expect([w.panelAt(...MIDDLE).panel, w.panelAt(5, 5)]).to.eql([b, null]);
    b.dataset.hitTest = 'translucent';
    expect(w.panelAt(...MIDDLE).panel).to.equal(a);
    expect(w.panelAt(...MIDDLE).distance).to.be.closeTo(4.9, 1e-6);
    expect(() => w.panelAt(NaN, 0)).to.throw(TypeError, 'panelAt');
  });

  it('leaves a reserved Down to the canvas, unless a panel or an object takes it', async () => {
    const { w, canvas } = await mount(world(panel('a', '', full('button', 'b'))) + HUD);
    w.addCollider('ball', sphere([3, 0, 0], 0.5));
    record(w.object('ball'), 'rg-press');
    const remove = w.reserve(({ clientY }) => clientY < 400);
    const [log, game] = [downs(), targets(canvas, 'pointerdown')];
    for (const at of [[50, 50], [50, 550], [700, 300], MIDDLE]) await mouse.tap(at as any);
    remove();
    await mouse.tap([50, 50]);
    expect(log.join(' ')).to.equal('page deferred:stick collider:ball world-ui:b deferred:stick');
    expect(game).to.have.length(1);
  });

  it('lets input through a background to a panel, but not through a wall behind it', async () => {
    const { w } = await mount(world(panel('a', '', full('button', 'b'))));
    w.addPicker((_, { opaqueOnly }) =>
      opaqueOnly ? null : { key: 'sky', distance: 0.5, background: true },
    );
    record(w.object('sky'), 'rg-press');
    const log = downs();
    await mouse.tap(MIDDLE);
    w.addCollider('pebble', sphere([0, 0, 2], 0.3));
    await mouse.tap(MIDDLE);
    expect(log).to.eql(['world-ui:b', 'collider:sky']);
  });

  it('hits first what is on top, which covers a panel only in a cut-out', async () => {
    const { w } = await mount(world(panel('a', '', full('button', 'b'))));
    w.addPicker((_, { opaqueOnly }) =>
      opaqueOnly ? null : { key: 'arrow', distance: 9, onTop: true },
    );
    record(w.object('arrow'), 'rg-press');
    const log = downs();
    await mouse.tap(MIDDLE);
    const remove = w.addCollider('pebble', sphere([0, 0, 2], 0.3));
    await mouse.tap(MIDDLE);
    remove();
    w.cutout = true;
    await mouse.tap(MIDDLE);
    expect(log).to.eql(['world-ui:b', 'collider:arrow', 'collider:arrow']);
  });
});

const TALL = '<div style="height: 3000px"></div>';
const LIST = `<div id="list" ${box(0, 0, 300, 200, 'overflow: auto; background: #fff')}>${TALL}</div>`;
const FRAME = `<iframe id="frame" ${box(0, 0, 300, 200)} srcdoc='<!doctype html>${TALL}'></iframe>`;
const HOST = `<rg-interface-host><button ${box(10, 10, 60, 40)}>Menu</button></rg-interface-host>`;

/** Puts the canvas in two wrappers, as React Three Fiber does. */
const wrapped = (html: string) =>
  html.replace(
    '<canvas id="canvas"></canvas>',
    `<div id="outer" style="position: relative; height: 100%; overflow: hidden; pointer-events: auto">
      <div style="height: 100%">
        <canvas id="canvas" style="display: block; width: 100%; height: 100%"></canvas>
        <b id="beside" ${box(700, 10, 60, 40)}>Beside</b>
      </div>
    </div>`,
  );

for (const [where, page] of [
  ['under a host', (content) => world(content) + HOST],
  ['with a cut-out', (content) => world(content, 'cutout')],
  ['with a wrapped canvas', (content) => wrapped(world(content))],
  ['with all three', (content) => wrapped(world(content, 'cutout')) + HOST],
] as const) {
  describe(`a panel ${where}`, () => {
    async function scroller(content: string) {
      const { canvas, list, frame } = await mount(page(panel('a', '', content)));
      canvas.getContext('2d').fillRect(0, 0, 20, 20);
      await until(() => list ?? frame.contentDocument?.querySelector('div'));
      await frames(3);
      return list ?? frame.contentDocument.scrollingElement;
    }

    for (const [kind, content] of Object.entries({ list: LIST, frame: FRAME })) {
      it(`scrolls a ${kind} by the wheel`, async () => {
        const scrolled = await scroller(content);
        await mouse.move([395, 300], MIDDLE);
        await mouse.wheel(0, 120);
        await until(() => scrolled.scrollTop > 0);
      });

      needs('touchScroll').it(`scrolls a ${kind} by touch`, async () => {
        const scrolled = await scroller(content);
        await finger().drag([400, 380], [400, 350], [400, 300], [400, 230]);
        await until(() => scrolled.scrollTop > 0);
      });
    }

    it("gives a select the browser's own events, and the canvas what misses the panel", async () => {
      const { root, select } = await mount(page(panel('a', '', full('select', 'select'))));
      const log = targets(root, 'pointerdown');
      let trusted = false;
      select.addEventListener('mousedown', (event) => {
        trusted = event.isTrusted && !event.defaultPrevented;
        // An open list would outlast the test.
        event.preventDefault();
      });
      await mouse.tap(MIDDLE);
      await mouse.tap([100, 500]);
      expect([log, trusted]).to.eql([['pointerdown@select', 'pointerdown@canvas'], true]);
    });
  });
}

for (const cutout of ['', 'cutout']) {
  it(`a canvas and its wrappers hear the mouse come and go, with ${cutout || 'no cutout'}`, async () => {
    const { canvas, outer } = await mount(
      wrapped(world(panel('a', '', full('button', 'b')), cutout)),
    );
    await mouse.move(MIDDLE);
    const ofCanvas = record(canvas, 'pointerover pointerenter pointerout pointerleave');
    const ofWrapper = record(outer, 'pointerenter mouseenter pointerleave mouseleave');
    await mouse.move([100, 500]);
    expect(ofCanvas.take()).to.eql(['pointerover', 'pointerenter']);
    expect(ofWrapper.take()).to.eql(['pointerenter', 'mouseenter']);
    await mouse.move(MIDDLE);
    expect(ofCanvas.take()).to.eql(['pointerout', 'pointerleave']);
    expect(ofWrapper.take()).to.eql(['pointerleave', 'mouseleave']);
  });
}

it('with a cut-out, what is beside the canvas in its wrappers still takes input', async () => {
  const { root, beside } = await mount(wrapped(world(panel('a'), 'cutout')));
  const log = targets(root, 'click');
  await mouse.tap(beside);
  expect(log).to.eql(['click@beside']);
});
