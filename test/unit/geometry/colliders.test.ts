import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as THREE from 'three';
import { toSolid } from '../../../src/world/picking/shapes.js';
import { scan, SolidTree } from '../../../src/world/picking/solid-tree.js';
import { Colliders } from '../../../src/world/picking/colliders.js';
import { CheckedPicker } from '../../../src/world/picking/picker.js';
import { assertNear, boxes, check, planes, rays, spheres, triple, v3 } from './arbitraries.js';

const threeRay = ({ origin, direction }) => new THREE.Ray(v3(origin), v3(direction));
const DOWN_Z: any = { origin: [0, 0, 5], direction: [0, 0, -1], far: Infinity };
const ball = (z = 0): any => ({ type: 'sphere', center: [0, 0, z], radius: 1 });

/** Compares a shape with where three says that a ray meets it, and the normal there. */
function agree(shape, ray, point, normalAt) {
  const solid = toSolid(shape);
  const distance = solid.distance(ray);
  if (!point) return assert.equal(distance, Infinity);
  assertNear(distance, point.distanceTo(v3(ray.origin)), 1e-5);
  assertNear(solid.normal(ray, distance), normalAt(point).toArray(), 1e-5);
}

function make() {
  const warnings: string[] = [];
  const warn = (message: string) => warnings.push(message);
  const colliders = new Colliders(warn);
  const addPicker = (picker) => colliders.pickers.add(new CheckedPicker(picker, warn));
  return { warnings, colliders, addPicker };
}

describe('shapes agree with three.js, from inside too', () => {
  it('for spheres', () =>
    check(
      fc.property(spheres, rays, (shape, ray) => {
        const sphere = new THREE.Sphere(v3(shape.center), shape.radius);
        const point = threeRay(ray).intersectSphere(sphere, new THREE.Vector3());
        agree(shape, ray, point, (at) => at.sub(sphere.center).normalize());
      }),
    ));

  it('for planes', () =>
    check(
      fc.property(planes, rays, (shape, ray) => {
        const normal = v3(shape.normal).normalize();
        const plane = new THREE.Plane().setFromNormalAndCoplanarPoint(normal, v3(shape.point));
        agree(shape, ray, threeRay(ray).intersectPlane(plane, new THREE.Vector3()), () => normal);
      }),
    ));

  it('for boxes under any matrix', () =>
    check(
      fc.property(boxes, rays, ({ min, max, matrix }, ray) => {
        const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
        const mesh = new THREE.Mesh(new THREE.BoxGeometry(), material);
        const local = new THREE.Matrix4().makeTranslation(v3(min).lerp(v3(max), 0.5));
        if (matrix) mesh.matrixWorld.fromArray(matrix);
        mesh.matrixWorld.multiply(local.scale(v3(max).sub(v3(min))));
        const [hit] = new THREE.Raycaster(v3(ray.origin), v3(ray.direction)).intersectObject(mesh);
        const normals = new THREE.Matrix3().getNormalMatrix(mesh.matrixWorld);
        const shape = { type: 'box', min, max, matrix };
        agree(shape, ray, hit?.point, () => hit.face!.normal.applyNormalMatrix(normals));
      }),
    ));
});

describe('the tree of solids', () => {
  const agreesWithScan = (shapes, someRays) => {
    const items = shapes.map((shape, rank) => ({ solid: toSolid(shape), rank }));
    const tree = new SolidTree();
    for (const item of items) tree.add(item);
    for (const ray of someRays) {
      const [a, b] = [{ distance: Infinity }, { distance: Infinity }] as any[];
      scan(items, ray, a);
      tree.search(ray, b);
      assert.deepEqual([b.item?.rank, b.distance], [a.item?.rank, a.distance]);
    }
  };

  it('finds what a plain scan finds', () => {
    const shapes = fc.array(fc.oneof(spheres, boxes), { maxLength: 80, size: 'max' });
    check(fc.property(shapes, fc.array(rays, { minLength: 10 }), agreesWithScan), 100);
  });

  it('also among tiles whose faces coincide, along an axis', () => {
    const tile = triple(-3, 3).map((at) => {
      const min = at.map(Math.round);
      return { type: 'box', min, max: min.map((n) => n + 2) };
    });
    const straight = fc.tuple(triple(-4, 4), fc.nat(2)).map(([at, axis]) => ({
      origin: at.map((n, i) => (i === axis ? 9 : Math.round(n))),
      direction: at.map((_, i) => (i === axis ? -1 : 0)),
    }));
    const someRays = fc.array(fc.oneof(straight, rays), { minLength: 10 });
    check(fc.property(fc.array(tile, { minLength: 30 }), someRays, agreesWithScan), 100);
  });
});

describe("a world's colliders", () => {
  it('give the nearest through any sequence of adding, moving and removing', () => {
    const shapes = fc.oneof(spheres, boxes, planes);
    const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(), shapes, rays), { minLength: 300 });
    check(
      fc.property(steps, (list) => {
        const { colliders } = make();
        const live: any[] = [];
        for (const [action, which, next, ray] of list) {
          if (action > 1 || !live.length) {
            const shape: any = { ...next };
            live.push({ shape, source: colliders.shapes.add(shape, shape) });
          } else if (action) {
            const { shape } = live[which % live.length];
            Object.assign(shape, next);
            colliders.shapes.invalidate(which % 3 ? shape : undefined);
          } else colliders.shapes.remove(live.splice(which % live.length, 1)[0].source);
          const nearest = Math.min(...live.map(({ shape }) => toSolid(shape).distance(ray)));
          const found = colliders.pick({ ...ray, far: Infinity });
          assert.equal(found?.distance ?? Infinity, nearest);
        }
      }),
      30,
    );
  });

  it('read only the shapes of the key that has moved, and try few others', () => {
    const { colliders } = make();
    let reads = 0;
    const centres = Array.from({ length: 5000 }, (_, n) => [
      (n % 71) * 3,
      Math.floor(n / 71) * 3,
      0,
    ]);
    const added = centres.map((centre, key) =>
      colliders.shapes.add(key, {
        ...ball(),
        get center() {
          reads++;
          return centre;
        },
      }),
    );
    let tries = 0;
    for (const { solid } of added) {
      const distance = solid.distance.bind(solid);
      solid.distance = (ray) => (tries++, distance(ray));
    }
    reads = 0;
    centres[4000].splice(0, 3, 0, 0, 2);
    colliders.shapes.invalidate(4000);
    assert.deepEqual([colliders.pick(DOWN_Z)!.key, reads], [4000, 2]);
    assert.ok(tries < 50, `${tries} shapes were tried`);
  });

  it('stay shallow while shapes come in a line, with a ray after each', () => {
    const { colliders } = make();
    for (let key = 0; key < 60_000; key++) {
      colliders.shapes.add(key, { ...ball(), center: [key * 3, 0, 0] });
      assert.equal(colliders.pick({ ...DOWN_Z, origin: [key * 3, 0, 5] })!.key, key);
    }
  });

  it('refuse a malformed shape, and say which field is wrong', () => {
    const { colliders, addPicker } = make();
    const box = { type: 'box', min: [0, 0, 0], max: [1, 1, 1] };
    for (const [shape, name, message] of [
      [undefined, 'TypeError', /sphere, box or plane/],
      [{ type: 'cone' }, 'TypeError', /not cone/],
      [{ ...ball(), radius: -1 }, 'RangeError', /radius/],
      [{ ...ball(), radius: '1' }, 'TypeError', /radius/],
      [{ ...ball(), center: [0, NaN, 0] }, 'TypeError', /center/],
      [{ ...box, max: [1, 1] }, 'TypeError', /max/],
      [{ ...box, min: [2, 0, 0] }, 'RangeError', /min/],
      [{ ...box, matrix: Array(16).fill(0) }, 'TypeError', /matrix/],
      [{ type: 'plane', point: [0, 0, 0], normal: [0, 0, 0] }, 'RangeError', /normal/],
    ] as any) {
      assert.throws(() => colliders.shapes.add('key', shape), { name, message });
    }
    assert.throws(() => addPicker({} as any), TypeError);
    assert.ok(colliders.empty);
  });

  it('keep the last good shape of one that is spoilt in place, and warn once', () => {
    const { colliders, warnings } = make();
    const shape = { ...ball(), type: ' Sphere', center: v3([0, 0, 0]) };
    colliders.shapes.add('ball', shape);
    const distances = [NaN, NaN, 2].map((z) => {
      shape.center.z = z;
      colliders.shapes.invalidate();
      return colliders.pick(DOWN_Z)!.distance;
    });
    assert.deepEqual([distances, warnings.length], [[4, 4, 2], 1]);
  });

  it('count a picker that throws or talks nonsense as a miss, and warn once', () => {
    const answers = [
      ...[7, 'hit', {}, [], Promise.resolve(null), { distance: 1 }],
      ...[NaN, -1, Infinity, '1'].map((distance) => ({ key: 1, distance })),
      ...[{ normal: [1, 2] }, { groups: 3 }].map((rest) => ({ key: 1, distance: 1, ...rest })),
    ];
    for (const picker of [() => assert.fail('broken'), ...answers.map((answer) => () => answer)]) {
      const { colliders, warnings, addPicker } = make();
      colliders.shapes.add('ball', ball());
      addPicker(picker as any);
      assert.deepEqual(
        [colliders.pick(DOWN_Z)!.key, colliders.pick(DOWN_Z)!.key],
        ['ball', 'ball'],
      );
      assert.equal(warnings.length, 1);
    }
  });

  it('take the nearest of shapes and pickers, whatever a picker does to its ray', () => {
    const { colliders, addPicker } = make();
    colliders.shapes.add('ball', ball());
    addPicker((ray) => (ray.origin.fill(9), { key: 'far', distance: 6 }));
    addPicker(() => ({ key: 0, distance: 3 }));
    const { key, position, normal } = colliders.pick(DOWN_Z)!;
    assertNear([key, ...position, ...normal], [0, 0, 0, 2, 0, 0, 1]);
    assert.deepEqual([colliders.hides(DOWN_Z, 2), colliders.hides(DOWN_Z, 3.5)], [false, true]);
  });
});
