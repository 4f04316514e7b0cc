import type { Frame, Labels, Port } from '../controls/report.js';
import { sampleOf } from '../core/contact.js';
import type { Device, Sample } from '../core/contact.js';
import type { IdAt, PointerFields } from '../core/events.js';
import type { Router } from '../core/router.js';
import { idAt } from './lanes/hit-tester.js';
import { routingHubOf } from './routing-hub.js';
import { identity } from '../core/space.js';
import type { Space } from '../core/space.js';
import type { Members } from './members.js';
import type { Hub } from './hub.js';
import { centreOf, measure } from '../platform/measure.js';
import { bubblePath, dispatchAlong, parentOf, semanticId } from '../platform/tree.js';

type Labelled = Element & { name?: string; bindingKey?: string; hub?: Hub };

/** Where a control is: in its host or panel, and that in the viewport. */
function frameOf(members: Members, element: Element): Frame {
  const surface = members.get(members.surfaceOf(parentOf(element)))?.surface;
  const toSurface = surface?.space() ?? identity;
  const read = (space: Space): Frame => ({ ...measure(element, space), toSurface });
  return surface?.measure?.(read) ?? read(toSurface);
}

/** Connects the logic of a control to its element. */
export class ElementPort implements Port {
  readonly owner: Labelled;
  readonly anchor: Element;
  /** That of the document where the element was last connected, which is where it may be held. */
  hub: Hub;
  readonly idAt: IdAt = (clientX, clientY) => idAt(this.hub, clientX, clientY);
  /** What the element's events bubbled through when a contact last began. */
  #former: EventTarget[] = [];
  #left = false;

  constructor(element: Labelled, hub = routingHubOf(document)) {
    this.owner = element;
    this.anchor = element;
    this.hub = hub;
  }

  get router(): Router<never> {
    return this.hub.router;
  }

  frame(): Frame {
    // An element that is being moved is connected again before it has heard that it left.
    if (this.owner.hub) this.rememberPath();
    return frameOf(this.hub.members, this.owner);
  }

  labels(): Labels {
    const { name = '', bindingKey = '' } = this.owner;
    return { currentTargetId: semanticId(this.owner), name, bindingKey };
  }

  sample(device: Device): Sample {
    return sampleOf(device, ...centreOf(this.owner));
  }

  /** Notes the ancestors that are owed its last events, should it be removed. */
  rememberPath(): void {
    this.#former = bubblePath(this.owner);
    this.#left = false;
  }

  /** Call as the element is disconnected: its former ancestors are owed its last events. */
  leave(): void {
    this.#left = true;
    // By then those events have been delivered, and the old tree need not be kept alive.
    if (!this.#former.length) return;
    queueMicrotask(() => {
      if (this.#left) this.#former = [];
    });
  }

  dispatch(event: Event): boolean {
    const gone = this.#left || !this.owner.isConnected;
    if (!gone || !event.bubbles || !this.#former.length) return this.owner.dispatchEvent(event);
    const Kind = event.constructor as new (type: string, fields: object, idAt: IdAt) => Event;
    const fields: Partial<PointerFields & { isTrusted: boolean }> = { ...event };
    delete fields.isTrusted;
    dispatchAlong(this.#former, () => new Kind(event.type, fields, this.idAt), event);
    return true;
  }
}
