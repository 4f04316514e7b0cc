import type { Frame } from '../../controls/report.js';
import type { CancelReason, Contact, Sample } from '../../core/contact.js';
import type { IdAt } from '../../core/events.js';
import type { Hit } from '../../core/lane.js';
import type { Router } from '../../core/router.js';
import { hoverOf } from '../../coordinator/pointers/hover.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { reaches } from '../../coordinator/lanes/see-through.js';
import type { CameraRay } from '../math/camera.js';
import { identity } from '../../core/space.js';
import { keysOf } from '../picking/colliders.js';
import type { Pick } from '../picking/colliders.js';
import { ACTIONS, HOVERS, TAPS } from '../../controls/listening-target.js';
import { WorldObject } from '../picking/world-object.js';
import type { ObjectWorld } from '../picking/world-object.js';
import type { RgWorld } from '../world.js';

/** A probe's way into the world. Both of the world's lanes ask about it, and share the work. */
export interface Sighting {
  ray: CameraRay;
  /** The nearest collider. Nothing is picked until this is called. */
  pick(): Pick | undefined;
}

type Reference = WeakRef<WorldObject>;

const isObject = (key: unknown): key is object => Object(key) === key;

/** A world's objects, and the `collider` lane. */
export class Picking implements ObjectWorld {
  readonly anchor: RgWorld;
  readonly #byValue = new Map<unknown, WorldObject>();
  readonly #byObject = new WeakMap<object, WorldObject>();
  readonly #sightings = new WeakMap<Probe, Sighting | undefined>();
  /** The objects that have had a listener for hovering, and for taps. With none, neither picks. */
  readonly #watchers = new Map([HOVERS, TAPS].map((types) => [types, new Set<Reference>()]));
  readonly #references = new WeakMap<WorldObject, Reference>();

  constructor(world: RgWorld) {
    this.anchor = world;
  }

  get router(): Router<never> | undefined {
    return this.anchor.hub?.router;
  }

  get idAt(): IdAt | undefined {
    return this.anchor.hub?.hitTester.idAt;
  }

  object(key: unknown): WorldObject {
    let object = this.#known(key);
    if (!object) {
      object = new WorldObject(key, this);
      if (isObject(key)) this.#byObject.set(key, object);
      else this.#byValue.set(key, object);
    }
    return object;
  }

  frame(): Frame {
    const { viewport } = this.anchor.stage;
    const { width, height } = viewport;
    return { width, height, toSurface: (x, y) => viewport.toBox(x, y), toLocal: identity };
  }

  objectAt(pointer: Sample): unknown {
    return this.anchor.hub?.hitTester.ownerAt(pointer);
  }

  pickAt({ clientX, clientY }: Sample): Pick | undefined {
    const { stage, colliders } = this.anchor;
    stage.viewport.measure(true);
    const ray = stage.rayAt(clientX, clientY);
    return ray && colliders.pick(ray);
  }

  listened(object: WorldObject, type: string): void {
    const reference = this.#references.get(object) ?? new WeakRef(object);
    this.#references.set(object, reference);
    for (const [types, watchers] of this.#watchers)
      if (types.includes(type)) watchers.add(reference);
    if (HOVERS.includes(type)) this.anchor.retest();
  }

  switched(object: WorldObject): void {
    const { hub } = this.anchor;
    this.anchor.retest();
    if (!hub || object.enabled) return;
    hub.router.cancel('disabled', ({ owner }) => owner === object);
    hoverOf(hub).release(object);
  }

  /** Brings the hits of captured pointers up to date, though they have not moved. */
  follow(): void {
    for (const contact of this.router?.contacts ?? []) this.#holder(contact)?.follow(contact);
  }

  /** Cancels the captures that began with a hit that `gone` picks out. */
  cancel(reason: CancelReason, gone: (pick: Pick) => boolean): void {
    this.router?.cancel(reason, (contact) => {
      const capture = this.#holder(contact)?.captures.get(contact);
      return !!capture && gone(capture.first);
    });
  }

  /** The ray of a probe, if the probe gets as far as this world. */
  sight(hub: Hub, probe: Probe): Sighting | undefined {
    if (this.#sightings.has(probe)) return this.#sightings.get(probe);
    const { stage, colliders } = this.anchor;
    let ray: CameraRay | undefined;
    if (reaches(hub, probe, this.anchor)) {
      stage.viewport.measure(probe.purpose === 'hover');
      ray = stage.rayAt(probe.pointer.clientX, probe.pointer.clientY);
    }
    // A press is worth reading every shape again, in case one was moved without a word.
    if (probe.purpose === 'down') colliders.invalidate();
    let picks: [Pick | undefined] | undefined;
    const sighting = ray && { ray, pick: () => (picks ??= [colliders.pick(ray)])[0] };
    this.#sightings.set(probe, sighting);
    return sighting;
  }

  *hits(hub: Hub, probe: Probe): Generator<Hit<Probe>> {
    const { purpose } = probe;
    const world = this.anchor;
    if (purpose === 'element') return;
    const wanted = purpose === 'tap' ? TAPS : purpose === 'hover' ? HOVERS : ACTIONS;
    if (world.colliders.empty || (wanted !== ACTIONS && !this.#anyListens(wanted))) return;
    const pick = this.sight(hub, probe)?.pick();
    if (!pick) return;
    const owner = keysOf(pick)
      .map((key) => this.#known(key))
      .find((object) => object && (!object.enabled || object.listensFor(wanted)));
    const note = pick.distance > world.maxDistance ? 'out of reach' : !owner?.enabled && 'inert';
    if (note) {
      yield { owner: owner ?? this.#known(pick.key) ?? world, anchor: world, blocks: true, note };
    } else {
      owner!.pick = pick;
      yield { owner: owner!, anchor: world, target: owner!.target, blocks: true };
    }
  }

  #holder({ anchor, lane, owner }: Contact): WorldObject | undefined {
    return anchor === this.anchor && lane === 'collider' ? (owner as WorldObject) : undefined;
  }

  #known(key: unknown): WorldObject | undefined {
    return isObject(key) ? this.#byObject.get(key) : this.#byValue.get(key);
  }

  #anyListens(types: readonly string[]): boolean {
    const watchers = this.#watchers.get(types)!;
    for (const reference of watchers) {
      if (reference.deref()?.listensFor(types)) return true;
      watchers.delete(reference);
    }
    return false;
  }
}
