import * as vec3 from 'gl-matrix/esm/vec3.js';
import { createDrawnPress } from '../../controls/drawn-press.js';
import type { Press } from '../../controls/press.js';
import type { Drawing } from '../../controls/drawn-press.js';
import { ListeningTarget } from '../../controls/listening-target.js';
import type { Frame } from '../../controls/report.js';
import type { Grip, Sample } from '../../core/contact.js';
import type { Listens, PointerFields } from '../../core/events.js';
import type { Target } from '../../core/lane.js';
import { RgHitEvent } from './hit-event.js';
import type { HitEventMap, HitFields } from './hit-event.js';
import { keysOf } from './picker.js';
import type { ColliderHit } from './picker.js';

const MOVES = ['rg-pointermove'];

/** What an object needs of its world. This folder compiles without the DOM, so it cannot name the class. */
export interface ObjectWorld extends Drawing {
  readonly connected: boolean;
  frame(): Frame;
  /** The nearest collider under a pointer. */
  hitUnder(pointer: Sample): ColliderHit | undefined;
  listenersChanged(object: WorldObject, added?: string): void;
  enabledChanged(object: WorldObject): void;
}

/** The hit that a capture began with, and the latest that was on the same object. */
interface Capture {
  readonly first: ColliderHit;
  last: ColliderHit;
}

export interface WorldObject {
  addEventListener: Listens<HitEventMap>;
  removeEventListener: Listens<HitEventMap>;
}

/**
 * The `EventTarget` for the key of a collider. Get it from `world.object(key)`. It fires the `rg-*`
 * events of a pressable, and `rg-tap`, as `RgHitEvent`s. It takes a press only while it has a
 * listener for `rg-pointerdown`, `rg-pointerup`, `rg-press` or any kind of click.
 *
 * The world forgets an object that has no listener and no collider, so do not store data on it.
 */
export class WorldObject extends ListeningTarget {
  /** The key that was passed to `world.object()`. */
  readonly key: unknown;
  readonly #world: ObjectWorld;
  readonly #captures = new Map<Sample, Capture>();
  /** These two are made when it is first hit, which most of a large scene never is. */
  #press: Press | undefined;
  #target: Target | undefined;
  /** The hit that its next event reports. */
  #hit!: ColliderHit;
  #enabled = true;

  /** @internal */
  constructor(key: unknown, world: ObjectWorld) {
    super();
    this.key = key;
    this.#world = world;
  }

  /** While this is false, the object takes no input, but it still hides what is behind it. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    const was = this.#enabled;
    this.#enabled = !!(enabled ?? true);
    if (this.#enabled !== was) this.#world.enabledChanged(this);
  }

  /** Whether a finger, a pen or the main mouse button holds it. */
  get pressed(): boolean {
    return !!this.#press?.pressed;
  }

  /**
   * Whether a mouse or pen is over it. This is known only while it has a listener for a hover
   * event.
   */
  get hovered(): boolean {
    return !!this.#press?.hovered;
  }

  /** @internal What answers for it in the collider lane. */
  get target(): Target {
    this.#target ??= this.#createTarget();
    return this.#target;
  }

  /** @internal The hit with which it captured a contact. */
  firstHitOf(contact: Sample): ColliderHit | undefined {
    return this.#captures.get(contact)?.first;
  }

  /** @internal The camera or the colliders have moved under a contact that it holds. */
  follow(contact: Sample): void {
    const capture = this.#captures.get(contact);
    if (!capture || !this.listensFor(MOVES)) return;
    const before = capture.last.position;
    this.#track(contact, capture);
    if (!vec3.equals(before, capture.last.position)) this.#press!.notify('rg-pointermove', contact);
  }

  /** @internal */
  protected override listened(type: string): void {
    this.#world.listenersChanged(this, type);
  }

  /** @internal */
  protected override unlistened(): void {
    this.#world.listenersChanged(this);
  }

  #createTarget(): Target {
    const { key } = this;
    const id = typeof key === 'string' || typeof key === 'number' ? `${key}` : '';
    const press = createDrawnPress(this, this.#world, {
      many: true,
      ready: () => this.#enabled && this.#world.connected,
      frame: () => this.#world.frame(),
      labels: () => ({ currentTargetId: id, name: '', bindingKey: '' }),
      event: (type, fields) => this.#createEvent(type, fields),
    });
    this.#press = press;
    return {
      offer: (contact) => {
        const grip = press.offer(contact);
        const hit = this.#hitUnder(contact);
        return grip === 'consume' || !hit ? 'consume' : this.#withHits(grip, hit);
      },
      hover: (phase, pointer) => {
        if (phase === 'leave' || this.#locate(pointer)) press.hover(phase, pointer);
      },
      wheel: (pointer, x, y) => !this.#locate(pointer) || press.wheel(pointer, x, y),
      tapped: (contact) => {
        if (this.#locate(contact)) press.tapped(contact);
      },
    };
  }

  /** Where a pointer meets it, unless something else is nearer. */
  #hitUnder(pointer: Sample): ColliderHit | undefined {
    const hit = this.#world.hitUnder(pointer);
    return hit && keysOf(hit).includes(this.key) ? hit : undefined;
  }

  /** Takes the hit under a pointer for the next event. Returns whether there is one to report. */
  #locate(pointer: Sample): boolean {
    this.#hit = this.#hitUnder(pointer) ?? this.#hit;
    return !!this.#hit;
  }

  #track(contact: Sample, capture: Capture): void {
    capture.last = this.#hitUnder(contact) ?? capture.last;
    this.#hit = capture.last;
  }

  /** Makes each event of a capture report that capture's own latest hit. */
  #withHits(grip: Grip, first: ColliderHit): Grip {
    const capture = { first, last: first };
    const finish = (contact: Sample): void => {
      this.#captures.delete(contact);
      this.#hit = capture.last;
    };
    return {
      start: (contact) => {
        this.#captures.set(contact, capture);
        this.#hit = first;
        grip.start(contact);
      },
      move: (contact) => {
        this.#track(contact, capture);
        grip.move(contact);
      },
      end: (contact) => {
        finish(contact);
        grip.end(contact);
      },
      cancel: (contact, reason) => {
        finish(contact);
        grip.cancel(contact, reason);
      },
    };
  }

  #createEvent(type: string, fields: PointerFields): RgHitEvent {
    const { key, instanceId, position, normal, distance } = this.#hit;
    const hit: HitFields = {
      key,
      instanceId,
      screenPosition: [fields.x, fields.y],
      screenDelta: type === 'rg-wheel' ? [0, 0] : [fields.deltaX, fields.deltaY],
      position: [...position],
      normal: [...normal],
      distance,
    };
    return new RgHitEvent(type, { ...fields, ...hit }, this.#world.idAt);
  }
}
