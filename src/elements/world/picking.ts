import type { Frame } from '../../controls/report.js';
import type { CancelReason, Sample } from '../../core/contact.js';
import type { IdAt } from '../../core/events.js';
import type { Hit } from '../../core/lane.js';
import type { Router } from '../../core/router.js';
import { hoverOf } from '../../dom/hover.js';
import type { Hub } from '../../dom/hub.js';
import type { Probe } from '../../dom/probe.js';
import { reaches } from '../../dom/see-through.js';
import type { CameraRay } from '../../geometry/camera.js';
import { identity } from '../../geometry/space.js';
import type { Pick } from '../../scene/colliders.js';
import { ACTIONS, HOVERS, TAPS } from '../../scene/listening-target.js';
import { WorldObject } from '../../scene/world-object.js';
import type { ObjectWorld } from '../../scene/world-object.js';
import type { RgWorld } from './world.js';

/** A probe's way into the world. Both of the world's lanes ask about it, and share the work. */
export interface Sighting {
  ray: CameraRay;
  /** The nearest collider. Nothing is picked until this is called. */
  pick(): Pick | undefined;
}

const isObject = (key: unknown): key is object => Object(key) === key;

/** A world's objects, and the `collider` lane. */
export class Picking implements ObjectWorld {
  readonly anchor: RgWorld;
  readonly #byValue = new Map<unknown, WorldObject>();
  readonly #byObject = new WeakMap<object, WorldObject>();
  readonly #sightings = new WeakMap<Probe, Sighting | undefined>();
  /** Objects that have had a listener for something that takes no Down. */
  readonly #watchers = new Set<WeakRef<WorldObject>>();
  readonly #watching = new WeakSet<WorldObject>();

  constructor(world: RgWorld) {
    this.anchor = world;
  }

  get router(): Router<never> | undefined {
    return this.anchor.hub?.router;
  }

  get idAt(): IdAt | undefined {
    return this.anchor.hub?.idAt;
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
    const { width, height, toBox } = this.anchor.stage;
    return { width, height, toSurface: toBox, toLocal: identity };
  }

  objectAt(pointer: Sample): unknown {
    const { hub } = this.anchor;
    return hub?.firstHit(hub.probe(pointer, 'look'))?.owner;
  }

  pickAt({ clientX, clientY }: Sample): Pick | undefined {
    const ray = this.anchor.stage.rayAt(clientX, clientY);
    return ray && this.anchor.colliders.pick(ray);
  }

  listened(object: WorldObject, type: string): void {
    if (ACTIONS.includes(type) || this.#watching.has(object)) return;
    this.#watching.add(object);
    this.#watchers.add(new WeakRef(object));
  }

  disabled(object: WorldObject): void {
    const { hub } = this.anchor;
    hub?.router.cancel('disabled', ({ owner }) => owner === object);
    if (hub) hoverOf(hub).release(object);
  }

  /** Cancels the captures that began with a hit that `gone` picks out. */
  cancel(reason: CancelReason, gone: (pick: Pick) => boolean): void {
    this.router?.cancel(reason, (contact) => {
      const ours = contact.anchor === this.anchor && contact.lane === 'collider';
      const pick = ours && (contact.owner as WorldObject).captures.get(contact);
      return !!pick && gone(pick);
    });
  }

  /** The ray of a probe, if the probe gets as far as this world. */
  sight(hub: Hub, probe: Probe): Sighting | undefined {
    if (this.#sightings.has(probe)) return this.#sightings.get(probe);
    const { stage, colliders } = this.anchor;
    let ray: CameraRay | undefined;
    if (reaches(hub, probe, this.anchor)) {
      stage.measure();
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
    const owner = [pick.key, ...(pick.groups ?? [])]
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

  #known(key: unknown): WorldObject | undefined {
    return isObject(key) ? this.#byObject.get(key) : this.#byValue.get(key);
  }

  #anyListens(types: readonly string[]): boolean {
    for (const reference of this.#watchers) {
      const object = reference.deref();
      if (!object) this.#watchers.delete(reference);
      else if (object.listensFor(types)) return true;
    }
    return false;
  }
}
