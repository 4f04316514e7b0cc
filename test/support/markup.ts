// The pieces that most fixtures are built from, at places that tests can name by number.
import { expect } from '@open-wc/testing';

export const at = (x: number, y: number, width: number, height: number, more = '') =>
  `style="position:absolute;box-sizing:border-box;margin:0;left:${x}px;top:${y}px;width:${width}px;height:${height}px;${more}"`;

export const CANVAS =
  '<canvas id="canvas" width="800" height="600" style="display:block"></canvas>';

/** A canvas under a host. */
export const game = (hud: string, hostAttributes = '') =>
  `${CANVAS}<rg-interface-host id="host" ${hostAttributes}>${hud}</rg-interface-host>`;

/** Its centre is (200, 400) and its radius 100. It has no dead zone, unless `attributes` give one. */
export const stickAt200x400 = (attributes = '') =>
  `<rg-joystick ${attributes} id="stick" dead-zone="0" ${at(100, 300, 200, 200)}></rg-joystick>`;

/** Its centre is (650, 450), and it is 100 px wide. */
export const padAt650x450 = (attributes = '') =>
  `<rg-pressable ${attributes} id="pad" ${at(600, 400, 100, 100)}>Go</rg-pressable>`;

export function expectNear(actual: number[], expected: number[], tolerance = 0.015) {
  const near = expected.every((number, i) => Math.abs(actual[i] - number) <= tolerance);
  expect(near, `[${actual}] is within ${tolerance} of [${expected}]`).to.equal(true);
}

export const expectValue = (stick: any, x: number, y: number, tolerance?: number) =>
  expectNear([stick.valueX, stick.valueY], [x, y], tolerance);

/** Empties a log, and gives its events as `type@id`. */
export function heard(log: { events: any[] }): string {
  const idOf = (event: any) => (event.control ?? event.target)?.id;
  return log.events
    .splice(0)
    .map((event) => `${event.type}@${idOf(event)}`)
    .join(' ');
}
