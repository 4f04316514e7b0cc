// Sparks, rings and beams. They are only seen; no rule depends on them.
import { advance, polar, TURN } from './vectors.js';

export const COLORS = {
  ship: '#5eead4',
  secondShip: '#7cb8ff',
  shot: '#ff7a9c',
  drone: '#c4b5fd',
  lance: '#bef264',
  dart: '#fbbf24',
  brute: '#fb7c3c',
};

export function spark(game, { x, y }, color, velocity) {
  game.sparks.push({ x, y, color, velocity, life: 1 });
}

export function ring(game, { x, y }, color, radius) {
  game.rings.push({ x, y, color, radius, life: 1 });
}

export function beam(game, { x, y }, line) {
  game.beams.push({ x, y, line, life: 1 });
}

export function explode(game, at, color) {
  ring(game, at, color, 56);
  for (let i = 0; i < 16; i++)
    spark(game, at, color, polar(Math.random() * TURN, 80 + Math.random() * 280));
}

export function fadeEffects(game, seconds) {
  for (const effect of [...game.sparks, ...game.rings, ...game.beams]) effect.life -= seconds * 2;
  const alive = ({ life }) => life > 0;
  game.sparks = game.sparks.filter(alive);
  game.rings = game.rings.filter(alive);
  game.beams = game.beams.filter(alive);
  for (const spark of game.sparks) advance(spark, spark.velocity, seconds * spark.life);
  game.shake = Math.max(0, game.shake - seconds * 3);
}
