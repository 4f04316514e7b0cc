// The d-pad, the left stick, south and east in a menu.
import { buttonOf, pushOf } from '../controls/pad.js';
import type { PadState } from '../controls/pad.js';
import type { Hub } from '../coordinator/hub.js';
import { gamepadsOf } from '../devices/gamepads.js';
import type { Pad } from '../devices/gamepads.js';
import { runCommand } from './commands.js';
import type { Command } from './commands.js';
import type { Menus, Turn } from './menus.js';
import type { Direction } from './nearest.js';

const BUTTONS: Record<string, Command> = {
  'dpad-up': 'up',
  'dpad-down': 'down',
  'dpad-left': 'left',
  'dpad-right': 'right',
  south: 'choose',
  east: 'back',
};
const STICK = 'left-stick';

/** A stick takes a direction beyond the first, and keeps it down to the second, so a tremble is one step. */
const [PUSHED, STILL_PUSHED] = [0.5, 0.35];
/** A held direction first repeats after this many ms, and then at this interval. */
const [REPEAT_DELAY, REPEAT_INTERVAL] = [400, 120];

interface Held {
  /** Where the stick points. */
  stick: Direction | undefined;
  /** The direction that was pressed last, the turn that it was pressed in, and when it next repeats. */
  repeat?: { command: Command; turn: Turn; at: number };
}

function directionOf(state: PadState, before?: Direction): Direction | undefined {
  const [x, y] = pushOf(state, STICK);
  const along = { right: x, left: -x, up: y, down: -y };
  if (before && along[before] > STILL_PUSHED) return before;
  if (Math.hypot(x, y) <= PUSHED) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'up' : 'down';
}

const commandsOf = (state: PadState, stick: Direction | undefined): Command[] => [
  ...Object.entries(BUTTONS).flatMap(([name, command]) =>
    buttonOf(state, name).pressed ? command : [],
  ),
  ...(stick ? [stick] : []),
];

export function watchPads(hub: Hub, menus: Menus, signal: AbortSignal): void {
  const heldOn = new WeakMap<Pad, Held>();
  /** Decided before any action hears of a press, since that press may open a menu. */
  let turn: Turn | undefined;

  function claims(pad: Pad): boolean {
    turn = menus.look();
    if (!['any', pad.player].includes(turn?.menu.pad ?? '')) turn = undefined;
    return !!turn;
  }

  function read(pad: Pad): void {
    const held = heldOn.get(pad) ?? { stick: directionOf(pad.before) };
    heldOn.set(pad, held);
    const before = commandsOf(pad.before, held.stick);
    held.stick = directionOf(pad.now, held.stick);
    const down = commandsOf(pad.now, held.stick);
    if (held.repeat?.turn !== turn || !down.includes(held.repeat?.command as Command))
      held.repeat = undefined;
    if (!turn) return;
    const now = hub.view.performance.now();
    const pressed = down.find((command) => !before.includes(command));
    const due = held.repeat && now >= held.repeat.at ? held.repeat.command : undefined;
    const command = pressed ?? due;
    if (!command) return;
    const at = now + (pressed ? REPEAT_DELAY : REPEAT_INTERVAL);
    held.repeat = command === 'choose' || command === 'back' ? undefined : { command, turn, at };
    runCommand(hub, turn.menu.element.deref()!, command);
  }

  gamepadsOf(hub).watch({ claims, read, lost: (pad) => heldOn.delete(pad) }, signal);
}
