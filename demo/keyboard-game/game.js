// A game of the old kind: it listens for `keyCode`s, and polls them once a step.
import { draw } from './draw.js';

const [LEFT, RIGHT, JUMP, DASH] = [37, 39, 32, 88];
const STEP = 1 / 120;
const WIDTH = 2000;

const keys = {};
document.addEventListener('keydown', (event) => (keys[event.keyCode] = true));
document.addEventListener('keyup', (event) => (keys[event.keyCode] = false));
window.addEventListener('blur', () => Object.keys(keys).forEach((key) => (keys[key] = false)));

/** Each is its left end, its height above the ground and its length. */
// prettier-ignore
const LEDGES = [
  [330, 80, 130], [520, 160, 120], [720, 230, 110], [60, 150, 140], [930, 150, 150],
  [1140, 80, 120], [1310, 170, 100], [1560, 230, 110], [1760, 110, 150],
].map(([x, y, length]) => ({ x, y, length }));

const release = () => LEDGES.map(({ x, y, length }) => ({ x: x + length / 2, y: y + 55 }));

export const game = {
  time: 0,
  ledges: LEDGES,
  flies: release(),
  sparks: [],
  caught: 0,
  jumps: 0,
  dashes: 0,
  hero: { x: 490, y: 0, speedX: 0, speedY: 0, facing: 1, grounded: true, dashedAt: -1 },
};

const score = document.getElementById('score');
const tell = () => (score.textContent = `${game.caught} caught · ${game.flies.length} still out`);
let was = {};

function run(hero) {
  const way = (keys[RIGHT] ? 1 : 0) - (keys[LEFT] ? 1 : 0);
  if (way) hero.facing = way;
  if (keys[DASH] && !was[DASH] && game.time - hero.dashedAt > 0.5) {
    hero.dashedAt = game.time;
    game.dashes++;
  }
  if (keys[JUMP] && !was[JUMP] && hero.grounded) {
    hero.speedY = 620;
    game.jumps++;
  }
  was = { ...keys };

  if (game.time - hero.dashedAt < 0.18) {
    hero.speedX = hero.facing * 720;
    hero.speedY = 0;
    game.sparks.push({ x: hero.x, y: hero.y + 18, speedX: 0, speedY: 20, life: 0.3 });
  } else {
    hero.speedX += (way * 260 - hero.speedX) * 14 * STEP;
    // Letting go of the key cuts a jump short.
    hero.speedY -= (keys[JUMP] || hero.speedY < 0 ? 1650 : 3000) * STEP;
  }
  const from = hero.y;
  hero.x = Math.min(Math.max(hero.x + hero.speedX * STEP, 20), WIDTH - 20);
  hero.y += hero.speedY * STEP;
  const under = ({ x, y, length }) => y <= from && hero.x > x - 10 && hero.x < x + length + 10;
  const floor = Math.max(0, ...LEDGES.filter(under).map(({ y }) => y));
  hero.grounded = hero.y <= floor;
  if (hero.grounded) [hero.y, hero.speedY] = [floor, 0];
}

function step() {
  const { hero } = game;
  game.time += STEP;
  run(hero);
  const fly = game.flies.find(({ x, y }) => Math.hypot(x - hero.x, y - hero.y - 24) < 38);
  if (fly) {
    for (let turn = 0; turn < 6.2; turn += 0.5) {
      const [speedX, speedY] = [Math.cos(turn) * 130, Math.sin(turn) * 130];
      game.sparks.push({ ...fly, speedX, speedY, life: 0.5 });
    }
    game.flies = game.flies.filter((other) => other !== fly);
    if (!game.flies.length) game.flies = release().filter(({ x }) => x !== fly.x);
    game.caught++;
    tell();
  }
  for (const spark of game.sparks) {
    spark.x += spark.speedX * STEP;
    spark.y += spark.speedY * STEP;
    spark.life -= STEP;
  }
  game.sparks = game.sparks.filter(({ life }) => life > 0);
}

const canvas = document.querySelector('canvas');
let clock = performance.now();
function frame(now) {
  for (clock = Math.max(clock, now - 100); clock < now; clock += STEP * 1000) step();
  draw(canvas, game, WIDTH);
  requestAnimationFrame(frame);
}
tell();
requestAnimationFrame(frame);
