// A player's ship, with its gun, its lance and its drone.
import { beam, COLORS, explode, ring, spark } from './effects.js';
import { ARENA_RADIUS, hit } from './swarm.js';
import {
  advance,
  bearing,
  confine,
  distance,
  ease,
  fromStick,
  isZero,
  nearest,
  polar,
} from './vectors.js';

const SHIP = { radius: 16, speed: 270, hull: 5, reload: 0.13, range: 420, shield: 1.5 };
const DASH = { speed: 950, duration: 0.2, recharge: 1.2, damage: 5 };
const DRONE = { reach: 210, rest: { x: -46, y: -34 }, blast: 140, recharge: 2.5, damage: 5 };
const LANCE = { length: 460, radius: 14, recharge: 3, damage: 5 };
const SHOT = { radius: 8, speed: 760, life: 0.7, damage: 1 };

export const createShip = ({ x, y }, color) => ({
  x,
  y,
  color,
  velocity: { x: 0, y: 0 },
  heading: -Math.PI / 2,
  hull: SHIP.hull,
  charge: 1,
  dashing: 0,
  shielded: 0,
  reloading: 0,
  wasHit: false,
  /** While the player aims the lance, `line` goes from the ship to where its tip will be. */
  lance: { charge: 1, line: null },
  drone: { x: x + DRONE.rest.x, y: y + DRONE.rest.y, charge: 1 },
});

export const isAlive = (ship) => ship.hull > 0;

function fly(game, ship, move, dash, seconds) {
  if (!isZero(move)) ship.heading = Math.atan2(move.y, move.x);
  if (dash.presses && ship.charge === 1) {
    ship.charge = 0;
    ship.dashing = DASH.duration;
    ship.shielded = Math.max(ship.shielded, DASH.duration * 2);
    ring(game, ship, ship.color, 64);
  }
  if (ship.dashing > 0) ship.velocity = polar(ship.heading, DASH.speed);
  else ease(ship.velocity, { x: move.x * SHIP.speed, y: move.y * SHIP.speed }, 12, seconds);
  advance(ship, ship.velocity, seconds);
  confine(ship, ARENA_RADIUS - SHIP.radius);
  if (!isZero(move) || ship.dashing > 0) {
    const exhaust = ship.heading + Math.PI + (Math.random() - 0.5) * 0.7;
    spark(game, ship, ship.color, polar(exhaust, 150));
  }
}

/** The gun aims itself at the nearest enemy in range. */
function shoot(game, ship) {
  const target = nearest(ship, game.enemies);
  const isInRange = target && distance(ship, target) < SHIP.range;
  const velocity = polar(isInRange ? bearing(ship, target) : ship.heading, SHOT.speed);
  game.shots.push({ x: ship.x, y: ship.y, velocity, life: SHOT.life, ship });
  ship.reloading = SHIP.reload;
}

/** A finger aims the lance by dragging. For a tap, a key or a gamepad, it points where the ship does. */
function useLance(game, ship, input) {
  const angle = isZero(input) ? ship.heading : bearing({ x: 0, y: 0 }, fromStick(input));
  const line = polar(angle, LANCE.length);
  const isReady = ship.lance.charge === 1;
  ship.lance.line = isReady && input.held ? line : null;
  // `clicks` leaves out a release that the player did not mean, such as that of a pause.
  if (!isReady || !input.clicks) return;
  ship.lance.charge = 0;
  beam(game, ship, line);
  for (const enemy of [...game.enemies]) {
    const onLine = polar(angle, Math.min(distance(ship, enemy), LANCE.length));
    advance(onLine, ship, 1);
    if (distance(onLine, enemy) < LANCE.radius + enemy.radius) hit(game, enemy, LANCE.damage, ship);
  }
}

/** The drone's stick sets where it hovers, relative to the ship. */
function flyDrone(ship, stick, seconds) {
  const post = { x: ship.x, y: ship.y };
  if (isZero(stick)) advance(post, DRONE.rest, 1);
  else advance(post, stick, DRONE.reach);
  ease(ship.drone, post, 6, seconds);
}

function pulse(game, drone) {
  drone.charge = 0;
  game.shake = 0.6;
  ring(game, drone, COLORS.drone, DRONE.blast);
  const caught = game.enemies.filter((enemy) => distance(drone, enemy) < DRONE.blast);
  for (const enemy of caught) hit(game, enemy, DRONE.damage, drone);
}

function recover(ship, seconds) {
  ship.charge = Math.min(1, ship.charge + seconds / DASH.recharge);
  ship.drone.charge = Math.min(1, ship.drone.charge + seconds / DRONE.recharge);
  ship.lance.charge = Math.min(1, ship.lance.charge + seconds / LANCE.recharge);
  for (const timer of ['dashing', 'shielded', 'reloading']) {
    ship[timer] = Math.max(0, ship[timer] - seconds);
  }
}

/** Does what a ship's player wants. */
export function pilot(game, ship, input, seconds) {
  fly(game, ship, fromStick(input.move), input.dash, seconds);
  flyDrone(ship, fromStick(input.drone), seconds);
  useLance(game, ship, input.lance);
  // `presses` also counts a tap that began and ended between two frames.
  if ((input.fire.held || input.fire.presses) && ship.reloading === 0) shoot(game, ship);
  if (input.pulse.presses && ship.drone.charge === 1) pulse(game, ship.drone);
  recover(ship, seconds);
}

export function moveShots(game, seconds) {
  for (const shot of game.shots) {
    advance(shot, shot.velocity, seconds);
    const enemy = game.enemies.find((enemy) => distance(shot, enemy) < enemy.radius + SHOT.radius);
    if (enemy) hit(game, enemy, SHOT.damage, shot.ship);
    shot.life = enemy ? 0 : shot.life - seconds;
  }
  game.shots = game.shots.filter(({ life }) => life > 0);
}

export function collide(game, ship) {
  const touching = (enemy) => distance(ship, enemy) < SHIP.radius + enemy.radius;
  for (const enemy of game.enemies.filter(touching)) {
    if (ship.dashing > 0) {
      hit(game, enemy, DASH.damage, ship);
    } else if (ship.shielded === 0) {
      ship.hull--;
      ship.wasHit = true;
      ship.shielded = SHIP.shield;
      game.shake = 1;
      explode(game, ship, ship.color);
      hit(game, enemy, 1, ship);
    }
  }
}
