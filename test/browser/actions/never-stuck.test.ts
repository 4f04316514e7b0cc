// Actions have no element, so only the causes that reach a whole document apply to them.
import { neverStuck, type Kind } from '../never-stuck/matrix.js';
import { actions, fakeGamepads, keyboard } from './kit.js';

const OF_ELEMENTS =
  `disabled, host disabled, removed, ancestor removed, re-inserted, hidden, display: none,
  visibility: hidden, inert, modal dialog, modal dialog in a shadow root`.split(/,\s+/);

let pad: ReturnType<ReturnType<typeof fakeGamepads>['plug']> | undefined;
afterEach(() => (pad = undefined));

/** Each cell has actions of its own, which are live only for the device that is to hold them. */
function kind(
  name: string,
  declare: (key: string) => object,
  push: (on: boolean) => unknown,
): Kind {
  return {
    name,
    lifecycle: {
      start: '',
      cancel: '',
      end: '',
      isHeld(input) {
        // The first poll may report a push that has already ended.
        input.poll();
        const { keyboard, gamepad } = input.poll();
        return [keyboard, gamepad].some(({ held, value, x }) => held || value || x);
      },
    },
    html: (key) => `<p data-emits="${key}"></p>`,
    setUp(cell, key) {
      const { keys, gamepad, ...shared } = declare(key) as any;
      const control = actions({
        keyboard: { ...shared, keys, context: 'keyboard' },
        gamepad: { ...shared, gamepad, context: 'gamepad' },
      });
      return { control, element: cell.querySelector('p')! };
    },
    pointers: [],
    holders: {
      keyboard: {
        hold: ({ control }) => ((control.context = 'keyboard'), keyboard.down('d')),
        release: () => keyboard.up('d'),
      },
      gamepad: {
        hold({ control }) {
          pad ??= fakeGamepads().plug();
          control.context = 'gamepad';
          return push(true);
        },
        release: () => push(false),
      },
    },
    except: Object.fromEntries(OF_ELEMENTS.map((cause) => [cause, false])),
    places: false,
  };
}

neverStuck([
  kind(
    'a button with no element',
    (emit) => ({ keys: 'd', gamepad: 'r2', emit }),
    (on) => pad!.button(7, on),
  ),
  kind(
    'a stick with no element',
    (key) => ({
      kind: 'stick',
      keys: 'wasd',
      gamepad: 'left-stick',
      emit: `KeyI KeyO KeyP ${key}`,
    }),
    (on) => pad!.axes(+on),
  ),
]);
