import '../../../src/entries/touch-controls.js';
import { afterTest, frames, mount } from '../../support/index.js';

export { getCoordinator } from '../../../src/entries/coordinator.js';
export * from '../../support/index.js';

export const control = (name: string, more = '') =>
  `<rg-control id="${name}" name="${name}" ${more}></rg-control>`;
export const buttons = (count: number) =>
  Array.from({ length: count }, (_, i) => control(`b${String(i).padStart(2, '0')}`)).join('');
export const MOVE = control('move', 'kind="stick" keys="wasd"');
export const LOOK = control('look', 'kind="drag"');
export const ZOOM = control('zoom', 'kind="pinch"');
export const AT_REST = { held: false, presses: 0, releases: 0, value: 0 };

/** A poll in which each button has only the fields of `AT_REST`. */
export const edgesIn = (poll: object): any =>
  JSON.parse(
    JSON.stringify(poll, (key, value) =>
      /^(clicks|doublePresses|heldFor)$/.test(key) ? undefined : value,
    ),
  );

/** The overlay `c` over the canvas `canvas`. At 800 × 600 the zones meet at (320, 240). */
export const overlay = (controls: string, attributes = 'show="always"', beneath = '') =>
  mount(`<canvas id="canvas" width="800" height="600" style="display: block"></canvas>${beneath}
    <rg-touch-controls id="c" ${attributes}>${controls}</rg-touch-controls>`);

export const fanOf = (c: Element) => c.shadowRoot!.querySelector<HTMLElement>('[part=fan]')!;

/** No driver can plug a gamepad in, so these stand in for `navigator.getGamepads`. */
export function fakeGamepads(view: Window = window) {
  const pads: any[] = [null, null];
  const tell = (type: string) => view.dispatchEvent(new Event(type));
  const fake = {
    reads: 0,
    plug(index = 0, more = {}) {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const pad = (pads[index] = {
        index,
        id: 'Pad',
        mapping: 'standard',
        connected: true,
        axes: [0, 0, 0, 0],
        buttons,
        ...more,
      });
      tell('gamepadconnected');
      return {
        button: (at: number, pressed: boolean, value = +pressed) => (
          (buttons[at] = { pressed, value }),
          frames(2)
        ),
        axes: (...axes: number[]) => (Object.assign(pad.axes, axes), frames(2)),
        unplug: () => ((pads[index] = null), tell('gamepaddisconnected')),
      };
    },
  };
  view.navigator.getGamepads = () => (fake.reads++, pads);
  afterTest(() => delete (view.navigator as any).getGamepads);
  return fake;
}
