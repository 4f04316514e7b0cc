import type { ActionSet } from '../model/action-set.js';
import { binds, partsOf, pressedBy } from '../model/bindings.js';
import { isButton } from '../model/declaration.js';
import type { DeclaredAction } from '../model/declared-action.js';
import { AT_REST } from '../model/merge.js';
import type { Reading } from '../model/merge.js';
import {
  ANALOGUE_STICKS,
  buttonOf,
  hardwareOf,
  newlyUsed,
  PAD_BUTTONS,
  PAD_DEAD_ZONE,
  PAD_PRESSABLES,
  pushOf,
} from '../../controls/pad.js';
import type { PadState } from '../../controls/pad.js';
import { pushReading } from '../model/push-reading.js';
import type { Pad, PadWatcher } from '../../devices/gamepads.js';

function buttonReading(state: PadState, input: string): Reading | undefined {
  const parts = partsOf(input).map((part) => buttonOf(state, part));
  const held = parts.every(({ pressed }) => pressed);
  const magnitude = Math.min(...parts.map(({ value }) => value));
  // Only a lone trigger has a value before it is held.
  const isLone = PAD_BUTTONS.includes(input as never);
  return held || (magnitude && isLone) ? { ...AT_REST, held, magnitude } : undefined;
}

/** What one input of a pad does to an action, or undefined while it is at rest for that action. */
function readingOf(action: DeclaredAction, state: PadState, input: string): Reading | undefined {
  if (isButton(action.settings.kind)) return buttonReading(state, input);
  const deadZone = Math.max(action.settings.deadZone, PAD_DEAD_ZONE);
  const reading = pushReading(action, ...pushOf(state, input), deadZone);
  return reading.magnitude ? reading : undefined;
}

/** A worn trigger never reads as zero, so it counts as in use only while the pad says `pressed`. */
function isInUse(action: DeclaredAction, state: PadState, input: string): boolean {
  const reading = readingOf(action, state, input);
  return isButton(action.settings.kind) ? !!reading?.held : !!reading;
}

/** Whether an input needs any of some buttons and sticks. */
const needsAny = (input: string, hardware: ReadonlySet<string>): boolean =>
  partsOf(input).some((part) => hardwareOf(part).some((name) => hardware.has(name)));

export interface PadDriver extends Required<Pick<PadWatcher, 'read' | 'lost' | 'isUsed'>> {
  /** Has a stick, drag or pinch follow what a pad holds now. */
  resume(action: DeclaredAction, pad: Pad): void;
}

/**
 * Drives a set's actions from gamepads.
 * @param isPlayers Whether a pad is this set's.
 * @param used Told when any pad is used.
 */
export function padDriver(
  set: ActionSet,
  isPlayers: (pad: Pad) => boolean,
  used: (pad: Pad) => void,
): PadDriver {
  /** Each input of each pad is a source of its own, so that one is let go without the others. */
  const sources = new WeakMap<Pad, Record<string, object>>();

  function sourceOf(pad: Pad, input: string): object {
    const ofPad = sources.get(pad) ?? {};
    sources.set(pad, ofPad);
    ofPad[input] ??= {};
    return ofPad[input];
  }

  /** A bound stick is in use outside its action's dead zone, and any other when it is pushed far. */
  function isStickUsed(pad: Pad, stick: string): boolean {
    const mayBePlayers = isPlayers(pad) || !pad.player;
    const actions = [...set.declared].filter(
      ({ live, bindings }) => mayBePlayers && live && binds(bindings.gamepad, stick),
    );
    const leavesRest = (action: DeclaredAction): boolean =>
      isInUse(action, pad.now, stick) && !isInUse(action, pad.before, stick);
    if (actions.some(leavesRest)) return true;
    const isAtRest = ({ settings }: DeclaredAction): boolean =>
      Math.hypot(...pushOf(pad.now, stick)) <= settings.deadZone;
    return !!newlyUsed(pad, [stick]) && !(actions.length && actions.every(isAtRest));
  }

  const isUsed = (pad: Pad): boolean =>
    !!newlyUsed(pad, PAD_BUTTONS) || ANALOGUE_STICKS.some((stick) => isStickUsed(pad, stick));

  /** The inputs of buttons that have gone down on this frame, but for those that a chord has outdone. */
  function pressedInputs(pad: Pad): string[] {
    const newParts = PAD_PRESSABLES.filter((part) => newlyUsed(pad, [part]));
    const actions = set.usable(({ settings }) => newParts.length > 0 && isButton(settings.kind));
    const inputs = actions.flatMap(({ bindings }) => bindings.gamepad.flat());
    return pressedBy(newParts, inputs, (part) => buttonOf(pad.now, part).pressed);
  }

  function read(pad: Pad): void {
    // All are decided before any is driven: a press that changes the context must not also press
    // what that makes live.
    const changes: (() => void)[] = [];
    const pressed = pressedInputs(pad);
    for (const action of isPlayers(pad) ? set.declared : []) {
      for (const input of action.bindings.gamepad.flat()) {
        const source = sourceOf(pad, input);
        const now = readingOf(action, pad.now, input);
        const isHeld = action.isHeldBy(source);
        if (!now && !isHeld) continue;
        const wasInUse = isInUse(action, pad.before, input);
        const isOutdone = now?.held && !wasInUse && !pressed.includes(input);
        if (isOutdone || needsAny(input, pad.taken)) {
          changes.push(() => action.cancel('replaced', source));
        } else if (isHeld || (!wasInUse && !needsAny(input, pad.claimed) && action.usable)) {
          changes.push(() => action.drive(source, 'gamepad', now));
        }
      }
    }
    if (isUsed(pad)) used(pad);
    for (const change of changes) change();
  }

  return {
    read,
    isUsed,
    lost(pad, reason) {
      for (const source of Object.values(sources.get(pad) ?? {})) {
        for (const action of [...set.declared]) action.cancel(reason, source);
      }
    },
    resume(action, pad) {
      for (const input of action.bindings.gamepad.flat()) {
        if (needsAny(input, pad.taken)) continue;
        action.drive(sourceOf(pad, input), 'gamepad', readingOf(action, pad.now, input));
      }
    },
  };
}
