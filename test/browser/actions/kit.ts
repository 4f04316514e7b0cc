import { createActions } from '../../../src/entries/actions.js';
import { afterTest } from '../../support/index.js';

export { getCoordinator } from '../../../src/entries/coordinator.js';
export * from '../../support/index.js';
export { edgesIn, fakeGamepads } from '../overlay/kit.js';

export const GAME = {
  move: { kind: 'stick', keys: 'wasd', gamepad: 'left-stick', deadZone: 0.3 },
  jump: { label: 'Leap', keys: 'Space', gamepad: 'south' },
  gas: { keys: 'KeyG', gamepad: 'r2' },
};

/** Actions that end with the test, as does what they store. */
export function actions(declarations: object = GAME, options: any = {}): any {
  const input = createActions(declarations as any, options);
  afterTest(() => {
    input.dispose();
    localStorage.clear();
  });
  return input;
}

/** Dispatches what no driver can send: a key with modifiers that are not really down. */
export function sendKey(type: string, init: KeyboardEventInit) {
  const event = new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init });
  document.body.dispatchEvent(event);
  return event;
}
