import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Point } from '../support/devices.js';
import { inEachEngine } from '../support/e2e.js';
import { serveApp, useApp } from './r3f/page.js';

const origin = await serveApp('app.jsx');

const CRATE: Point = [410, 310];
const DOOR: Point = [610, 310];
const LEVER: Point = [410, 510];
const FIGURE: Point = [710, 510];
const NOTHING: Point = [500, 400];
const PULLED = ['lever onPointerDown', 'lever onPointerUp', 'lever onClick'];

inEachEngine("a React Three Fiber mesh's handlers", (browser, engine) => {
  const { start, show, heard } = useApp(browser, origin);
  const touchOnly = { skip: engine === 'webkit' };

  for (const cutout of [false, true]) {
    for (const controls of ['none', 'zones', 'a dynamic stick']) {
      describe(`under ${controls}, ${cutout ? 'with' : 'without'} cut-outs`, () => {
        it('fire once for a tap', async () => {
          await start({ controls, cutout });
          await browser.thumb.tap(CRATE);
          await heard('crate onClick');
          await browser.thumb.tap(LEVER);
          await heard(...PULLED);
        });

        it('fire once under a second finger', touchOnly, async () => {
          await start({ controls, cutout });
          await browser.finger(1).down(controls === 'none' ? 'rg-pressable' : [100, 500]);
          await browser.finger(2).tap(CRATE);
          await heard('crate onClick');
          await browser.finger(2).tap(LEVER);
          await heard(...PULLED);
        });

        if (controls === 'none') return;
        it('win a swipe with onPointerDown, and not with onClick', async () => {
          await start({ controls, cutout });
          await browser.thumb.drag(LEVER, [440, 510]);
          await browser.thumb.up();
          await browser.waitFor('log.length >= 2');
          assert.equal(await browser.read('window.steered'), 0);
          await browser.frames(3);
          await browser.read('log.length = 0');
          await browser.thumb.drag(CRATE, [440, 310]);
          await browser.thumb.up();
          await heard();
          assert.equal(await browser.read('window.steered'), true);
        });
      });
    }
  }

  for (const controls of ['zones', 'a dynamic stick']) {
    it(`hear a double tap and a miss under ${controls}`, async () => {
      await start({ controls });
      // On a busy machine, the taps could be too far apart to make a pair.
      await browser.read(
        'void Object.defineProperty(UIEvent.prototype, "timeStamp", { value: 1, configurable: true })',
      );
      await browser.thumb.tap(DOOR);
      await browser.waitFor('log.length');
      await browser.thumb.tap(DOOR);
      await heard('door onClick', 'door onClick', 'door onDoubleClick');
      await browser.read('delete UIEvent.prototype.timeStamp');
      await browser.thumb.tap(NOTHING);
      await heard('missed');
    });
  }

  it('are blocked by a wall or a panel, and not by glass or what is filtered out', async () => {
    await start({ wall: {} });
    await browser.mouse.tap(CRATE);
    await heard('missed');
    await show({ wall: { name: 'rain' } });
    await browser.mouse.tap(CRATE);
    await heard('crate onClick');
    await show({ wall: { 'material-transparent': true } });
    await browser.mouse.tap(CRATE);
    await heard('crate onClick');
    await show({ panel: { position: [-1, 0, 1] } });
    await browser.mouse.tap(CRATE);
    await heard('missed');
  });

  it('hit a skinned figure in its pose', async () => {
    await start({});
    await browser.mouse.tap(FIGURE);
    await heard('figure onClick');
  });

  it('aim through the centre with a crosshair', async () => {
    await start({ pointer: 'crosshair' });
    await browser.mouse.tap(NOTHING);
    await heard('crate onClick');
  });

  it("are React Three Fiber's alone once nothing is connected", async () => {
    await start({ wall: {} });
    await show({ wall: {}, connected: false, panel: null });
    await browser.mouse.tap(CRATE);
    await heard('crate onClick');
  });
});
