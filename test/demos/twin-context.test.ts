import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';
import { boxOf, controlsOver, gameReader, PAD, PHONES, plugGamepad, visitEditor } from './kit.js';

inEachEngine('the balloon range', (browser) => {
  const { read, until } = gameReader(browser, ['main']);

  async function openOnPhone(width: number, height: number) {
    await browser.resize(width, height);
    // A first touch shows the overlay in a browser that has a mouse too.
    await browser.finger().tap([20, height * 0.3]);
    await until(`controls.matches(':state(shown)')`);
    await browser.frames(2);
  }
  async function openFan() {
    const { fan } = await read('controls.layout()');
    await browser.finger(2).tap([fan.cx, fan.cy]);
    await until('controls.layout().fan.open');
  }
  /** Stops the game's clock meanwhile, so that taps are quick ones however slow the machine is. */
  async function inNoTime(act: () => Promise<unknown>) {
    await browser.eval(() => {
      const [request, now] = [requestAnimationFrame, performance.now()];
      window.requestAnimationFrame = (callback) => request(() => callback(now));
      Object.assign(window, { startClock: () => (window.requestAnimationFrame = request) });
    });
    await act();
    await browser.frames(3);
    await browser.eval('() => void startClock()');
  }

  beforeEach(() => browser.goto(`${site}twin-context/`));

  it('plays by keyboard alone', async () => {
    const { keyboard } = browser;
    await until('Object.assign(game.balloons[0], { x: 0, y: 3.2, z: 20 })');
    await keyboard.press('f');
    await until('game.popped === 1');
    await keyboard.down('w', 'ArrowRight', 'z');
    await until('game.walker.z > 0.5 && game.camera.heading > 0.1 && game.camera.zoom > 1.1');
    await keyboard.up('ArrowRight', 'z');
    await keyboard.press('n', 'e');
    await until(`game.night && controls.context === 'rover' && game.rover.speed > 3`);
    await until('game.doorBusy <= 0');
    await keyboard.press('e');
    await until(`controls.context === 'foot'`);
  });

  it('looks, pinches, and aims with the thumb that fires', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.finger(1).drag([450, 100], [500, 100]);
    await until('Math.abs(game.camera.heading - 0.2) < 1e-6');
    await browser.finger(2).drag([600, 100], [700, 100]);
    await until('Math.abs(game.camera.zoom - 2) < 1e-6');
    await browser.releaseAll();
    await browser.finger(1).drag('[name=fire]', await browser.centre('[name=fire]', -150));
    await until('game.shots > 1 && Math.abs(game.camera.heading + 0.1) < 1e-6');
  });

  it('keeps a thumb on the stick into the rover', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await openOnPhone(844, 340);
    await browser.finger(1).drag([150, 280], [150, 180]);
    await until('game.walker.z > 0.5');
    await browser.finger(2).tap('[name=drive]');
    await until('game.driving && game.rover.speed > 3');
    assert.deepEqual(await accessibilityFaults(browser), []);
  });

  it('stays in the rover after a double tap on Drive', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await openOnPhone(844, 340);
    const drive = await browser.centre('[name=drive]');
    await inNoTime(async () => {
      await browser.finger().tap(drive);
      await until(`controls.context === 'rover'`);
      await browser.finger().tap(drive);
    });
    assert.equal(await read('game.driving'), true);
    await until('game.doorBusy <= 0');
    await browser.finger().tap('[name=leave]');
    await until('!game.driving');
  });

  it('keeps the score through a swipe after Night, and restarts only on a long press', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await openOnPhone(844, 340);
    await read('game.popped = 7');
    await openFan();
    const [x, y] = await browser.centre('[name=restart]');
    await browser.finger(2).tap('[name=night]');
    await until('game.night');
    await browser.finger(2).drag([x, y], [x + 40, y]);
    await browser.finger(2).up();
    await browser.frames(2);
    assert.deepEqual(await read('[game.popped, game.camera.heading > 0]'), [7, true]);

    await openFan();
    await inNoTime(() => browser.finger(2).tap('[name=restart]'));
    assert.equal(await read('game.popped'), 7);
    await openFan();
    await browser.finger(2).down('[name=restart]');
    await until('game.popped === 0');
  });

  for (const [width, height] of PHONES) {
    it(`says how to play, and keeps the walker in sight, at ${width} × ${height}`, async (t) => {
      if (!browser.can.touch) return t.skip('no touch');
      await openOnPhone(width, height);
      const hints = await read(
        `[...controls.querySelectorAll(':state(hint)')].map(({ label }) => label)`,
      );
      assert.deepEqual(hints, ['Move', 'Look']);
      assert.match(await read(`document.querySelector('header').innerText`), /Pinch to zoom/);
      const shown = await read('controls.layout().buttons.map(({ id }) => id)');
      for (const id of ['fire', 'jump', 'drive']) assert.ok(shown.includes(id), id);

      // The walker is found in the picture, by the teal of their pack.
      const pack = await browser.eval(() => {
        const canvas = document.querySelector('canvas')!;
        const column = canvas.getContext('2d')!.getImageData(canvas.width / 2, 0, 1, canvas.height);
        const rows = Array.from({ length: canvas.height }, (_, y) => y).filter(
          (y) => column.data.slice(y * 4, y * 4 + 3).join() === '31,143,138',
        );
        return { top: rows[0], size: rows.length };
      });
      const walker = {
        left: width / 2 - pack.size,
        right: width / 2 + pack.size,
        top: pack.top - pack.size,
        bottom: pack.top + 2 * pack.size,
      };
      assert.ok(pack.size > 10);
      assert.deepEqual(await controlsOver(browser, walker), []);
      for (const hud of ['header', 'nav']) {
        assert.deepEqual(await controlsOver(browser, await boxOf(browser, hud)), [], hud);
      }
    });
  }

  it('has the editor, for a finger and for a mouse', async () => {
    if (browser.can.touch) {
      await openOnPhone(844, 340);
      await visitEditor(browser, async () => {
        assert.deepEqual(await accessibilityFaults(browser), []);
      });
    }
    await browser.mouse.move([400, 200], [410, 200]);
    await until('edit.checkVisibility()');
    await browser.mouse.tap('#edit');
    await until(`document.querySelector('rg-controls-editor').open`);
  });

  it('has help that follows the bindings, the context and the device', async (t) => {
    t.after(() => read('localStorage.clear()'));
    const says = (line: string) => until(`help.innerText.split('\\n').includes('${line}')`);
    await browser.keyboard.press('g');
    await says('F Fire');
    await says('Z X Zoom');
    await read(`void controls.actions.rebind('fire', 'keyboard')`);
    await browser.keyboard.press('h');
    await says('H Fire');

    await browser.keyboard.press('e');
    await says('Space Brake');
    assert.doesNotMatch(await read('help.innerText'), /Fire|Jump/);
    const pad = await plugGamepad(browser);
    await pad.press(PAD.l1);
    await says('RT Boost');
  });

  it('restarts from the rover too', async () => {
    await browser.keyboard.press('e');
    await until(`controls.context === 'rover' && (game.popped = 7)`);
    await browser.keyboard.down('r');
    await until(`game.popped === 0 && controls.context === 'foot'`);
  });

  it('shows a fence on each side where the player is stopped', async () => {
    for (const quarter of [0, 1, 2, 3]) {
      const heading = (quarter * Math.PI) / 2;
      const [x, z] = [Math.sin(heading) * 500, Math.cos(heading) * 500];
      await read(
        `Object.assign(game.walker, { x: ${x}, z: ${z} }), game.camera.heading = ${heading}`,
      );
      await browser.frames(2);
      // The rails cross a column of the picture beside the walker, below the horizon.
      const wood = await browser.eval(() => {
        const canvas = document.querySelector('canvas')!;
        const { width, height } = canvas;
        const { data } = canvas
          .getContext('2d')!
          .getImageData(width / 4, height / 2, 1, height / 2);
        return data.join().split('255,248,236,255').length - 1;
      });
      assert.ok(wood > 10, `${wood} px of fence at a heading of ${heading}`);
    }
  });

  it('gives Space to the game after the editor was opened by its Controls button', async () => {
    const editor = `document.querySelector('rg-controls-editor')`;
    await browser.mouse.move([400, 300], [410, 300]);
    await until('edit.checkVisibility()');
    await browser.mouse.tap('#edit');
    await until(`${editor}.open`);
    await read(`${editor}.open = false`);
    await browser.frames(2);
    await browser.keyboard.press(' ');
    assert.equal(await read(`${editor}.open`), false);
    await until('game.walker.y > 0');
  });
});
