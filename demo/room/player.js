import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { isFree } from './plan.js';

const WALK = 2.6;
const RADIANS_PER_PIXEL = 0.004;

export const camera = new PerspectiveCamera(60, 1, 0.1, 120);
camera.position.set(0.9, 1.6, 1.2);
camera.rotation.set(0.03, 0.14, 0, 'YXZ');
const lastPose = new Matrix4();

/** An upright phone gets a taller view, or it would see only a slit of the room. */
export function fitCamera(aspect) {
  camera.aspect = aspect;
  camera.fov = MathUtils.clamp(58 / Math.sqrt(aspect), 52, 85);
  camera.updateProjectionMatrix();
}

/** Takes one tick's actions, whichever device they came from. Says whether the view changed. */
export function steer({ move, look }, seconds, doorOpen) {
  const { position, rotation } = camera;
  rotation.y -= look.deltaX * RADIANS_PER_PIXEL;
  rotation.x = MathUtils.clamp(rotation.x - look.deltaY * RADIANS_PER_PIXEL, -1.3, 1.3);
  const step = new Vector3(move.x, 0, -move.y)
    .applyAxisAngle(camera.up, rotation.y)
    .multiplyScalar(WALK * seconds);
  // One axis at a time, so that the player slides along a wall.
  if (isFree(position.x + step.x, position.z, doorOpen)) position.x += step.x;
  if (isFree(position.x, position.z + step.z, doorOpen)) position.z += step.z;
  camera.updateMatrix();
  const changed = !lastPose.equals(camera.matrix);
  lastPose.copy(camera.matrix);
  return changed;
}
