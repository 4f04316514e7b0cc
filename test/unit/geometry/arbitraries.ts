// Random cameras, poses and shapes. The matrices come from three.js, so that it is the judge.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as THREE from 'three';
import { Camera } from '../../../src/world/math/camera.js';
import { compose, Plane } from '../../../src/world/math/plane.js';

export const check = (property, numRuns = 300) => fc.assert(property, { seed: 4, numRuns });

/** Evenly spread, where `fc.double` crowds around zero. */
export const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((n) => min + ((max - min) * n) / 1e6);
export const triple = (min: number, max: number) =>
  fc.tuple(between(min, max), between(min, max), between(min, max));

export function assertNear(actual, expected, tolerance = 1e-6) {
  const [a, b] = [actual, expected].map((value) => (value.length ? [...value] : [value]));
  const close = (n, i) => Math.abs(n - b[i]) <= tolerance * Math.max(1, Math.abs(b[i]));
  assert.ok(a.length === b.length && a.every(close), `${a} is not near ${b}`);
}

export const v3 = (numbers) => new THREE.Vector3(...numbers);

export const modelOf = ({ position, rotation, scale = [1, 1, 1] }) =>
  new THREE.Matrix4().compose(
    v3(position),
    new THREE.Quaternion().setFromEuler(new THREE.Euler(...rotation.map(THREE.MathUtils.degToRad))),
    v3(scale),
  );

export const poses = fc.record({
  position: triple(-4, 4),
  rotation: triple(-180, 180),
  scale: triple(0.3, 3),
});

/** What each convention does to the depth of OpenGL's: z' = a·z + b·w. */
const DEPTHS = { gl: [1, 0], 'zero-to-one': [0.5, 0.5], reversed: [-0.5, 0.5] };

function build({ ortho, infinite, leftHanded, depthRange, near, depth, size, shift, ...pose }) {
  const projection = new THREE.Matrix4();
  if (ortho) near -= 3;
  const unit = ortho ? 6 : near;
  const [left, right, top, bottom] = [
    shift[0] - size[0],
    shift[0] + size[0],
    shift[1] + size[1],
    shift[1] - size[1],
  ].map((n) => n * unit);
  let far = near + depth;
  projection[ortho ? 'makeOrthographic' : 'makePerspective'](left, right, top, bottom, near, far);
  if (infinite && !ortho) {
    [projection.elements[10], projection.elements[14], far] = [-1, -2 * near, Infinity];
  }
  const world = modelOf(pose as any);
  const view = world.clone().invert();
  /** From the world to OpenGL's clip space, whichever convention the camera is given in. */
  const toClip = projection.clone().multiply(view);
  const [a, b] = DEPTHS[depthRange];
  projection.premultiply(new THREE.Matrix4().set(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, a, b, 0, 0, 0, 1));
  if (leftHanded) {
    // The mirror image of the same scene, seen by a camera that looks along +z.
    const flip = new THREE.Matrix4().makeScale(1, 1, -1);
    projection.multiply(flip);
    view.premultiply(flip).multiply(flip);
    toClip.multiply(flip);
    world.premultiply(flip);
  }
  const camera = new Camera(view.elements, projection.elements, depthRange);
  const project = (point) => {
    const { x, y, z, w } = new THREE.Vector4(...point, 1).applyMatrix4(toClip);
    return { x: x / w, y: y / w, z: z / w, w };
  };
  const unproject = (x, y, z) => v3([x, y, z]).applyMatrix4(toClip.clone().invert()).toArray();
  return { camera, project, unproject, far, leftHanded };
}

/** Perspective and orthographic, off-centre, with any kind of near and far plane, depth and hand. */
export const cameras = fc
  .record({
    ortho: fc.boolean(),
    infinite: fc.boolean(),
    leftHanded: fc.boolean(),
    depthRange: fc.constantFrom(...Object.keys(DEPTHS)),
    near: between(0.05, 4),
    depth: between(5, 50),
    size: triple(0.3, 1.5),
    shift: triple(-0.5, 0.5),
    position: triple(-5, 5),
    rotation: triple(-180, 180),
  })
  .map(build);

export const panels = fc
  .record({ pose: poses, width: between(50, 600), height: between(50, 600), ppu: between(50, 200) })
  .map(({ pose, width, height, ppu }) => {
    const plane = Object.assign(new Plane(), { width, height });
    plane.place(compose(pose.position, pose.rotation, pose.scale), ppu);
    const model = modelOf(pose);
    const pointAt = (x, y) =>
      v3([(x - width / 2) / ppu, (height / 2 - y) / ppu, 0])
        .applyMatrix4(model)
        .toArray();
    return { plane, model, pointAt, ppu };
  });

/** Rays that pass close to the origin, where the shapes are. */
export const rays = fc.tuple(triple(-9, 9), triple(-3, 3)).map(([origin, target]) => ({
  origin,
  direction: v3(target).sub(v3(origin)).normalize().toArray(),
  far: Infinity,
}));

export const spheres = fc.record({
  type: fc.constant('sphere'),
  center: triple(-4, 4),
  radius: between(0.2, 4),
});
export const boxes = fc
  .tuple(triple(-3, 0), triple(0.1, 3), fc.option(poses, { freq: 3 }))
  .map(([min, max, pose]) => ({ type: 'box', min, max, matrix: pose && modelOf(pose).elements }));
export const planes = fc.record({
  type: fc.constant('plane'),
  point: triple(-9, 9),
  normal: triple(-2, 2),
});
