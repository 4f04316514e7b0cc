export const [WIDTH, HEIGHT] = [600, 450];

const TURN_SPEED = 4;
const THRUST = 260;
const DRAG = 0.7;
const SHOT_SPEED = 420;
const SHOT_LIFE = 0.9;
const RELOAD = 0.22;
const SHIELD_SECONDS = 2;
const [LARGEST_ROCK, SMALLEST_ROCK] = [40, 10];

const newShip = () => ({
  x: WIDTH / 2,
  y: HEIGHT / 2,
  vx: 0,
  vy: 0,
  angle: -Math.PI / 2,
  radius: 11,
});

export const game = {
  ship: newShip(),
  rocks: [],
  shots: [],
  wave: 0,
  score: 0,
  best: 0,
  reload: 0,
  /** From 0 to 1. The shield uses it up. */
  charge: 1,
  shielded: false,
  thrusting: false,
  paused: false,
};

function newRock(x, y, radius) {
  const angle = Math.random() * 2 * Math.PI;
  const speed = 70 - radius;
  return { x, y, radius, angle, vx: Math.cos(angle) * speed, vy: Math.sin(angle) * speed };
}

const hits = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius;

function move(body, seconds) {
  body.x = (body.x + body.vx * seconds + WIDTH) % WIDTH;
  body.y = (body.y + body.vy * seconds + HEIGHT) % HEIGHT;
}

function steer(seconds, wants) {
  const { ship } = game;
  ship.angle += (wants('right') - wants('left')) * TURN_SPEED * seconds;
  const [dx, dy] = [Math.cos(ship.angle), Math.sin(ship.angle)];
  game.thrusting = wants('forward');
  ship.vx += (game.thrusting * dx * THRUST - ship.vx * DRAG) * seconds;
  ship.vy += (game.thrusting * dy * THRUST - ship.vy * DRAG) * seconds;

  game.shielded = wants('shield') && game.charge > 0;
  const charging = wants('shield') ? -1 : 0.3;
  game.charge = Math.min(Math.max(game.charge + (charging * seconds) / SHIELD_SECONDS, 0), 1);

  game.reload -= seconds;
  if (!wants('fire') || game.reload > 0) return;
  game.reload = RELOAD;
  game.shots.push({
    ...ship,
    vx: dx * SHOT_SPEED,
    vy: dy * SHOT_SPEED,
    radius: 2,
    life: SHOT_LIFE,
  });
}

/** What is left of a rock after this step. */
function afterHits(rock) {
  const shot = game.shots.find((shot) => shot.life > 0 && hits(shot, rock));
  if (!shot && !(game.shielded && hits(game.ship, rock))) return [rock];
  if (shot) shot.life = 0;
  game.score++;
  game.best = Math.max(game.best, game.score);
  if (rock.radius <= SMALLEST_ROCK) return [];
  return [1, 2].map(() => newRock(rock.x, rock.y, rock.radius / 2));
}

/** @param wants Says whether the player holds an action, such as `fire`. */
export function step(seconds, wants) {
  if (!game.rocks.length) {
    game.wave++;
    const farSide = game.ship.y + HEIGHT / 2;
    const rock = () => newRock(Math.random() * WIDTH, farSide, LARGEST_ROCK);
    game.rocks = Array.from({ length: game.wave + 2 }, rock);
  }
  steer(seconds, wants);
  for (const body of [game.ship, ...game.rocks, ...game.shots]) move(body, seconds);
  for (const shot of game.shots) shot.life -= seconds;
  game.rocks = game.rocks.flatMap(afterHits);
  game.shots = game.shots.filter(({ life }) => life > 0);
  if (!game.shielded && game.rocks.some((rock) => hits(game.ship, rock))) {
    Object.assign(game, { ship: newShip(), rocks: [], wave: 0, score: 0 });
  }
}
