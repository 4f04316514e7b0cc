// The rules. Lengths are in pixels, with y up from the ground; times are in seconds.
import { isHeld, KEY, wasPressed } from './keys.js';

export const STEP = 1 / 120;
export const LEVEL_WIDTH = 2000;

const SPEED = { walk: 230, run: 350, dash: 720, jump: 620, float: 70 };
/** Letting go of the key cuts a jump short. */
const GRAVITY = { usual: 1650, cutShort: 3000 };
const DASH = { duration: 0.18, recharge: 0.5 };
const LANTERN = { height: 24, reach: 38, lure: 150, pull: 0.8 };
/** The result stays at least this long, though the player may still be jumping. */
const RESULT_SECONDS = 1.5;

/** Each is its left end, its height above the ground and its length. */
// prettier-ignore
export const LEDGES = [
  [60, 100, 140], [330, 80, 130], [520, 160, 120], [720, 230, 110], [930, 150, 150],
  [1140, 80, 120], [1310, 170, 100], [1560, 230, 110], [1760, 110, 150],
].map(([x, y, length]) => ({ x, y, length }));

const newGame = () => ({
  time: 0,
  wonAt: undefined,
  paused: false,
  showsMap: false,
  flies: LEDGES.map(({ x, y, length }) => ({ x: x + length / 2, y: y + 55 })),
  sparks: [],
  jumps: 0,
  dashes: 0,
  hero: { x: 490, y: 0, speedX: 0, speedY: 0, facing: 1, grounded: true, dashedAt: -1 },
});

export const game = newGame();

const isDashing = (hero) => game.time - hero.dashedAt < DASH.duration;

function control(hero) {
  const dash = wasPressed(KEY.dashRight) - wasPressed(KEY.dashLeft);
  if (dash && game.time - hero.dashedAt > DASH.recharge) {
    hero.facing = dash;
    hero.dashedAt = game.time;
    game.dashes++;
  }
  if (wasPressed(KEY.jump) && hero.grounded) {
    hero.speedY = SPEED.jump;
    game.jumps++;
  }
  hero.glowing = isHeld(KEY.glow);
  hero.floating = isHeld(KEY.float) && hero.speedY < 0;
}

function accelerate(hero) {
  if (isDashing(hero)) {
    hero.speedX = hero.facing * SPEED.dash;
    hero.speedY = 0;
    game.sparks.push({ x: hero.x, y: hero.y + 18, speedX: 0, speedY: 20, life: 0.3 });
    return;
  }
  const way = isHeld(KEY.right) - isHeld(KEY.left);
  const speed = isHeld(KEY.run) ? SPEED.run : SPEED.walk;
  const gravity = isHeld(KEY.jump) || hero.speedY < 0 ? GRAVITY.usual : GRAVITY.cutShort;
  if (way) hero.facing = way;
  hero.speedX += (way * speed - hero.speedX) * 14 * STEP;
  hero.speedY -= gravity * STEP;
  if (hero.floating) hero.speedY = Math.max(hero.speedY, -SPEED.float);
}

function move(hero) {
  const from = hero.y;
  hero.x = Math.min(Math.max(hero.x + hero.speedX * STEP, 20), LEVEL_WIDTH - 20);
  hero.y += hero.speedY * STEP;
  // Down alone, since a thumb that runs often leans down a little too.
  const drops = isHeld(KEY.down) && !isHeld(KEY.left) && !isHeld(KEY.right);
  const isUnder = ({ x, y, length }) => y <= from && hero.x > x - 10 && hero.x < x + length + 10;
  const floor = drops ? 0 : Math.max(0, ...LEDGES.filter(isUnder).map(({ y }) => y));
  hero.grounded = hero.y <= floor;
  if (hero.grounded) Object.assign(hero, { y: floor, speedY: 0 });
}

function catchFly(fly) {
  for (let turn = 0; turn < 2 * Math.PI; turn += 0.5) {
    const [speedX, speedY] = [Math.cos(turn) * 130, Math.sin(turn) * 130];
    game.sparks.push({ ...fly, speedX, speedY, life: 0.5 });
  }
  game.flies = game.flies.filter((other) => other !== fly);
  if (!game.flies.length) game.wonAt = game.time;
}

function moveFlies(hero) {
  for (const fly of game.flies) {
    const [across, up] = [hero.x - fly.x, hero.y + LANTERN.height - fly.y];
    const distance = Math.hypot(across, up);
    if (distance < LANTERN.reach) catchFly(fly);
    if (hero.glowing && distance < LANTERN.lure) {
      fly.x += across * LANTERN.pull * STEP;
      fly.y += up * LANTERN.pull * STEP;
    }
  }
}

function moveSparks() {
  for (const spark of game.sparks) {
    spark.x += spark.speedX * STEP;
    spark.y += spark.speedY * STEP;
    spark.life -= STEP;
  }
  game.sparks = game.sparks.filter(({ life }) => life > 0);
}

export const canPlayAgain = () => !game.flies.length && game.time - game.wonAt > RESULT_SECONDS;

export function step() {
  if (wasPressed(KEY.pause)) game.paused = !game.paused;
  if (wasPressed(KEY.map)) game.showsMap = !game.showsMap;
  if (game.paused) return;
  if (wasPressed(KEY.jump) && canPlayAgain()) Object.assign(game, newGame());
  game.time += STEP;
  control(game.hero);
  accelerate(game.hero);
  move(game.hero);
  moveFlies(game.hero);
  moveSparks();
}
