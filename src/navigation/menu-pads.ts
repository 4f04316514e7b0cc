// The d-pad, the left stick, south and east in a menu.
import { buttonOf, DELIBERATE_PUSH, pushOf } from '../controls/pad.js';
import type { PadState } from '../controls/pad.js';
import type { Hub } from '../coordinator/hub.js';
import { gamepadsOf } from '../devices/gamepads.js';
import type { Pad } from '../devices/gamepads.js';
import { rebindsOf } from '../devices/rebinds.js';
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

/** A stick keeps its direction until it is back within this, so that a tremble is one step. */
const STILL_PUSHED = 0.35;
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
  if (Math.hypot(x, y) <= DELIBERATE_PUSH) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'up' : 'down';
}

const commandsOf = (state: PadState, stick: Direction | undefined): Command[] => [
  ...Object.entries(BUTTONS).flatMap(([name, command]) =>
    buttonOf(state, name).pressed ? command : [],
  ),
  ...(stick ? [stick] : []),
];

/** Follows what a pad holds, and returns the command that is due on this frame, if one is. */
function nextCommand(
  pad: Pad,
  held: Held,
  turn: Turn | undefined,
  now: number,
): Command | undefined {
  const before = commandsOf(pad.before, held.stick);
  held.stick = directionOf(pad.now, held.stick);
  const down = commandsOf(pad.now, held.stick);
  const pressed = down.find((command) => !before.includes(command));
  if (turn && pressed) {
    const repeats = pressed !== 'choose' && pressed !== 'back';
    held.repeat = repeats ? { command: pressed, turn, at: now + REPEAT_DELAY } : undefined;
    return pressed;
  }
  const { repeat } = held;
  if (!repeat || repeat.turn !== turn || !down.includes(repeat.command)) {
    held.repeat = undefined;
  } else if (now >= repeat.at) {
    repeat.at = now + REPEAT_INTERVAL;
    return repeat.command;
  }
  return undefined;
}

export function watchPads(hub: Hub, menus: Menus, signal: AbortSignal): void {
  const heldOn = new WeakMap<Pad, Held>();
  /** That of the menu that the pad works. It is decided before a press can open a menu, or end a rebind. */
  let turn: Turn | undefined;

  function claims(pad: Pad): string[] {
    const current = menus.look();
    const isPlayers = !!current && ['any', pad.player].includes(current.menu.pad);
    turn = isPlayers && !rebindsOf(hub).size ? current : undefined;
    return isPlayers ? [...Object.keys(BUTTONS), STICK] : [];
  }

  function read(pad: Pad): void {
    const held = heldOn.get(pad) ?? { stick: directionOf(pad.before) };
    heldOn.set(pad, held);
    const command = nextCommand(pad, held, turn, hub.view.performance.now());
    if (command) runCommand(hub, turn!.menu.element.deref()!, command);
  }

  gamepadsOf(hub).watch({ claims, read, lost: (pad) => heldOn.delete(pad) }, signal);
}
