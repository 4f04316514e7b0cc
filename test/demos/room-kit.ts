// Plays the room as a person with a phone does. It reads where things are, and changes nothing but by touch.
import assert from 'node:assert/strict';
import type { Point } from '../support/devices.js';
import type { Browser } from '../support/e2e.js';
import { outOfView } from '../support/site.js';
import { boxOf, controlsOver, gameReader, overlap } from './kit.js';

const RADIANS_PER_PIXEL = 0.004;
/** A shorter swipe would be a tap, or stay with the panel that it began on. */
const LEAST_SWIPE = 12;
const LONGEST_SWIPE = 100;
/** At least the stick's radius. */
const FULL_PUSH = 70;

export function roomPlayer(browser: Browser) {
  const { read, until } = gameReader(browser, ['balloons', 'player', 'puzzle', 'scenery']);
  const clamp = (value: number, limit: number) => Math.max(-limit, Math.min(value, limit));
  let screen: Point;

  async function enter(address: string, width: number, height: number) {
    screen = [width, height];
    await browser.resize(width, height);
    // With reduced motion it draws only when something changes, which spares a slow machine.
    await browser.devtools('media', { 'prefers-reduced-motion': 'reduce' });
    await browser.goto(address);
    await until('goal.textContent');
    await browser.frames(2);
  }

  /** Holds the stick in a direction, with y up, until a condition is met. */
  async function walk([x, y]: Point, arrived: string, from?: Point) {
    const [startX, startY] = from ?? [screen[0] * 0.2, screen[1] * 0.75];
    await browser
      .finger(1)
      .drag([startX, startY], [startX + x * FULL_PUSH, startY - y * FULL_PUSH]);
    await until(arrived);
    await browser.finger(1).up();
    await browser.frames(2);
  }

  /** Walks straight on, and keeps pushing until that gets the player no further. */
  async function walkToWall() {
    const isStopped = `(async () => {
      const before = camera.position.clone();
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return camera.position.z < -3 && camera.position.equals(before);
    })()`;
    await walk([0, 1], isStopped);
  }

  /** Swipes until the crosshair is near a point, given as source text. */
  async function face(point: string) {
    const start: Point = [screen[0] * 0.7, screen[1] * 0.68];
    for (;;) {
      const angles: Point = await read(`((to) => [
        camera.rotation.y - Math.atan2(-to.x, -to.z),
        camera.rotation.x - Math.atan2(to.y, Math.hypot(to.x, to.z)),
      ])(camera.position.clone().negate().add(${point}))`);
      const [across, down] = angles.map((angle) => clamp(angle / RADIANS_PER_PIXEL, LONGEST_SWIPE));
      if (Math.hypot(across, down) < 1) return;
      const aside: Point = [start[0] - 2 * LEAST_SWIPE, start[1]];
      await browser.finger(2).drag(start, aside, [start[0] + across, start[1] + down]);
      await browser.finger(2).up();
      await browser.frames(2);
    }
  }

  async function assertKeypadIsClear() {
    assert.deepEqual(await outOfView(browser, ['#keypad']), []);
    const keypad = await boxOf(browser, '#keypad');
    for (const hud of ['header', 'nav']) {
      assert.ok(!overlap(keypad, await boxOf(browser, hud)), `${hud} covers it`);
    }
    // The stick's ring is not drawn once it has been used.
    const covering = await controlsOver(browser, await boxOf(browser, '.keys'));
    assert.deepEqual(
      covering.filter((id) => id !== 'move'),
      [],
    );
  }

  return { assertKeypadIsClear, read, until, enter, walk, walkToWall, face };
}
