import { HEIGHT, WIDTH } from './game.js';

const SHIP = [
  [14, 0],
  [-10, 9],
  [-5, 0],
  [-10, -9],
];
const FLAME = [
  [-7, 4],
  [-20, 0],
  [-7, -4],
];
const ROCK_EDGE = [1, 0.8, 1.05, 0.9, 1.1, 0.75, 1, 0.95, 1.1];

/** Corners around a centre, one at each of some distances. */
const ring = (distances) =>
  distances.map((distance, index) => {
    const angle = (index / distances.length) * 2 * Math.PI;
    return [Math.cos(angle) * distance, Math.sin(angle) * distance];
  });

function shape(context, { x, y, angle }, corners, color) {
  context.save();
  context.translate(x, y);
  context.rotate(angle);
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.fillStyle = color;
  context.fill();
  context.restore();
}

export function draw(context, game) {
  context.clearRect(0, 0, WIDTH, HEIGHT);
  for (const rock of game.rocks) {
    shape(context, rock, ring(ROCK_EDGE.map((part) => part * rock.radius)), '#7c83a8');
  }
  for (const shot of game.shots) shape(context, shot, ring([6, 2, 6, 2]), '#ffe27a');
  if (game.shielded) shape(context, game.ship, ring(Array(20).fill(22)), '#8fd3ff55');
  if (game.thrusting) shape(context, game.ship, FLAME, '#ff9a5c');
  shape(context, game.ship, SHIP, '#ffffff');

  context.fillStyle = '#8fd3ff';
  context.fillRect(12, HEIGHT - 18, 100 * game.charge, 6);
  context.font = '18px system-ui';
  context.fillText(game.paused ? 'Paused' : `Score ${game.score}   Best ${game.best}`, 12, 28);
}
