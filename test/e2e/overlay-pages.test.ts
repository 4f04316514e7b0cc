// What needs a page of its own: a strict policy, pointer lock, fullscreen and zoom.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const SCRIPT = '<script src="rg-controls.min.js"></script>';
const OVERLAY = `<canvas id="game" width="800" height="590"></canvas>
  <rg-touch-controls id="c" show="always">
    <rg-control name="move" kind="stick"></rg-control>
    <rg-control name="look" kind="drag" mouse="move"></rg-control>
    <rg-control id="fire" name="fire" mouse="left"></rg-control>
  </rg-touch-controls>`;
const HEAD = `<!doctype html><meta name="viewport" content="width=device-width">
  <style>body { margin: 0 }</style>`;

const origin = await serve('dist', {
  '/': HEAD + SCRIPT + OVERLAY,
  '/late': `${HEAD + OVERLAY}<script>c.context = 'car'; fire.context = 'car'; fire.size = 'large'</script>${SCRIPT}`,
  '/watch.js': `faults = []; addEventListener('securitypolicyviolation', (e) => faults.push(e.violatedDirective))`,
  '/strict': {
    body: `<!doctype html><script src="watch.js"></script>${SCRIPT + OVERLAY}`,
    headers: {
      'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
    },
  },
});

inEachEngine('the overlay', (browser, engine) => {
  const poll = () => browser.eval('() => c.poll()');
  /** Runs source text with the user activation that lock and fullscreen need. */
  async function onKey(source: string) {
    await browser.eval(`() => addEventListener('keydown', () => { ${source} }, { once: true })`);
    await browser.keyboard.press('q');
  }

  it('works under a strict Content-Security-Policy', async () => {
    await browser.goto(`${origin}/strict`);
    await browser.mouse.tap([720, 520]);
    await browser.mouse.drag([150, 450], [198, 450]);
    const { fire, move } = await poll();
    assert.deepEqual(
      [fire.presses, +move.x.toFixed(6), await browser.eval('() => faults')],
      [1, 0.5, []],
    );
  });

  it('takes properties that were set before it was defined', async () => {
    await browser.goto(`${origin}/late`);
    const { buttons, stick } = await browser.eval('() => c.layout()');
    assert.deepEqual([buttons[0].radius, stick], [72, null]);
  });

  it('binds the mouse only while it is locked', async (t) => {
    if (engine === 'webkit') return t.skip('pointer lock upsets its driver');
    // A driver's moves under lock carry no usable movement, so that one event is dispatched.
    const turn = `() => game.dispatchEvent(new PointerEvent('pointermove',
      { pointerType: 'mouse', pointerId: 77, movementX: 12, movementY: -5, bubbles: true }))`;
    await browser.goto(origin);
    await browser.mouse.tap([100, 100]);
    await browser.eval(turn);
    const free = await poll();
    assert.deepEqual([free.fire.presses, free.look.deltaX], [0, 0]);

    await onKey('game.requestPointerLock()');
    await browser.until(() => document.pointerLockElement !== null);
    await browser.mouse.press(0);
    await browser.mouse.release(0);
    await browser.mouse.press(0);
    const { held, presses, releases } = (await poll()).fire;
    assert.deepEqual([held, presses, releases], [true, 2, 1]);
    const turned = await browser.eval(`() => (c.poll(), (${turn})(), c.poll().look)`);
    assert.deepEqual(turned, { deltaX: 12, deltaY: -5 });
    await browser.eval(() => document.exitPointerLock());
    await browser.until('() => !fire.pressed');
  });

  it('keeps its size and place on the glass when the page is zoomed', async (t) => {
    if (engine !== 'chromium') return t.skip('no way to zoom');
    await browser.goto(origin);
    const zoom = (pageScaleFactor) =>
      browser.raw.cdp.send('Emulation.setPageScaleFactor', { pageScaleFactor });
    await zoom(2);
    await browser.until('() => fire.getBoundingClientRect().width === 56');
    const onGlass = await browser.eval(`() => {
      const { x, y } = fire.getBoundingClientRect();
      const { width, height, buttons } = c.layout();
      return [(x - visualViewport.offsetLeft) * 2 - width, (y - visualViewport.offsetTop) * 2 - height, buttons[0].radius];
    }`);
    await zoom(1);
    assert.deepEqual(onGlass, [-136, -136, 56]);
  });

  it('is above a canvas that goes fullscreen, and goes back afterwards', async (t) => {
    if (engine !== 'chromium') return t.skip('run in Chromium only');
    await browser.goto(origin);
    await onKey('game.requestFullscreen()');
    await browser.waitFor('c.matches(":popover-open")');
    await browser.finger(1).drag([150, 450], [260, 450]);
    await browser.finger(2).tap('#fire');
    const { move, fire } = await poll();
    assert.deepEqual([move.x, fire.presses], [1, 1]);
    await browser.eval(() => document.exitFullscreen());
    await browser.waitFor('!c.hasAttribute("popover")');
  });
});
