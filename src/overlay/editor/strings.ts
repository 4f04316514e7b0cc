import { isRecord } from '../../core/options.js';
import type { Setting } from '../../core/parsers.js';

const ENGLISH = {
  edit: 'Edit controls',
  done: 'Done',
  undo: 'Undo',
  back: 'Back',
  help: 'Drag a control, or tap it for more.',
  helpKeys: 'The arrow keys move it.',
  control: 'Control',
  options: 'Options',
  hide: 'Hide',
  show: 'Show {name}',
  remove: 'Remove',
  otherControls: 'Other controls',
  less: '{name}: less',
  more: '{name}: more',
  off: 'Off',

  add: 'Add',
  addButton: 'Add a button',
  chooseKey: "Choose the new button's key",
  cancel: 'Cancel',
  tooManyKeys: 'You cannot add more buttons. Remove one first.',

  settings: 'Settings',
  choose: 'Choose what to change',
  general: 'General',
  size: 'Size',
  opacity: 'Opacity',
  leftHanded: 'Left-handed',
  vibration: 'Vibration',
  vibrateOnPress: 'Vibrate on every press',
  fullscreen: 'Fullscreen',
  noFullscreen: 'Fullscreen needs a tap, a click or a key.',
  reset: 'Reset',
  wasReset: 'Everything is reset. Undo brings it back.',

  controlSize: 'Control size',
  across: 'Across',
  down: 'Up and down',
  moveLeft: 'Move left',
  moveRight: 'Move right',
  moveUp: 'Move up',
  moveDown: 'Move down',
  noRoom: 'There is not enough room on this screen.',
  alsoChanged: 'Also changed: {name}.',
  latch: 'Tap to hold',
  turbo: 'Turbo',
  lookSpeed: 'Look speed',
  invertX: 'Invert left and right',
  invertY: 'Invert up and down',
  deadZone: 'Dead zone',

  keyboard: 'Key',
  gamepad: 'Gamepad',
  unbound: 'None',
  pinchKeys: 'in {in}, out {out}',
  pressKey: 'Press a key',
  pressKeys: 'Press up, left, down, right',
  pressAcross: 'Press left, then right',
  pressUpDown: 'Press up, then down',
  pressPinch: 'Press in, then out',
  pressButton: 'Press a button',
  moveStick: 'Move a stick',
  howToCancel: 'To cancel, tap it again, or press Escape or Start.',
  exchanged: '{name} now has {input}.',

  share: 'Share',
  profile: 'Profile as text',
  export: 'Copy',
  copyHtml: 'Copy as HTML',
  copied: 'Copied.',
  notCopied: 'Copy the selected text.',
  import: 'Import',
  imported: 'Imported.',
  notImported: 'Not imported. {cause}',
  unreadable: 'That text is damaged, or a part of it is missing.',
  otherGame: 'Those controls are for another game.',
  laterVersion: 'Those controls are for a newer version of the game.',
  tooLong: 'That text is too long.',

  full: 'Your last change was not made: there is no room to save it. Reset makes room.',
  unavailable: 'Changes cannot be saved here. They last for this visit.',
  refused:
    'The saved controls cannot be read. Changes last for this visit, until you reset or import.',
};

/** Every text of the editor. A word in braces, such as `{name}`, is replaced. */
export type EditorStrings = Record<keyof typeof ENGLISH, string>;

export const stringsSetting: Setting<EditorStrings> = {
  initial: ENGLISH,
  allowed: `an object, or its JSON, of texts named ${Object.keys(ENGLISH).join(', ')}`,
  parse(input) {
    const given: unknown = typeof input === 'string' ? JSON.parse(input) : input;
    const isText = ([name, text]: [string, unknown]): boolean =>
      name in ENGLISH && typeof text === 'string';
    return isRecord(given) && Object.entries(given).every(isText)
      ? { ...ENGLISH, ...given }
      : undefined;
  },
};

/** Replaces each word in braces that has a value. */
export const fill = (text: string, values: Record<string, string>): string =>
  text.replace(/\{(\w+)}/g, (whole, name: string) => values[name] ?? whole);

/** What a player calls a control. With no label and no text, `altJump` is "Alt jump". */
export function titleOf(
  control: Pick<Element, 'textContent'> & { label: string; name: string },
): string {
  const spaced = control.name
    .replace(/([a-z])([A-Z])(?=[a-z])/g, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`)
    .replace(/[-_]+/g, ' ');
  return (
    control.label || control.textContent.trim() || spaced.replace(/^./, (a) => a.toUpperCase())
  );
}
