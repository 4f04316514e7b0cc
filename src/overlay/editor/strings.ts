import { isRecord } from '../../core/options.js';
import type { Setting } from '../../core/parsers.js';

const ENGLISH = {
  edit: 'Edit controls',
  done: 'Done',
  reset: 'Reset',
  undo: 'Undo',
  help: 'Drag a control to move it.',
  control: 'Control',
  choose: 'Choose one',
  controlSize: 'Control size',
  across: 'Across',
  down: 'Down',
  lookSpeed: 'Look speed',
  invertX: 'Invert left and right',
  invertY: 'Invert up and down',
  deadZone: 'Dead zone',
  turbo: 'Turbo',
  keyboard: 'Key',
  gamepad: 'Gamepad',
  unbound: 'None',
  pressKey: 'Press a key',
  pressKeys: 'Press up, left, down, right',
  pressButton: 'Press a button',
  moveStick: 'Move a stick',
  opacity: 'Opacity',
  size: 'Size',
  leftHanded: 'Left-handed',
  vibration: 'Vibration',
  fullscreen: 'Fullscreen',
  profile: 'Profile as text',
  export: 'Export',
  import: 'Import',
  imported: 'Imported.',
  notImported: 'Not imported. {cause}',
  full: 'Your last change was not made: there is no room to save it. Reset makes room.',
  unavailable: 'Changes cannot be saved here. They last for this visit.',
  refused:
    'The saved controls cannot be read. Changes last for this visit, until you reset or import.',
};

/** Every text of the editor. */
export type EditorStrings = typeof ENGLISH;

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
