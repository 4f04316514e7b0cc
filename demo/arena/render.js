import { COLORS } from './effects.js';
import { isAlive } from './ship.js';
import { ARENA_RADIUS } from './swarm.js';
import { polar, TURN } from './vectors.js';

const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d', { alpha: false });
const calm = matchMedia('(prefers-reduced-motion: reduce)');
const GRID = 60;
const VIEW_SIZE = 740;
const VIEW_MARGIN = 140;

// One soft sprite per colour: far cheaper on a phone than `shadowBlur`.
const glows = new Map(
  Object.values(COLORS).map((color) => {
    const sprite = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
    const context = sprite.getContext('2d');
    const fade = context.createRadialGradient(64, 64, 0, 64, 64, 64);
    fade.addColorStop(0, `${color}70`);
    fade.addColorStop(0.4, `${color}22`);
    fade.addColorStop(1, `${color}00`);
    context.fillStyle = fade;
    context.fillRect(0, 0, 128, 128);
    return [color, sprite];
  }),
);

function glow({ x, y }, color, radius) {
  pen.drawImage(glows.get(color), x - radius, y - radius, radius * 2, radius * 2);
}

function stroke(color, width) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

function circle({ x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}

/** A line that trails behind something that moves. */
function streak({ x, y, velocity }, seconds, color, width) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x - velocity.x * seconds, y - velocity.y * seconds);
  stroke(color, width);
}

function ray({ x, y }, line, color, width) {
  pen.beginPath();
  pen.moveTo(x, y);
  pen.lineTo(x + line.x, y + line.y);
  stroke(color, width);
}

function outline(at, angle, corners, color, fill = `${color}30`) {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
  stroke(color, 2.5);
  pen.restore();
}

const polygon = (sides, radius) =>
  Array.from({ length: sides }, (_, i) => polar((i / sides) * TURN, radius));
const HULL = [polar(0, 24), polar(2.4, 21), polar(Math.PI, 7), polar(-2.4, 21)];

function drawFloor() {
  const centre = { x: 0, y: 0 };
  circle(centre, ARENA_RADIUS);
  pen.fillStyle = '#0d132c';
  pen.fill();
  stroke('#5eead418', 22);
  stroke('#5eead4a0', 3);
  pen.beginPath();
  for (let at = GRID - ARENA_RADIUS; at < ARENA_RADIUS; at += GRID) {
    const half = Math.sqrt(ARENA_RADIUS ** 2 - at ** 2);
    pen.moveTo(at, -half);
    pen.lineTo(at, half);
    pen.moveTo(-half, at);
    pen.lineTo(half, at);
  }
  stroke('#1a2450', 1);
  for (const radius of [GRID * 3, GRID * 8]) {
    circle(centre, radius);
    stroke('#1f2c62', 2);
  }
}

function drawEffects({ sparks, rings, beams, shots }) {
  for (const spark of sparks) {
    pen.globalAlpha = spark.life;
    streak(spark, 0.04 * spark.life, spark.color, 3);
  }
  for (const ring of rings) {
    pen.globalAlpha = ring.life;
    circle(ring, ring.radius * (1 - ring.life ** 4));
    stroke(ring.color, 1 + 4 * ring.life);
  }
  for (const beam of beams) {
    pen.globalAlpha = beam.life;
    ray(beam, beam.line, COLORS.lance, 20 * beam.life);
  }
  pen.globalAlpha = 1;
  for (const shot of shots) {
    glow(shot, COLORS.shot, 28);
    streak(shot, 0.028, COLORS.shot, 5);
    streak(shot, 0.012, '#ffffff', 2.5);
  }
}

function drawSwarm({ enemies }, spin) {
  for (const enemy of enemies) {
    const { sides, radius, color, heading } = enemy;
    glow(enemy, color, radius * 3);
    outline(enemy, heading, polygon(sides, radius), color);
    if (enemy.health > 1) outline(enemy, spin, polygon(3, enemy.health * 2.6), color, color);
  }
}

function drawShip(ship, spin) {
  const { drone, lance, color } = ship;
  if (lance.line) ray(ship, lance.line, `${COLORS.lance}40`, 28);
  pen.beginPath();
  pen.moveTo(ship.x, ship.y);
  pen.lineTo(drone.x, drone.y);
  stroke(`${COLORS.drone}40`, 1.5);
  glow(drone, COLORS.drone, 24 + 28 * drone.charge);
  outline(drone, spin, polygon(4, 11), COLORS.drone);

  glow(ship, color, 96);
  outline(ship, ship.heading, HULL, color, color === COLORS.ship ? '#e6fffa' : '#2f6fe0');
  if (ship.shielded > 0) {
    circle(ship, 32);
    stroke(`${color}90`, 2);
  }
}

/** Every screen shows about the same area of the arena, or as much more as keeps both ships in view. */
function zoomFor(width, height, spread) {
  return Math.min(
    Math.sqrt(width * height) / VIEW_SIZE,
    width / 2 / (spread.x + VIEW_MARGIN),
    height / 2 / (spread.y + VIEW_MARGIN),
  );
}

export function draw(game) {
  const density = Math.min(devicePixelRatio, 2);
  const width = Math.round(canvas.clientWidth * density);
  const height = Math.round(canvas.clientHeight * density);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

  pen.resetTransform();
  pen.fillStyle = '#070a18';
  pen.fillRect(0, 0, width, height);

  const zoom = zoomFor(width, height, game.camera.spread);
  const shake = polar(game.time * 70, calm.matches ? 0 : game.shake * 7);
  pen.setTransform(zoom, 0, 0, zoom, width / 2, height / 2);
  pen.translate(shake.x - game.camera.x, shake.y - game.camera.y);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';

  const spin = calm.matches ? 0 : game.time * 2;
  drawFloor();
  drawEffects(game);
  drawSwarm(game, spin);
  for (const ship of game.ships.filter(isAlive)) drawShip(ship, spin);
}
