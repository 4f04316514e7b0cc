import type { Camera } from './camera.js';
import type { Plane } from './plane.js';
import { middleOf, overlap, rectangle } from './polygon.js';
import type { Point } from '../../core/space.js';
import { SAME_DISTANCE, transform } from './vectors.js';
import type { Vec3 } from './vectors.js';

interface Rectangle {
  plane: Plane;
  /** See `VisiblePart.outline`. */
  outline?: Point[];
}

/** A rectangle as the camera sees it. The third number of `min` and `max` grows with distance. */
interface Projected<T> {
  item: T;
  corners: Point[];
  min: Vec3;
  max: Vec3;
  visited?: boolean;
}

function project<T extends Rectangle>(item: T, camera: Camera): Projected<T> {
  const { plane, outline = rectangle(plane.width, plane.height) } = item;
  const min: Vec3 = [Infinity, Infinity, Infinity];
  const max: Vec3 = [-Infinity, -Infinity, -Infinity];
  const corners = outline.map((corner): Point => {
    const [x, y, z, w] = transform(camera.toClip, plane.pointAt(...corner), 1);
    [x, y, camera.insideNear(z, w)].forEach((number, axis) => {
      min[axis] = Math.min(min[axis]!, number / w);
      max[axis] = Math.max(max[axis]!, number / w);
    });
    return [x / w, y / w];
  });
  return { item, corners, min, max };
}

function isBehind(a: Projected<Rectangle>, b: Projected<Rectangle>, camera: Camera): boolean {
  const apart =
    a.max[0] <= b.min[0] || b.max[0] <= a.min[0] || a.max[1] <= b.min[1] || b.max[1] <= a.min[1];
  if (apart || a.max[2] <= b.min[2]) return false;
  const shared = overlap(a.corners, b.corners);
  if (shared.length < 3) return false;
  const ray = camera.ray(...middleOf(shared));
  const distance = ({ item }: Projected<Rectangle>): number =>
    item.plane.intersect(ray)?.distance ?? NaN;
  return distance(a) > distance(b) + SAME_DISTANCE;
}

/**
 * Sorts rectangles so that painting them in turn puts the nearer on top wherever two overlap. No order
 * does that for those that cut through each other, or overlap in a ring. Ties keep their order.
 */
export function paintOrder<T extends Rectangle>(items: T[], camera: Camera): T[] {
  const projections = items.map((item) => project(item, camera));
  const order: T[] = [];
  const visit = (projected: Projected<T>): void => {
    projected.visited = true;
    for (const other of projections)
      if (!other.visited && isBehind(other, projected, camera)) visit(other);
    order.push(projected.item);
  };
  // With the farthest first, most pairs are told apart by their boxes alone.
  projections.sort((a, b) => Math.fround(b.max[2]) - Math.fround(a.max[2]));
  for (const projected of projections) if (!projected.visited) visit(projected);
  return order;
}
