import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Point } from '../support/devices.js';
import { inEachEngine } from '../support/e2e.js';
import { serveApp, useApp, withWebGL } from './r3f/page.js';

const origin = await serveApp('drei-app.jsx');

const KNOB: Point = [200, 300];
const BAR: Point = [550, 100];
const PANEL: Point = [400, 100];
const MENU: Point = [680, 100];

inEachEngine('React Three Fiber with portals', (browser, engine) => {
  const { start, show, heard, colours, isAt } = useApp(browser, origin);

  for (const [scene, cutout] of [
    ['plain', true],
    ['a portal', false],
    ['a Hud', false],
    ['a Hud', true],
  ] as const) {
    describe(`in ${scene}, ${cutout ? 'with' : 'without'} cut-outs`, withWebGL(engine), () => {
      it('gives a Down to onPointerDown and not to a zone, and a tap to onClick', async () => {
        await start({ scene, cutout, controls: 'zones' });
        await browser.thumb.drag(KNOB, [240, 300]);
        await browser.thumb.up();
        await heard('knob onPointerDown');
        assert.equal(await browser.read('window.steered'), 0);
        await browser.thumb.tap([410, 310]);
        await heard('crate onClick');
      });

      it('ends a hover on a panel or a menu', async () => {
        await show({ scene, cutout });
        await isAt('#panel', PANEL);
        for (const away of [PANEL, MENU]) {
          await browser.mouse.move(BAR, away);
          await heard('bar onPointerOver', 'bar onPointerOut');
        }
      });

      it('aims through the centre with a crosshair', async () => {
        await show({ scene, cutout, pointer: 'crosshair' });
        await browser.mouse.tap([100, 500]);
        await heard('crate onClick');
      });
    });
  }

  describe('a Hud', withWebGL(engine), () => {
    for (const cutout of [false, true]) {
      it(`is over the scene, ${cutout ? 'with' : 'without'} cut-outs`, async () => {
        await start({ scene: 'hudOverScene', cutout });
        await isAt('#hud', PANEL);
        const covered = cutout ? 'r' : 'g';
        const seen = await colours([380, 100], [420, 100], [380, 300], [420, 300]);
        assert.equal(seen, `${covered} g ${covered} g`);
        for (const y of [100, 300, 500]) await browser.thumb.tap([420, y]);
        await heard('hud onClick', 'panel onClick', 'crate onClick');
        for (const y of [100, 300, 500]) await browser.thumb.tap([380, y]);
        await heard(...(cutout ? [] : ['panel onClick']));
      });
    }

    it('keeps its panel still as the camera moves, and hides it behind its own mesh', async () => {
      await start({ scene: 'hudOverScene' });
      await browser.read('void (three().camera.translateX(1), three().invalidate())');
      await isAt('#panel', [300, 300]);
      await isAt('#hud', PANEL);
      await show({ scene: 'hudOverScene', plateX: 0 });
      await browser.waitFor('hud.matches(":state(occluded)")');
    });
  });

  it('aims into a Hud beside PointerLockControls', withWebGL(engine), async () => {
    await start({ scene: 'lockControls', pointer: 'crosshair' });
    await browser.mouse.tap([100, 500]);
    await heard('crate onClick');
  });

  it(
    "places a panel by a portal's camera, though nothing draws it",
    withWebGL(engine),
    async () => {
      await start({ scene: 'undrawn' });
      await isAt('#panel', [300, 300]);
      await browser.thumb.tap([300, 300]);
      await heard('panel onClick');
    },
  );

  describe('a View', withWebGL(engine), () => {
    for (const cutout of [false, true]) {
      it(`has its panel and its handlers, ${cutout ? 'with' : 'without'} cut-outs`, async () => {
        await start({ scene: 'views', cutout, controls: 'zones' });
        await isAt('#panel', [600, 200]);
        assert.equal(await colours([600, 200], [600, 300]), 'g b');
        await browser.thumb.tap([600, 200]);
        await browser.thumb.drag([600, 500], [640, 500]);
        await browser.thumb.up();
        await heard('panel onClick', 'knob onPointerDown');
      });
    }

    it('cuts its panel at its edge, and hides it while it is not drawn', async () => {
      await start({ scene: 'views', panelX: -2 });
      await isAt('#panel', [400, 200]);
      assert.equal(await colours([380, 200], [420, 200]), 'rgb g');
      await browser.thumb.tap([380, 200]);
      await heard();
      await show({ scene: 'views', visible: false });
      await browser.read('three().invalidate()');
      await browser.waitFor('panel.concealed');
      await start({ scene: 'views', visible: false });
      await browser.waitFor('window.panel?.concealed');
    });
  });

  it('gives a texture a Down, unless a panel is in front of it', withWebGL(engine), async () => {
    await start({ scene: 'texture', panelZ: -1, controls: 'zones' });
    await browser.thumb.drag([400, 300], [440, 300]);
    await browser.thumb.up();
    await heard('picture onPointerDown');
    await show({ scene: 'texture', panelZ: 1 });
    await browser.thumb.tap([400, 300]);
    await heard();
  });
});
