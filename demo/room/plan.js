// The floor plan, in metres. The door is in the wall at -z, and the terrace is beyond it.
export const ROOM = { side: 4, end: 5, height: 3.4 };
export const DOOR = { x: 1.5, width: 1.5, height: 2.4 };
export const PILLAR = { x: -0.9, z: -2.3, radius: 0.42 };
export const TERRACE = { left: -1, right: 4, end: -9 };

const BODY = 0.35;

/** Whether the player can stand at a point. */
export function isFree(x, z, doorOpen) {
  if (Math.hypot(x - PILLAR.x, z - PILLAR.z) < PILLAR.radius + BODY) return false;
  if (z > BODY - ROOM.end) return Math.abs(x) < ROOM.side - BODY && z < ROOM.end - BODY;
  if (z > -ROOM.end - 2 * BODY) return doorOpen && Math.abs(x - DOOR.x) < (DOOR.width - BODY) / 2;
  return x > TERRACE.left + BODY && x < TERRACE.right - BODY && z > TERRACE.end + BODY;
}
