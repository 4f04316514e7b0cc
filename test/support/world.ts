// Worlds for tests. Unless a test moves the camera, a unit at z = 0 is 100 px, and a panel at the
// origin covers 250 to 550 across and 200 to 400 down.
import '../../src/entries/interface-host.js';
import '../../src/entries/joystick.js';
import '../../src/entries/pressable.js';
import '../../src/entries/world-panel.js';
import '../../src/entries/world.js';
import { getCoordinator } from '../../src/entries/coordinator.js';
import type { Point } from './devices.js';
import { listen } from './index.js';

export * from './world-html.js';

export const MIDDLE: Point = [400, 300];

export const HUD = `<rg-interface-host id="hud">
  <rg-joystick id="stick" mode="dynamic" dead-zone="0" visibility="whenTouched"></rg-joystick>
</rg-interface-host>`;

export const sphere = (center: number[], radius: number) => ({ type: 'sphere', center, radius });

/** A thin wall that hides the left half of the view from z = 2 on. */
export const leftWall = () => ({ type: 'box', min: [-9, -9, 2], max: [0, 9, 2.1] });

/** Logs who takes each Down, as `lane:id`, or `page`. */
export function downs(on: Document = document) {
  const log: string[] = [];
  listen(getCoordinator(on), 'rg-route', ({ phase, lane, owner }) => {
    if (phase === 'down') log.push(lane ? `${lane}:${owner.id ?? owner.key}` : 'page');
  });
  return log;
}

/** Logs events as `type@id`. */
export function targets(on: EventTarget, types: string) {
  const log: string[] = [];
  for (const type of types.split(' ')) {
    listen(on, type, (event) => log.push(`${type}@${event.composedPath().find((e) => e.id)?.id}`));
  }
  return log;
}

/** Moves the attribute camera without turning it. */
export function pan(world, x: number, y = 0) {
  world.cameraPosition = [x, y, 5];
  world.cameraTarget = [x, y, 0];
}
