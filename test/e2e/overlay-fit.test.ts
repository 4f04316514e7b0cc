// Each page stands for a kind of desktop game, on a phone. Only Chromium can be one.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const PASTED = `<script src="rg-touch-controls.min.js"></script>
  <rg-touch-controls id="c" fit="#game">
    <rg-control name="move" kind="stick" emit="arrows"></rg-control>
    <rg-control name="jump" emit="Space"></rg-control>
  </rg-touch-controls>`;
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

/** Runs in the page. */
function isFitted(width: number, height: number) {
  const rect = document.getElementById('game')?.getBoundingClientRect();
  if (!rect) return false;
  const { offsetLeft, offsetTop, scale } = visualViewport!;
  const [x, y, w, h] = [rect.x - offsetLeft, rect.y - offsetTop, rect.width, rect.height].map(
    (n) => n * scale,
  );
  const isWhole = x > -3 && y > -3 && x + w < width + 3 && y + h < height + 3;
  return isWhole && Math.max(w / width, h / height) > 0.98 && (width > height || y < 3);
}

inEachEngine('fit', (browser, engine) => {
  const options = { skip: engine !== 'chromium' && 'no way to be a phone' };
  async function turn(width: number, height: number) {
    await browser.raw.page.setViewport({ width, height, isMobile: true, hasTouch: true });
    await browser.until(isFitted, width, height);
  }
  async function open(title: string) {
    await browser.raw.page.setViewport({ width: 844, height: 390, isMobile: true, hasTouch: true });
    await browser.goto(origin + pathOf(title));
    await browser.until(isFitted, 844, 390);
  }
  /** The rig takes a new size for one that a test has left behind. */
  const leave = async () => {
    await browser.goto('about:blank');
    await browser.raw.page.setViewport({ width: 800, height: 600, hasTouch: true });
  };

  for (const title of Object.keys(PAGES)) {
    it(`fills the screen with ${title}, either way up, and stays so`, options, async () => {
      await open(title);
      await browser.frames(5);
      const scale = await browser.read('visualViewport.scale');
      await browser.frames(10);
      assert.equal(await browser.read('visualViewport.scale'), scale);
      await turn(390, 844);
      await leave();
    });
  }

  it(
    'centres a game that its page centres, and puts the page back when the overlay hides',
    options,
    async () => {
      await open('a small canvas on a mobile page');
      await browser.eval(
        `() => { document.body.style.textAlign = 'center'; game.width = 400; game.height = 600 }`,
      );
      await browser.waitFor(
        'Math.abs(game.getBoundingClientRect().x + 200 - visualViewport.width / 2) < 2 && visualViewport.scale < 1',
      );
      await browser.keyboard.press('x');
      await browser.waitFor('visualViewport.scale === 1 && innerWidth === 844');
      assert.equal(await browser.read('document.querySelectorAll("meta").length'), 1);
      await leave();
    },
  );

  it('keeps the game whole in fullscreen, where a page cannot be zoomed', options, async () => {
    await open('a canvas that is wider than the page');
    await browser.eval(() => document.documentElement.requestFullscreen());
    await browser.frames(5);
    await browser.until(isFitted, 844, 390);
    await browser.eval(() => document.exitFullscreen());
    await browser.frames(5);
    await browser.until(isFitted, 844, 390);
    await leave();
  });
});
