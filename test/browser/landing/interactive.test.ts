// What counts as interactive, where a selector alone cannot say.
import {
  afterTest,
  expect,
  finger,
  frames,
  listen,
  mount,
  mouse,
  needs,
  thumb,
  until,
} from '../../support/index.js';
import { downs, full, HUD, MIDDLE, panel, targets, world } from '../../support/world.js';
import { box, game } from '../never-stuck/game.js';

const CANVAS = '<canvas width="300" height="200"></canvas>';
const TALL = '<div style="height: 3000px"></div>';

describe('a wrapper outside any host', () => {
  const TAKERS = {
    'that holds a canvas': [
      `<div id="it" tabindex="0" ${box(0, 0, 300, 200)}>${CANVAS}</div>`,
      'deferred:stick',
    ],
    'that is large': [`<div id="it" onclick="" ${box(0, 0, 500, 300)}></div>`, 'deferred:stick'],
    'that is small': [`<div id="it" tabindex="0" ${box(0, 0, 300, 300)}></div>`, 'screen:it'],
    'that is a dialog': [`<div id="it" role="dialog" ${box(0, 0, 800, 600)}></div>`, 'screen:it'],
  };
  for (const [name, [html, taker]] of Object.entries(TAKERS)) {
    it(`${name} leaves the Down to ${taker}`, async () => {
      await mount(html + HUD);
      const log = downs();
      await thumb.tap([100, 100]);
      expect(log).to.eql([taker]);
    });
  }

  it('is still a control where no stick wants the Down', async () => {
    const { stick } = await mount(TAKERS['that is large'][0] + HUD);
    stick.disabled = true;
    const log = downs();
    await thumb.tap([100, 100]);
    expect(log).to.eql(['screen:it']);
  });
});

describe('in a host', () => {
  it('an element lets input through again once its onclick is cleared', async () => {
    const { host } = await game('');
    const sheet = Object.assign(document.createElement('div'), { id: 'sheet', onclick: () => {} });
    sheet.style.height = '100%';
    host.append(sheet);
    const log = targets(document, 'pointerdown');
    await thumb.tap(MIDDLE);
    sheet.onclick = null;
    await frames();
    await thumb.tap([100, 100]);
    expect(log).to.eql(['pointerdown@sheet', 'pointerdown@canvas']);
  });

  const OFF = '@layer utilities { .off { pointer-events: none } }';
  const BUTTON = `<button class="off" ${box(0, 0, 800, 600)}></button>`;

  it('pointer-events: none wins from a cascade layer that loads later', async () => {
    const { root } = await game(BUTTON);
    const style = root.appendChild(document.createElement('style'));
    style.textContent = OFF;
    await until(() => document.elementFromPoint(...MIDDLE)!.id === 'canvas');
  });

  it("pointer-events: none wins from a cascade layer of a component's own", async () => {
    const { host } = await game('');
    const component = document.createElement('div');
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(OFF);
    Object.assign(component.attachShadow({ mode: 'open' }), {
      innerHTML: BUTTON,
      adoptedStyleSheets: [sheet],
    });
    host.append(component);
    await frames();
    expect(document.elementFromPoint(...MIDDLE)!.id).to.equal('canvas');
  });

  function addStyle(css: string) {
    const style = Object.assign(document.createElement('style'), { textContent: css });
    document.head.append(style);
    afterTest(() => style.remove());
    return style;
  }

  const RULE = '.off { pointer-events: none }';
  for (const css of [
    'b { color: red }' + RULE,
    `@layer a, b; @layer b { ${RULE} }`,
    `@layer a { @layer b { ${RULE} } }`,
    `@layer a, z; @layer a.b.c { ${RULE} }`,
    `@layer { ${RULE} } @layer b;`,
    `@layer a { @layer { ${RULE} } }`,
    `@media print { @layer a; } @supports (color: red) { @layer b { ${RULE} } }`,
    `@import "data:text/css,${RULE}" layer(a);`,
    `@layer rg-controls; ${OFF}`,
  ]) {
    it(`pointer-events: none wins in ${css}, which stays as it was`, async () => {
      const own = addStyle(css);
      await new Promise((resolve) => own.addEventListener('load', resolve));
      const textOf = () => [...own.sheet!.cssRules].map(({ cssText }) => cssText);
      const before = textOf();
      const { host, on } = await game(`${BUTTON}<button id="on" ${box(0, 0, 50, 50)}></button>`);
      await until(() => document.elementFromPoint(...MIDDLE)!.id === 'canvas');
      expect([document.elementFromPoint(25, 25), textOf().length]).to.eql([on, before.length]);
      host.remove();
      expect(textOf()).to.eql(before);
    });
  }

  it('pointer-events: none still wins when the sheet with the lowest layer is removed', async () => {
    const lowest = addStyle('@layer lowest;');
    await game(BUTTON, `<style>${OFF}</style>`);
    await frames(2);
    lowest.remove();
    await frames();
    expect(document.elementFromPoint(...MIDDLE)!.id).to.equal('canvas');
  });
});

describe('in a panel', () => {
  const inPanel = async (content: string) => {
    const parts = await mount(world(panel('a', '', content)) + HUD);
    await frames(2);
    return parts;
  };

  it('a box takes input for as long as it has something to scroll', async () => {
    const { list } = await inPanel(full('div', 'list', '', 'overflow: auto'));
    const log = downs();
    await thumb.tap(MIDDLE);
    list.innerHTML = TALL;
    await frames(3);
    await thumb.tap(MIDDLE);
    list.firstChild.style.height = '10px';
    await frames(3);
    await thumb.tap(MIDDLE);
    expect(log).to.eql(['deferred:stick', 'world-ui:list', 'deferred:stick']);
  });

  it('so does an element with its own touch-action: none, but not by a rule for all', async () => {
    const { pad, root } = await inPanel(
      `<style>.pad { touch-action: none }</style>${full('div', 'pad')}`,
    );
    const log = downs();
    pad.className = 'pad';
    await frames(3);
    await thumb.tap(MIDDLE);
    root.insertAdjacentHTML('beforeend', '<style>* { touch-action: none }</style>');
    await thumb.tap(MIDDLE);
    expect(log).to.eql(['world-ui:pad', 'deferred:stick']);
  });

  it('the wheel scrolls a box', async () => {
    const { list } = await inPanel(
      `<div id="list" ${box(0, 0, 300, 200, 'overflow: auto')}>${TALL}</div>`,
    );
    await mouse.move(MIDDLE);
    await frames(2);
    await mouse.wheel(0, 100);
    await until(() => list.scrollTop > 0);
  });

  needs('touch').describe('a swipe', () => {
    const swipe = () => finger().drag(MIDDLE, [420, 300], [456, 300]);

    it('from a button walks from where it landed, and the page is told that it has lost it', async () => {
      const { stick } = await inPanel(full('button', 'key'));
      const log = targets(
        document,
        'pointerdown pointercancel pointerup touchcancel touchend click',
      );
      await swipe();
      expect(stick.valueX).to.be.closeTo(1, 0.01);
      await finger().up();
      await frames(2);
      expect(log).to.eql(['pointerdown@key', 'pointercancel@key', 'touchcancel@key']);
      expect(stick.active).to.equal(false);
    });

    it('stays with the page if the stick refuses it', async () => {
      const { stick } = await inPanel(full('button', 'key'));
      listen(stick, 'rg-offer', (event) => event.preventDefault());
      const log = targets(document, 'pointercancel pointerup');
      await swipe();
      await finger().up();
      expect(log).to.eql(['pointerup@key']);
    });

    for (const [name, html] of Object.entries({
      pressable: full('rg-pressable', 'it'),
      'text field': full('input', 'it'),
      range: full('input', 'it', 'type="range"'),
      'button in a list': `<div ${box(0, 0, 300, 200, 'overflow: auto')}>${full('button', 'it')}${TALL}</div>`,
      'drawing pad': full('div', 'it', '', 'touch-action: none'),
    })) {
      it(`from a ${name} does not walk`, async () => {
        await inPanel(html);
        const log = downs();
        await swipe();
        expect(log).to.eql(['world-ui:it']);
      });
    }
  });
});
