import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Point } from '../support/devices.js';
import { inEachEngine } from '../support/e2e.js';
import { serveApp, useApp, withWebGL } from './r3f/page.js';

const origin = await serveApp('drei-app.jsx');

const CENTRE: Point = [400, 300];

inEachEngine('React Three Fiber with drei and effects', (browser, engine) => {
  const { start, show, heard, colours, isAt } = useApp(browser, origin);

  describe('with cut-outs', withWebGL(engine), () => {
    it("takes no pass of an effect for the frame, and outlines no panel's hole", async () => {
      await start({ scene: 'outlinedWall', cutout: true });
      await isAt('#panel', CENTRE);
      assert.equal(await colours([380, 300], [430, 300], [452, 300], [500, 300]), 'r g b b');
      await browser.thumb.tap([430, 300]);
      await heard('panel onClick');
      // The outlined wall is in front of the panel here, and of the crate there.
      for (const x of [380, 330]) await browser.thumb.tap([x, 300]);
      await heard();
    });

    it('ends a hover under effects', async () => {
      await start({ scene: 'effects', cutout: true });
      await isAt('#panel', [400, 100]);
      await browser.mouse.move([550, 100], [400, 100]);
      await heard('bar onPointerOver', 'bar onPointerOut');
    });

    it("places the hole in the same frame as an app's own loop moves the camera", async () => {
      await start({ scene: 'ownLoop', cutout: true });
      await isAt('#panel', CENTRE);
      await browser.read('void ((window.cameraX = 2), three().advance(0))');
      assert.equal(await colours([200, 300], CENTRE), 'g b');
    });

    it('shows a panel through glass, as the camera moves too', async () => {
      await start({ scene: 'glass', cutout: true });
      await isAt('#panel', CENTRE);
      await browser.read('void (three().camera.translateX(0.2), three().invalidate())');
      await isAt('#panel', [380, 300]);
      assert.equal(await colours([380, 300], [500, 300]), 'g b');
    });

    it('lets CameraControls turn the camera, and keeps a hover through a press', async () => {
      await start({ scene: 'cameraControls', cutout: true });
      await browser.mouse.tap([550, 100]);
      await heard('bar onPointerOver');
      await browser.mouse.move([600, 500]);
      await heard('bar onPointerOut');
      await browser.thumb.drag([600, 500], [580, 500], [560, 500]);
      await browser.thumb.up();
      await browser.waitFor('three().camera.position.x > 0.5');
    });
  });

  describe('in front of panels', withWebGL(engine), () => {
    async function tapEach() {
      for (const x of [100, 300, 500, 700]) await browser.thumb.tap([x, 300]);
    }

    it('a grid, text and points block nothing, and a fat line what it covers', async () => {
      await start({ scene: 'decorations', cutout: true, gl: { logarithmicDepthBuffer: true } });
      await browser.waitFor('three().scene.getObjectByName("text")?.textRenderInfo');
      await isAt('#panel3', [700, 300]);
      assert.equal(await colours([500, 300], [500, 330], [700, 300]), 'rgb g rg');
      await tapEach();
      await heard('panel0 onClick', 'panel1 onClick', 'line onClick', 'panel3 onClick');
      await browser.thumb.tap([500, 330]);
      await heard('panel2 onClick');
    });

    it('a grid with a handler takes the tap', async () => {
      await show({ scene: 'decorations', heard: true });
      await browser.thumb.tap([100, 300]);
      await heard('grid onClick');
    });
  });

  it('points with onPointerDown win over a zone', withWebGL(engine), async () => {
    await start({ scene: 'points', controls: 'zones' });
    await browser.thumb.drag([200, 300], [240, 300]);
    await browser.thumb.up();
    await heard('points onPointerDown');
  });

  for (const [name, scene, x] of [
    ['TransformControls', 'gizmo', 470],
    ['PivotControls', 'pivot', 560],
  ] as const) {
    it(`${name} drag through a mesh, under a zone`, withWebGL(engine), async () => {
      await start({ scene, controls: 'zones' });
      await browser.read('window.x = 0');
      await browser.thumb.drag([x, 305], [x + 50, 305], [x + 100, 305]);
      await browser.thumb.up();
      await browser.waitFor('Math.abs(window.x - 1) < 0.1');
      assert.equal(await browser.read('window.steered'), 0);
    });
  }
});
