import { BackSide, FrontSide, Triangle, Vector2, Vector3 } from 'three';
import type { BufferAttribute, Intersection, Material, Mesh, Ray } from 'three';
import { vertexAt } from './sliced-geometry.js';

/** A hit in the mesh's own space. */
export type TriangleHit = Pick<Intersection, 'point' | 'face' | 'faceIndex' | 'uv' | 'uv1'>;

const corners = new Triangle();
const point = new Vector3();

/** Which material draws the triangle that starts at a corner, unless none does. */
function materialIndexAt({ geometry, material }: Mesh, corner: number): number | undefined {
  const holds = ({ start, count }: { start: number; count: number }): boolean =>
    corner >= start && corner < start + count;
  if (!holds(geometry.drawRange)) return undefined;
  return Array.isArray(material) ? geometry.groups.find(holds)?.materialIndex : 0;
}

/** Where a ray, in the mesh's own space, meets the drawn side of one triangle in its pose. */
export function hitTriangle(mesh: Mesh, faceIndex: number, ray: Ray): TriangleHit | undefined {
  const { geometry, material } = mesh;
  const a = vertexAt(geometry, 3 * faceIndex);
  const b = vertexAt(geometry, 3 * faceIndex + 1);
  const c = vertexAt(geometry, 3 * faceIndex + 2);
  mesh.getVertexPosition(a, corners.a);
  mesh.getVertexPosition(b, corners.b);
  mesh.getVertexPosition(c, corners.c);
  if (!ray.intersectTriangle(corners.a, corners.b, corners.c, false, point)) return undefined;

  const materialIndex = materialIndexAt(mesh, 3 * faceIndex);
  if (materialIndex === undefined) return undefined;
  const drawnBy: Material | undefined = Array.isArray(material)
    ? material[materialIndex]
    : material;
  const normal = corners.getNormal(new Vector3());
  const culledBy = normal.dot(ray.direction) < 0 ? BackSide : FrontSide;
  if (drawnBy?.side === culledBy) return undefined;

  const weights = new Vector3();
  corners.getBarycoord(point, weights);
  const interpolate = (name: string): Vector2 | undefined => {
    const attribute = geometry.attributes[name] as BufferAttribute | undefined;
    if (!attribute?.array) return undefined;
    const at = (vertex: number): Vector2 => new Vector2().fromBufferAttribute(attribute, vertex);
    return at(a)
      .multiplyScalar(weights.x)
      .addScaledVector(at(b), weights.y)
      .addScaledVector(at(c), weights.z);
  };
  return {
    point: point.clone(),
    face: { a, b, c, normal, materialIndex },
    faceIndex,
    uv: interpolate('uv'),
    uv1: interpolate('uv1'),
  };
}
