// Each page stands for a kind of desktop game, on a phone. Only Chromium can be one.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { DRAWN, drawnRect, IS_FITTED, PASTED } from '../support/fit.js';

const MOBILE = '<meta name="viewport" content="width=device-width, initial-scale=1">';
const PAGES = {
  'an article with a canvas at its end': `<body style="width: 960px; margin: auto">
    <h1 style="height: 900px">A game</h1><canvas id="game" width="700" height="600"></canvas>`,
  'a small canvas on a mobile page': `${MOBILE}<h1>A game</h1><canvas id="game" width="160" height="144"></canvas>`,
  'a canvas that is wider than the page': '<canvas id="game" width="1600" height="900"></canvas>',
  'a canvas as wide as the page': `${MOBILE}<canvas id="game" width="400" height="300" style="width: 100%"></canvas>`,
  'a canvas as wide as the viewport': `${MOBILE}<body style="margin: 0"><canvas id="game" width="400" height="300" style="width: 100vw"></canvas>`,
  'a canvas that a script sizes by the window': `${MOBILE}<canvas id="game"></canvas><script>
    (onresize = () => Object.assign(game, { width: innerWidth * 0.8, height: innerHeight * 0.8 }))()</script>`,
  'a canvas that comes later': `<div id="holder" style="margin: 200px"></div><script>
    onload = () => (holder.innerHTML = '<canvas id="game" width="640" height="480"></canvas>')</script>`,
  'a frame':
    '<h1>A portal</h1><iframe id="game" width="800" height="600" srcdoc="A game"></iframe>',
};
const ARTICLE = 'an article with a canvas at its end';
const WIDE = 'a canvas that is wider than the page';
const pathOf = (title: string) => `/${title.replaceAll(' ', '-')}`;
const origin = await serve(
  'dist',
  Object.fromEntries(
    Object.entries(PAGES).map(([title, html]) => [
      pathOf(title),
      `<!doctype html>${html}${PASTED}`,
    ]),
  ),
);
const portal = await serve('dist', {
  '/portal': `<!doctype html>${MOBILE}<iframe src="${origin + pathOf(WIDE)}"
    style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`,
});

inEachEngine('fit on a phone', (browser, engine) => {
  const hold = (width: number, height: number) =>
    browser.raw.page.setViewport({ width, height, isMobile: true, hasTouch: true });
  function onPhone(title: string, test: () => Promise<void>) {
    it(title, { skip: engine !== 'chromium' && 'no way to be a phone' }, async () => {
      try {
        await test();
      } finally {
        // The rig takes a new size for one that a test has left behind.
        await browser.goto('about:blank');
        await browser.raw.page.setViewport({ width: 800, height: 600, hasTouch: true });
      }
    });
  }
  async function visit(url: string, width = 844, height = 390) {
    await hold(width, height);
    await browser.goto(url);
  }
  async function open(title: string, width?: number, height?: number) {
    await visit(origin + pathOf(title), width, height);
    await browser.waitFor(IS_FITTED);
  }
  /** The rig takes the zoomed page's pixels. */
  async function onScreen(x: number, y: number): Promise<[number, number]> {
    const scale = await browser.read('visualViewport.scale');
    return [x / scale, y / scale];
  }

  for (const title of Object.keys(PAGES)) {
    onPhone(`fills the screen with ${title}, either way up, and stays so`, async () => {
      await open(title);
      await browser.frames(10);
      assert.ok(await browser.read(IS_FITTED));
      await hold(390, 844);
      await browser.waitFor(IS_FITTED);
    });
  }

  onPhone('reads a touch rightly in a frame of another origin', async () => {
    await visit(`${portal}/portal`);
    const frame = browser.raw.page.frames()[1];
    await frame.waitForFunction(IS_FITTED);
    const [x, y, width, height] = await frame.evaluate(`${DRAWN}(game)`);
    await frame.evaluate(`game.addEventListener('touchstart', ({ touches: [touch], isTrusted }) => {
      const { left, top } = game.getBoundingClientRect();
      window.heard = [isTrusted, touch.clientX - left, touch.pageY - top];
    })`);
    await browser.raw.page.touchscreen.tap(x + width * 0.75, y + height * 0.25);
    await frame.waitForFunction('window.heard');
    const [isTrusted, across, down] = await frame.evaluate('heard');
    assert.ok(isTrusted && Math.hypot(across - 1200, down - 225) < 5, `${across}, ${down}`);
  });

  onPhone('takes a finger that wobbles for a tap, however small the game is drawn', async () => {
    await open(WIDE, 390, 844);
    await browser.read(`c.addEventListener('rg-tap', () => (window.tapped = true))`);
    await browser.finger().down(await onScreen(60, 700));
    await browser.finger().move(await onScreen(67, 700));
    await browser.finger().up();
    await browser.waitFor('window.tapped');
  });

  onPhone('waits for a finger to lift before it moves the game', async () => {
    await open(ARTICLE);
    await browser.keyboard.press('x');
    await browser.waitFor(`!c.shown && !${IS_FITTED}`);
    const before = await drawnRect(browser, '#game');
    await browser.finger().down(await onScreen(100, 300));
    await browser.frames(3);
    assert.deepEqual(await drawnRect(browser, '#game'), before);
    await browser.finger().up();
    await browser.waitFor(IS_FITTED);
  });

  onPhone('recovers from a zoom, and gives the page its own zoom back', async () => {
    await open(WIDE);
    await browser.read(`c.show = 'never'`);
    await browser.waitFor('Math.abs(visualViewport.scale - 844 / 1608) < 0.01');
    await browser.read(`c.show = 'auto'`);
    await browser.raw.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await browser.waitFor(`visualViewport.scale === 2 && ${IS_FITTED}`);
  });

  onPhone(
    'is in place where client coordinates start at the visual viewport, as in Safari',
    async () => {
      await open('a small canvas on a mobile page');
      await browser.read(`c.fit = ''`);
      await browser.raw.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
      await browser.read(
        `document.body.insertAdjacentHTML('beforeend', '<p id="far" style="position: absolute; left: 700px; top: 300px">.')`,
      );
      await browser.read('far.scrollIntoView()');
      await browser.waitFor('visualViewport.offsetLeft > 100');
      await browser.eval(`() => {
      const native = Element.prototype.getBoundingClientRect;
      Element.prototype.getBoundingClientRect = function () {
        const { x, y, width, height } = native.call(this);
        return new DOMRect(x - visualViewport.offsetLeft, y - visualViewport.offsetTop, width, height);
      };
      Object.defineProperty(window, 'scrollX', { get: () => visualViewport.pageLeft });
      Object.defineProperty(window, 'scrollY', { get: () => visualViewport.pageTop });
      editor.open = true;
    }`);
      await browser.frames(2);
      const dialog = await browser.read(`${DRAWN}(editor.shadowRoot.querySelector('dialog'))`);
      assert.deepEqual(
        dialog.map((length) => Math.round(length) + 0),
        [0, 0, 844, 390],
      );
    },
  );

  onPhone(
    'fits in fullscreen, and leaves a game that is itself fullscreen to the browser',
    async () => {
      await open('a canvas that comes later');
      for (const element of ['document.documentElement', 'holder', 'game']) {
        await browser.read(`${element}.requestFullscreen()`);
        await browser.frames(5);
        await browser.waitFor(IS_FITTED);
        const isHidden = await browser.read(`game.getBoundingClientRect().height === 480`);
        assert.equal(isHidden, element !== 'game');
        await browser.read('document.exitFullscreen()');
        await browser.frames(5);
        await browser.waitFor(IS_FITTED);
      }
    },
  );
});
