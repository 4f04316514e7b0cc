// Real input for a test that runs in the page.
import { trueRectOf } from '../../src/platform/true-rect.js';
import { executeServerCommand } from '@web/test-runner-commands';
import { createDevices, type Point, type Step } from './devices.js';

export const { engine, can } = await executeServerCommand<any, never>('engine');

/** Runs several steps in one round trip, and gives the result of each. */
export const batch = (...steps: Step[]) => executeServerCommand<any[], Step[]>('input', steps);
/** Calls one method of the rig: `input('touchCancel')`, `input('resize', 844, 390)`. */
export const input = async (...step: Step) => (await batch(step))[0];
/** Calls one function of rig/devtools.js; needs `can.devtools`. */
export const devtools = (name: string, ...args: unknown[]) => input('devtools', name, ...args);

/** The centre of where an element is drawn, moved by (dx, dy). */
export function centre(element: Element, dx = 0, dy = 0): Point {
  const { x, y, width, height } = trueRectOf(element);
  return [x + width / 2 + dx, y + height / 2 + dy];
}

export const { finger, mouse, pen, keyboard } = createDevices<Element>(batch, centre);
/** A finger, or the mouse in an engine without touch. */
export const thumb = can.touch ? finger() : mouse;
/** One pointer of each type that this engine can drive. */
export const pointers = [mouse, ...(can.touch ? [finger()] : []), ...(can.pen ? [pen] : [])];

/** `it` and `describe`, skipping in an engine that lacks one of the capabilities. */
export function needs(...capabilities: string[]) {
  const unknown = capabilities.find((name) => !(name in can));
  if (unknown) throw new Error(`Unknown capability: ${unknown}`);
  const able = capabilities.every((name) => can[name]);
  return able ? { it, describe } : { it: it.skip, describe: describe.skip };
}

/** Takes a screenshot, and returns a function that gives its [r, g, b] at a viewport point. */
export async function screenshot() {
  const image = new Image();
  image.src = `data:image/png;base64,${await input('screenshot')}`;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  return ([x, y]: Point) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
}
