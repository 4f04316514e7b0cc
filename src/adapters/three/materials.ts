// What a material makes of a mesh: where it is drawn, and what it hides.
import { AdditiveBlending, AlwaysStencilFunc, Material } from 'three';
import type { Intersection, Mesh, Object3D, Plane, Texture, Vector3 } from 'three';
import type { ChangeDetector } from './change-detector.js';
import { parentsOf } from './scene-graph.js';
import { readTexel } from './texels.js';

/** The settings of a `WebGLRenderer` that clip. */
export interface Clipping {
  clippingPlanes?: readonly Plane[];
  localClippingEnabled?: boolean;
}

/** A material, or the `ClippingGroup` of a `WebGPURenderer`. */
interface Clipper {
  clippingPlanes?: readonly Plane[] | null;
  clipIntersection?: boolean;
}

/** With the settings that only some kinds of material have. */
export type AnyMaterial = Material & {
  map?: Texture | null;
  alphaMap?: Texture | null;
  transmission?: number;
  /** Glass that refracts by itself, as drei's does, leaves `transmission` at 0 to spare three's pass. */
  _transmission?: number;
  isShaderMaterial?: boolean;
  wireframe?: boolean;
  /** A `ShaderMaterial` is clipped only if it says so. */
  clipping?: boolean;
};

export function materialAt({ object, face }: Intersection): AnyMaterial | undefined {
  const { material } = object as Mesh;
  return Array.isArray(material) ? material[face?.materialIndex ?? 0] : material;
}

/** With no depth test, WebGL writes no depth either. */
export const writesDepth = (material: Material): boolean =>
  material.depthWrite && material.depthTest;

export const isGlass = (material: AnyMaterial): boolean =>
  !!(material.transmission || material._transmission);

export const hasOwnShader = (material: AnyMaterial): boolean =>
  !!material.isShaderMaterial || material.onBeforeCompile !== Material.prototype.onBeforeCompile;

/** A grid or a line of text is clear wherever its shader says, which may also move its vertices. */
export const hasUnknownShape = (material: AnyMaterial | undefined): boolean =>
  !!material?.transparent && hasOwnShader(material) && !isGlass(material);

/** The stencil buffer, which script cannot read, decides where it is drawn. */
const isMasked = (material: Material): boolean =>
  material.stencilWrite && material.stencilFunc !== AlwaysStencilFunc;

/** Whether it hides what is behind it, wherever it is drawn. */
export const isOpaque = (material: AnyMaterial): boolean =>
  writesDepth(material) &&
  material.colorWrite &&
  !material.transparent &&
  !material.alphaHash &&
  !material.wireframe &&
  material.blending !== AdditiveBlending &&
  !isGlass(material) &&
  !isMasked(material);

function clips({ clippingPlanes, clipIntersection }: Clipper, point: Vector3): boolean {
  if (!clippingPlanes?.length) return false;
  const isBehind = (plane: Plane): boolean => plane.distanceToPoint(point) < 0;
  return clipIntersection ? clippingPlanes.every(isBehind) : clippingPlanes.some(isBehind);
}

export const isClippingGroup = (object: Object3D): object is Object3D & Clipper =>
  'isClippingGroup' in object && 'enabled' in object && !!object.enabled;

/** Whether a clipping plane removes the point that was hit. */
export function isClipped(hit: Intersection, material: AnyMaterial, renderer: Clipping): boolean {
  if (material.clipping === false) return false;
  return (
    clips(renderer, hit.point) ||
    (renderer.localClippingEnabled !== false && clips(material, hit.point)) ||
    parentsOf(hit.object).some((group) => isClippingGroup(group) && clips(group, hit.point))
  );
}

const GREEN = 1;
const ALPHA = 3;

/** What `alphaTest` does to the point that was hit. It is unknown if a texture cannot be read. */
export function testAlpha(hit: Intersection, material: AnyMaterial): 'kept' | 'cut' | 'unknown' {
  if (!material.alphaTest) return 'kept';
  // Only its shader knows the alpha of a `ShaderMaterial`.
  if (!('map' in material)) return 'unknown';
  const read = (texture: Texture | null | undefined, channel: number): number =>
    texture ? (readTexel(texture, [hit.uv, hit.uv1][texture.channel])?.[channel] ?? NaN) : 1;
  const alpha = material.opacity * read(material.map, ALPHA) * read(material.alphaMap, GREEN);
  if (Number.isNaN(alpha)) return 'unknown';
  return alpha < material.alphaTest ? 'cut' : 'kept';
}

export function watchClipping(changes: ChangeDetector, clipper: Clipper): void {
  if (!clipper.clippingPlanes) return;
  changes.add(clipper.clipIntersection);
  for (const { normal, constant } of clipper.clippingPlanes) {
    changes.addAll([normal.x, normal.y, normal.z, constant]);
  }
}

function watchTexture(changes: ChangeDetector, texture: Texture | null | undefined): void {
  if (!texture) return;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  changes.add(texture);
  changes.add(texture.version);
  changes.addAll(texture.matrix.elements);
}

/** Notes what the functions above read of a material, but for `isOpaque`. */
export function watchMaterial(changes: ChangeDetector, material: AnyMaterial): void {
  changes.add(material.visible && material.side);
  watchClipping(changes, material);
  if (!material.alphaTest) return;
  changes.add(material.alphaTest);
  changes.add(material.opacity);
  watchTexture(changes, material.map);
  watchTexture(changes, material.alphaMap);
}
