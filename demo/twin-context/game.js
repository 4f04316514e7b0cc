// The rules. They read actions, and never learn which device is behind one.
// Lengths are in metres, with y up. A heading of 0 faces +z, and grows to the right.
import { viewOf } from './view.js';

/** How far the player can go from the middle, along each axis. */
export const RANGE = 70;
/** Drive and Get out take turns in one place, so the second half of a double tap must do nothing. */
const DOOR_SECONDS = 0.7;
/** Restart has to be held for this long, so that a stray touch cannot wipe the score. */
export const RESTART_SECONDS = 1;

const clamp = (value, min, max) => Math.min(Math.max(value, min), max);

/** The same scatter in every game. */
export const noise = (n) => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

function balloon(n) {
  const [turn, distance] = [n * 2.4, 14 + noise(n + 1) * 36];
  const [x, z] = [Math.sin(turn) * distance, Math.cos(turn) * distance];
  // Low ones are for the rover to run into.
  return { x, y: n % 3 === 2 ? 1.6 : 3 + noise(n + 2) * 6, z, hue: (n * 47) % 360 };
}

export const createGame = () => ({
  walker: { x: 0, y: 0, z: 0, rise: 0, stride: 0 },
  rover: { x: 4.5, z: 5, heading: 0.6, speed: 0 },
  camera: { heading: 0, pitch: 0, zoom: 1 },
  balloons: Array.from({ length: 36 }, (_, n) => balloon(n)),
  sparks: [],
  driving: false,
  popped: 0,
  shots: 0,
  reload: 0,
  doorBusy: 0,
  restartHeld: 0,
});

function burst(game, { x, y, z }, hue, rise = 0) {
  for (let n = 0; n < 24; n++) {
    const [speedX, speedY, speedZ] = [1, 2, 3].map((k) => (noise(n * 3 + k) - 0.5) * 7);
    game.sparks.push({ x, y, z, speedX, speedY: speedY + rise, speedZ, hue, life: 1 + rise / 9 });
  }
}

function pop(game, target) {
  if (!target) return;
  burst(game, target, target.hue);
  game.balloons[game.balloons.indexOf(target)] = balloon(game.balloons.length + game.popped);
  game.popped++;
}

function advance(body, heading, forward, right = 0) {
  const [sin, cos] = [Math.sin(heading), Math.cos(heading)];
  body.x = clamp(body.x + forward * sin + right * cos, -RANGE, RANGE);
  body.z = clamp(body.z + forward * cos - right * sin, -RANGE, RANGE);
}

function walk(game, { move, faster, jump }, seconds) {
  const { walker, camera } = game;
  const pace = (faster.held ? 11 : 5.5) * seconds;
  advance(walker, camera.heading, move.y * pace, move.x * pace);
  walker.stride += Math.hypot(move.x, move.y) * pace;
  // `presses` also counts a tap that began and ended between two frames.
  if (jump.presses && !walker.y) walker.rise = 7;
  walker.y = Math.max(walker.y + walker.rise * seconds, 0);
  walker.rise = walker.y ? walker.rise - 18 * seconds : 0;
}

function shoot(game) {
  const { project } = viewOf(game);
  const isInSights = (target) => {
    const seen = project(target);
    return seen && Math.hypot(seen.x, seen.y) < seen.size * 1.3;
  };
  game.reload = 0.22;
  game.shots++;
  pop(game, game.balloons.find(isInSights));
}

function ride(game, { move, faster, brake }, seconds) {
  const { rover, camera } = game;
  const push = faster.held ? 34 : move.y * 18;
  rover.speed += (push - rover.speed * (brake.held ? 9 : 1)) * seconds;
  const turn = move.x * clamp(rover.speed / 5, -1, 1) * 1.3 * seconds;
  rover.heading += turn;
  camera.heading += turn;
  advance(rover, rover.heading, rover.speed * seconds);
  const struck = ({ x, y, z }) => Math.hypot(x - rover.x, y - 1.5, z - rover.z) < 2.4;
  pop(game, game.balloons.find(struck));
}

function getInOrOut(game) {
  const { walker, rover, camera } = game;
  if (game.driving) {
    Object.assign(walker, { x: rover.x, y: 0, z: rover.z });
    advance(walker, rover.heading, 0, -2.8);
  } else {
    // The rover comes to you.
    Object.assign(rover, { x: walker.x, z: walker.z, heading: camera.heading, speed: 0 });
  }
  game.driving = !game.driving;
  game.doorBusy = DOOR_SECONDS;
}

function aim(camera, { look, zoom }) {
  camera.zoom = clamp(camera.zoom * zoom.scale, 0.6, 4);
  camera.heading += (look.deltaX * 0.004) / camera.zoom;
  camera.pitch = clamp(camera.pitch - (look.deltaY * 0.003) / camera.zoom, -0.35, 0.5);
}

function moveSparks(game, seconds) {
  for (const spark of game.sparks) {
    spark.speedY -= 6 * seconds;
    spark.x += spark.speedX * seconds;
    spark.y += spark.speedY * seconds;
    spark.z += spark.speedZ * seconds;
    spark.life -= seconds;
  }
  game.sparks = game.sparks.filter(({ life }) => life > 0);
}

/** An action that is not live in the context is at rest, so nobody fires from the rover. */
export function step(game, actions, seconds) {
  const { fire, drive, leave, flare, restart } = actions;
  game.restartHeld = restart.held ? game.restartHeld + seconds : 0;
  if (game.restartHeld > RESTART_SECONDS) Object.assign(game, createGame());
  game.reload -= seconds;
  game.doorBusy -= seconds;

  aim(game.camera, actions);
  if (game.driving) ride(game, actions, seconds);
  else walk(game, actions, seconds);
  if (fire.presses || (fire.held && game.reload <= 0)) shoot(game);
  if ((drive.presses || leave.presses) && game.doorBusy <= 0) getInOrOut(game);
  if (flare.presses) burst(game, { ...(game.driving ? game.rover : game.walker), y: 2 }, 40, 7);
  moveSparks(game, seconds);
}
