import { ACTIONS, HOVERS, TAPS } from '../../controls/listening-target.js';
import type { Frame } from '../../controls/report.js';
import type { Hub } from '../../coordinator/hub.js';
import { idAt, ownerAt } from '../../coordinator/lanes/hit-tester.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { hoverOf } from '../../coordinator/pointers/hover.js';
import { samePointer } from '../../core/contact.js';
import type { Contact, Device, Sample } from '../../core/contact.js';
import type { IdAt } from '../../core/events.js';
import type { Hit, Target } from '../../core/lane.js';
import type { Router } from '../../core/router.js';
import { identity } from '../../core/space.js';
import { ObjectRegistry } from '../picking/object-registry.js';
import { keysOf } from '../picking/picker.js';
import type { ColliderHit } from '../picking/picker.js';
import type { ObjectWorld, WorldObject } from '../picking/world-object.js';
import type { RgWorld } from '../world.js';
import type { RayCaster } from './ray-caster.js';

/** Says whether the engine's own listeners on the canvas want a Down. */
export type Reservation = (pointer: {
  clientX: number;
  clientY: number;
  device: Device;
}) => boolean;

const LEAVE_TO_CANVAS: Target = { offer: () => 'refuse' };

/** A pointer that works a dynamic stick or a zone is walking or looking, and points at no object. */
const isSteering = (contacts: readonly Contact[], pointer: Sample): boolean =>
  contacts.some((contact) => contact.lane === 'deferred' && samePointer(contact, pointer));

/** A world's `collider` lane, and the objects that it gives input to. */
export class ColliderLane implements ObjectWorld {
  readonly anchor: Element;
  readonly objects: ObjectRegistry;
  readonly reservations = new Set<Reservation>();
  /** It stays once the world is removed, since its captures have then yet to be cancelled. */
  router!: Router<never>;
  readonly #world: RgWorld;
  readonly #rayCaster: RayCaster;

  constructor(world: RgWorld, rayCaster: RayCaster) {
    const { shapes, pickers } = world.colliders;
    this.#world = world;
    this.#rayCaster = rayCaster;
    this.anchor = world;
    // Which keys a picker has cannot be known, and a disabled part must go on blocking its group.
    const mayBeHit = ({ key, enabled }: WorldObject): boolean =>
      shapes.has(key) || (!enabled && pickers.size > 0);
    this.objects = new ObjectRegistry(this, [ACTIONS, HOVERS, TAPS], mayBeHit);
  }

  get connected(): boolean {
    return !!this.#world.hub;
  }

  get idAt(): IdAt | undefined {
    const { hub } = this.#world;
    return hub && ((clientX, clientY) => idAt(hub, clientX, clientY));
  }

  /** Joins the router. Returns what leaves it. */
  connect(hub: Hub): () => void {
    this.router = hub.router;
    return hub.router.addLane({ name: 'collider', hits: (probe) => this.#hits(hub, probe) });
  }

  frame(): Frame {
    const { viewpoint } = this.#world;
    const { width, height } = viewpoint;
    return { width, height, toSurface: (x, y) => viewpoint.toBox(x, y), toLocal: identity };
  }

  ownerAt(pointer: Sample): unknown {
    const { hub } = this.#world;
    return hub && ownerAt(hub, pointer);
  }

  hitUnder(pointer: Sample): ColliderHit | undefined {
    return this.#rayCaster.hitUnder(pointer);
  }

  listenersChanged(object: WorldObject, added = ''): void {
    this.objects.update(object.key);
    if (HOVERS.includes(added)) this.#world.retestPointers();
  }

  enabledChanged(object: WorldObject): void {
    const { hub } = this.#world;
    this.objects.update(object.key);
    this.#world.retestPointers();
    if (!hub || object.enabled) return;
    hub.router.cancel('disabled', ({ owner }) => owner === object);
    hoverOf(hub).release(object);
  }

  /** Brings the hits of captured pointers up to date, though they have not moved. */
  followCaptures(): void {
    for (const contact of this.router.contacts) this.#holderOf(contact)?.follow(contact);
  }

  /** Cancels the captures that began with a hit on something that `isGone`. */
  cancelCaptures(isGone: (hit: ColliderHit) => boolean): void {
    this.#world.hub?.router.cancel('removed', (contact) => {
      const hit = this.#holderOf(contact)?.firstHitOf(contact);
      return !!hit && isGone(hit);
    });
  }

  #holderOf({ anchor, lane, owner }: Contact): WorldObject | undefined {
    return anchor === this.anchor && lane === 'collider' ? (owner as WorldObject) : undefined;
  }

  #hits(hub: Hub, probe: Probe): Hit<Probe>[] {
    if (probe.purpose === 'element') return [];
    const hit = this.#objectHit(hub, probe);
    if (!hit?.target && this.#isReserved(hub, probe)) {
      return [{ owner: this.anchor, target: LEAVE_TO_CANVAS, note: 'reserved' }];
    }
    return hit ? [hit] : [];
  }

  #objectHit(hub: Hub, probe: Probe): Hit<Probe> | undefined {
    const anchor = this.#world;
    const { purpose } = probe;
    const types = purpose === 'tap' ? TAPS : purpose === 'hover' ? HOVERS : ACTIONS;
    if (anchor.colliders.empty || !this.objects.anyListensFor(types)) return undefined;
    if (purpose === 'hover' && isSteering(hub.router.contacts, probe.pointer)) return undefined;
    const hit = this.#rayCaster.castFor(hub, probe)?.front();
    if (!hit) return undefined;
    const owner = keysOf(hit)
      .map((key) => this.objects.find(key))
      .find((object) => object && (!object.enabled || object.listensFor(types)));
    const inReach = !!hit.view || hit.distance <= anchor.maxDistance;
    if (inReach && owner?.enabled) return { owner, anchor, target: owner.target, blocks: true };
    const note = inReach ? 'inert' : 'out of reach';
    return { owner: owner ?? this.objects.find(hit.key) ?? anchor, anchor, blocks: true, note };
  }

  #isReserved(hub: Hub, probe: Probe): boolean {
    if (probe.purpose !== 'down' || !this.reservations.size) return false;
    if (!this.#rayCaster.castFor(hub, probe)) return false;
    const { clientX, clientY, device } = probe.pointer;
    return [...this.reservations].some((wants) => wants({ clientX, clientY, device }));
  }
}
