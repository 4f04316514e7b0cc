// Our shortcuts must find what three.js finds by trying every triangle within fresh bounds.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { MeshBVH } from 'three-mesh-bvh';
import { SceneColliders } from '../../../src/adapters/three/scene-colliders.js';

const camera = new THREE.PerspectiveCamera();
const paint = (settings = {}) => new THREE.MeshBasicMaterial(settings);
const knot = (segments = 150) => new THREE.TorusKnotGeometry(1, 0.4, segments, 16);
const AHEAD = new THREE.Ray(new THREE.Vector3(0.01, 0.02, 9), new THREE.Vector3(0, 0, -1));

function collide(mesh: THREE.Object3D, renderer = {}) {
  const scene = new THREE.Scene().add(mesh);
  const sliced = { count: 0 };
  const onSliced = () => sliced.count++;
  const colliders = new SceneColliders({ scene, renderer, accepts: () => true, onSliced });
  function refresh() {
    scene.updateMatrixWorld();
    return colliders.refresh(camera);
  }
  async function untilSliced() {
    while (!sliced.count) await setTimeout(1);
  }
  refresh();
  const find = (query = {}) => colliders.find({ ray: AHEAD, far: Infinity, ...query });
  return { colliders, refresh, find, untilSliced };
}

function skinned() {
  const geometry = new THREE.CylinderGeometry(0.6, 0.6, 3, 12, 30);
  const { position } = geometry.attributes;
  const [indices, weights] = [[], []] as number[][];
  for (let vertex = 0; vertex < position.count; vertex++) {
    const along = ((position.getY(vertex) + 1.5) / 3) * 1.99;
    indices.push(Math.floor(along), Math.floor(along) + 1, 0, 0);
    weights.push(1 - (along % 1), along % 1, 0, 0);
  }
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(indices, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const mesh = new THREE.SkinnedMesh(geometry, paint()).translateX(0.3);
  const bones = [-1.5, 1.5, 1.5].map((y) => new THREE.Bone().translateY(y));
  mesh.add(bones[0].add(bones[1].add(bones[2])));
  mesh.bind(new THREE.Skeleton(bones));
  return mesh;
}

function morphing<T extends THREE.Mesh>(mesh: T, relative: boolean) {
  const { geometry } = mesh;
  geometry.morphTargetsRelative = relative;
  geometry.morphAttributes.position = [0.5, -1].map((turn) =>
    geometry.attributes.position
      .clone()
      .applyMatrix4(new THREE.Matrix4().makeRotationZ(turn).setPosition(turn, 0, 0)),
  );
  mesh.updateMorphTargets();
  return mesh;
}

const MESHES: Record<string, () => any> = {
  'a mesh of several slices': () => new THREE.Mesh(knot(), paint()),
  'one with no index': () => new THREE.Mesh(knot().toNonIndexed(), paint({ side: THREE.BackSide })),
  'one with groups, gaps and a draw range'() {
    const geometry = knot();
    geometry.addGroup(0, 4500, 0);
    geometry.addGroup(6000, Infinity, 1);
    geometry.setDrawRange(900, 12_000);
    return new THREE.Mesh(geometry, [paint(), paint({ side: THREE.DoubleSide })]);
  },
  "one with the game's own tree"() {
    const geometry = knot();
    geometry.boundsTree = new MeshBVH(geometry);
    return new THREE.Mesh(geometry, paint());
  },
  'an instanced mesh': () => new THREE.InstancedMesh(knot(20), paint(), 3),
  'a batched mesh'() {
    const mesh = new THREE.BatchedMesh(3, 1000, 3000, paint());
    const shape = mesh.addGeometry(knot(20));
    for (let count = 0; count < 3; count++) mesh.addInstance(shape);
    return mesh;
  },
  'a skinned mesh': skinned,
  'a morphed mesh': () => morphing(new THREE.Mesh(knot(30), paint()), false),
  'one that is both': () => morphing(skinned(), true),
};

const square = () => new THREE.PlaneGeometry();
const fatLine = () => new Line2(new LineGeometry().setPositions([0, 0, 0, 1, 0, 0]));

function twoShapes() {
  const mesh = new THREE.BatchedMesh(2, 100, 200, paint());
  mesh.addInstance(mesh.addGeometry(square()));
  mesh.addGeometry(square());
  return mesh;
}

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 9973 }).map((n) => min + ((max - min) * n) / 9973);
const vector = (min: number, max: number) =>
  fc.tuple(...[0, 1, 2].map(() => between(min, max))).map((xyz) => new THREE.Vector3(...xyz));

function pose(mesh: any, by: THREE.Vector3) {
  for (const bone of mesh.skeleton?.bones ?? []) bone.rotation.setFromVector3(by);
  if (mesh.morphTargetInfluences) mesh.morphTargetInfluences = [by.x, by.y];
  if (!mesh.setMatrixAt) return;
  mesh.setMatrixAt(1, new THREE.Matrix4().makeRotationX(by.z).setPosition(by));
  if (mesh.instanceMatrix) mesh.instanceMatrix.needsUpdate = true;
}

function byBruteForce(mesh: any, ray: THREE.Ray, far: number) {
  const owner = mesh.computeBoundingSphere ? mesh : mesh.geometry;
  const theirs = owner.boundingSphere;
  owner.boundingSphere = new THREE.Sphere(new THREE.Vector3(), 100);
  const [hit] = new THREE.Raycaster(ray.origin, ray.direction, 0, far).intersectObject(mesh);
  owner.boundingSphere = theirs;
  return hit;
}

describe("a scene's colliders", () => {
  for (const [name, create] of Object.entries(MESHES)) {
    it(`find what three.js does in ${name}`, async () => {
      const mesh = create();
      const { colliders, refresh, find } = collide(mesh);
      let hits = 0;
      const inputs = [vector(-1.2, 1.2), vector(0.5, 2), vector(-6, 6), vector(-1, 1)] as const;
      const agrees = fc.asyncProperty(
        ...inputs,
        between(2, 14),
        async (by, scale, from, to, far) => {
          pose(mesh, by);
          mesh.rotation.setFromVector3(by);
          mesh.scale.copy(scale).setX(by.y < 0 ? -scale.x : scale.x);
          refresh();
          const ray = new THREE.Ray(from, to.clone().sub(from).normalize());
          const [ours, theirs] = [find({ ray, far }), byBruteForce(mesh, ray, far)];
          assert.equal(!!ours, !!theirs);
          if (!ours) return;
          assert.ok(Math.abs(ours.distance - theirs.distance) < 1e-6);
          assert.ok(ours.uv!.distanceTo(theirs.uv!) < 1e-4);
          // Slices are made meanwhile, so rays meet the mesh at every stage.
          if (++hits % 4 === 0) await setTimeout(1);
        },
      );
      await fc.assert(agrees, { seed: 7, numRuns: 150, unbiased: true });
      colliders.dispose();
      assert.ok(hits > 30, `only ${hits} rays hit`);
    });
  }

  it('are exact at once in a large mesh, quick later, and leave its geometry alone', async () => {
    const geometry = new THREE.PlaneGeometry(4, 4, 90, 90);
    const before = JSON.stringify([geometry.index!.array, Object.keys(geometry)]);
    const { find, untilSliced } = collide(new THREE.Mesh(geometry, paint()));
    assert.equal(find({ quick: true }), undefined);
    assert.equal(find()?.distance.toFixed(3), '9.000');
    await untilSliced();
    assert.equal(find({ quick: true })?.distance.toFixed(3), '9.000');
    assert.equal(JSON.stringify([geometry.index!.array, Object.keys(geometry)]), before);
    assert.deepEqual([geometry.boundingBox, geometry.boundingSphere], [null, null]);
  });

  it('follow a large geometry that is edited, with no wait for new slices', async () => {
    const geometry = new THREE.PlaneGeometry(4, 4, 90, 90);
    const { colliders, refresh, find, untilSliced } = collide(new THREE.Mesh(geometry, paint()));
    find();
    await untilSliced();
    geometry.translate(0, 0, 5);
    refresh();
    assert.equal(find({ quick: true })?.distance.toFixed(3), '4.000');
    colliders.dispose();
  });

  it('pass over a geometry whose arrays were dropped, or that has none', () => {
    const dropped = new THREE.BoxGeometry();
    dropped.attributes.position.array = null as never;
    const group = new THREE.Group().add(new THREE.Mesh(dropped), new THREE.Mesh());
    assert.equal(collide(group).find(), undefined);
  });

  it('clip as the renderer does', () => {
    const [keeps, cuts] = [1, -1].map((by) => new THREE.Plane(new THREE.Vector3(0, 1, 0), by));
    const isHit = (material: THREE.Material, renderer: object) =>
      !!collide(new THREE.Mesh(new THREE.PlaneGeometry(), material), renderer).find();
    const local = { localClippingEnabled: true };
    const clippingPlanes = [keeps, cuts];
    assert.equal(isHit(paint({ clippingPlanes }), local), false);
    assert.equal(isHit(paint({ clippingPlanes }), { localClippingEnabled: false }), true);
    assert.equal(isHit(paint({ clippingPlanes, clipIntersection: true }), local), true);
    assert.equal(isHit(paint(), { clippingPlanes }), false);
    assert.equal(isHit(new THREE.ShaderMaterial(), { clippingPlanes }), true);
  });

  const CHANGES: Record<string, (mesh: any) => unknown> = {
    move: (mesh) => mesh.translateX(1),
    bone: (mesh) => mesh.skeleton.bones[2].rotateX(1),
    'morph weight': (mesh) => (mesh.morphTargetInfluences[1] = 1),
    'edit of vertices': (mesh) => (mesh.geometry.attributes.position.needsUpdate = true),
    'edit of weights': (mesh) => (mesh.geometry.attributes.skinWeight.needsUpdate = true),
    'edit of a morph': (mesh) => (mesh.geometry.morphAttributes.position[0].needsUpdate = true),
    'draw range': (mesh) => mesh.geometry.setDrawRange(0, 3),
    material: (mesh) => (mesh.material = paint({ transparent: true })),
    hiding: (mesh) => (mesh.visible = false),
    layer: (mesh) => mesh.layers.set(2),
    'new mesh': (mesh) => mesh.add(new THREE.Mesh()),
    removal: (mesh) => mesh.removeFromParent(),
  };
  for (const [name, change] of Object.entries(CHANGES)) {
    it(`report a change once: ${name}`, () => {
      const mesh = morphing(skinned(), true);
      const { refresh } = collide(mesh);
      assert.equal(refresh(), false);
      change(mesh);
      assert.deepEqual([refresh(), refresh()], [true, false]);
    });
  }

  const RESHAPINGS: Record<string, [() => any, (mesh: any) => unknown]> = {
    "a batched instance's geometry": [twoShapes, (mesh) => mesh.setGeometryIdAt(0, 1)],
    "a batched instance's removal": [twoShapes, (mesh) => mesh.deleteInstance(0)],
    "a batched geometry's vertices": [twoShapes, (mesh) => mesh.setGeometryAt(0, square())],
    'new instance matrices': [
      MESHES['an instanced mesh'],
      (mesh) => (mesh.instanceMatrix = mesh.instanceMatrix.clone()),
    ],
    'a group': [
      MESHES['one with groups, gaps and a draw range'],
      (mesh) => (mesh.geometry.groups[0].count = 3),
    ],
    "a fat line's points": [fatLine, (mesh) => mesh.geometry.setPositions([0, 0, 0, 0, 1, 0])],
    "a fat line's width": [fatLine, (mesh) => (mesh.material.linewidth = 9)],
  };
  for (const [name, [create, change]] of Object.entries(RESHAPINGS)) {
    it(`report a change once: ${name}`, () => {
      const mesh = create();
      const { refresh } = collide(mesh);
      assert.equal(refresh(), false);
      change(mesh);
      assert.deepEqual([refresh(), refresh()], [true, false]);
    });
  }

  it('warn once of a mesh whose raycast throws, and still find the others', (test) => {
    const warn = test.mock.method(console, 'warn', () => {});
    const [broken, off, sound] = [2, 1, 0].map((z) => new THREE.Mesh(square()).translateZ(z));
    broken.raycast = () => assert.fail('broken');
    off.raycast = null as never;
    const { find } = collide(new THREE.Group().add(broken, off, sound));
    assert.deepEqual([find()?.object === sound, find()?.object === sound], [true, true]);
    assert.equal(warn.mock.callCount(), 1);
  });

  it('hide nothing with glass, added light or a stencil, whatever a pass swaps in', () => {
    const hides = (material: THREE.Material, swapped = material) => {
      const mesh = new THREE.Mesh(square(), material);
      const { find } = collide(mesh);
      mesh.material = swapped;
      return !!find({ opaqueOnly: true });
    };
    const glass = Object.assign(paint(), { _transmission: 1 });
    assert.equal(hides(paint()), true);
    assert.equal(hides(glass), false);
    assert.equal(hides(glass, paint()), false);
    assert.equal(hides(paint({ blending: THREE.AdditiveBlending })), false);
    assert.equal(hides(paint({ stencilWrite: true, stencilFunc: THREE.EqualStencilFunc })), false);
  });
});
