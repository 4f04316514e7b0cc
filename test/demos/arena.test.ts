import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';

inEachEngine('the arena', (browser) => {
  // These take source text, in which `game` is the game's state and an element's id names it.
  const inGame = (source: string) =>
    `async () => { const { game } = await import('${site}arena/main.js'); return ${source} }`;
  const read = (source: string) => browser.eval(inGame(source));
  const until = (source: string) => browser.until(inGame(source));
  const PAUSED = `RgControls.getCoordinator().paused && document.querySelector('dialog').open`;
  const PLAYING = `!RgControls.getCoordinator().paused && !document.querySelector('dialog').open`;

  beforeEach(async () => {
    await browser.goto(`${site}arena/`);
    // However slowly a test runs, the ship must outlive it.
    await read('game.ship.hull = 1000');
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
    await until('game.ship.x > 50 && game.score > 0');
    await browser.finger(2).up();
    await browser.finger(2).tap('#dash');
    await until('game.ship.charge < 1');
    assert.deepEqual(await read('[move.valueX, fire.pressed]'), [1, false]);
    await browser.finger(1).up();
    await until('Math.abs(game.ship.velocity.x) < 1');
  });

  it('pauses under a held thumb, which then moves nothing', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.finger(1).drag([150, 400], [150, 300]);
    await until('game.ship.y < -10');
    await browser.finger(2).tap('#pause');
    await until(PAUSED);
    const time = await read('game.time');
    await browser.frames(3);
    assert.deepEqual(await read('[game.time, move.active]'), [time, false]);
    await browser.finger(1).up();
    await browser.finger(1).tap('#resume');
    await until(`${PLAYING} && Math.abs(game.ship.velocity.y) < 1`);
  });

  it('plays with a mouse', async () => {
    await browser.mouse.drag([400, 300], [300, 300]);
    await until('game.ship.x < -50');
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
    await until('game.drone.y > 150');
    await browser.mouse.up();
    await browser.mouse.tap('#pulse');
    await until('game.drone.charge < 1');
    assert.deepEqual(await read('[game.ship.x, game.ship.y]'), [0, 0]);
  });

  it('plays by keyboard alone', async () => {
    const { keyboard } = browser;
    await keyboard.down('d', ' ', 'k');
    await until('game.ship.x > 50 && game.shots.length > 0 && game.drone.y > 100');
    await keyboard.up('d', ' ', 'k');
    await keyboard.press('Shift');
    await until('game.ship.charge < 1');
    await keyboard.press('e');
    await until('game.drone.charge < 1');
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

  it('ends when the hull is gone, and starts afresh', async () => {
    await read('Object.assign(game.enemies[0], { x: 0, y: 0 }), (game.ship.hull = 1)');
    await until(PAUSED);
    assert.match(await read(`document.querySelector('dialog h2').textContent`), /^Game over/);
    await browser.mouse.tap('#restart');
    await until(`${PLAYING} && game.ship.hull === 5 && game.score === 0`);
  });

  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [844, 390],
    [568, 320],
  ]) {
    it(`keeps its controls apart and on a ${width} × ${height} screen`, async (t) => {
      if (browser.engine === 'webkit' && width < 450)
        return t.skip('the window cannot be so narrow');
      await browser.resize(width, height);
      const boxes = await browser.eval(() =>
        [...document.querySelectorAll('.hud, #move, #fire, #dash, #pause, #console')].map(
          (element) => ({
            id: element.id || element.className,
            ...element.getBoundingClientRect().toJSON(),
          }),
        ),
      );
      for (const a of boxes) {
        assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, a.id);
        for (const b of boxes.filter((other) => other !== a)) {
          const apart =
            a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
          assert.ok(apart, `${a.id} overlaps ${b.id}`);
        }
      }
    });
  }
});
