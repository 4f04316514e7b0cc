import { isButton } from '../model/declaration.js';
import { isRecord, readOptions } from '../../core/options.js';
import type { ActionKind } from '../model/declaration.js';
import type { Step } from '../model/action-state.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { HELD } from '../model/merge.js';
import { aimReading, pushReading } from '../model/push-reading.js';
import { numeric } from '../../core/parsers.js';

const ANY_NUMBER = numeric(0, 'a finite number', isFinite);
const VECTOR = { x: ANY_NUMBER, y: ANY_NUMBER };
const FIELDS: Record<ActionKind, Record<string, typeof ANY_NUMBER>> = {
  button: {},
  stick: VECTOR,
  aim: VECTOR,
  drag: { deltaX: ANY_NUMBER, deltaY: ANY_NUMBER },
  pinch: { scale: numeric(1, 'a number above 0', (n) => n > 0) },
};

/**
 * Gives an action what a script has passed to `drive`.
 * @throws A `TypeError` if the value does not suit the action's kind. Nothing changes then.
 */
export function driveByScript(action: DeclaredAction, source: object, value: unknown): void {
  const { kind, name } = action.settings;
  const where = `drive: ${name}: `;
  if (kind === 'button' || (isButton(kind) && !isRecord(value))) {
    const magnitude = typeof value === 'boolean' ? +value : value;
    if (typeof magnitude !== 'number' || !(magnitude >= 0 && magnitude <= 1)) {
      throw new TypeError(`${where}value must be true, false or a number from 0 to 1.`);
    }
    return action.drive(source, 'automation', magnitude ? { ...HELD, magnitude } : undefined);
  }
  const fields = readOptions<Partial<Step & { x: number; y: number }>>(where, FIELDS[kind], value);
  const { x = 0, y = 0, deltaX = 0, deltaY = 0, scale = 1 } = fields;
  if (kind === 'aim') return action.drive(source, 'automation', aimReading(x, y));
  if (kind === 'stick') {
    const reading = pushReading(action, x, y);
    return action.drive(source, 'automation', reading.magnitude ? reading : undefined);
  }
  action.move({ deltaX, deltaY, scale }, { source, device: 'automation', cause: 'move' });
}
