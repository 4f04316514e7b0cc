import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as THREE from 'three';
import { Camera } from '../../../src/world/math/camera.js';
import { along, multiply, toMatrix, transform } from '../../../src/world/math/vectors.js';
import { assertNear, between, cameras, check, modelOf, poses, triple, v3 } from './arbitraries.js';

const ndc = between(-1.5, 1.5);

describe('a camera', () => {
  it('casts a unit ray from the near plane, all of which projects to its pixel', () =>
    check(
      fc.property(cameras, ndc, ndc, between(0.01, 40), ({ camera, project }, x, y, distance) => {
        const ray = camera.ray(x, y);
        const [start, later] = [ray.origin, along(ray, distance)].map(project);
        assertNear([start.x, start.y, start.z, later.x, later.y], [x, y, -1, x, y]);
        assertNear(Math.hypot(...ray.direction), 1);
        assert.ok(later.z > -1 && later.w > 0);
      }),
    ));

  it('ends its rays on the far plane, if it has one', () =>
    check(
      fc.property(cameras, ndc, ndc, ({ camera, project, far }, x, y) => {
        const ray = camera.ray(x, y);
        if (far === Infinity) assert.ok(ray.far > 1e9);
        else assertNear(project(along(ray, ray.far)).z, 1);
      }),
    ));

  it('finds the ray to any point that is past the near plane, and to no other', () =>
    check(
      fc.property(cameras, triple(-9, 9), ({ camera, project }, point) => {
        const { z, w } = project(point);
        const ray = camera.rayTo(point);
        assert.equal(!!ray, w > 0 && z > -1);
        if (ray) assertNear(along(ray, v3(point).distanceTo(v3(ray.origin))), point);
      }),
    ));

  it('maps to CSS pixels with a matrix that can be inverted, and has nearer things higher', () =>
    check(
      fc.property(cameras, triple(-1, 0.9), ({ camera, unproject }, [x, y, z]) => {
        const toCss = multiply(camera.cssLens(800, 600), camera.view);
        const [near, far] = [z, z + 0.05].map((depth) => {
          const point = transform(toCss, unproject(x, y, depth), 1);
          assert.ok(point[3] > 0);
          return point.map((n) => n / point[3]);
        });
        assertNear(near.slice(0, 2), [400 * (1 + x), 300 * (1 - y)]);
        assert.ok(near[2] > far[2]);
        assert.ok(toMatrix(toCss));
      }),
    ));

  it("agrees with three's Raycaster and Vector3.project when made from attributes", () => {
    const lenses = fc.record({
      position: triple(-9, 9),
      target: triple(-9, 9),
      fov: between(10, 150),
      orthoHeight: fc.oneof(fc.constant(0), between(1, 20)),
      near: between(0.01, 2),
    });
    check(
      fc.property(lenses, between(0.4, 3), ndc, ndc, (lens, aspect, x, y) => {
        const top = lens.orthoHeight / 2;
        const three = top
          ? new THREE.OrthographicCamera(-top * aspect, top * aspect, top, -top, lens.near)
          : new THREE.PerspectiveCamera(lens.fov, aspect, lens.near);
        three.position.set(...lens.position);
        three.lookAt(...lens.target);
        three.updateMatrixWorld();
        const caster = new THREE.Raycaster();
        caster.setFromCamera(new THREE.Vector2(x, y), three);
        const ray = Camera.lookingAt(lens, aspect)!.ray(x, y);
        assertNear(ray.direction, caster.ray.direction.toArray());
        assertNear(v3(ray.origin).project(three).toArray(), [x, y, -1]);
      }),
    );
  });

  it('looks straight down with -z at the top, and cannot stand on its target', () => {
    const lens = { position: [0, 5, 0], target: [0, 0, 0], fov: 90, orthoHeight: 0, near: 1 };
    assertNear(Camera.lookingAt(lens as any, 1)!.ray(1, 1).origin, [1, 4, -1]);
    assert.equal(Camera.lookingAt({ ...lens, target: [0, 5, 0] } as any, 1), undefined);
  });
});

describe('a matrix', () => {
  it('is accepted at any sensible scale and distance, and is copied', () =>
    check(
      fc.property(poses, between(-6, 6), between(0, 7), (pose, scale, distance) => {
        const { elements } = modelOf({
          ...pose,
          position: pose.position.map((n) => n * 10 ** distance),
          scale: pose.scale.map((n) => n * 10 ** Math.max(scale, distance - 10)),
        });
        assert.deepEqual(toMatrix(elements), elements);
        assert.notEqual(toMatrix(elements), elements);
      }),
    ));

  it('is refused if it is singular, though rounding has left it a determinant', () =>
    check(
      fc.property(poses, poses, (a, b) => {
        const flattened = modelOf(a).scale(v3([1, 1, 0]));
        assert.equal(toMatrix(flattened.multiply(modelOf(b)).elements), undefined);
      }),
    ));
});
