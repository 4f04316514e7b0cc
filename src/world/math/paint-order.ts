import type { Camera } from './camera.js';
import type { Plane } from './plane.js';
import { middleOf, overlap, rectangle } from './polygon.js';
import type { Point } from '../../core/space.js';
import { transform } from './vectors.js';
import type { Vec3 } from './vectors.js';

interface Sheet {
  plane: Plane;
  /** See `VisiblePart.outline`. */
  outline?: Point[];
}

/** A sheet as the camera sees it. The third number of `min` and `max` grows with distance. */
interface Image<T> {
  sheet: T;
  corners: Point[];
  min: Vec3;
  max: Vec3;
  visited?: boolean;
}

function imageOf<T extends Sheet>(sheet: T, camera: Camera): Image<T> {
  const { plane, outline = rectangle(plane.width, plane.height) } = sheet;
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
  return { sheet, corners, min, max };
}

function isBehind(a: Image<Sheet>, b: Image<Sheet>, camera: Camera): boolean {
  const apart =
    a.max[0] <= b.min[0] || b.max[0] <= a.min[0] || a.max[1] <= b.min[1] || b.max[1] <= a.min[1];
  if (apart || a.max[2] <= b.min[2]) return false;
  const shared = overlap(a.corners, b.corners);
  if (shared.length < 3) return false;
  const ray = camera.ray(...middleOf(shared));
  const distance = ({ sheet }: Image<Sheet>): number => sheet.plane.intersect(ray)?.distance ?? NaN;
  return distance(a) > distance(b) + 1e-9;
}

/**
 * Sorts sheets so that painting them in turn puts the nearer on top wherever two overlap. No order
 * does that for sheets that cut through each other, or overlap in a ring. Ties keep their order.
 */
export function paintOrder<T extends Sheet>(sheets: T[], camera: Camera): T[] {
  const images = sheets.map((sheet) => imageOf(sheet, camera));
  const order: T[] = [];
  const visit = (image: Image<T>): void => {
    image.visited = true;
    for (const other of images) if (!other.visited && isBehind(other, image, camera)) visit(other);
    order.push(image.sheet);
  };
  // With the farthest first, most pairs are told apart by their boxes alone.
  images.sort((a, b) => Math.fround(b.max[2]) - Math.fround(a.max[2]));
  for (const image of images) if (!image.visited) visit(image);
  return order;
}
