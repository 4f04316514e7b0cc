import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { reaches } from '../../coordinator/lanes/see-through.js';
import type { Sample } from '../../core/contact.js';
import type { ColliderHit } from '../picking/picker.js';
import type { RgWorld } from '../world.js';
import { RayCast } from './ray-cast.js';

/** Up to this many shapes, a Down reads them all again, in case one was moved without a word. */
const FEW_SHAPES = 1000;

/** Casts the rays of pointers. Both of a world's lanes, and then an object, share each cast. */
export class RayCaster {
  readonly #world: RgWorld;
  #latest: { pointer: Sample; cast: RayCast | undefined } | undefined;

  constructor(world: RgWorld) {
    this.#world = world;
  }

  /** The cast for a probe, if the probe gets as far as this world. */
  castFor(hub: Hub, probe: Probe): RayCast | undefined {
    const { pointer, purpose } = probe;
    if (this.#latest?.pointer === pointer) return this.#latest.cast;
    const { shapes } = this.#world.colliders;
    if (purpose === 'down' && shapes.size <= FEW_SHAPES) shapes.invalidate();
    const cast = reaches(hub, probe, this.#world)
      ? this.castAt(pointer.clientX, pointer.clientY, purpose !== 'hover')
      : undefined;
    this.#latest = { pointer, cast };
    return cast;
  }

  /** A new cast through a client point. Unless `thorough`, the world's box is measured cheaply. */
  castAt(clientX: number, clientY: number, thorough?: boolean): RayCast | undefined {
    const { viewpoint, panels, colliders } = this.#world;
    if (thorough) viewpoint.measure();
    else viewpoint.measureIfMoved();
    panels.flush();
    const ray = viewpoint.rayAt(clientX, clientY);
    if (!ray) return undefined;
    const cast = new RayCast(ray, colliders);
    for (const view of viewpoint.views) {
      const inView = viewpoint.isInView(clientX, clientY, view);
      const viewRay = inView && viewpoint.rayAt(clientX, clientY, view);
      if (viewRay) cast.rays.set(view, viewRay);
    }
    return cast;
  }

  /** The front collider at a pointer, with no new ray if the lanes have just been asked about it. */
  hitUnder({ clientX, clientY }: Sample): ColliderHit | undefined {
    const latest = this.#latest;
    const known = latest?.pointer.clientX === clientX && latest.pointer.clientY === clientY;
    const cast = (known ? latest.cast : undefined) ?? this.castAt(clientX, clientY);
    return cast?.front();
  }

  /** The camera or the colliders have changed, so the latest cast no longer holds. */
  forget(): void {
    this.#latest = undefined;
  }
}
