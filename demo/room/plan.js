// The floor plan, in metres. The door is in the wall at -z, and the terrace is beyond it.
export const ROOM = { side: 4, end: 5, height: 3.4 };
export const DOOR = { x: 1.5, width: 1.5, height: 2.4 };
export const PILLAR = { x: -1.3, z: -1.5, radius: 0.42 };
export const TERRACE = { left: -1, right: 4, end: -9 };
/** The corner of a rope that keeps the player far enough from the panels to see each one whole. */
export const ROPE = { x: 0.55, z: -3.65 };

const BODY_RADIUS = 0.35;

export const isOutside = ({ z }) => z < -ROOM.end - 2 * BODY_RADIUS;

function isFreeInRoom({ x, z }) {
  const isInWalls = Math.abs(x) < ROOM.side - BODY_RADIUS && z < ROOM.end - BODY_RADIUS;
  const isAtPillar = Math.hypot(x - PILLAR.x, z - PILLAR.z) < PILLAR.radius + BODY_RADIUS;
  const isAtRope = x < ROPE.x + BODY_RADIUS && z < ROPE.z + BODY_RADIUS;
  return isInWalls && !isAtPillar && !isAtRope;
}

const isInDoorway = ({ x }) => Math.abs(x - DOOR.x) < (DOOR.width - BODY_RADIUS) / 2;

const isOnTerrace = ({ x, z }) =>
  x > TERRACE.left + BODY_RADIUS &&
  x < TERRACE.right - BODY_RADIUS &&
  z > TERRACE.end + BODY_RADIUS;

/** Whether the player can stand at a point. */
export function isFree(point, isDoorOpen) {
  if (isOutside(point)) return isOnTerrace(point);
  if (point.z < BODY_RADIUS - ROOM.end) return isDoorOpen && isInDoorway(point);
  return isFreeInRoom(point);
}
