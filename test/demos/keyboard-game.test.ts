import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it, type TestContext } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { DRAWN, drawnRect } from '../support/fit.js';
import { accessibilityFaults, site } from '../support/site.js';
import {
  controlsOver,
  gameReader,
  PAD,
  PHONES,
  plugGamepad,
  tapControl,
  visitEditor,
} from './kit.js';

it('the keyboard game has no code for this library, or for touch', () => {
  for (const file of readdirSync('demo/keyboard-game').filter((name) => name !== 'index.html')) {
    const source = readFileSync(`demo/keyboard-game/${file}`, 'utf8');
    assert.doesNotMatch(source, /\brg-|RgControls|touch|pointer|gamepad/i, file);
  }
});

inEachEngine('the keyboard game', (browser, engine) => {
  const { read, until } = gameReader(browser, ['game', 'keys']);
  const OVERLAY = `document.querySelector('rg-touch-controls')`;
  const onPhone = { skip: engine !== 'chromium' && 'no way to be a phone' };
  const open = () => browser.goto(`${site}keyboard-game/`);

  async function openOnPhone(t: TestContext, width: number, height: number) {
    const { page } = browser.raw;
    t.after(() => page.setViewport({ width: 800, height: 600, hasTouch: true }));
    await page.setViewport({ width, height, isMobile: true, hasTouch: true });
    await open();
    await until(`${OVERLAY}.matches(':state(shown)')`);
    await browser.frames(5);
  }
  async function holdDpad(across: number) {
    const [{ cx, cy }] = await read(`${OVERLAY}.layout().sticks`);
    await browser.finger(1).down([cx + across * 45, cy]);
  }
  const canvasOnScreen = () => drawnRect(browser, 'canvas');

  it('plays by keyboard alone, to the end and again', async () => {
    await open();
    await browser.keyboard.down('ArrowRight', ' ');
    await until('game.hero.x > 520 && game.jumps === 1');
    await browser.keyboard.down('e');
    await until('game.dashes === 1');
    await browser.releaseAll();
    await until('game.flies.every((fly) => Object.assign(fly, game.hero)) && !game.flies.length');
    await until(`score.textContent === '9 of 9 caught' && /play again/.test(message.textContent)`);
    await browser.keyboard.down(' ');
    await until('game.flies.length === 9');
  });

  it('plays with a gamepad', async () => {
    await open();
    const pad = await plugGamepad(browser);
    await pad.leftStick(1, 0);
    await pad.press(PAD.south);
    await until('game.hero.x > 520 && game.jumps === 1');
  });

  it('has a whole console pad, and every part of it works', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(360, 640);
    await open();
    await browser.finger().tap([180, 330]);
    await until(`${OVERLAY}.matches(':state(shown)')`);
    await holdDpad(-1);
    await until('game.hero.x < 450');
    const effects = {
      jump: 'game.jumps === 1',
      'dash-right': 'game.dashes === 1 && game.time - game.hero.dashedAt > 0.6',
      'dash-left': 'game.dashes === 2',
      map: 'game.showsMap',
    };
    for (const [id, effect] of Object.entries(effects)) {
      await tapControl(browser, id, 2);
      await until(effect);
    }
    for (const id of ['run', 'float', 'glow']) {
      await browser.finger(2).down(`[name=${id}]`);
      await until(`isHeld(KEY.${id})`);
      await browser.finger(2).up();
    }
    await browser.finger(1).up();
    await until('Math.abs(game.hero.speedX) < 1');
    await tapControl(browser, 'pause');
    await until(`message.textContent === 'Paused'`);
    assert.deepEqual(await accessibilityFaults(browser), []);
    await visitEditor(browser, async () => {
      assert.deepEqual(await accessibilityFaults(browser), []);
    });
  });

  it(
    'has no control over its picture, and so none over its map, at 844 × 340',
    onPhone,
    async (t) => {
      await openOnPhone(t, 844, 340);
      await tapControl(browser, 'map');
      await until('game.showsMap');
      const [left, top, width, height] = await canvasOnScreen();
      const picture = { left: left + 1, top, right: left + width - 1, bottom: top + height };
      assert.deepEqual(await controlsOver(browser, picture), []);
    },
  );

  it('stops its clock while the editor is open, and stays paused if it was', async () => {
    async function setEditor(isOpen: boolean) {
      await read(`document.querySelector('rg-controls-editor').open = ${isOpen}`);
      await browser.frames(2);
    }
    await open();
    await setEditor(true);
    const time = await read('game.time');
    await browser.frames(5);
    assert.equal(await read('game.time'), time);
    await setEditor(false);
    await until(`game.time > ${time}`);

    await browser.keyboard.down('p');
    await until('game.paused');
    await browser.keyboard.up('p');
    await setEditor(true);
    await setEditor(false);
    assert.equal(await read('game.paused'), true);
  });

  it('shows all of its title and picture in fullscreen', onPhone, async (t) => {
    for (const [width, height] of PHONES) {
      await openOnPhone(t, width, height);
      await read('document.documentElement.requestFullscreen()');
      await browser.frames(5);
      for (const selector of ['h1', '#score', 'main a', 'canvas']) {
        await browser.waitFor(`(([x, y, width, height]) =>
          x > -1 && y > -1 && x + width < ${width + 1} && y + height < ${height + 1}
        )(${DRAWN}(document.querySelector('${selector}')))`);
      }
      await read('document.exitFullscreen()');
    }
  });

  for (const [width, height] of PHONES) {
    it(
      `keeps the hero clear of the controls at the level's end, at ${width} × ${height}`,
      onPhone,
      async (t) => {
        await openOnPhone(t, width, height);
        await read('game.hero.x = LEVEL_WIDTH - 100');
        await holdDpad(1);
        await until('game.hero.x === LEVEL_WIDTH - 20');
        await browser.frames(2);

        const [x, y, across, down] = await canvasOnScreen();
        assert.ok(x > -1 && y > -1 && x + across < width + 1 && y + down < height + 1, 'cut off');
        assert.ok(across > width - 2 || down > height - 2, 'not as large as fits');
        assert.ok(Math.abs(2 * x + across - width) < 4, 'off centre');
        // The hero is found in the picture, by the red of their coat.
        const coat = await browser.eval(() => {
          const canvas = document.querySelector('canvas')!;
          const { width, height } = canvas;
          const { data } = canvas.getContext('2d')!.getImageData(0, 0, width, height);
          const at =
            data.findIndex((red, i) => i % 4 === 0 && red === 255 && data[i + 1] < 130) / 4;
          return [(at % width) / width, at / width / height];
        });
        const [left, top, size] = [x + coat[0] * across, y + coat[1] * down, down / 10];
        const hero = { left: left - size / 2, right: left + size, top, bottom: top + size };
        assert.deepEqual(await controlsOver(browser, hero), []);
        assert.doesNotMatch(await read('document.body.innerText'), /Space/);
      },
    );
  }
});
