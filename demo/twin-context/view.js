/**
 * A camera behind the player. `project` gives a point's place from the middle of the screen, with
 * y down, and the size of a metre there, all in screen heights. It tilts by shifting the picture.
 */
export function viewOf({ camera: { heading, pitch, zoom }, driving, rover, walker }) {
  const { x, z } = driving ? rover : walker;
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const [back, height] = driving ? [12, 4.2] : [8.5, 3.2];
  const horizon = pitch * zoom;
  function project(point) {
    const depth = (point.x - x) * sin + (point.z - z) * cos + back;
    if (depth < 2) return undefined;
    const size = zoom / depth;
    const right = (point.x - x) * cos - (point.z - z) * sin;
    return { x: right * size, y: horizon + (height - (point.y ?? 0)) * size, size };
  }
  return { horizon, project };
}
