// What we change in a page is put back, and what the page removes is not kept alive.
import '../../src/entries/index.js';
import { devtools, expect, frames, mount, mouse, needs, thumb, until } from '../support/index.js';
import { box, panel, world } from '../support/world-html.js';

const CANVAS = '<canvas id="game" width="800" height="600" style="display: block"></canvas>';
const overlay = (id: string, attributes = '') =>
  `<rg-touch-controls id="${id}" show="always" ${attributes}>
    <rg-control id="jump" name="jump" emit="Space mouse-left"></rg-control></rg-touch-controls>`;
const host = (id: string, content = '') =>
  `<rg-interface-host id="${id}">${content}</rg-interface-host>`;
const scroller = `<div id="list" ${box(0, 0, 100, 100, 'overflow: auto')}><p style="height: 900px"></p></div>`;

customElements.define(
  'app-menu',
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).innerHTML = '<button>Go</button><canvas></canvas>';
    }
  },
);

describe('the page is put back', () => {
  const USERS = [
    host('a', '<rg-joystick></rg-joystick><rg-pressable></rg-pressable>'),
    host('b', '<rg-pressable></rg-pressable>'),
    overlay('c'),
    world(panel('p'), 'cutout'),
  ];

  for (const order of ['abcw', 'wcba', 'bwac']) {
    it(`when our elements go in the order ${order}`, async () => {
      const { game, dialog } = await mount(`${CANVAS}<dialog id="dialog"></dialog>`);
      const read = () => [
        document.adoptedStyleSheets.length,
        getComputedStyle(game).touchAction,
        getComputedStyle(dialog).zIndex,
      ];
      const before = read();
      const users = await mount(USERS.join(''));
      await frames(2);
      for (const id of order) {
        expect(read()).not.to.eql(before);
        users[id].remove();
      }
      expect(read()).to.eql(before);
    });
  }

  it('but not while another host needs its rules', async () => {
    const { a, go } = await mount(host('a') + host('b', '<button id="go">Go</button>'));
    a.remove();
    expect(getComputedStyle(go).pointerEvents).to.equal('auto');
  });

  it('and dialogs stay above the highest overlay that is left', async () => {
    const boxed = (id: string, top: number, level: number) =>
      `<div ${box(0, top, 400, 200)}><canvas ${box(0, 0, 400, 200, `z-index: ${level}`)}></canvas>${overlay(id)}</div>`;
    const { high, dialog } = await mount(
      `<dialog id="dialog"></dialog>${boxed('high', 0, 5000) + boxed('low', 300, 1)}`,
    );
    await until(() => getComputedStyle(dialog).zIndex === '5001');
    high.remove();
    expect(getComputedStyle(dialog).zIndex).to.equal('1001');
  });

  it('and an overlay that was in the top layer loses its popover attribute', async () => {
    const { c } = await mount(`<div style="filter: blur(1px)">${overlay('c')}</div>`);
    expect(c.popover).to.equal('manual');
    c.remove();
    expect(c.popover).to.equal(null);
  });

  for (const [how, leave] of Object.entries({
    'its panel goes': ({ p }) => p.remove(),
    'it is moved out': ({ root, content }) => root.append(content),
    'it is removed': ({ content }) => content.remove(),
  } as Record<string, (parts: any) => void>)) {
    it(`and content loses its marks and sheets when ${how}`, async () => {
      const parts = await mount(world(panel('p', '', '<div id="content"></div>')));
      const { content } = parts;
      content.innerHTML = `<b></b><app-menu></app-menu>${scroller}`;
      const [clickable, menu, list] = content.children;
      clickable.onclick = () => {};
      const traces = () => [
        clickable.hasAttribute('data-rg-onclick'),
        Object.hasOwn(clickable, 'onclick'),
        menu.shadowRoot.adoptedStyleSheets.length > 0,
        list.hasAttribute('data-rg-drags'),
      ];
      await until(() => traces().every(Boolean));
      leave(parts);
      await frames(2);
      expect([traces(), !!clickable.onclick]).to.eql([[false, false, false, false], true]);
    });
  }

  it('but content that moves to another host keeps them', async () => {
    const { a, b } = await mount(host('a') + host('b'));
    const clickable = Object.assign(document.createElement('b'), { onclick() {} });
    for (const around of [a, b, a]) {
      around.append(clickable);
      await frames();
      expect(getComputedStyle(clickable).pointerEvents).to.equal('auto');
    }
  });
});

needs('devtools').describe('what the page removes is collected', () => {
  const CONTENT = `<app-bullet></app-bullet><app-menu></app-menu><canvas hidden></canvas>
    <iframe hidden></iframe><b></b><dialog></dialog>${scroller}
    <canvas class="level" ${box(0, 0, 800, 600)}></canvas><button ${box(100, 100, 50, 50)}></button>`;
  const STAGE = '<div id="stage"></div>';

  async function fill(stage: Element) {
    stage.innerHTML = CONTENT;
    stage.querySelector('b')!.onclick = () => {};
    await frames(3);
    await thumb.tap([300, 100]);
    await mouse.tap([120, 120]);
    document.querySelector<HTMLElement>('#jump')?.click();
    await frames(3);
    stage.querySelector('dialog')!.showModal();
    await frames(2);
    return [...stage.querySelectorAll('*')].map((element) => new WeakRef(element));
  }

  for (const [place, html] of Object.entries({
    'under an overlay': STAGE + overlay('c', 'fit=".level"'),
    'in a host': host('a', `<rg-joystick></rg-joystick>${STAGE}`),
    'in a panel': world(panel('p', '', STAGE)),
  })) {
    it(place, async () => {
      const { stage } = await mount(html);
      const removed = await fill(stage);
      stage.replaceChildren();
      let alive: string[] = [];
      for (let tries = 0; tries < 10; tries++) {
        await frames(2);
        await devtools('collectGarbage');
        alive = removed.flatMap((element) => element.deref()?.localName ?? []);
        if (!alive.length) break;
      }
      expect(alive).to.eql([]);
    });
  }
});
