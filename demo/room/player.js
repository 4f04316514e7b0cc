import { MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { isFree } from './plan.js';

const METRES_PER_SECOND = 2.6;
/** Short, so that the player stops at the same place whatever the frame rate. */
const LONGEST_STEP = 0.02;
const RADIANS_PER_PIXEL = 0.004;
const STEEPEST_LOOK = 1.3;
/** Turns to try when the way is blocked. They stop short of 90°, so that a wall met head-on holds. */
const SIDESTEPS = [0, 15, -15, 30, -30, 45, -45, 60, -60].map(MathUtils.degToRad);

export const camera = new PerspectiveCamera(60, 1, 0.1, 120);
camera.position.set(0, 1.6, 2);
camera.rotation.order = 'YXZ';
const lastPose = new Matrix4();

/** An upright phone gets a taller view, or it would see only a slit of the room. */
export function fitCamera(aspect) {
  camera.aspect = aspect;
  camera.fov = MathUtils.clamp(58 / Math.sqrt(aspect), 52, 85);
  camera.updateProjectionMatrix();
}

function turn({ deltaX, deltaY }) {
  const { rotation } = camera;
  rotation.y -= deltaX * RADIANS_PER_PIXEL;
  rotation.x -= deltaY * RADIANS_PER_PIXEL;
  rotation.x = MathUtils.clamp(rotation.x, -STEEPEST_LOOK, STEEPEST_LOOK);
}

/** Slides along whatever is in the way, more slowly the more squarely it is met. */
function walk({ x, y }, metres, isDoorOpen) {
  const placeAfter = (sidestep) =>
    new Vector3(x, 0, -y)
      .applyAxisAngle(camera.up, camera.rotation.y + sidestep)
      .multiplyScalar(metres * Math.cos(sidestep))
      .add(camera.position);
  const place = SIDESTEPS.map(placeAfter).find((place) => isFree(place, isDoorOpen));
  if (place) camera.position.copy(place);
}

/** Takes one tick's actions, whichever device they came from. Says whether the view changed. */
export function steer({ move, look }, seconds, isDoorOpen) {
  turn(look);
  for (let metres = METRES_PER_SECOND * seconds; metres > 0; metres -= LONGEST_STEP) {
    walk(move, Math.min(metres, LONGEST_STEP), isDoorOpen);
  }
  camera.updateMatrix();
  const changed = !lastPose.equals(camera.matrix);
  lastPose.copy(camera.matrix);
  return changed;
}
