import { holdKeys } from '../emit/hold-keys.js';
import { inputQueueOf } from '../emit/input-queue.js';
import { currentContext, readDeclaration } from './model/declaration.js';
import { isRecord, readOptions } from '../core/options.js';
import { padNumber } from '../controls/pad-choice.js';
import type { PadChoice } from '../controls/pad-choice.js';
import type {
  ActionDeclarations,
  CheckedDeclarations,
  StatesOf,
} from './model/declaration-types.js';
import type { ActionListener, DeclaredAction } from './model/declared-action.js';
import { emittedCodes } from './model/emitted.js';
import { hubOf } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { text } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';
import { Router } from '../core/router.js';
import { Actions } from './actions.js';

export interface ActionsOptions {
  /** Whose gamepad drives it: `any` (the default), `none`, or a player's number from 1. */
  pad?: PadChoice;
  /** Where the bound buttons and wheel of the mouse also work while the pointer is not locked. */
  mouseArea?: Element | null;
  /** The context that it starts in. */
  context?: string;
  /** The key in `localStorage` that the player's profile is kept under. */
  storageKey?: string;
}

const mouseArea: Setting = {
  initial: undefined,
  allowed: 'an element',
  parse: (input) => ((input as Partial<Element>).tagName ? input : undefined),
};

const OPTIONS = { pad: padNumber, context: currentContext, storageKey: text(), mouseArea };

/** With no document there are no frames: only `poll(seconds)` lets a push move a drag, and turbo stands still. */
const frameless = () => ({
  performance,
  requestAnimationFrame: () => 0,
  cancelAnimationFrame() {},
});

/** Sends the keys of a declaration's `emit` to the page. */
const keyOutput = (hub: Hub, action: DeclaredAction): ActionListener => ({
  get isBehind() {
    return inputQueueOf(hub).isWaiting(action);
  },
  changed({ cause }) {
    const { settings, reading } = action;
    const { whilePaused } = settings;
    const element = hub.document.documentElement;
    const origin = { hub, element, target: '', whilePaused, realKeys: reading.realKeys };
    holdKeys(action, emittedCodes(settings, reading), cause, origin);
  },
});

/**
 * Declares actions, and binds them to keys, a gamepad and the mouse. It draws nothing and needs no
 * element. Where there is no document, as in Node, `drive()` is the only input.
 *
 * Each declaration takes these settings of `<rg-control>`: `kind`, `action`, `label`, `context`,
 * `disabled`, `keys`, `gamepad`, `mouse`, `emit` (keys only), `axis`, `deadZone`, `directions`,
 * `speed`, `turbo` and `whilePaused`.
 *
 * The options are `pad`, `context`, `storageKey` and `mouseArea`. They mean the same as on
 * `<rg-touch-controls>`, except that `mouseArea` is an element and not a selector.
 *
 * @throws A `TypeError` that names the field, if a declaration or an option is not valid.
 */
export function createActions<const Declarations extends ActionDeclarations>(
  declarations: Declarations & CheckedDeclarations<Declarations>,
  options: ActionsOptions = {},
): Actions<StatesOf<Declarations>> {
  if (!isRecord(declarations)) {
    throw new TypeError('createActions needs an object such as { jump: { keys: "Space" } }.');
  }
  const read = Object.entries(declarations).map(([name, given]) => readDeclaration(name, given));
  const {
    storageKey,
    mouseArea: area,
    ...settings
  } = readOptions<Required<ActionsOptions>>('createActions: ', OPTIONS, options);
  const hub = globalThis.document && hubOf(document);
  const actions = Object.assign(new Actions<StatesOf<Declarations>>(), settings);
  for (const declaration of read) {
    const action = actions.set.declare(declaration);
    if (hub && declaration.emit) action.listeners.push(keyOutput(hub, action));
  }
  if (hub) {
    actions.findMouseArea = () => area;
    actions.useStorage(hub.view, storageKey);
    actions.connect(hub);
  } else actions.set.connection = { router: new Router(), clock: frameless() };
  return actions;
}
