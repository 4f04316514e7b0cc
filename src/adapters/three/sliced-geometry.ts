// Narrows a geometry down to the few triangles that a ray may hit. The work of preparing for that
// is cut into slices of consecutive triangles, each of which takes a small part of a frame.
import { Box3, BufferGeometry, DoubleSide, Vector3 } from 'three';
import type { BufferAttribute, InterleavedBufferAttribute, Ray } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { ChangeDetector } from './change-detector.js';
import { Extent } from './pose.js';
import type { Pose } from './pose.js';

/** A tree of this many triangles takes about two milliseconds to build. */
const RIGID_SLICE = 2048;
/** Posed triangles have no tree, and a ray that meets a slice's box is tried on all of them. */
const POSED_SLICE = 128;
/** With fewer triangles, trying each is about as quick as a tree. */
const WORTH_A_TREE = 128;
/** Going through this many triangles is no stall. */
const FEW = 8192;

type Tree = Pick<MeshBVH, 'raycast'>;

interface Slice {
  first: number;
  end: number;
  extent: Extent;
  tree?: Tree;
}

/** A ray in the geometry's own space, and what to do with each triangle that it may hit. */
export interface Search {
  ray: Ray;
  far: number;
  pose: Pose;
  /** If false, a large part that has not been sliced yet is passed over. */
  exact: boolean;
  tryTriangle(triangle: number): void;
}

const entry = new Vector3();
const box = new Box3();

export function meetsBox({ ray, far }: Pick<Search, 'ray' | 'far'>, bounds: Box3): boolean {
  if (bounds.containsPoint(ray.origin)) return true;
  return !!ray.intersectBox(bounds, entry) && entry.distanceTo(ray.origin) <= far;
}

/** The tree that the game has built with three-mesh-bvh, if it has. */
const treeOf = (geometry: BufferGeometry): Tree | undefined =>
  (geometry.boundsTree as Tree | null | undefined) ?? undefined;

/** The vertex at a corner, with three corners to each triangle. */
export const vertexAt = ({ index }: BufferGeometry, corner: number): number =>
  index ? index.getX(corner) : corner;

export function watchAttribute(
  changes: ChangeDetector,
  attribute: BufferAttribute | InterleavedBufferAttribute | null | undefined,
): void {
  changes.add(attribute);
  if (attribute) changes.add(('data' in attribute ? attribute.data : attribute).version);
}

/** Notes all that the slices of a geometry depend on. */
export function watchGeometry(changes: ChangeDetector, geometry: BufferGeometry): void {
  const { attributes, morphAttributes } = geometry;
  watchAttribute(changes, attributes.position);
  watchAttribute(changes, geometry.index);
  changes.add(treeOf(geometry));
  if (attributes.skinIndex) {
    watchAttribute(changes, attributes.skinIndex);
    watchAttribute(changes, attributes.skinWeight);
  }
  morphAttributes.position?.forEach((target) => watchAttribute(changes, target));
}

/** The slices of a geometry as it was when this was made. It never changes the geometry. */
export class SlicedGeometry {
  /** It replaces an earlier one, so its geometry may go on changing and never be sliced. */
  readonly edited: boolean;
  readonly #geometry: BufferGeometry;
  readonly #posed: boolean;
  readonly #changes = new ChangeDetector();
  readonly #slices: Slice[] = [];
  readonly #extent = new Extent();
  readonly #count: number = 0;
  #sliced = 0;
  #stale = false;

  constructor(geometry: BufferGeometry, posed: boolean, edited: boolean) {
    this.#geometry = geometry;
    this.#posed = posed;
    this.edited = edited;
    watchGeometry(this.#changes, geometry);
    this.#changes.finish();

    const { index, attributes } = geometry;
    const position = attributes.position as BufferAttribute | undefined;
    // A game may drop its arrays once they are on the GPU.
    if (!position?.array || (index && !index.array)) return;
    this.#count = Math.floor((index ?? position).count / 3);
    if (posed) return;
    this.#extent.rest.setFromBufferAttribute(position);
    const tree = treeOf(geometry);
    if (tree || this.#count < WORTH_A_TREE) {
      this.#append({ first: 0, end: this.#count, extent: this.#extent, tree });
    }
  }

  /** Whether the geometry has changed since. */
  get stale(): boolean {
    watchGeometry(this.#changes, this.#geometry);
    this.#stale ||= this.#changes.finish();
    return this.#stale;
  }

  get complete(): boolean {
    return this.#sliced === this.#count;
  }

  addSlice(): void {
    const first = this.#sliced;
    const end = Math.min(first + (this.#posed ? POSED_SLICE : RIGID_SLICE), this.#count);
    this.#append(this.#posed ? this.#posedSlice(first, end) : this.#rigidSlice(first, end));
  }

  /** A box around all of it. That of a posed geometry is unknown until it has been sliced. */
  bounds(pose: Pose, exact: boolean): Box3 | undefined {
    if (this.#posed && !this.#passesOver(exact)) while (!this.complete) this.addSlice();
    return this.#posed && !this.complete ? undefined : this.#extent.boxIn(pose, new Box3());
  }

  search(search: Search): void {
    for (const { first, end, extent, tree } of this.#slices) {
      if (!meetsBox(search, this.#posed ? extent.boxIn(search.pose, box) : extent.rest)) continue;
      if (!tree) tryEach(search, first, end);
      for (const hit of tree?.raycast(search.ray, DoubleSide, 0, search.far) ?? []) {
        search.tryTriangle(hit.faceIndex!);
      }
    }
    if (!this.#passesOver(search.exact)) tryEach(search, this.#sliced, this.#count);
  }

  #passesOver(exact: boolean): boolean {
    return !exact && !this.edited && this.#count - this.#sliced > FEW;
  }

  #append(slice: Slice): void {
    this.#slices.push(slice);
    this.#sliced = slice.end;
  }

  #posedSlice(first: number, end: number): Slice {
    const extent = new Extent();
    for (let corner = 3 * first; corner < 3 * end; corner++) {
      extent.addVertex(this.#geometry, vertexAt(this.#geometry, corner));
    }
    this.#extent.add(extent);
    return { first, end, extent };
  }

  #rigidSlice(first: number, end: number): Slice {
    const { index, attributes } = this.#geometry;
    // The same triangles without the groups, which would leave gaps in the tree.
    const plain = new BufferGeometry().setIndex(index);
    plain.setAttribute('position', attributes.position!);
    const range = { start: 3 * first, count: 3 * (end - first) };
    // A tree that is not indirect reorders the index.
    const tree = new MeshBVH(plain, { range, indirect: true, verbose: false });
    const extent = new Extent();
    tree.getBoundingBox(extent.rest);
    return { first, end, extent, tree };
  }
}

function tryEach(search: Search, first: number, end: number): void {
  for (let triangle = first; triangle < end; triangle++) search.tryTriangle(triangle);
}
