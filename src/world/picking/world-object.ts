import * as vec3 from 'gl-matrix/esm/vec3.js';
import { Press } from '../../controls/press.js';
import type { Frame, Port } from '../../controls/report.js';
import { sampleOf } from '../../core/contact.js';
import type { Grip, Sample } from '../../core/contact.js';
import { RgPointerEvent } from '../../core/events.js';
import type { IdAt, Listens, PointerFields, PressEventMap } from '../../core/events.js';
import type { Target } from '../../core/lane.js';
import type { Router } from '../../core/router.js';
import type { Vec3 } from '../math/vectors.js';
import { keysOf } from './colliders.js';
import type { Pick } from './colliders.js';
import { ListeningTarget } from '../../controls/listening-target.js';

export interface HitFields {
  /** The key of the collider that was hit, which for a group is one of its parts. */
  key: unknown;
  /** Which copy of an instanced mesh was hit. */
  instanceId: number | undefined;
  /** In the world's box. */
  screenPosition: [x: number, y: number];
  /** The change of `screenPosition` since this contact's last event. */
  screenDelta: [x: number, y: number];
  /** In world space. While a captured pointer is off the object, the last hit holds. */
  position: Vec3;
  /** Of the surface there, in world space, with a length of 1. */
  normal: Vec3;
  /** Along the ray, from the near plane. */
  distance: number;
}

export interface RgHitEvent extends Readonly<HitFields> {}

/** An event of a world object. */
export class RgHitEvent extends RgPointerEvent {
  constructor(type: string, fields: PointerFields & HitFields, idAt?: IdAt) {
    super(type, fields, idAt);
    const { key, instanceId, screenPosition, screenDelta, position, normal, distance } = fields;
    Object.assign(this, {
      key,
      instanceId,
      screenPosition,
      screenDelta,
      position,
      normal,
      distance,
    });
  }
}

export type HitEventMap = PressEventMap<RgHitEvent> & Record<'rg-tap', RgHitEvent>;

const MOVES = ['rg-pointermove'];

/** What an object needs of its world. */
export interface ObjectWorld {
  readonly router: Router<never> | undefined;
  readonly anchor: object;
  readonly idAt: IdAt | undefined;
  frame(): Frame;
  /** The object that a pointer would take now. */
  objectAt(pointer: Sample): unknown;
  /** The nearest collider under a pointer. */
  pickAt(pointer: Sample): Pick | undefined;
  listened(object: WorldObject, type: string): void;
  /** Its `enabled` has changed. */
  switched(object: WorldObject): void;
}

export interface WorldObject {
  addEventListener: Listens<HitEventMap>;
  removeEventListener: Listens<HitEventMap>;
}

/**
 * The `EventTarget` for a collider's key. Get it from `world.object(key)`. It fires a pressable's
 * `rg-*` events, and `rg-tap`, as `RgHitEvent`s. It takes a Down only while it has a listener for
 * down, up, press or any kind of click.
 */
export class WorldObject extends ListeningTarget {
  /** The key that it was asked for by. */
  readonly key: unknown;
  /** @internal The hit that its next event reports. The collider lane sets it. */
  pick!: Pick;
  /** @internal The hit that each of its captures began with, and the latest. */
  readonly captures = new Map<Sample, { first: Pick; last: Pick }>();
  /** @internal */
  readonly target: Target;
  readonly #world: ObjectWorld;
  readonly #press: Press;
  #enabled = true;

  /** @internal */
  constructor(key: unknown, world: ObjectWorld) {
    super();
    this.key = key;
    this.#world = world;
    const id = typeof key === 'string' || typeof key === 'number' ? `${key}` : '';
    // A world that is being removed has no router, but its captures have yet to be cancelled.
    let lastRouter = world.router;
    const port: Port = {
      owner: this,
      anchor: world.anchor,
      get router() {
        return (world.router ?? lastRouter)!;
      },
      frame: () => world.frame(),
      labels: () => ({ currentTargetId: id, name: '', bindingKey: '' }),
      sample: sampleOf,
      dispatch: (event) => this.dispatchEvent(event),
    };
    const press = (this.#press = new Press(port, {
      many: true,
      ready: () => this.#enabled && !!world.router,
      isUnder: (contact) => world.objectAt(contact) === this,
      event: (type, fields) => this.#event(type, fields),
    }));
    this.target = {
      offer: (contact) => {
        lastRouter = world.router;
        const grip = press.offer(contact);
        return grip === 'consume' ? grip : this.#tracking(grip, this.pick);
      },
      hover: (phase, pointer) => {
        if (phase !== 'move' || this.listensFor(MOVES)) press.hover(phase, pointer);
      },
      wheel: (pointer, x, y) => press.wheel(pointer, x, y),
      tapped: (contact) => press.notify('rg-tap', contact),
    };
  }

  /** While false it is inert: it takes no input, but still hides what is behind it. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    const was = this.#enabled;
    this.#enabled = !!(enabled ?? true);
    if (this.#enabled !== was) this.#world.switched(this);
  }

  /** Whether a finger, a pen or the primary button holds it. */
  get pressed(): boolean {
    return this.#press.pressed;
  }

  /** Whether a mouse or pen is over it. Known only while it listens for a hover event. */
  get hovered(): boolean {
    return this.#press.hovered;
  }

  /** @internal */
  protected override listened(type: string): void {
    this.#world.listened(this, type);
  }

  /** @internal The camera or the colliders have moved under a contact that it holds. */
  follow(contact: Sample): void {
    const before = this.captures.get(contact)?.last.position;
    if (!before || !this.listensFor(MOVES)) return;
    this.#track(contact);
    if (!vec3.equals(before, this.pick.position)) this.#press.notify('rg-pointermove', contact);
  }

  /** Keeps a capture's hit up to date for as long as the pointer stays on this object. */
  #track(contact: Sample): void {
    const capture = this.captures.get(contact)!;
    const pick = this.#world.pickAt(contact);
    if (pick && keysOf(pick).includes(this.key)) capture.last = pick;
    this.pick = capture.last;
  }

  #tracking(grip: Grip, first: Pick): Grip {
    const capture = { first, last: first };
    const finish = (contact: Sample): void => {
      this.captures.delete(contact);
      this.pick = capture.last;
    };
    return {
      start: (contact) => {
        this.captures.set(contact, capture);
        grip.start(contact);
      },
      move: (contact) => {
        this.#track(contact);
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

  #event(type: string, fields: PointerFields): RgHitEvent {
    const { key, instanceId, position, normal, distance } = this.pick;
    const wheel = type === 'rg-wheel';
    const hit: HitFields = {
      key,
      instanceId,
      screenPosition: [fields.x, fields.y],
      screenDelta: wheel ? [0, 0] : [fields.deltaX, fields.deltaY],
      position: [...position],
      normal: [...normal],
      distance,
    };
    return new RgHitEvent(type, { ...fields, ...hit }, this.#world.idAt);
  }
}
