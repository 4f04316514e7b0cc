// Input that the in-page rig cannot wait for, or that needs a phone's viewport.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const at = (x: number, y: number, width: number, height: number) =>
  `style="position:absolute;box-sizing:border-box;left:${x}px;top:${y}px;width:${width}px;height:${height}px"`;

const page = (body: string) => `<!doctype html><meta name="viewport" content="width=device-width">
  <script src="rg-controls.min.js"></script><body style="margin:0">
  <script>clicks = []; onclick = ({ target }) => clicks.push(target.id)</script>${body}`;

const game = (hud: string) =>
  page(
    `<canvas width="800" height="600" style="display:block"></canvas><rg-interface-host>${hud}</rg-interface-host>`,
  );

const STICK = `<rg-joystick id="stick" dead-zone="0" ${at(100, 400, 100, 100)}></rg-joystick>`;
const DYNAMIC = '<rg-joystick id="stick" mode="dynamic"></rg-joystick>';

const origin = await serve('dist', {
  '/frame': game(`${STICK}<div id="app"></div>
    <script>app.attachShadow({ mode: 'open' }).innerHTML = '<iframe ${at(300, 300, 250, 250)}></iframe>'</script>`),
  '/rg-pressable': game(
    `${DYNAMIC}<rg-pressable id="go" ${at(600, 400, 100, 100)}>Go</rg-pressable>`,
  ),
  '/button': game(`${DYNAMIC}<button id="go" ${at(600, 400, 100, 100)}>Go</button>`),
  '/stick': game(STICK),
});

inEachEngine('landing', (browser, engine) => {
  const chromiumOnly = { skip: engine !== 'chromium' };

  async function openOnPhone(path: string) {
    await browser.raw.page.setViewport({ width: 800, height: 600, isMobile: true, hasTouch: true });
    await browser.goto(origin + path);
    await browser.frames(3);
  }

  for (const device of ['mouse', 'pen'] as const) {
    it(`a ${device} keeps its stick over a frame in a shadow root`, async (test) => {
      if (device === 'pen' && !browser.can.pen) return test.skip();
      await browser.goto(`${origin}/frame`);
      await browser[device].down([150, 450]);
      // The frame gets this one move, so the rig could not wait for it.
      await browser.raw.move(device, { x: 400, y: 450, buttons: new Set([0]) });
      await browser.waitFor('stick.valueX === 1');
      await browser[device].move([410, 450]);
      await browser[device].up();
      assert.equal(await browser.read('stick.active'), false);
    });
  }

  it('the wheel waits for nothing on the window or the document', chromiumOnly, async () => {
    await browser.goto(`${origin}/rg-pressable`);
    await browser.mouse.move([300, 100]);
    const { cdp } = browser.raw;
    for (const expression of ['window', 'document', 'document.documentElement']) {
      const { result } = await cdp.send('Runtime.evaluate', { expression });
      const { listeners } = await cdp.send('DOMDebugger.getEventListeners', {
        objectId: result.objectId,
      });
      assert.deepEqual(
        listeners.filter(({ type, passive }) => type === 'wheel' && !passive),
        [],
      );
    }
  });

  for (const tag of ['rg-pressable', 'button']) {
    it(`a thumb that just misses a ${tag} clicks it, and does not walk`, chromiumOnly, async () => {
      await openOnPhone(`/${tag}`);
      await browser.finger().down([594, 450], { radius: 12 });
      assert.equal(await browser.read('stick.active'), false);
      await browser.finger().up();
      await browser.waitFor('clicks.length');
      assert.deepEqual(await browser.read('clicks'), ['go']);
    });
  }

  it('a page that is zoomed in pans from its canvas', chromiumOnly, async () => {
    await openOnPhone('/stick');
    await browser.raw.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await browser.waitFor('visualViewport.scale === 2');
    await browser.finger().down([300, 250]);
    for (const y of [220, 180, 120]) await browser.raw.touchMove(1, 300, y);
    await browser.waitFor('visualViewport.offsetTop > 20');
  });
});
