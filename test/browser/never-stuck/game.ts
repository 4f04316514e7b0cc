// A page for tests that name their own coordinates.
import { getCoordinator } from '../../../src/entries/coordinator.js';
import '../../../src/entries/interface-host.js';
import '../../../src/entries/joystick.js';
import '../../../src/entries/pressable.js';
import { afterTest, mount, record } from '../../support/index.js';

export const box = (x: number, y: number, width: number, height: number, more = '') =>
  `style="position: absolute; box-sizing: border-box; margin: 0;
    left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; ${more}"`;

/** Of radius 50 with no dead zone; by default centred on (150, 450). */
export const stick = (attributes = '', id = 'stick', x = 100) =>
  `<rg-joystick id="${id}" dead-zone="0" ${attributes} ${box(x, 400, 100, 100)}></rg-joystick>`;

/** Centred on (650, 450). */
export const pressable = (attributes = '', content = 'Go') =>
  `<rg-pressable id="press" ${attributes} ${box(600, 400, 100, 100)}>${content}</rg-pressable>`;

export const coordinator = getCoordinator();

/** Mounts a canvas under a host. `page` logs the native input that bubbles to the document. */
export async function game(hud: string, after = ''): Promise<Record<string, any>> {
  const parts = await mount(`
    <canvas id="canvas" width="800" height="600" style="display: block"></canvas>
    <rg-interface-host id="host">${hud}</rg-interface-host>${after}`);
  afterTest(() => coordinator.cancelAll());
  const types = 'pointerdown pointerup pointercancel mousedown mouseup touchstart touchend click';
  return { ...parts, page: record(document, types) };
}

export const LIFE = 'rg-start rg-end rg-cancel';

export const valueOf = ({ valueX, valueY }: { valueX: number; valueY: number }) =>
  [valueX, valueY].map((value) => Math.round(value * 100) / 100);

/** Dispatches a pointer event, by default of a finger. */
export function dispatch(target: EventTarget, type: string, init: PointerEventInit = {}) {
  const buttons = /down|move/.test(type) ? 1 : 0;
  const usual = { bubbles: true, composed: true, cancelable: true, pointerType: 'touch', buttons };
  target.dispatchEvent(new PointerEvent(type, { ...usual, pointerId: 900, ...init }));
}
