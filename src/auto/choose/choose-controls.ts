// The pure function from what a game reads to the controls that it gets.
import { usesOf } from '../evidence.js';
import type { Evidence, MouseUse, Use } from '../evidence.js';
import { ARROWS, hasMovement, WASD } from '../key-names.js';
import { chooseButtons } from './buttons.js';
import type { Button } from './buttons.js';
import { chooseSticks } from './sticks.js';
import type { Stick } from './sticks.js';

/** The attributes of one `<rg-control>`. */
export interface GuessedControl {
  /** Made from `emit`, so that a player's profile still fits when the guess changes. */
  name: string;
  kind: 'button' | 'stick' | 'drag';
  emit: string;
  label: string;
  at?: 'menu';
  axis?: 'x' | 'y';
  directions?: 4;
  drag?: string;
}

export interface Guess {
  /** Such as `Phaser` or `Godot`. It is `plain` for a game on no engine that is known. */
  engine: string;
  controls: GuessedControl[];
  /** Sentences that say what was found, and what followed from it. */
  reasons: string[];
}

const USUAL_KEYS = ['Space', 'Enter', 'Escape'];
const LOOK = 'mouse-look';
const MOUSE_REASONS: Record<MouseUse, string> = {
  look: 'It asks for pointer lock, so a drag looks around.',
  aim: 'It aims at the cursor, so a second stick aims and a drag points.',
  point: 'It reads the cursor while the player moves, so a drag points.',
};

const control = (kind: GuessedControl['kind'], emit: string, label: string): GuessedControl => {
  return { name: emit.replaceAll(' ', '-'), kind, emit, label };
};

function stickControl({ keys, axis }: Stick, isStepwise: boolean | undefined): GuessedControl {
  const emit = keys === ARROWS ? 'arrows' : keys === WASD ? 'wasd' : keys.join(' ');
  return {
    ...control('stick', emit, 'Move'),
    ...(axis && { axis }),
    ...(isStepwise && { directions: 4 }),
  };
}

function buttonControl({ key, label, isForMenu }: Button, mouse?: MouseUse): GuessedControl {
  return {
    ...control('button', key, label),
    ...(isForMenu && { at: 'menu' }),
    ...(key === 'mouse-left' && mouse === 'look' && { drag: LOOK }),
  };
}

function mouseControls(mouse: MouseUse | undefined, stickCount: number): GuessedControl[] {
  if (!mouse) return [];
  if (mouse === 'look') return [control('drag', LOOK, 'Look')];
  // The stick aims around the game's centre, which is right only if the player is there.
  const point = control('drag', 'mouse-point mouse-left', 'Point');
  const hasAim = mouse === 'aim' && stickCount === 1;
  return hasAim ? [control('stick', 'mouse-aim mouse-left', 'Aim'), point] : [point];
}

/** With pointer lock a click needs a button. Without, a tap is a click. */
function withClicks(uses: Use[], mouse: MouseUse | undefined): Use[] {
  if (mouse === 'look') return [...uses, ...usesOf(['mouse-left'])];
  return uses.map((use) => ({ ...use, keys: use.keys.filter((key) => key !== 'mouse-left') }));
}

export function chooseControls(evidence: Evidence): Guess {
  const { engine, hasOwnTouch, isStepwise } = evidence;
  if (hasOwnTouch) return { engine, controls: [], reasons: ['It has touch controls of its own.'] };

  // A list with opposite directions in it is no one action: games have such lists to stop scrolling.
  const uses = evidence.uses.flatMap((use) => (hasMovement(use.keys) ? usesOf(use.keys) : use));
  const { sticks, rest } = chooseSticks(uses);
  const needsUsualKeys = evidence.hasUnknownKeys && !sticks.length;
  const stickControls = needsUsualKeys
    ? [control('stick', 'arrows wasd', 'Move')]
    : sticks.map((stick) => stickControl(stick, isStepwise));
  // With no stick, a finger on the game itself is the mouse.
  const mouse = stickControls.length || evidence.mouse === 'look' ? evidence.mouse : undefined;
  const forButtons = needsUsualKeys ? [...rest, ...usesOf(USUAL_KEYS)] : rest;
  const controls = [
    ...stickControls,
    ...mouseControls(mouse, sticks.length),
    ...chooseButtons(withClicks(forButtons, mouse)).map((button) => buttonControl(button, mouse)),
  ];

  const read = new Set(
    uses.map(({ keys, name }) => keys.join(' or ') + (name ? ` (${name})` : '')),
  );
  const reasons = [
    read.size > 0 && `It reads ${[...read].join(', ')}.`,
    needsUsualKeys && 'Its keys could not all be found, so it gets the usual ones.',
    mouse && MOUSE_REASONS[mouse],
    !controls.length && 'It reads no key that needs a control.',
  ];
  return { engine, controls, reasons: reasons.filter((reason) => typeof reason === 'string') };
}
