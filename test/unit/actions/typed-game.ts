// Compiled by types.test.ts. Each line that expects an error must have one, and no other may.
import { createActions } from '../../../src/entries/actions.js';
import type {
  ControlOptions,
  RgTouchControls,
  StickState,
} from '../../../src/entries/touch-controls.js';

const input = createActions(
  {
    move: { kind: 'stick', keys: 'wasd arrows', gamepad: 'left-stick dpad', deadZone: '20%' },
    look: { kind: 'drag', mouse: 'move', gamepad: ['right-stick'] },
    zoom: { kind: 'pinch' },
    jump: { label: 'Jump', keys: 'Space', gamepad: 'south, R2', turbo: 5 },
    shoot: { action: 'fire', keys: ['KeyF', 'KeyG'] },
  },
  { pad: 1, storageKey: 'game' },
);
const { move, look, zoom, jump, fire } = input.poll();
export const sum: number = move.x + look.deltaX + zoom.scale + jump.value + fire.presses;
export const rebound: Promise<string | null> = input.rebind('jump', 'gamepad');
input.profile = JSON.stringify(input.profile);

// @ts-expect-error A misspelt action.
input.poll().jmup;
// @ts-expect-error The same.
input.prompt('jmup');
// @ts-expect-error The same.
input.attach('jmup', document.body);
// @ts-expect-error A device that cannot be rebound.
input.rebind('jump', 'touch');
// @ts-expect-error Another kind's field.
jump.x;
// @ts-expect-error The same.
move.held;
// @ts-expect-error A misspelt field.
createActions({ jump: { keys: 'Space', gampad: 'south' } });
// @ts-expect-error A field of another kind.
createActions({ move: { kind: 'stick', turbo: 5 } });
// @ts-expect-error A misspelt button.
createActions({ jump: { gamepad: 'suoth' } });
// @ts-expect-error The same, later in a list.
createActions({ jump: { gamepad: 'south r22' } });
// @ts-expect-error The same, in an array.
createActions({ jump: { gamepad: ['south', 'r22'] } });
// @ts-expect-error A button on a stick.
createActions({ move: { kind: 'stick', gamepad: 'south' } });
// @ts-expect-error A misspelt kind.
createActions({ move: { kind: 'stik' } });

declare const controls: RgTouchControls;
export const x: number = controls.poll<{ move: StickState }>().move.x;
// @ts-expect-error An overlay's kinds are not known, until they are given.
controls.poll().jump!.x;

const chorded = createActions(
  {
    special: { keys: 'ShiftLeft+KeyE', gamepad: 'l1+r1 left-stick-up', mouse: 'back wheel-up' },
    skill: { kind: 'aim', gamepad: ['l2+r2'] },
    walk: { kind: 'stick' },
  },
  { pad: 'none', mouseArea: document.querySelector('canvas') },
);
export const aimed: number = chorded.poll(0.02).skill.x + chorded.poll().skill.heldFor;
chorded.drive('special', 0.5);
chorded.drive('skill', { x: 1, y: 0 });
void chorded.rebind('skill', 'keyboard', {
  index: 1,
  onConflict: async (names) => (names.includes('walk') ? 'cancel' : 'swap'),
});
// @ts-expect-error A stick's value for a button.
chorded.drive('special', { x: 1, y: 0 });
// @ts-expect-error A button's value for a stick.
chorded.drive('walk', true);
// @ts-expect-error A misspelt part of a chord.
createActions({ jump: { gamepad: 'l1+r11' } });
// @ts-expect-error The same, in an array.
createActions({ jump: { gamepad: ['l1+r11'] } });

const declared = controls.declare({
  move: { kind: 'stick', keys: 'wasd', gamepad: 'left-stick', mode: 'fixed', emit: 'mouse-look' },
  look: { kind: 'drag', mouse: 'move', emit: 'mouse-look' },
  jump: { label: 'Jump', size: 'large', at: 'south', gamepad: 'south', toggle: true },
  skill: { kind: 'aim', size: '64px' },
});
const polled = declared.poll();
export const total: number =
  polled.move.x + polled.look.deltaX + polled.jump.clicks + polled.skill.y;
controls.add({ name: 'jump', gamepad: 'south', keys: ['Space'], priority: 1 });
controls.add({ name: 'move', kind: 'stick', gamepad: 'dpad', deadZone: 0.2 });
declare const unknownOptions: ControlOptions;
declare const unknownText: string;
controls.add(unknownOptions);
controls.add({ name: unknownText, gamepad: unknownText });

// @ts-expect-error A misspelt action.
declared.prompt('jmup');
// @ts-expect-error Another kind's field.
polled.jump.x;
// @ts-expect-error A misspelt button.
controls.declare({ jump: { gamepad: 'suoth' } });
// @ts-expect-error A misspelt field.
controls.declare({ jump: { label: 'Jump', szie: 'large' } });
// @ts-expect-error A field of another kind.
controls.declare({ move: { kind: 'stick', toggle: true } });
// @ts-expect-error A misspelt button.
controls.add({ name: 'jump', gamepad: 'suoth' });
// @ts-expect-error A misspelt field.
controls.add({ name: 'jump', gampad: 'south' });
// @ts-expect-error A field of another kind.
controls.add({ name: 'move', kind: 'stick', turbo: 5 });
// @ts-expect-error A stick on a button.
controls.add({ name: 'jump', gamepad: 'left-stick' });
