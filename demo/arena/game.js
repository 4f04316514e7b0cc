// The rules, with no DOM. Distances are in arena pixels, y down; times are in seconds.
import { COLORS, explode, fadeEffects, ring, spark } from './effects.js';
import { ARENA_RADIUS, hit, moveSwarm, spawnWave } from './swarm.js';
import { advance, bearing, confine, distance, ease, isZero, polar } from './vectors.js';

const SHIP = { radius: 16, speed: 270, hull: 5, reload: 0.13, range: 420 };
const DASH = { speed: 950, duration: 0.2, recharge: 1.2 };
const DRONE = { reach: 210, rest: { x: -46, y: -34 }, blast: 140, recharge: 2.5 };
const SHOT = { speed: 760, life: 0.7 };

export function createGame() {
  const still = () => ({ x: 0, y: 0 });
  const game = {
    started: false,
    time: 0,
    score: 0,
    wave: 1,
    shake: 0,
    camera: still(),
    ship: {
      ...still(),
      velocity: still(),
      heading: -Math.PI / 2,
      hull: SHIP.hull,
      charge: 1,
      dashing: 0,
      shielded: 0,
      reloading: 0,
    },
    drone: { ...DRONE.rest, charge: 1 },
    enemies: [],
    shots: [],
    sparks: [],
    rings: [],
  };
  spawnWave(game);
  return game;
}

function fly(game, { move, dash }, seconds) {
  const { ship } = game;
  if (!isZero(move)) ship.heading = Math.atan2(move.y, move.x);
  if (dash && ship.charge === 1) {
    Object.assign(ship, { charge: 0, dashing: DASH.duration });
    ship.shielded = Math.max(ship.shielded, DASH.duration * 2);
    ring(game, ship, COLORS.ship, 64);
  }
  if (ship.dashing > 0) ship.velocity = polar(ship.heading, DASH.speed);
  else ease(ship.velocity, { x: move.x * SHIP.speed, y: move.y * SHIP.speed }, 12, seconds);
  advance(ship, ship.velocity, seconds);
  confine(ship, ARENA_RADIUS - SHIP.radius);
  if (!isZero(move) || ship.dashing > 0) {
    spark(
      game,
      ship,
      COLORS.ship,
      polar(ship.heading + Math.PI + (Math.random() - 0.5) * 0.7, 150),
    );
  }
  ship.charge = Math.min(1, ship.charge + seconds / DASH.recharge);
  for (const timer of ['dashing', 'shielded', 'reloading'])
    ship[timer] = Math.max(0, ship[timer] - seconds);
}

function shoot(game, { fire }, seconds) {
  const { ship } = game;
  if (fire && ship.reloading === 0) {
    const [target] = game.enemies
      .filter((enemy) => distance(ship, enemy) < SHIP.range)
      .sort((a, b) => distance(ship, a) - distance(ship, b));
    const velocity = polar(target ? bearing(ship, target) : ship.heading, SHOT.speed);
    game.shots.push({ x: ship.x, y: ship.y, velocity, life: SHOT.life });
    ship.reloading = SHIP.reload;
  }
  game.shots = game.shots.filter((shot) => {
    advance(shot, shot.velocity, seconds);
    const enemy = game.enemies.find((enemy) => distance(shot, enemy) < enemy.radius + 8);
    if (enemy) hit(game, enemy, 1, ship);
    return !enemy && (shot.life -= seconds) > 0;
  });
}

/** The drone's stick sets where it hovers, relative to the ship. */
function flyDrone(game, input, seconds) {
  const { drone, ship } = game;
  const post = { x: ship.x, y: ship.y };
  if (isZero(input.drone)) advance(post, DRONE.rest, 1);
  else advance(post, input.drone, DRONE.reach);
  ease(drone, post, 6, seconds);
  if (input.pulse && drone.charge === 1) {
    drone.charge = 0;
    game.shake = 0.6;
    ring(game, drone, COLORS.drone, DRONE.blast);
    for (const enemy of game.enemies.filter((enemy) => distance(drone, enemy) < DRONE.blast))
      hit(game, enemy, 5, drone);
  }
  drone.charge = Math.min(1, drone.charge + seconds / DRONE.recharge);
}

function collide(game) {
  const { ship } = game;
  const touching = (enemy) => distance(ship, enemy) < SHIP.radius + enemy.radius;
  for (const enemy of game.enemies.filter(touching)) {
    if (ship.dashing > 0) {
      hit(game, enemy, 5, ship);
    } else if (ship.shielded === 0) {
      Object.assign(ship, { hull: ship.hull - 1, shielded: 1.5 });
      game.shake = 1;
      explode(game, ship, COLORS.ship);
      hit(game, enemy, 1, ship);
    }
  }
}

/** Advances the game. The swarm waits until the player first does something. */
export function step(game, input, seconds) {
  game.time += seconds;
  game.started ||=
    input.fire || input.dash || input.pulse || !isZero(input.move) || !isZero(input.drone);
  fly(game, input, seconds);
  shoot(game, input, seconds);
  flyDrone(game, input, seconds);
  if (game.started) moveSwarm(game, seconds);
  collide(game);
  if (!game.enemies.length) {
    game.wave++;
    spawnWave(game);
  }
  fadeEffects(game, seconds);
  ease(game.camera, game.ship, 5, seconds);
}
