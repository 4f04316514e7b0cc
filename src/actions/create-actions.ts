import {
  currentContext,
  isRecord,
  padNumber,
  readDeclaration,
  readOptions,
} from './model/declaration.js';
import type {
  ActionDeclarations,
  CheckedDeclarations,
  StatesOf,
} from './model/declaration-types.js';
import type { ActionView, DeclaredAction } from './model/declared-action.js';
import { emittedCodes } from './model/emitted.js';
import { hubOf } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { text } from '../core/parsers.js';
import { Actions } from './actions.js';
import { ActionKeys } from '../emit/action-keys.js';

export interface ActionsOptions {
  /** Whose gamepad drives it: `any` (the default), or a player's number from 1. */
  pad?: 'any' | number;
  /** The context that it starts in. */
  context?: string;
  /** The key in `localStorage` that the player's profile is kept under. */
  storageKey?: string;
}

const OPTIONS = { pad: padNumber, context: currentContext, storageKey: text() };

/** Sends the keys of a declaration's `emit` to the page. */
function emitting(hub: Hub): ActionView {
  const keys = new ActionKeys();
  let action: DeclaredAction;
  return {
    isBehind: () => keys.isBehind,
    configured(configured) {
      action = configured;
    },
    changed({ cause }) {
      const { whilePaused } = action.settings;
      const origin = { hub, element: hub.document.documentElement, target: '', whilePaused };
      const { reading } = action;
      keys.hold(emittedCodes(action.settings, reading), cause, reading.realKeys, origin);
    },
  };
}

/**
 * Declares what a player can do, and binds it to keys, a gamepad and the mouse, with no element.
 * On a server there is no input, so everything polls as at rest.
 * @throws A `TypeError` that names the field, if a declaration or an option is bad.
 */
export function createActions<const Declarations extends ActionDeclarations>(
  declarations: Declarations & CheckedDeclarations<Declarations>,
  options: ActionsOptions = {},
): Actions<StatesOf<Declarations>> {
  if (!isRecord(declarations)) {
    throw new TypeError(
      'createActions needs actions by name, such as { jump: { keys: "Space" } }.',
    );
  }
  const read = Object.entries(declarations).map(([name, given]) => readDeclaration(name, given));
  const { storageKey, ...settings } = readOptions<Required<ActionsOptions>>(
    'createActions: ',
    OPTIONS,
    options,
  );
  const hub = globalThis.document && hubOf(document);
  const actions = Object.assign(new Actions<StatesOf<Declarations>>(), settings);
  for (const declaration of read) {
    actions.set.declare(declaration, hub && declaration.emit ? emitting(hub) : undefined);
  }
  if (hub) {
    actions.useStorage(hub.view, storageKey);
    actions.connect(hub);
  }
  return actions;
}
