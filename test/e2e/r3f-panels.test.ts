import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { serveApp, useApp } from './r3f/page.js';

const origin = await serveApp('app.jsx');

inEachEngine('<WorldPanel>, in StrictMode and rendering on demand', (browser) => {
  const { start, show, heard, isAt } = useApp(browser, origin);
  const says = (text: string) => browser.waitFor(`window.buy?.textContent === '${text}'`);
  const isShown = 'panel.checkVisibility({ visibilityProperty: true })';
  const holes = 'three().scene.getObjectByName("rg-controls cut-outs").children';

  it('is one panel, at its place in the scene graph, with its props', async () => {
    await start({ panel: { pixelsPerUnit: 50, alwaysOnTop: true, className: 'shop' } });
    await says('0 at 5');
    await isAt('#panel', [600, 100]);
    const facts = `[document.querySelectorAll('rg-world > rg-world-panel.shop').length,
      panelRef === panel, panel.alwaysOnTop, Math.round(panel.getBoundingClientRect().width)]`;
    assert.deepEqual(await browser.read(facts), [1, true, true, 200]);
    await show({ panel: { position: [-2, 0, 1] } });
    await browser.waitFor('!panel.alwaysOnTop');
    await isAt('#panel', [300, 300]);
  });

  it("has React's context and events, and keeps its state through any change", async () => {
    await start({});
    await says('0 at 5');
    await browser.thumb.tap('#buy');
    await says('1 at 5');
    await heard();
    await show({ price: 7, cutout: true });
    await says('1 at 7');
    await show({ suspended: true });
    await browser.waitFor(`!${isShown}`);
    await show({});
    await browser.waitFor(isShown);
    await says('1 at 5');
  });

  it('follows a new default camera', async () => {
    await start({});
    await says('0 at 5');
    await browser.read('void three().set({ camera: three().camera.clone().translateX(1) })');
    await browser.frames(3);
    await isAt('#panel', [500, 100]);
  });

  it('has its hole redrawn when it is resized or uncovered, and then rests', async () => {
    await start({ cutout: true, wall: {} });
    await browser.waitFor(`window.panel?.matches(':state(occluded)') && !${holes}.length`);
    await show({ cutout: true });
    await browser.waitFor(`${holes}.length === 1`);
    await browser.read('panel.style.width = "300px"');
    await browser.waitFor(`Math.round(${holes}[0].matrix.elements[0]) === 3`);
    await browser.frames(4);
    const renders = await browser.read('renders');
    await browser.frames(4);
    assert.equal(await browser.read('renders'), renders);
  });

  it('works without <ConnectWorld>, and leaves nothing behind', async () => {
    await start({ cutout: true });
    await show({ connected: false });
    await says('0 at 5');
    await isAt('#panel', [600, 100]);
    assert.equal(await browser.read('world.cutout'), false);
    await show({ connected: false, panel: null });
    await browser.waitFor('!window.panel && !panelRef && !three().events.filter');
  });

  it('warns outside a world, and does not throw', async () => {
    await start({ outside: true });
    await browser.waitFor('warnings.length');
    assert.match(await browser.read('warnings.splice(0).join()'), /inside an <rg-world>/);
  });
});
