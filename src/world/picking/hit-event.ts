import { RgPointerEvent } from '../../core/events.js';
import type { IdAt, PointerFields, PressEventMap } from '../../core/events.js';
import type { Vec3 } from '../math/vectors.js';

export interface HitFields {
  /**
   * The key of the collider that was hit. If a group gets the event, this is the key of one of its
   * parts.
   */
  key: unknown;
  /** Which instance of an instanced mesh was hit. */
  instanceId: number | undefined;
  /** The position of the pointer in the world's box, in CSS pixels. */
  screenPosition: [x: number, y: number];
  /** The change of `screenPosition` since the previous event of this contact. */
  screenDelta: [x: number, y: number];
  /**
   * The point that was hit, in world space. While a captured pointer is off the object, it is the
   * last point that was hit.
   */
  position: Vec3;
  /** The normal of the surface at that point, in world space. Its length is 1. */
  normal: Vec3;
  /** The distance along the ray, from the near plane. */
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
