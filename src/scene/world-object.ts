import { Press } from '../controls/press.js';
import type { Frame, Port } from '../controls/report.js';
import { sampleOf } from '../core/contact.js';
import type { Grip, Sample } from '../core/contact.js';
import { RgPointerEvent } from '../core/events.js';
import type { IdAt, Listens, PointerFields, PressEventMap } from '../core/events.js';
import type { Target } from '../core/lane.js';
import type { Router } from '../core/router.js';
import type { Vec3 } from '../geometry/vectors.js';
import type { Pick } from './colliders.js';
import { ListeningTarget } from './listening-target.js';

export interface HitFields {
  /** The key of the collider that was hit, which for a group is one of its parts. */
  key: unknown;
  /** Which copy of an instanced mesh was hit. */
  instanceId: number | undefined;
  /** In the world's box. */
  screenPosition: [x: number, y: number];
  screenDelta: [x: number, y: number];
  /** In world space. While a captured pointer is off the object, the last hit holds. */
  position: Vec3;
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
  disabled(object: WorldObject): void;
}

export interface WorldObject {
  addEventListener: Listens<HitEventMap>;
  removeEventListener: Listens<HitEventMap>;
}

/** The `EventTarget` for a collider's key. Get it from `world.object(key)`. */
export class WorldObject extends ListeningTarget {
  readonly key: unknown;
  /** @internal The hit that its next event reports. The collider lane sets it. */
  pick!: Pick;
  /** @internal The hit that each of its captures began with. */
  readonly captures = new Map<Sample, Pick>();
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
    const port: Port = {
      owner: this,
      anchor: world.anchor,
      get router() {
        return world.router!;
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
        const grip = press.offer(contact);
        return grip === 'consume' ? grip : this.#tracking(grip, this.pick);
      },
      hover: (phase, pointer) => press.hover(phase, pointer),
      wheel: (pointer, x, y) => press.wheel(pointer, x, y),
      tapped: (contact) => press.notify('rg-tap', contact),
    };
  }

  /** While false it is inert: it takes no input, but still hides what is behind it. */
  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = !!(enabled ?? true);
    if (!this.#enabled) this.#world.disabled(this);
  }

  get pressed(): boolean {
    return this.#press.pressed;
  }

  get hovered(): boolean {
    return this.#press.hovered;
  }

  /** @internal */
  protected override listened(type: string): void {
    this.#world.listened(this, type);
  }

  /** Keeps a capture's hit up to date for as long as the pointer stays on this object. */
  #tracking(grip: Grip, first: Pick): Grip {
    let last = first;
    return {
      start: (contact) => {
        this.captures.set(contact, first);
        grip.start(contact);
      },
      move: (contact) => {
        const pick = this.#world.pickAt(contact);
        if (pick && [pick.key, ...(pick.groups ?? [])].includes(this.key)) last = pick;
        this.pick = last;
        grip.move(contact);
      },
      end: (contact) => {
        this.captures.delete(contact);
        this.pick = last;
        grip.end(contact);
      },
      cancel: (contact, reason) => {
        this.captures.delete(contact);
        this.pick = last;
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
