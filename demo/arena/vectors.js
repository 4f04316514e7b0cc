export const TURN = 2 * Math.PI;

export const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
export const polar = (angle, length) => ({
  x: Math.cos(angle) * length,
  y: Math.sin(angle) * length,
});
export const isZero = ({ x, y }) => x === 0 && y === 0;
/** A stick's y points up, and the arena's down. */
export const fromStick = ({ x, y }) => ({ x, y: -y });
export const nearest = (from, points) =>
  points.toSorted((a, b) => distance(from, a) - distance(from, b))[0];

export function advance(point, velocity, amount) {
  point.x += velocity.x * amount;
  point.y += velocity.y * amount;
}

/** Moves `point` towards `target`, at the same pace whatever the frame rate. */
export function ease(point, target, rate, seconds) {
  advance(point, { x: target.x - point.x, y: target.y - point.y }, 1 - Math.exp(-rate * seconds));
}

export function confine(point, radius) {
  const beyond = Math.hypot(point.x, point.y) / radius;
  if (beyond > 1) Object.assign(point, { x: point.x / beyond, y: point.y / beyond });
}
