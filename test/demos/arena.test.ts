import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';
import { boxOf, gameReader, overlap, PAD, PHONES, plugGamepad } from './kit.js';

inEachEngine('the arena', (browser) => {
  const { read, until } = gameReader(browser, ['main']);
  const PAUSED = `RgControls.getCoordinator().paused && document.querySelector('dialog').open`;
  const PLAYING = `!RgControls.getCoordinator().paused && !document.querySelector('dialog').open`;
  const TITLE = `document.querySelector('dialog h2').textContent`;

  /** Puts an enemy on a ship that has one hit left. */
  async function die() {
    await read(`Object.assign(game.enemies.at(-1), { x: game.ships[0].x, y: game.ships[0].y, health: 99 }),
      Object.assign(game.ships[0], { hull: 1, shielded: 0 }).hull`);
    await until(PAUSED);
  }
  const prompts = (selector: string) =>
    read(
      `[...document.querySelectorAll('${selector} kbd')].filter((kbd) => kbd.checkVisibility()).map((kbd) => kbd.textContent)`,
    );

  beforeEach(async () => {
    await browser.goto(`${site}arena/`);
    await until(PAUSED);
    await browser.keyboard.press('Enter');
    await until(PLAYING);
    // However slowly a test runs, the ship must outlive it.
    await read('game.ships[0].hull = 1000');
    await browser.frames(2);
  });

  it('waits for the player', async () => {
    const swarm = await read('game.enemies');
    await browser.frames(5);
    assert.deepEqual(await read('[game.enemies, hint.hidden]'), [swarm, false]);
  });

  it('flies with one thumb while the other fires and dashes', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(390, 844);
    await browser.finger(1).drag([100, 560], [200, 560]);
    await browser.finger(2).down('#fire');
    await until('game.ships[0].x > 50 && game.score > 0');
    await browser.finger(2).up();
    await browser.finger(2).tap('#dash');
    await until('game.ships[0].charge < 1');
    assert.deepEqual(await read('[move.valueX, fire.pressed]'), [1, false]);
    await browser.finger(1).up();
    await until('Math.abs(game.ships[0].velocity.x) < 1');
  });

  it('pauses under a held thumb, which then moves nothing', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.finger(1).drag([150, 400], [150, 300]);
    await until('game.ships[0].y < -10');
    await browser.finger(2).tap('#pause');
    await until(PAUSED);
    const time = await read('game.time');
    await browser.frames(3);
    assert.deepEqual(await read('[game.time, move.active]'), [time, false]);
    await browser.finger(1).up();
    await browser.finger(1).tap('#resume');
    await until(`${PLAYING} && Math.abs(game.ships[0].velocity.y) < 1`);
  });

  it('aims the lance by dragging, and does not throw it after a pause', async () => {
    const { thumb } = browser;
    await thumb.drag('#lance', await browser.centre('#lance', -96, 0));
    await until('game.ships[0].lance.line?.x < -400');
    await browser.keyboard.press('p');
    await until(PAUSED);
    await thumb.up();
    await browser.keyboard.press('p');
    await until(PLAYING);
    await browser.frames(2);
    assert.equal(await read('game.ships[0].lance.charge'), 1);

    await thumb.drag('#lance', await browser.centre('#lance', -96, 0));
    await read('Object.assign(game.enemies[0], { x: -400, y: 0, speed: 0 }).x');
    await thumb.up();
    await until('game.ships[0].lance.charge < 1 && game.score > 0');
  });

  it('does not slide on after a pause in mid-dash', async () => {
    await read('game.ships[0].dashing = 60');
    await until('game.ships[0].y < 0');
    await browser.keyboard.press('p');
    await until(PAUSED);
    const y = await read('game.ships[0].y');
    await browser.keyboard.press('p');
    await until(PLAYING);
    await browser.frames(3);
    assert.equal(await read('game.ships[0].y'), y);
  });

  it('rebinds a key, and Escape then leaves one dialog at a time', async (t) => {
    t.after(() => read('localStorage.clear()'));
    await browser.keyboard.press('p');
    await until(PAUSED);
    await browser.keyboard.press('ArrowRight', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'f');
    await until(`bindings.querySelector('[data-prompt=fire]').textContent === 'F'`);
    assert.deepEqual(await accessibilityFaults(browser), []);
    await browser.keyboard.press('Escape');
    await until(`!bindings.open && ${PAUSED}`);
    await browser.keyboard.press('Escape');
    await until(PLAYING);
    await browser.keyboard.down('f');
    await until('game.shots.length > 0');
  });

  it('plays with a mouse', async () => {
    await browser.mouse.drag([400, 300], [300, 300]);
    await until('game.ships[0].x < -50');
    await browser.mouse.up();
    await browser.mouse.down('#fire');
    await until('game.shots.length > 0');
  });

  it('fires with the right button while the left one steers', async (t) => {
    if (!browser.can.mouseButtons) return t.skip('no right button');
    await browser.mouse.drag([400, 300], [300, 300]);
    await browser.mouse.press(2);
    await until('game.shots.length > 0');
    assert.equal(await read('move.valueX'), -1);
  });

  it('flies the drone, and not the ship, from the tilted panel', async () => {
    await browser.mouse.drag('#drone', await browser.centre('#drone', 0, 90));
    await until('game.ships[0].drone.y > 150');
    await browser.mouse.up();
    await browser.mouse.tap('#pulse');
    await until('game.ships[0].drone.charge < 1');
    assert.deepEqual(await read('[game.ships[0].x, game.ships[0].y]'), [0, 0]);
  });

  it('plays by keyboard alone', async () => {
    const { keyboard } = browser;
    await keyboard.down('d', ' ', 'k');
    await until('game.ships[0].x > 50 && game.shots.length > 0 && game.ships[0].drone.y > 100');
    await keyboard.up('d', ' ', 'k');
    await keyboard.press('Shift');
    await until('game.ships[0].charge < 1');
    await keyboard.press('e');
    await until('game.ships[0].drone.charge < 1');
    await keyboard.press('p');
    await until(PAUSED);
    await keyboard.press('Enter');
    await until(PLAYING);
  });

  it('gives Space back to the game after the pause button was used', async () => {
    await browser.mouse.tap('#pause');
    await until(PAUSED);
    assert.deepEqual(await accessibilityFaults(browser), []);
    await browser.keyboard.press('Escape');
    await until(PLAYING);
    await browser.keyboard.down(' ');
    await until('game.shots.length > 0');
  });

  it('pauses and resumes with P, and with Escape', async () => {
    for (const key of ['p', 'Escape']) {
      await browser.keyboard.press(key);
      await until(PAUSED);
      await browser.keyboard.press(key);
      await until(PLAYING);
      await browser.frames(3);
      assert.ok(await read(PLAYING));
    }
  });

  it('keeps the score up for a player who died with Space held, until they choose', async () => {
    await browser.keyboard.down(' ');
    await die();
    // The key repeats, and is then let go and pressed again. WebKit's driver cannot repeat a key.
    if (browser.engine !== 'webkit') await browser.keyboard.down(' ');
    await browser.keyboard.up(' ');
    await browser.keyboard.press(' ', 'p');
    await browser.frames(3);
    assert.ok(await read(PAUSED));
    assert.match(await read(TITLE), /^Game over: \d+ points/);
    assert.deepEqual(await accessibilityFaults(browser), []);
    await browser.keyboard.press('ArrowDown', 'ArrowLeft', 'Enter');
    await until(`${PLAYING} && game.ships[0].hull === 5 && game.score === 0`);
  });

  it('keeps the score up under a thumb that is still tapping Fire', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.resize(568, 280);
    await browser.finger().down('#fire');
    await die();
    await browser.finger().up();
    await browser.finger().tap('#fire');
    await browser.frames(3);
    assert.ok(await read(PAUSED));
    await browser.finger().tap('#restart');
    await until(`${PLAYING} && game.ships[0].hull === 5 && game.score === 0`);
  });

  it('shows prompts for the device in use', async () => {
    await browser.keyboard.press('b');
    assert.deepEqual(await prompts('#hint'), ['W A S D', 'Space', 'Q']);
    const pad = await plugGamepad(browser, 'DualSense Wireless Controller');
    await pad.press(PAD.select);
    assert.deepEqual(await prompts('#hint'), ['Left stick', 'R2', 'L1']);
    assert.deepEqual(await prompts('rg-pressable'), ['L2', 'R2', 'R1']);
    if (!browser.can.touch) return;
    await browser.finger().tap([400, 150]);
    assert.deepEqual(await prompts('#hint'), ['Drag anywhere', 'Hold Fire']);
    assert.deepEqual(await prompts('rg-pressable'), []);
  });

  it('gives each of two gamepads a ship, and lets either one pause', async () => {
    const [first, second] = [await plugGamepad(browser), await plugGamepad(browser)];
    await first.press(PAD.select);
    await second.press(PAD.south);
    assert.equal(await read('game.ships.length'), 2);
    await read('game.ships[1].hull = 1000');
    await second.leftStick(1, 0);
    await until('game.ships[1].x > 150');
    assert.equal(await read('game.ships[0].x'), 0);
    await first.leftStick(0, -1);
    await until('game.ships[0].y < -50');
    assert.equal(await read('game.ships[1].y'), 0);
    await second.hold(PAD.r2);
    await until('game.shots.length && game.shots.every(({ ship }) => ship === game.ships[1])');

    await second.press(PAD.start);
    await until(PAUSED);
    await first.press(PAD.start);
    await until(PLAYING);
  });

  it('brings a lost player back with the next wave, and ends when both are lost', async () => {
    const [first, second] = [await plugGamepad(browser), await plugGamepad(browser)];
    await first.press(PAD.select);
    await second.press(PAD.south);
    await read('game.ships[1].hull = 0, game.enemies = []');
    await until('game.wave === 2 && game.ships[1].hull === 1');
    await read('game.ships[1].hull = 0');
    await die();
    await first.press(PAD.down, PAD.left, PAD.south);
    await until(`${PLAYING} && game.wave === 1`);
  });

  for (const [width, height] of [...PHONES, [320, 568]]) {
    it(`keeps its controls apart and on a ${width} × ${height} screen`, async (t) => {
      if (!browser.can.touch) return t.skip('no touch');
      await browser.resize(width, height);
      await browser.finger().tap([width / 2, height / 2]);
      const parts = ['.hud', '#hint', '#move', '#fire', '#dash', '#lance', '#pause', '#console'];
      assert.deepEqual(await outOfView(browser, parts), []);
      const boxes = await Promise.all(parts.map((part) => boxOf(browser, part)));
      for (const [index, box] of boxes.entries()) {
        const covered = parts.filter((_, other) => other > index && overlap(box, boxes[other]));
        assert.deepEqual(covered, [], parts[index]);
      }
    });
  }
});
