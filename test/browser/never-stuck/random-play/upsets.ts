// What a page may do at any moment, in a listener too. One that lasts returns what ends it.
import { can, getCoordinator } from '../../overlay/kit.js';
import type { Stage } from './stage.js';

export const THROWN = 'Thrown on purpose';

type Upset = (control: any, stage: Stage) => (() => unknown) | void;

/** Sets a property, until it is put back to its usual value. */
function set(target: any, name: string, value: unknown, usual: unknown) {
  target[name] = value;
  return () => (target[name] = usual);
}

function remove(element: Element, parent: Element) {
  element.remove();
  return () => element.parentNode || parent.prepend(element);
}

const rebind =
  (device: string): Upset =>
  (control, { homes }) => {
    const { actions } = homes.get(control);
    const isAtHome = control.isConnected && control.parentNode === homes.get(control);
    if (control.kind === 'drag' || !isAtHome) return;
    const listening = new AbortController();
    void actions.rebind(control.name, device, { signal: listening.signal });
    return () => listening.abort();
  };

export const UPSETS: Record<string, Upset> = {
  move: (control) => control.parentNode?.prepend(control),
  remove: (control, { homes }) => remove(control, homes.get(control)),
  disable: (control) => set(control, 'disabled', true, false),
  hide: (control) => set(control, 'hidden', true, false),
  'disable and enable': (control) => void set(control, 'disabled', true, false)(),
  'change the emit of'(control) {
    const emit = control.kind === 'button' ? 'KeyE mouse-right' : 'mouse-look pad-east';
    return set(control, 'emit', emit, control.getAttribute('emit'));
  },
  'give the other overlay'(control, { overlays, homes }) {
    const home = homes.get(control);
    overlays.find((overlay) => overlay !== home)?.append(control);
    return () => control.parentNode === home || home.prepend(control);
  },
  'move the overlay of': (control, { root, homes }) => root.append(homes.get(control)),
  'remove the overlay of': (control, { root, homes }) => remove(homes.get(control), root),
  'disable the overlay of': (control, { homes }) =>
    set(homes.get(control), 'disabled', true, false),
  'rebind the key of': rebind('keyboard'),
  'rebind the pad of': rebind('gamepad'),
  'change the context': (_, { overlays }) => set(overlays[0], 'context', 'car', 'default'),
  'open the editor': (_, { editor }) => set(editor, 'open', true, false),
  pause: () => set(getCoordinator(), 'paused', true, false),
  'cancel all': () => getCoordinator().cancelAll(),
  'reload the frame': (_, stage) => stage.reload(),
  'lock the pointer'(_, { gameWindow }) {
    const { document } = gameWindow();
    const canvas = document.querySelector('canvas');
    // The rig cannot aim under a real lock, which a mouse or the browser's own method would get.
    if (!can.touch || !canvas || `${canvas.requestPointerLock}`.includes('[native code]')) return;
    void canvas.requestPointerLock();
    return () => gameWindow().document.exitPointerLock();
  },
};

/** Whether an upset's name is followed by that of a control. */
export const takesControl = (upset: string) =>
  /^(move|remove|disable|hide|give|rebind|change the emit)/.test(upset);
