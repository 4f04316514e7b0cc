import { sampleOf } from '../core/contact.js';
import type { Sample } from '../core/contact.js';
import type { IdAt } from '../core/events.js';
import type { Router } from '../core/router.js';
import type { ListeningTarget } from './listening-target.js';
import { Press } from './press.js';
import type { PressHooks } from './press.js';
import type { Frame, Labels, Port } from './report.js';

/** What a scene node or a world object is drawn in. Each member is read when it is needed. */
export interface Drawing {
  readonly router: Router<never>;
  /** See `Contact.anchor`. */
  readonly anchor: object;
  readonly idAt?: IdAt | undefined;
  /** The node or object that a pointer would take now. */
  ownerAt(pointer: Sample): unknown;
}

export interface DrawnPressHooks extends Pick<PressHooks, 'many' | 'ready' | 'changed' | 'event'> {
  frame(): Frame;
  labels(): Labels;
}

/** The press of something that the game draws, and that has no element: a scene node or a world object. */
export function createDrawnPress(
  owner: ListeningTarget,
  drawing: Drawing,
  hooks: DrawnPressHooks,
): Press {
  const port: Port = {
    owner,
    anchor: drawing.anchor,
    get router() {
      return drawing.router;
    },
    get idAt() {
      return drawing.idAt;
    },
    frame: () => hooks.frame(),
    labels: () => hooks.labels(),
    sample: sampleOf,
    dispatch: (event) => owner.dispatchEvent(event),
  };
  return new Press(port, {
    ...hooks,
    fires: (type) => owner.listensFor([type]),
    isUnder: (contact) => drawing.ownerAt(contact) === owner,
  });
}
