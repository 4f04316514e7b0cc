import type { ActionSet } from '../model/action-set.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { AT_REST } from '../model/merge.js';
import type { Reading } from '../model/merge.js';
import { buttonOf, newlyUsed, PAD_DEAD_ZONE, pushOf } from '../../controls/pad.js';
import type { PadState } from '../../controls/pad.js';
import { pushReading } from '../model/push-reading.js';
import type { Pad, PadWatcher } from '../../devices/gamepads.js';

/** What one input of a pad does to an action, or undefined while it is at rest for that action. */
function readingOf(action: DeclaredAction, state: PadState, input: string): Reading | undefined {
  if (action.settings.kind === 'button') {
    const { pressed, value } = buttonOf(state, input);
    return value ? { ...AT_REST, held: pressed, magnitude: value } : undefined;
  }
  const deadZone = Math.max(action.settings.deadZone, PAD_DEAD_ZONE);
  const reading = pushReading(action, ...pushOf(state, input), deadZone);
  return reading.magnitude ? reading : undefined;
}

/** A worn trigger never reads as zero, so it counts as in use only while the pad says `pressed`. */
const isInUse = (action: DeclaredAction, reading: Reading | undefined): boolean =>
  action.settings.kind === 'button' ? !!reading?.held : !!reading;

/**
 * Drives a set's actions from gamepads.
 * @param isPlayers Whether a pad is this set's.
 * @param used Told when any pad is used.
 */
export function padDriver(
  set: ActionSet,
  isPlayers: (pad: Pad) => boolean,
  used: (pad: Pad) => void,
): PadWatcher {
  /** Each input of each pad is a source of its own, so that one is let go without the others. */
  const sources = new WeakMap<Pad, Record<string, object>>();

  function sourceOf(pad: Pad, input: string): object {
    const ofPad = sources.get(pad) ?? {};
    sources.set(pad, ofPad);
    ofPad[input] ??= {};
    return ofPad[input];
  }

  function read(pad: Pad): void {
    // All are decided before any is driven: a press that changes the context must not also press
    // what that makes live.
    const changes: [action: DeclaredAction, source: object, reading: Reading | undefined][] = [];
    let startsAction = false;
    for (const action of isPlayers(pad) ? set.declared : []) {
      for (const input of action.bindings.gamepad.flat()) {
        const source = sourceOf(pad, input);
        const [before, now] = [pad.before, pad.now].map((state) => readingOf(action, state, input));
        const wasInUse = isInUse(action, before);
        const mayStart = now && !wasInUse && !pad.claimed && action.usable;
        if (mayStart || action.isHeldBy(source)) changes.push([action, source, now]);
        if (mayStart && isInUse(action, now)) startsAction = true;
      }
    }
    if (startsAction || newlyUsed(pad)) used(pad);
    for (const [action, source, reading] of changes) action.drive(source, 'gamepad', reading);
  }

  return {
    read,
    lost(pad, reason) {
      for (const source of Object.values(sources.get(pad) ?? {})) {
        for (const action of [...set.declared]) action.cancel(reason, source);
      }
    },
  };
}
