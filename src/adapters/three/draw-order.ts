// Where there is no depth test, the order in which three.js draws decides what is seen. It draws
// opaque things before transparent ones, and each by their group's `renderOrder` and then their own.
import type { Intersection, Material, Object3D } from 'three';
import { materialAt, writesDepth } from './materials.js';
import { parentsOf } from './scene-graph.js';

/** Only the innermost `Group` counts. */
const groupOrderOf = (object: Object3D): number =>
  parentsOf(object).find((ancestor) => 'isGroup' in ancestor)?.renderOrder ?? 0;

/** Above 0 if the first comes later. Two infinite orders are equal. */
export const compareRenderOrder = (a: Object3D, b: Object3D): number =>
  groupOrderOf(a) - groupOrderOf(b) || a.renderOrder - b.renderOrder || 0;

/** A sky or a floor: drawn early and with no depth, so that even farther things are drawn over it. */
export function isBackground(hit: Intersection): boolean {
  const material = materialAt(hit);
  if (!material || writesDepth(material) || material.transparent) return false;
  return (groupOrderOf(hit.object) || hit.object.renderOrder) <= 0;
}

export const skipsDepthTest = (hit: Intersection): boolean => materialAt(hit)?.depthTest === false;

/** Drawn late and with no depth test, as a gizmo is. */
export const isOnTop = (hit: Intersection): boolean => skipsDepthTest(hit) && !isBackground(hit);

/** three.js has it on every material, but its types leave it out. */
const idOf = (material: Material): number => (material as Material & { id: number }).id;

/** Whether a hit with no depth test is seen over another hit on the same ray. */
export function isDrawnOver(hit: Intersection, other: Intersection): boolean {
  const [material, otherMaterial] = [materialAt(hit)!, materialAt(other)!];
  if (material.transparent && !otherMaterial.transparent) return true;
  // Glass is drawn after an opaque marker of any order, but the marker shows through it.
  const order = compareRenderOrder(hit.object, other.object);
  if (order) return order > 0;
  if (!otherMaterial.transparent && material !== otherMaterial) {
    return idOf(material) > idOf(otherMaterial);
  }
  const alike = material.transparent === otherMaterial.transparent;
  return alike && (otherMaterial.depthTest || hit.distance < other.distance);
}
