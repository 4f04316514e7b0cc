import { getCoordinator } from '../../src/entries/index.js';
import {
  expect,
  frames,
  keyboard,
  listen,
  mount,
  mouse,
  pointers,
  record,
  thumb,
} from '../support/index.js';
import { at, CANVAS, game, padAt650x450, stickAt200x400 } from '../support/markup.js';

const DYNAMIC = stickAt200x400('mode="dynamic"');
const FULL = at(0, 0, 800, 600);
const BOX = at(400, 50, 100, 60);
const IN_BOX = [450, 80];

/** Who gets a Down: `stick`, or the id of the element at which the page hears it. */
async function takerAt(point: number[], pointer = thumb) {
  const log = record(document, 'rg-start pointerdown');
  await pointer.tap(point as [number, number]);
  return log.events.map((event) => event.target.id).join();
}

describe('a host', () => {
  it('covers its positioned ancestor, and lets trusted input through plain HTML', async () => {
    const { canvas, host } = await mount(
      game(`<div ${at(0, 0, 800, 600, 'background:#0008')}>
      <p ${at(0, 0, 800, 100)}>Score</p><img alt="" ${at(0, 100, 800, 100)}>
      <svg ${at(0, 200, 800, 100)}><rect width="800" height="100"/></svg></div>`),
    );
    expect([host.offsetWidth, host.offsetHeight]).to.eql([800, 600]);
    const log = record(canvas, 'click');
    for (const y of [10, 150, 250, 500]) await thumb.tap([20, y]);
    expect(log.events.map((event) => event.isTrusted)).to.eql([true, true, true, true]);
  });

  const INTERACTIVE = [
    'button',
    'button disabled',
    'input',
    'textarea',
    'label',
    'summary',
    'a href="#"',
    'div contenteditable',
    'dialog open',
    'div role="dialog"',
    'div role="slider"',
    'div role="radiogroup"',
    'div role="grid"',
    'div tabindex="0"',
    'div onclick=";"',
    'div data-hit-test=" Opaque "',
    'canvas role="button"',
  ];
  const PLAIN = [
    'a',
    'div contenteditable="false"',
    'div role="status"',
    'div role="progressbar"',
    'div tabindex="-1"',
    'video tabindex="0"',
    'canvas tabindex="0" onclick=";"',
    'div data-hit-test="defer"',
  ];
  const grid = (tags: string[]) =>
    tags
      .map(
        (tag, i) =>
          `<${tag} id="n${i}" ${at((i % 6) * 130, Math.floor(i / 6) * 90, 120, 80)}></${tag.split(' ')[0]}>`,
      )
      .join('');
  async function ownersOf(tags: string[]) {
    const log = record(getCoordinator(), 'rg-route');
    listen(document, 'click', (event) => event.preventDefault());
    for (const i of tags.keys()) await mouse.tap([(i % 6) * 130 + 60, Math.floor(i / 6) * 90 + 10]);
    return log.events.filter(({ phase }) => phase === 'down').map(({ owner }) => owner?.id);
  }

  for (const [where, place] of Object.entries({
    'deep inside it': (html: string) =>
      game(`${DYNAMIC}<div ${FULL}><section>${html}</section></div>`),
    'beneath it': (html: string) =>
      `${CANVAS}${html}<rg-interface-host>${DYNAMIC}</rg-interface-host>`,
  })) {
    it(`gives a Down to what is interactive ${where}, and to the stick otherwise`, async () => {
      const tags = [...INTERACTIVE, ...PLAIN];
      await mount(place(grid(tags)));
      expect(await ownersOf(tags)).to.eql(
        tags.map((tag, i) => (PLAIN.includes(tag) ? 'stick' : `n${i}`)),
      );
    });
  }

  it('keeps its frames, players, popovers and modal dialogs usable', async () => {
    const { tip, modal } = await mount(
      game(`${DYNAMIC}<iframe id="frame" ${at(0, 0, 100, 100)}></iframe>
      <video id="video" controls ${at(100, 0, 100, 100)}></video><div id="tip" popover="manual" ${BOX}></div><dialog id="modal" ${BOX}></dialog>`),
    );
    expect([50, 150].map((x) => document.elementFromPoint(x, 50)!.id)).to.eql(['frame', 'video']);
    tip.showPopover();
    expect(await takerAt(IN_BOX)).to.equal('tip');
    modal.showModal();
    expect([await takerAt(IN_BOX), await takerAt([400, 300])]).to.eql(['modal', 'modal']);
  });

  it('finds an onclick property that was set before insertion', async () => {
    const { host } = await mount(game(DYNAMIC));
    const wrapper = document.createElement('div');
    wrapper.innerHTML = `<div id="card" ${BOX}></div>`;
    (wrapper.firstChild as HTMLElement).onclick = () => {};
    host.append(wrapper);
    expect(await takerAt(IN_BOX)).to.equal('card');
  });

  it('does not take the container that React renders into for a control', async () => {
    const { app } = await mount(
      `<div id="app">${CANVAS}</div><rg-interface-host>${DYNAMIC}</rg-interface-host>`,
    );
    Object.assign(app, { onclick() {}, _reactListeningx7f2: true });
    expect(await takerAt(IN_BOX)).to.equal('stick');
  });

  it('still finds a control in a shadow root whose sheets are replaced as it renders', async () => {
    const { host } = await mount(game(DYNAMIC));
    const widget = Object.assign(document.createElement('div'), { id: 'widget' });
    const shadow = widget.attachShadow({ mode: 'open' });
    host.append(widget);
    await frames();
    shadow.adoptedStyleSheets = [];
    shadow.innerHTML = `<button ${BOX}></button>`;
    expect(await takerAt(IN_BOX)).to.equal('widget');
  });

  const defineWidget = (name: string) =>
    customElements.define(
      name,
      class extends HTMLElement {
        connectedCallback() {
          const root = this.attachShadow({ mode: 'open' });
          // Libraries render a moment later, and replace the root's sheets.
          root.adoptedStyleSheets = [new CSSStyleSheet()];
          queueMicrotask(
            () =>
              (root.innerHTML = '<button style="width:100px;height:60px"><slot></slot></button>'),
          );
        }
      },
    );

  it('finds the controls of other libraries, nested or defined late, but not their padding', async () => {
    const { outer } = await mount(
      game(`${DYNAMIC}<late-widget id="late" ${at(400, 50, 200, 60)}>Label</late-widget>
      <div id="outer"></div>`),
    );
    defineWidget('late-widget');
    await frames();
    expect([await takerAt(IN_BOX), await takerAt([550, 80])]).to.eql(['late', 'stick']);
    const nested = document.createElement('nested-widget');
    nested.id = 'nested';
    nested.attachShadow({ mode: 'open' }).innerHTML =
      `<late-widget ${at(400, 150, 100, 60)}></late-widget>`;
    outer.append(nested);
    expect(await takerAt([450, 180])).to.equal('nested');
  });

  it('finds what is given to it through a component’s slot', async () => {
    defineWidget('slotted-widget');
    const { shell } =
      await mount(`<div id="shell">${DYNAMIC}<slotted-widget id="widget" ${BOX}></slotted-widget>
      <button id="button" ${at(600, 50, 100, 60)}></button></div>`);
    shell.attachShadow({ mode: 'open' }).innerHTML = game('<slot></slot>');
    const takers = [await takerAt(IN_BOX), await takerAt([650, 80]), await takerAt([400, 300])];
    expect(takers).to.eql(['widget', 'button', 'stick']);
  });

  for (const wrapper of ['tabindex="0"', 'onclick=";"', 'role="dialog"', 'role="tabpanel"']) {
    it(`works inside, and around, a wrapper with ${wrapper}`, async () => {
      await mount(
        `<div ${wrapper} ${FULL}>${game(`<div ${wrapper} ${FULL}>${DYNAMIC}</div>`)}</div>`,
      );
      expect(await takerAt([400, 300])).to.equal('stick');
    });
  }

  it('gives its own canvas what no lane takes', async () => {
    await mount(game(`<canvas id="map" ${BOX}></canvas>`));
    expect(await takerAt(IN_BOX)).to.equal('map');
  });

  it('is blocked by a disabled pressable or fixed stick, which do nothing', async () => {
    const { root, pad, off } = await mount(
      game(
        `${DYNAMIC}${padAt650x450('disabled')}<rg-joystick id="off" disabled ${BOX}></rg-joystick>`,
      ),
    );
    const log = record(root, 'rg-start rg-pointerdown rg-press rg-click click pointerdown');
    for (const pointer of pointers) for (const target of [pad, off]) await pointer.tap(target);
    pad.click();
    expect(log.types).to.eql([]);
  });

  it('leaves the page’s own pointer-events alone outside it', async () => {
    const { layered, inherited } =
      await mount(`<style>@layer utilities { #layered { pointer-events: none } }</style>
      ${game('')}<button id="layered"></button><p style="pointer-events:none"><button id="inherited"></button></p>`);
    expect([layered, inherited].map((e) => getComputedStyle(e).pointerEvents)).to.eql([
      'none',
      'none',
    ]);
  });
});

describe('data-hit-test', () => {
  it('opaque blocks on the host itself, and follows a change', async () => {
    const { host } = await mount(game(DYNAMIC + padAt650x450(), 'data-hit-test="opaque"'));
    expect([await takerAt([400, 200]), await takerAt([650, 450])]).to.eql(['host', 'pad']);
    host.dataset.hitTest = 'translucent';
    expect([await takerAt([400, 200]), await takerAt([650, 450])]).to.eql(['canvas', 'canvas']);
    delete host.dataset.hitTest;
    expect(await takerAt([400, 200])).to.equal('stick');
  });

  it('translucent hides everything inside, whatever the page’s CSS says', async () => {
    await mount(
      game(`<div data-hit-test="translucent">${stickAt200x400()}${padAt650x450()}
      <button ${at(400, 50, 100, 60, 'pointer-events:auto')}></button><div data-hit-test="opaque" ${at(0, 0, 50, 50)}></div></div>`),
    );
    for (const point of [[200, 400], [650, 450], IN_BOX, [20, 20]])
      expect(await takerAt(point)).to.equal('canvas');
  });

  for (const tag of ['div', 'button']) {
    it(`hover gives a ${tag} the hover and the wheel, and a Down only if no lane takes it`, async () => {
      const { stick, tip } = await mount(
        game(`${DYNAMIC}<${tag} id="tip" data-hit-test="hover" ${BOX}></${tag}>`),
      );
      const log = record(tip, 'mouseover wheel');
      await mouse.move([5, 5], tip);
      await mouse.wheel(0, 50);
      expect(log.types).to.include.members(['mouseover', 'wheel']);
      expect(await takerAt(IN_BOX)).to.equal('stick');
      stick.disabled = true;
      expect(await takerAt(IN_BOX)).to.equal('tip');
    });
  }

  it('shows the innermost cursor, on our controls too', async () => {
    const { stick } = await mount(
      `<style>#stick { cursor: help }</style>${game(stickAt200x400())}`,
    );
    expect(getComputedStyle(stick.shadowRoot.querySelector('[part=base]')).cursor).to.equal('help');
  });
});

describe('a disabled host', () => {
  it('cancels, leaves routing and the tab order, stays visible, and comes back', async () => {
    const { host, pad, before, after } = await mount(`<input id="before" ${at(0, 0, 20, 20)}>
      ${game(`${DYNAMIC}${padAt650x450()}<button id="button" ${BOX}></button>`)}<input id="after" ${at(30, 0, 20, 20)}>`);
    const log = record(pad, 'rg-pointercancel');
    await thumb.down(pad);
    host.disabled = true;
    expect(log.events.map(({ reason }) => reason)).to.eql(['disabled']);
    await thumb.up();
    const takers = async () => [
      await takerAt([400, 300]),
      await takerAt([650, 450]),
      await takerAt(IN_BOX),
    ];
    expect(await takers()).to.eql(['canvas', 'canvas', 'canvas']);
    before.focus();
    await keyboard.press('Tab');
    expect([document.activeElement === after, pad.checkVisibility()]).to.eql([true, true]);
    host.disabled = false;
    expect(await takers()).to.eql(['stick', 'pad', 'button']);
  });
});

describe('focus', () => {
  for (const pointer of pointers) {
    it(`stays with the game under a ${pointer.type}, and leaves a field for the game`, async () => {
      const { canvas, stick, pad, field } = await mount(
        game(`${stickAt200x400()}${padAt650x450()}<input id="field" ${BOX}>`),
      );
      canvas.tabIndex = 0;
      canvas.focus();
      await pointer.tap(stick);
      await pointer.tap(pad);
      stick.mode = 'dynamic';
      await pointer.tap([400, 250]);
      expect(document.activeElement!.id).to.equal('canvas');
      canvas.removeAttribute('tabindex');
      for (const disabled of [false, true]) {
        stick.disabled = disabled;
        field.focus();
        await pointer.tap([400, 250]);
        expect(document.activeElement!.localName).to.equal('body');
      }
    });
  }
});
