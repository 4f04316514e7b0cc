import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as THREE from 'three';
import { paintOrder } from '../../../src/world/math/paint-order.js';
import { compose, Plane } from '../../../src/world/math/plane.js';
import { transform } from '../../../src/world/math/vectors.js';
import { assertNear, between, cameras, check, modelOf, panels } from './arbitraries.js';
import { poses, rays, triple, v3 } from './arbitraries.js';

const GRID = [0.02, 0.2, 0.4, 0.6, 0.8, 0.98].flatMap((u, _, all) => all.map((v) => [u, v]));

function isIn(polygon, x, y) {
  return polygon.every(([x0, y0], index) => {
    const [x1, y1] = polygon[(index + 1) % polygon.length];
    return (x1 - x0) * (y - y0) >= (y1 - y0) * (x - x0);
  });
}

describe("a panel's plane", () => {
  it("is posed as three's XYZ order poses an object", () =>
    check(
      fc.property(poses, (pose) =>
        assertNear(compose(pose.position, pose.rotation, pose.scale), modelOf(pose).elements),
      ),
    ));

  it('gives back any pixel, on it or beyond its edge, through any camera', () =>
    check(
      fc.property(cameras, panels, triple(-500, 900), (view, { plane, pointAt }, [x, y]) => {
        const seen = view.project(pointAt(x, y));
        fc.pre(seen.w > 0 && seen.z > -1);
        const hit = plane.intersect(view.camera.ray(seen.x, seen.y))!;
        assertNear([hit.x, hit.y], [x, y], 1e-4);
        const drawn = transform(plane.matrix, [x - plane.width / 2, y - plane.height / 2, 0], 1);
        assertNear(drawn, [...pointAt(x, y), 1]);
      }),
    ));

  it("is hit where three's Raycaster hits a mesh of its size", () =>
    check(
      fc.property(panels, rays, ({ plane, model, ppu }, ray) => {
        const { width, height } = plane;
        const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
        const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), material);
        mesh.matrixWorld.copy(model).scale(v3([width / ppu, height / ppu, 1]));
        const [theirs] = new THREE.Raycaster(v3(ray.origin), v3(ray.direction)).intersectObject(
          mesh,
        );
        const hit = plane.intersect(ray);
        assert.equal(!!hit && plane.contains(hit), !!theirs);
        if (!theirs) return;
        const { distance, uv } = theirs;
        assertNear(
          [hit!.distance, hit!.x, hit!.y],
          [distance, uv!.x * width, (1 - uv!.y) * height],
        );
      }),
      1000,
    ));

  it('is seen wherever it is in the frustum, and is cut at the near and far planes', () =>
    check(
      fc.property(cameras, panels, ({ camera, project }, { plane, pointAt }) => {
        const sight = plane.visiblePart(camera);
        for (const [u, v] of GRID) {
          const pixel = [u * plane.width, v * plane.height] as const;
          const { x, y, z, w } = project(pointAt(...pixel));
          const inDepth = w > 0 && Math.abs(z) < 1;
          if (inDepth && Math.abs(x) < 1 && Math.abs(y) < 1) assert.ok(sight);
          if (sight) assert.equal(!sight.outline || isIn(sight.outline, ...pixel), inDepth);
        }
      }),
      1000,
    ));

  it('is cut at the sides of the frustum too, if that is asked for', () =>
    check(
      fc.property(cameras, panels, ({ camera, project }, { plane, pointAt }) => {
        const sight = plane.visiblePart(camera, true);
        for (const [u, v] of GRID) {
          const pixel = [u * plane.width, v * plane.height] as const;
          const { x, y, z, w } = project(pointAt(...pixel));
          const inside = w > 0 && [x, y, z].every((number) => Math.abs(number) < 1);
          assert.equal(!!sight && (!sight.outline || isIn(sight.outline, ...pixel)), inside);
        }
      }),
      1000,
    ));

  it('shows its front to +z, or to -z in a left-handed world, mirrored or not', () =>
    check(
      fc.property(cameras, poses, fc.nat(3), ({ camera, leftHanded }, pose, mirror) => {
        const scale = pose.scale.map((n, axis) => (axis === mirror ? -n : n));
        const model = modelOf({ ...pose, scale });
        const plane = Object.assign(new Plane(), { width: 300, height: 200 });
        plane.place(model.elements, 100);
        const [sight, ray] = [plane.visiblePart(camera), camera.rayTo(plane.centre)];
        fc.pre(!!sight && !!ray);
        const towards = v3([0, 0, 1]).transformDirection(model).dot(v3(ray!.direction)) < 0;
        assert.equal(sight!.front, towards !== leftHanded);
      }),
    ));

  it('is upright and reads the right way round as a billboard', () =>
    check(
      fc.property(cameras, poses, triple(-0.9, 0.9), ({ camera, project, unproject }, pose, at) => {
        const plane = Object.assign(new Plane(), { width: 300, height: 200 });
        plane.place(compose(unproject(...at), pose.rotation, pose.scale), 100, camera);
        const [a, b] = [plane.pointAt(0, 0), plane.pointAt(300, 0)].map(project);
        const c = project(plane.pointAt(0, 200));
        assertNear([b.y, b.z, c.x, c.z], [a.y, a.z, a.x, a.z]);
        assert.ok(b.x > a.x && c.y < a.y && plane.visiblePart(camera)!.front);
      }),
    ));
});

describe('the order of painting', () => {
  it('puts the nearer on top at every pixel, for sheets that do not cut each other', () => {
    // Parallel sheets of any size, where the nearest centre is often not the nearest sheet.
    const sheets = fc.array(fc.tuple(triple(-4, 4), between(100, 1500), between(100, 1500)), {
      minLength: 2,
      maxLength: 8,
    });
    let compared = 0;
    check(
      fc.property(cameras, triple(-180, 180), sheets, ({ camera }, rotation, list) => {
        const all = list.map(([position, width, height]) => {
          const plane = Object.assign(new Plane(), { width, height });
          plane.place(compose(position, rotation, [1, 1, 1]), 100);
          return { plane, ...plane.visiblePart(camera) };
        });
        const seen = all.filter((sheet) => 'front' in sheet);
        const order = paintOrder(seen, camera);
        assert.deepEqual(new Set(order), new Set(seen));
        for (const [u, v] of GRID) {
          const ray = camera.ray(2 * u - 1, 2 * v - 1);
          const distances = order.flatMap(({ plane }) => {
            const hit = plane.intersect(ray);
            return hit && plane.contains(hit) && hit.distance < ray.far ? hit.distance : [];
          });
          if (distances.length > 1) compared++;
          assert.deepEqual(
            distances,
            distances.toSorted((a, b) => b - a),
          );
        }
      }),
    );
    assert.ok(compared > 500, `only ${compared} pixels had two sheets`);
  });
});
