// The rules, with no DOM. Distances are in arena pixels, y down; times are in seconds.
import { COLORS, fadeEffects, ring } from './effects.js';
import { collide, createShip, isAlive, moveShots, pilot } from './ship.js';
import { moveSwarm, spawnWave } from './swarm.js';
import { ease, isZero } from './vectors.js';

/** Time to see the wreck, and to stop pressing things, before the menu comes. */
const WRECK_SECONDS = 1;

export function createGame() {
  const game = {
    started: false,
    time: 0,
    wreckedFor: 0,
    score: 0,
    wave: 1,
    shake: 0,
    /** The middle of the ships, and how far they are from it. */
    camera: { x: 0, y: 0, spread: { x: 0, y: 0 } },
    ships: [createShip({ x: 0, y: 0 }, COLORS.ship)],
    enemies: [],
    shots: [],
    sparks: [],
    rings: [],
    beams: [],
  };
  spawnWave(game);
  return game;
}

export const isOver = (game) => game.wreckedFor > WRECK_SECONDS;

const isActive = ({ move, drone, fire, dash, lance, pulse }) =>
  [fire, dash, lance, pulse].some(({ presses }) => presses) || !isZero(move) || !isZero(drone);

/** A pause stops the ships, so that none slides on when the player comes back. */
export function halt(game) {
  for (const ship of game.ships) Object.assign(ship, { velocity: { x: 0, y: 0 }, dashing: 0 });
}

function addSecondShip(game) {
  const [{ x, y }] = game.ships;
  const ship = createShip({ x: x + 70, y }, COLORS.secondShip);
  game.ships.push(ship);
  ring(game, ship, ship.color, 90);
}

/** A ship that was lost comes back, for as long as the other one survives. */
function nextWave(game, survivor) {
  for (const ship of game.ships.filter((ship) => !isAlive(ship))) {
    Object.assign(ship, { x: survivor.x, y: survivor.y, hull: 1 });
    ring(game, ship, ship.color, 90);
  }
  game.wave++;
  spawnWave(game);
}

function follow(camera, [one, other = one], seconds) {
  ease(camera, { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }, 5, seconds);
  const spread = { x: Math.abs(one.x - other.x) / 2, y: Math.abs(one.y - other.y) / 2 };
  ease(camera.spread, spread, 5, seconds);
}

/**
 * Advances the game by one `poll()` of each player. There is a ship for each. The swarm waits until
 * someone does something.
 */
export function step(game, inputs, seconds) {
  game.time += seconds;
  game.ships.splice(inputs.length);
  for (const ship of game.ships) ship.wasHit = false;
  game.started ||= inputs.some(isActive);
  fadeEffects(game, seconds);
  moveShots(game, seconds);
  if (!game.ships.some(isAlive)) {
    game.wreckedFor += seconds;
    return;
  }

  if (game.ships.length < inputs.length) addSecondShip(game);
  const alive = game.ships.filter(isAlive);
  for (const ship of alive) pilot(game, ship, inputs[game.ships.indexOf(ship)], seconds);
  if (game.started) moveSwarm(game, alive, seconds);
  if (!game.enemies.length) nextWave(game, alive[0]);
  for (const ship of alive) collide(game, ship);
  follow(game.camera, alive, seconds);
}
