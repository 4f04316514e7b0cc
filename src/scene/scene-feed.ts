import type { Drawing } from '../controls/drawn-press.js';
import type { Cause } from '../controls/report.js';
import type { Space } from '../core/space.js';

/** The keys that a scene button holds down, and how they are sent. */
export interface HeldKeys {
  /** Key codes with spaces between, or `''` for none. */
  emit: string;
  emitTarget: string;
  repeat: number;
}

/** What feeds a tree with input: a `PointerRouter`, or an element that it is attached to. */
export interface SceneFeed extends Drawing {
  readonly root: EventTarget;
  /** It will feed the tree no more. */
  detached?: boolean;
  /** From the contacts' coordinates to the scene's. */
  space(): Space;
  /** A button has been pressed or released through this feed, or its keys have changed. */
  holdKeys?(button: EventTarget, keys: HeldKeys, cause: Cause): void;
  /** A node can no longer be hovered. */
  lost?(node: EventTarget): void;
}
