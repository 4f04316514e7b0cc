import type { Cause } from '../controls/report.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { focusedIn, isTextField, pathOf } from '../platform/tree.js';
import { inputQueueOf } from './input-queue.js';
import type { SendDown, SendUp } from './input-queue.js';
import { syntheticKeyboardOf } from './keyboard.js';

/** Where emitted keys come from, and how they are sent. */
export interface EmitOrigin {
  hub: Hub;
  /** The element whose tree `target` is looked for in. */
  element: Element;
  /** A selector for the element that gets the keys, or `''`. */
  target: string;
  /** The time between repeats of a held key, in ms. 0 is never. */
  repeat?: number;
  /** It emits while the coordinator is paused too. */
  whilePaused?: boolean;
  /** The codes of the real keys that hold the control. The game has those, so they are not pressed. */
  realKeys?: readonly string[] | undefined;
}

/** In ms. */
const DEFAULT_REPEAT = 50;

const missingTargetsOf = sharedPart('missing emit targets', () => new Set<string>());

/** The first match in an element's own tree, or else in its document. */
export const queryNear = (element: Element, selector: string): Element | null =>
  (element.getRootNode() as ParentNode).querySelector(selector) ??
  element.ownerDocument.querySelector(selector);

export const isInControl = ({ members }: Hub, element: Element): boolean =>
  pathOf(element).some((step) => !!members.get(step)?.control);

/** Where a real key would go, unless it would type text or work a control of ours. */
export function focusTarget(hub: Hub, document: Document): Element {
  const focused = focusedIn(document, hub.members.closedRoots);
  const takesKeys = focused && !isTextField(focused) && !isInControl(hub, focused);
  return takesKeys ? focused : (document.body ?? document.documentElement);
}

/** The element that an origin's keys go to now. */
export function keyTarget({ hub, element, target }: EmitOrigin): Element {
  const named = target && queryNear(element, target);
  const missing = missingTargetsOf(hub);
  if (target && !named && !missing.has(target)) {
    missing.add(target);
    console.warn(`<${element.localName}>: emit-target must match an element, not "${target}".`);
  }
  return named || focusTarget(hub, hub.document);
}

export function pressKey(code: string, origin: EmitOrigin, target = keyTarget(origin)): SendUp {
  const { hub, element: source, repeat = DEFAULT_REPEAT } = origin;
  return syntheticKeyboardOf(hub).press({ code, target, source, repeat });
}

/**
 * Makes `wanted` the keys that one control holds down. Controls that hold the same key share it.
 * @param sendDown For a control that emits more than keys.
 */
export function holdKeys(
  holder: object,
  wanted: readonly string[],
  cause: Cause,
  origin: EmitOrigin,
  sendDown: SendDown = (code) => pressKey(code, origin),
): void {
  const { hub, whilePaused, realKeys = [] } = origin;
  const queue = inputQueueOf(hub);
  const held = queue.heldBy(holder);
  const canceled = cause === 'cancel';
  // An action may have several sources, and the cancel of one presses nothing new.
  const mayHold = (code: string): boolean =>
    held.includes(code) || (!canceled && !realKeys.includes(code));
  const codes = hub.router.paused && !whilePaused ? [] : wanted.filter(mayHold);
  if (canceled || codes.join() !== held.join()) queue.hold(holder, codes, sendDown, canceled);
}
