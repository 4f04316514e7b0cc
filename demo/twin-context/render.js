import { noise, RANGE } from './game.js';
import { viewOf } from './view.js';

const DAY = [
  '#1c5a96',
  '#ffd9a8',
  '#c9826b',
  '#f0c184',
  '#c97f48',
  '#3f7d54',
  '#a8623c',
  '#fff8ec',
];
const NIGHT = [
  '#060a1e',
  '#34407a',
  '#1c2148',
  '#353560',
  '#1c1c38',
  '#1d4a48',
  '#14142b',
  '#9aa3d4',
];

const PLANTS = Array.from({ length: 420 }, (_, n) => ({
  x: noise(n + 0.3) * 170 - 85,
  z: noise(n + 0.7) * 170 - 85,
  tall: n % 5 ? 0 : 2 + noise(n) * 2,
}));

/** The fence is this far from the middle, so that the rover's nose stops at it. */
const FENCE_AT = RANGE + 2;
const POST_GAP = 3;
const POST_HEIGHT = 1.5;
const RAIL_HEIGHTS = [0.6, 1.25];

/** Each post has rails to the next one. */
const FENCE = Array.from({ length: (2 * FENCE_AT) / POST_GAP }).flatMap((_, n) => {
  const from = n * POST_GAP - FENCE_AT;
  const to = from + POST_GAP;
  return [-1, 1].flatMap((side) => [
    { x: side * from, z: side * FENCE_AT, next: { x: side * to, z: side * FENCE_AT } },
    { x: side * FENCE_AT, z: -side * from, next: { x: side * FENCE_AT, z: -side * to } },
  ]);
});

/** The rover's boxes from the ground up: left, right, bottom, top, back, front, hue, lightness. */
// prettier-ignore
const ROVER = [
  [-1.35, -0.85, 0, 0.9, 0.7, 1.6, 230, 16], [0.85, 1.35, 0, 0.9, 0.7, 1.6, 230, 16],
  [-1.35, -0.85, 0, 0.9, -1.6, -0.7, 230, 16], [0.85, 1.35, 0, 0.9, -1.6, -0.7, 230, 16],
  [-1.1, 1.1, 0.6, 1.3, -1.8, 1.8, 8, 56], [-0.85, 0.85, 1.3, 2, -0.9, 0.6, 200, 72],
];

function fade(pen, from, to, ...colours) {
  const gradient = pen.createLinearGradient(0, from, 0, to);
  colours.forEach((colour, i) => gradient.addColorStop(i, colour));
  return gradient;
}

function oval(pen, colour, x, y, width, height = width) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, 7);
  pen.fill();
}

/** A thick line through x, y pairs. */
function line(pen, colour, width, ...path) {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: 'round',
    lineJoin: 'round',
  });
  pen.beginPath();
  for (let i = 0; i < path.length; i += 2) pen.lineTo(path[i], path[i + 1]);
  pen.stroke();
}

function polygon(pen, colour, points) {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.fill();
}

function landscape(pen, { heading, zoom }, horizon, [high, low, mesa, far, near]) {
  pen.fillStyle = fade(pen, horizon - 0.6, horizon, high, low);
  pen.fillRect(-3, -2, 6, 4);
  const ridge = Array.from({ length: 241 }, (_, i) => {
    const x = i / 80 - 1.5;
    const turn = heading + Math.atan(x / zoom);
    const rise = Math.sin(turn * 7) + Math.sin(turn * 12 + 1) * 0.6 + Math.sin(turn * 31) * 0.15;
    return { x, y: horizon - (0.03 + Math.min(Math.max(rise, -0.3), 0.7) * 0.06) * zoom };
  });
  polygon(pen, mesa, [{ x: -3, y: horizon + 0.01 }, ...ridge, { x: 3, y: horizon + 0.01 }]);
  pen.fillStyle = fade(pen, horizon, horizon + 0.6, far, near);
  pen.fillRect(-3, horizon, 6, 6);
}

function drawFence(pen, post, { project, colours }) {
  const wood = colours.at(-1);
  function plank(from, to) {
    const [start, end] = [project(from), project(to)];
    if (start && end) line(pen, wood, 0.16 * start.size, start.x, start.y, end.x, end.y);
  }
  plank(post, { ...post, y: POST_HEIGHT });
  for (const y of RAIL_HEIGHTS) plank({ ...post, y }, { ...post.next, y });
}

function drawRover(pen, { x, z, heading }, { project }) {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  const at = (right, y, forward) =>
    project({ x: x + forward * sin + right * cos, y, z: z + forward * cos - right * sin });
  const nearness = (face) => face.reduce((sum, { size }) => sum + size, 0);
  for (const [left, right, bottom, top, back, front, hue, light] of ROVER) {
    // prettier-ignore
    const plan = [[left, back], [right, back], [right, front], [left, front]];
    const [low, high] = [bottom, top].map((y) => plan.map(([u, v]) => at(u, y, v)));
    if (low.includes(undefined)) continue;
    const walls = plan.map((_, i) => [low[i], low[(i + 1) % 4], high[(i + 1) % 4], high[i]]);
    for (const wall of walls.toSorted((a, b) => nearness(a) - nearness(b))) {
      polygon(pen, `hsl(${hue} 60% ${light * (walls.indexOf(wall) % 2 ? 0.6 : 0.78)}%)`, wall);
    }
    polygon(pen, `hsl(${hue} 70% ${light}%)`, high);
  }
}

/** Lets a flat thing be drawn in metres, around its own place. */
function flat(draw) {
  return (pen, thing, { project, colours }) => {
    const { x, y, size } = project(thing);
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    draw(pen, thing, colours);
    pen.restore();
  };
}

function drawPlant(pen, { tall }, [, , , , , green, stone]) {
  if (!tall) return oval(pen, stone, 0, -0.05, 0.3, 0.13);
  oval(pen, '#0002', 0.3, 0.15, 0.9, 0.14);
  line(pen, green, 0.45, 0, -0.1, 0, -tall);
  line(pen, green, 0.3, -0.65, -tall * 0.75, -0.65, -tall * 0.45, 0, -tall * 0.4);
  line(pen, green, 0.3, 0.65, -tall * 0.85, 0.65, -tall * 0.6, 0, -tall * 0.55);
}

function drawBalloon(pen, { y, hue }) {
  oval(pen, '#0002', 0, y, 0.8, 0.12);
  line(pen, '#fff9', 0.03, 0, 1, 0, y);
  oval(pen, `hsl(${hue} 85% 60%)`, 0, 0, 0.85, 1);
  oval(pen, '#fff7', -0.3, -0.4, 0.16, 0.26);
}

function drawWalker(pen, { y, stride }) {
  const lift = Math.sin(stride * 2) * 0.12;
  oval(pen, '#0003', 0, y, 0.5, 0.12);
  line(pen, '#26304d', 0.22, -0.15, -0.2 + lift, -0.13, -0.8, 0.13, -0.8, 0.15, -0.2 - lift);
  line(pen, '#f4efe6', 0.17, -0.4, -0.85, -0.3, -1.35, 0.3, -1.35, 0.48, -1.1);
  line(pen, '#1f8f8a', 0.56, 0, -0.98, 0, -1.2);
  oval(pen, '#6b4430', 0, -1.66, 0.19);
  oval(pen, '#fff3d6', 0, -1.76, 0.38, 0.11);
}

const drawSpark = (pen, { hue, life }) => oval(pen, `hsl(${hue} 100% 70%)`, 0, 0, life * 0.12);

export function render(canvas, game) {
  const ratio = Math.min(devicePixelRatio, 2);
  const [width, height] = [innerWidth, innerHeight].map((length) => Math.round(length * ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext('2d');
  // Upright, the controls have the bottom half, so the player is drawn in the top one.
  const isUpright = height > width;
  const unit = isUpright ? height * 0.55 : height;
  const crosshairY = height * (isUpright ? 0.27 : 0.42);
  const { horizon, project } = viewOf(game);
  const colours = game.night ? NIGHT : DAY;
  pen.setTransform(unit, 0, 0, unit, width / 2, crosshairY);
  landscape(pen, game.camera, horizon, colours);

  const things = [
    [PLANTS, flat(drawPlant)],
    [game.balloons, flat(drawBalloon)],
    [game.sparks, flat(drawSpark)],
    [game.driving ? [] : [game.walker], flat(drawWalker)],
    [[game.rover], drawRover],
    [FENCE, drawFence],
  ].flatMap(([list, draw]) => list.map((thing) => ({ thing, draw, ...project(thing) })));
  const inView = things.filter(({ x, size }) => Math.abs(x) < width / unit / 2 + size * 3);
  for (const { thing, draw } of inView.sort((a, b) => a.size - b.size)) {
    draw(pen, thing, { project, colours });
  }

  if (game.driving) return;
  const reach = game.reload > 0.12 ? 0.042 : 0.028;
  for (const [colour, thickness] of Object.entries({ '#141a28': 0.009, '#fff': 0.004 })) {
    for (const side of [-1, 1]) {
      line(pen, colour, thickness, side * 0.012, 0, side * reach, 0);
      line(pen, colour, thickness, 0, side * 0.012, 0, side * reach);
    }
  }
}
