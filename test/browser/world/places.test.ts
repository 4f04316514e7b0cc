// Worlds in the places where pages put them.
import {
  afterTest,
  centre,
  engine,
  expect,
  frames,
  keyboard,
  listen,
} from '../../support/index.js';
import { mount, mouse, pointers, record, screenshot, until } from '../../support/index.js';
import type { Point } from '../../support/devices.js';
import { box, downs, expectNear, full, leftWall, MIDDLE, onPanel } from '../../support/world.js';
import { panel, sphere, world } from '../../support/world.js';

const PANEL = panel(
  'a',
  'rotation="0 30 0"',
  `<rg-pressable id="p" ${box(0, 0, 300, 100)}></rg-pressable>
  <button id="b" ${box(0, 100, 220, 100, 'background: red; border: 0')}></button>
  <input id="field" ${box(220, 100, 80, 100)}>`,
);
const at = (x: number, y: number) => onPanel(x, y, [0, 0, 0], [0, 30, 0]);

interface Place {
  /** What the panel is in, what the world is in, and how the world's box appears on the screen. */
  roots: ParentNode[];
  toScreen?(point: Point): Point;
}

async function component(light: string, shadow: string, mode: ShadowRootMode = 'open') {
  const { host } = await mount(`<div id="host">${light}</div>`);
  const root = host.attachShadow({ mode });
  root.innerHTML = shadow;
  return { roots: [host, root] };
}

async function styled(style: string, toScreen: Place['toScreen'], worldStyle = '') {
  const html = world(PANEL, '', `width: 800px; height: 600px; ${worldStyle}`);
  const { root } = await mount(`<div style="transform-origin: 0 0; ${style}">${html}</div>`);
  return { roots: [root], toScreen };
}

const PLACES: Record<string, () => Promise<Place>> = {
  'in a shadow root': () => component('', world(PANEL)),
  'in a closed shadow root': () => component('', world(PANEL), 'closed'),
  'that a component slots its canvas and panel into': () =>
    component(
      `<canvas id="canvas" style="width: 100%; height: 100%"></canvas>${PANEL.replace('id="a"', 'id="a" slot="ui"')}`,
      world('<slot></slot><slot name="ui"></slot>').replace(/<canvas.*canvas>/, ''),
    ),
  'with its panel in a component': async () => {
    const { root, host } = await mount(
      world('<span id="host" style="position: relative; left: 90px"></span>'),
    );
    host.attachShadow({ mode: 'open' }).innerHTML = PANEL;
    return { roots: [root, host.shadowRoot] };
  },
  'that CSS scales and turns': () =>
    styled('transform: translate(700px, 50px) rotate(90deg) scale(.6)', ([x, y]) => [
      700 - 0.6 * y,
      50 + 0.6 * x,
    ]),
  'that is zoomed': () => styled('zoom: .75', ([x, y]) => [0.75 * x, 0.75 * y]),
  'with a border, in right-to-left text': () =>
    styled('', ([x, y]) => [x + 20, y + 20], 'border: 20px solid; direction: rtl'),
  'on a page that has scrolled': async () => {
    const place = await styled('padding: 300px 0', ([x, y]) => [x, y - 60]);
    scrollTo(0, 360);
    return place;
  },
  'that was moved into an iframe': async () => {
    const { w, frame } = await mount(
      `<iframe id="frame" ${box(0, 0, 800, 600, 'border: 0')} srcdoc="<!doctype html><body style='margin: 0'><main>"></iframe>${world(PANEL)}`,
    );
    await until(() => frame.contentDocument.querySelector('main'));
    frame.contentDocument.body.append(w);
    afterTest(() => window.focus());
    return { roots: [frame.contentDocument] };
  },
};

for (const [title, enter] of Object.entries(PLACES)) {
  // WebKitGTK does not draw panels under CSS zoom.
  const test = engine === 'webkit' && title.includes('zoomed') ? it.skip : it;
  test(`a world ${title} draws, hits, occludes and owns the keys`, async () => {
    const { roots, toScreen = (point) => point } = await enter();
    const [w, canvas, p, b, field] = ['w', 'canvas', 'p', 'b', 'field'].map((id): any =>
      roots.map((root) => root.querySelector(`#${id}`)).find(Boolean),
    );
    w.addCollider('wall', leftWall());
    w.addCollider('ball', sphere([3, 0, 0], 0.5));
    await frames(2);
    expect((await screenshot())(toScreen(at(190, 150)))).to.eql([255, 0, 0]);
    const clicks: string[] = [];
    for (const element of [canvas, p, b]) listen(element, 'click', () => clicks.push(element.id));
    const [presses, hits] = [record(p, 'rg-press'), record(w.object('ball'), 'rg-press')];
    for (const pointer of pointers.filter(({ type }) => type !== 'pen')) {
      for (const point of [at(60, 150), at(190, 150), at(250, 40), [700, 300]]) {
        await pointer.tap(toScreen(point as Point));
      }
      expect(clicks.splice(0), pointer.type).to.eql(['canvas', 'b', 'p']);
      const [press, hit] = [presses.events.pop(), hits.events.pop()];
      expectNear([press.x, press.y, ...hit.screenPosition], [250, 40, 700, 300], 2.5);
    }
    const game = record(w.ownerDocument, 'keydown keyup');
    canvas.tabIndex = 0;
    canvas.focus({ preventScroll: true });
    await keyboard.down('w');
    await mouse.tap(toScreen(at(260, 150)));
    await keyboard.press('a');
    expect([game.types, field.value]).to.eql([['keydown', 'keyup'], 'a']);
  });
}

describe('a panel', () => {
  it('is placed by whichever world it is moved into, and by the page outside any', async () => {
    const { root, w, a, b } = await mount(
      world(panel('a', 'position="1 0 0"', full('button', 'b'))),
    );
    root.insertAdjacentHTML(
      'afterbegin',
      world('', 'ortho-height="3"', 'position: absolute; width: 800px; height: 150px; z-index: 1'),
    );
    root.firstElementChild.append(a);
    await frames();
    expectNear(centre(b), [450, 75], 1);
    root.prepend(a);
    await frames();
    expectNear(centre(b), [150, 100], 1);
    expect(a.hasAttribute('slot')).to.equal(false);
    w.append(a);
    root.append(w);
    await frames();
    expectNear(centre(b), [500, 300], 1);
  });

  it("keeps the page's own slot attribute as its world comes and goes", async () => {
    const { roots } = await component(
      '<rg-world-panel slot="ui"></rg-world-panel>',
      world('<slot name="ui"></slot>'),
    );
    roots[1].replaceChildren();
    expect(roots[0].firstElementChild.slot).to.equal('ui');
  });

  it('stays placed when a library patches its attributes back to the HTML', async () => {
    const { a, b } = await mount(world(panel('a', '', full('button', 'b'))));
    a.removeAttribute('slot');
    await frames();
    expectNear(centre(b), MIDDLE, 1);
  });

  it('works in a world that was not displayed at first', async () => {
    const { w } = await mount(world(panel('a', '', full('button', 'b')), 'hidden'));
    const log = downs();
    w.hidden = false;
    await frames(2);
    await mouse.tap([540, 390]);
    expect(log).to.eql(['world-ui:b']);
  });
});

it('two worlds each take the input over themselves', async () => {
  const half = (id: string) => world(panel('', '', full('button', id)), '', 'height: 300px');
  await mount(half('upper') + half('lower'));
  const log = downs();
  await mouse.tap([400, 150]);
  await mouse.tap([400, 450]);
  expect(log).to.eql(['world-ui:upper', 'world-ui:lower']);
});
