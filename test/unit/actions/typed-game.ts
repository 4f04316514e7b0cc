// Compiled by types.test.ts. Each line that expects an error must have one, and no other may.
import { createActions } from '../../../src/entries/actions.js';
import type { RgTouchControls, StickState } from '../../../src/entries/touch-controls.js';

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
