// The enemies: how they arrive, move and die.
import { COLORS, explode, ring } from './effects.js';
import { advance, bearing, confine, distance, ease, nearest, polar, TURN } from './vectors.js';

export const ARENA_RADIUS = 720;
const SPAWN_CLEARANCE = 120;

const DART = { sides: 3, radius: 15, health: 1, speed: 105, points: 10, color: COLORS.dart };
const BRUTE = { sides: 6, radius: 26, health: 5, speed: 60, points: 50, color: COLORS.brute };

function spawn(game, kind, { x, y }) {
  game.enemies.push({
    ...kind,
    x,
    y,
    velocity: { x: 0, y: 0 },
    heading: bearing({ x, y }, game.camera),
  });
}

export function spawnWave(game) {
  const count = 5 + game.wave * 3;
  for (let i = 0; i < count; i++) {
    const at = polar((i / count) * TURN + game.wave, 300 + (i % 3) * 110);
    advance(at, game.camera, 1);
    // What would arrive beyond the wall arrives across the arena, and not on top of the players.
    if (Math.hypot(at.x, at.y) > ARENA_RADIUS) Object.assign(at, { x: -at.x, y: -at.y });
    confine(at, ARENA_RADIUS);
    if (game.ships.some((ship) => distance(ship, at) < SPAWN_CLEARANCE)) continue;
    spawn(game, i % 4 === 3 ? BRUTE : DART, at);
    ring(game, at, COLORS.dart, 48);
  }
}

export function moveSwarm({ enemies, wave }, ships, seconds) {
  for (const enemy of enemies) {
    enemy.heading = bearing(enemy, nearest(enemy, ships));
    ease(enemy.velocity, polar(enemy.heading, enemy.speed * (0.9 + wave / 10)), 2, seconds);
    for (const other of enemies) {
      const overlap = enemy.radius + other.radius + 6 - distance(enemy, other);
      if (other !== enemy && overlap > 0)
        advance(enemy, polar(bearing(other, enemy), overlap), seconds * 5);
    }
    advance(enemy, enemy.velocity, seconds);
  }
}

/** Damages an enemy and knocks it away from `source`. A brute breaks into darts. */
export function hit(game, enemy, damage, source) {
  enemy.health -= damage;
  enemy.velocity = polar(bearing(source, enemy), 90);
  if (enemy.health > 0) return ring(game, enemy, '#ffffff', enemy.radius + 10);
  game.enemies = game.enemies.filter((other) => other !== enemy);
  game.score += enemy.points;
  explode(game, enemy, enemy.color);
  if (enemy.sides === BRUTE.sides) {
    for (const side of [-18, 18]) spawn(game, DART, { x: enemy.x + side, y: enemy.y - side });
  }
}
