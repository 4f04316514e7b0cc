import { RgPointerEvent } from '../../core/events.js';
import type { IdAt, PointerFields, PressEventMap } from '../../core/events.js';
import type { Vec3 } from '../math/vectors.js';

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
