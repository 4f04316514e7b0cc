// What a fitted page reads, by mouse, so that every engine runs it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { DRAWN, drawnRect, IS_FITTED, PASTED } from '../support/fit.js';

/** Stands in for a touch screen's media query, and notes each usual reading of a mouse button. */
const SCRIPT = `<script>
  const realMatchMedia = matchMedia.bind(window);
  window.matchMedia = (query) => realMatchMedia(/pointer: ?coarse/.test(query) ? 'all' : query);
  function readingsOf(event) {
    const { clientX, clientY, target } = event;
    const rect = target.getBoundingClientRect();
    const [first] = target.getClientRects();
    const matrix = target.getScreenCTM?.().inverse();
    const inSvg = matrix && new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return {
      client: [clientX, clientY, event.x, event.y],
      page: [event.pageX, event.pageY],
      offset: [event.offsetX, event.offsetY],
      layer: event.isTrusted ? [event.layerX, event.layerY] : [],
      rect: [rect.left, rect.top, rect.width, rect.height, first.right, first.bottom],
      svg: inSvg ? [inSvg.x, inSvg.y] : [],
      hit: [100 * (document.elementFromPoint(clientX, clientY) === target)],
      trusted: [100 * event.isTrusted],
    };
  }
  addEventListener('mousedown', (event) => (window.readings = readingsOf(event)));
  const platform = () => [Element, Document, ShadowRoot, Range, UIEvent, MouseEvent, SVGGraphicsElement, IntersectionObserverEntry]
    .flatMap(({ prototype }) => Object.values(Object.getOwnPropertyDescriptors(prototype)))
    .map(({ get, value }) => get ?? value);
  const natives = platform();
  window.isPatched = () => platform().some((part, index) => part !== natives[index]);
</script>`;
const canvas = (width: number, height: number, style = '') =>
  `<canvas id="game" width="${width}" height="${height}" style="display: block; background: teal; ${style}"></canvas>`;
const SMALL = canvas(320, 180, 'margin: 30px');
const GAMES = {
  small: SMALL,
  large: canvas(1500, 1000),
  positioned: `<div style="position: relative; margin: 40px; padding: 9px">${canvas(300, 200, 'border: 5px solid')}</div>`,
  turned: canvas(300, 200, 'margin: 50px; transform: scale(1.2)'),
  svg: '<svg id="game" width="300" height="200" viewBox="0 0 600 400" style="display: block; margin: 20px"></svg>',
  clipped: `<div style="width: 300px; height: 200px; overflow: auto">${canvas(900, 700)}</div>`,
  'in-a-clipping-body': `<style>html, body { height: 100%; overflow: hidden }</style>${canvas(1500, 1000)}`,
};
const OTHERS = {
  article: `<div id="above" style="height: 900px"></div>${SMALL}<input id="field"><p style="height: 900px">`,
  exact: `<body style="margin: 0">${canvas(300, 200, 'width: 100vw; height: 100vh')}`,
  boxed: `<div style="position: relative; width: 320px; overflow: hidden">${canvas(320, 180)}${PASTED}</div>`,
  modal: `<dialog id="box">${SMALL}${PASTED}</dialog><script>box.showModal()</script>`,
  forbidden: `<style>html { scale: none !important }</style>${SMALL}`,
  dialogs: `${SMALL}<dialog id="box"><canvas id="map" width="200" height="100"></canvas></dialog>
    <div id="hud" popover="manual" style="inset: 40px auto auto 50px; width: 60px; height: 20px; padding: 0; border: 0"></div>`,
};
const origin = await serve(
  'dist',
  Object.fromEntries([
    ...Object.entries({ ...GAMES, ...OTHERS }).map(([name, html]) => [
      `/${name}`,
      `<!doctype html>${SCRIPT}${html}${html.includes(PASTED) ? '' : PASTED}`,
    ]),
    ['/quirks', `${SCRIPT}<body style="margin: 0">${canvas(300, 200, 'height: 30%')}${PASTED}`],
  ]),
);

function assertNear(actual: number[], expected: number[], slack: number, name = '') {
  const isNear = expected.every((value, index) => Math.abs(actual[index] - value) <= slack);
  assert.ok(isNear, `${name} ${actual} is not ${expected}`);
}

inEachEngine('a fitted page', (browser, engine) => {
  async function open(name: string) {
    await browser.goto(`${origin}/${name}`);
    await browser.read(`c.show = 'never'`);
    await browser.frames(2);
  }
  async function fit() {
    await browser.read(`c.show = 'always'`);
    await browser.waitFor(IS_FITTED);
  }
  /** Clicks an element at parts of its size. */
  async function click(selector: string, across: number, down: number) {
    const [x, y, width, height] = await drawnRect(browser, selector);
    await browser.read('window.readings = null');
    await browser.mouse.tap([Math.round(x + width * across), Math.round(y + height * down)]);
    await browser.waitFor('readings');
    return browser.read('readings');
  }
  function assertAlike(actual: object, expected: object, ...skipped: string[]) {
    for (const name of Object.keys(expected).filter((one) => !skipped.includes(one))) {
      assertNear(actual[name], expected[name], name === 'rect' ? 0.05 : 3, name);
    }
  }

  for (const name of [...Object.keys(GAMES), 'quirks']) {
    it(`reads a click on a ${name} game as it did before`, async () => {
      await open(name);
      const before = await click('#game', 0.25, 0.2);
      await fit();
      assert.ok(await browser.read('isPatched()'));
      // Firefox and WebKit measure `layerX` from a box that scrolls, and such a box has been opened.
      const skipped = name.includes('clip') && engine !== 'chromium' ? ['layer'] : [];
      assertAlike(await click('#game', 0.25, 0.2), before, ...skipped);
    });
  }

  it('reads a tap that a zone passes on alike', async () => {
    await open('small');
    const before = await click('#game', 0.3, 0.6);
    await fit();
    assertAlike(await click('#game', 0.3, 0.6), before, 'trusted', 'layer');
  });

  it('gives an observer and a range the same rectangles as before', async () => {
    const rectangles = () =>
      browser.eval(`async () => {
        const range = document.createRange();
        range.selectNode(game);
        const [entry] = await new Promise((resolve) => new IntersectionObserver(resolve).observe(game));
        return [entry.boundingClientRect, range.getBoundingClientRect()].flatMap((r) => [r.x, r.y, r.width]);
      }`);
    await open('small');
    const before = await rectangles();
    await fit();
    assertNear(await rectangles(), before, 0.5);
  });

  it("tells a point at the screen's corner from an element that is not drawn", async () => {
    await open('small');
    await fit();
    await browser.read(`document.body.insertAdjacentHTML('beforeend',
      '<i id="point" style="position: absolute; left: 38px; top: 0"></i><i id="none" hidden></i>')`);
    assertNear(await drawnRect(browser, '#point'), [0, 0, 0, 0], 0.01);
    const lefts = await browser.read('[point, none].map((one) => one.getBoundingClientRect().x)');
    assert.deepEqual(lefts, [38, 0]);
  });

  it('shows all of a game that its box cut off, and scrolls the box back afterwards', async () => {
    await open('clipped');
    await browser.read('game.parentNode.scrollTop = 120');
    await fit();
    assert.deepEqual((await click('#game', 0.9, 0.3)).hit, [100]);
    assert.equal((await browser.read('readings')).rect[2], 900);
    await browser.read('c.remove()');
    assert.equal(await browser.read('game.parentNode.scrollTop'), 120);
  });

  it('is put back, with its scroll and the platform', async () => {
    await open('article');
    await browser.read('scrollTo(0, 700)');
    const before = await drawnRect(browser, '#game');
    await fit();
    await browser.read('c.remove()');
    assertNear(await drawnRect(browser, '#game'), before, 0.01);
    assert.deepEqual(
      await browser.read('[scrollY, isPatched(), document.getAnimations().length]'),
      [700, false, 0],
    );
  });

  it('follows a game that is moved, and stays when the page cancels its animations', async () => {
    await open('article');
    await fit();
    await browser.read(`above.style.height = '1000px'`);
    await browser.waitFor(IS_FITTED);
    const cancel = 'document.getAnimations().forEach((animation) => animation.cancel())';
    assert.ok(await browser.read(`${cancel}, ${IS_FITTED}`));
  });

  it('keeps a focused field in view', async () => {
    await open('article');
    await browser.read(`field.style.marginTop = '200px'`);
    await fit();
    await browser.read('field.focus()');
    await browser.waitFor(
      `(([x, y, w, h]) => x > -1 && y > 0 && y + h < innerHeight + 1)(${DRAWN}(field))`,
    );
    await browser.read('field.blur()');
    await browser.waitFor(IS_FITTED);
  });

  it('keeps a banner that comes later in its place', async () => {
    await open('small');
    await fit();
    await browser.read(`document.body.insertAdjacentHTML('beforeend', \`<div id="banner"
      style="position: fixed; inset: auto 0 0; height: 60px; z-index: 2000; background: white"></div>\`)`);
    await browser.waitFor(`Math.abs(${DRAWN}(banner)[1] + 60 - innerHeight) < 1`);
    await browser.read('banner.onclick = () => banner.remove()');
    await click('#banner', 0.2, 0.5);
    await browser.waitFor(`!document.getElementById('banner') && ${IS_FITTED}`);
  });

  it('scales a popover with the game, and reads a click in a modal dialog as before', async () => {
    await open('dialogs');
    await browser.read('box.showModal()');
    const before = await click('#map', 0.3, 0.6);
    await browser.read('box.close()');
    await fit();
    await browser.read('hud.showPopover()');
    await browser.waitFor(`${DRAWN}(hud)[2] > 100`);
    assertNear((await click('#hud', 0.5, 0.5)).client, [80, 50], 2);
    await browser.read('box.showModal()');
    assertAlike(await click('#map', 0.3, 0.6), before);
  });

  it('has its overlay and its editor over the whole screen, at their own size', async () => {
    await open('boxed');
    await fit();
    const screen = await browser.read('[0, 0, innerWidth, innerHeight]');
    assertNear(await drawnRect(browser, '#c'), screen, 1);
    const { buttons } = await browser.read('c.layout()');
    const { cx, cy, radius } = buttons.find(({ id }) => id === 'jump');
    const box = [cx - radius, cy - radius, 2 * radius, 2 * radius];
    assertNear(await drawnRect(browser, '[name=jump]'), box, 1);
    await browser.read('editor.open = true');
    const handle = `${DRAWN}(editor.shadowRoot.querySelector('[part~=handle][value=jump]'))`;
    assertNear(await browser.read(handle), box, 1);
    await browser.mouse.drag(
      [Math.round(cx), Math.round(cy)],
      [Math.round(cx) - 100, Math.round(cy) - 30],
    );
    await browser.mouse.up();
    assertNear(await browser.read(handle), [box[0] - 100, box[1] - 30], 1);
  });

  for (const name of ['exact', 'modal', 'forbidden']) {
    const skip = name === 'forbidden' && engine === 'webkit' && 'an animation wins over !important';
    it(`leaves a game as it is, with no patch: ${name}`, { skip }, async () => {
      await open(name);
      const before = await drawnRect(browser, '#game');
      await browser.read(`c.show = 'always'`);
      await browser.frames(3);
      assertNear(await drawnRect(browser, '#game'), before, 0.01);
      assert.equal(await browser.read('isPatched()'), false);
    });
  }
});
