// Draws with y up from the ground.
import { LEDGES, LEVEL_WIDTH } from './game.js';

const [WIDTH, HEIGHT] = [640, 480];
/** How far down the picture the ground is. */
const HORIZON = 340;
/** The view rises with a hero who is higher than this. */
const HEADROOM = 140;

const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d', { alpha: false });
const calm = matchMedia('(prefers-reduced-motion: reduce)');
const density = Math.min(devicePixelRatio, 2);
Object.assign(canvas, { width: WIDTH * density, height: HEIGHT * density });

/** The same scatter on every frame. */
const noise = (n) => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

function disc(x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function slab(x, y, width, height, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function glow(x, y, radius) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, '#ffe98a99');
  light.addColorStop(1, '#ffe98a00');
  disc(x, y, radius, light);
  disc(x, y, 4, '#fffbd9');
}

function drawSky() {
  const sky = pen.createLinearGradient(0, HORIZON, 0, 0);
  sky.addColorStop(0, '#171438');
  sky.addColorStop(0.55, '#4a2f6e');
  sky.addColorStop(1, '#e8836b');
  slab(0, 0, WIDTH, 2 * HEIGHT, 0, sky);
  for (let i = 1; i < 70; i++) {
    disc(noise(i) * WIDTH, 170 + noise(i + 50) * 380, 0.5 + noise(i + 99), '#fffa');
  }
  disc(WIDTH * 0.8, 230, 34, '#fff3d6');
}

function drawHills(scroll) {
  ['#6b4179', '#45306a', '#2b2352'].forEach((colour, layer) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(0, -1);
    for (let x = 0; x <= WIDTH; x += 10) {
      const along = (x + scroll * (0.15 + layer * 0.2)) / (150 - layer * 25) + layer * 2;
      pen.lineTo(x, 130 - layer * 42 + Math.sin(along) * 30 + Math.sin(along * 2.3) * 11);
    }
    pen.lineTo(WIDTH, -1);
    pen.fill();
  });
}

function drawLevel() {
  // A cliff at each end.
  for (const x of [-WIDTH, LEVEL_WIDTH]) slab(x, -20, WIDTH, 220, 18, '#151a30');
  slab(-WIDTH, -HEIGHT, LEVEL_WIDTH + 2 * WIDTH, HEIGHT, 0, '#151a30');
  slab(0, -7, LEVEL_WIDTH, 7, 0, '#4fae84');
  for (const x of [-WIDTH, LEVEL_WIDTH]) slab(x, 194, WIDTH, 7, 4, '#4fae84');
  for (let i = 1; i < 90; i++) {
    slab(noise(i) * LEVEL_WIDTH, -24 - noise(i + 7) * 120, 10 + (i % 4) * 7, 7, 4, '#222947');
    slab(noise(i + 3) * LEVEL_WIDTH, -1, 3, 5 + (i % 3) * 3, 2, '#4fae84');
  }
  for (const { x, y, length } of LEDGES) {
    slab(x + 4, y - 22, length - 8, 20, [12, 12, 0, 0], '#1d1f3f');
    slab(x, y - 7, length, 7, 4, '#5fc796');
  }
}

function drawHero({ x, y, facing, speedX, grounded, glowing, floating }, time) {
  const stride = grounded ? (Math.sin(time * 18) * speedX) / 50 : 4;
  if (floating) {
    slab(x - 1, y + 40, 2, 18, 0, '#f6d9c0');
    slab(x - 24, y + 56, 48, 14, [2, 2, 20, 20], '#5fc796');
  }
  slab(x - 8 + stride, y, 6, 12, 3, '#f6d9c0');
  slab(x + 2 - stride, y, 6, 12, 3, '#f6d9c0');
  slab(x - 13, y + 8, 26, 36, [4, 4, 13, 13], '#ff6f61');
  disc(x + facing * 3, y + 31, 8, '#fff1e0');
  for (const eye of [2, 7]) disc(x + facing * eye, y + 32, 1.5, '#2b2352');
  glow(x + facing * 20, y + 18, glowing ? 150 : 36);
}

function drawMap({ hero, flies }) {
  const scale = 0.14;
  pen.setTransform(density, 0, 0, -density, 0, 0);
  pen.translate((WIDTH - LEVEL_WIDTH * scale) / 2, -HORIZON - 66);
  pen.scale(scale, scale);
  slab(-60, -50, LEVEL_WIDTH + 120, 420, 60, '#080a18e6');
  for (const { x, y, length } of LEDGES) slab(x, y - 14, length, 14, 7, '#5fc796');
  for (const { x, y } of flies) disc(x, y, 22, '#ffe98a');
  disc(hero.x, hero.y + 20, 30, '#ff6f61');
}

/** The hero is always in the middle, at the level's ends too. */
export function draw(game) {
  const { hero, flies, sparks, time } = game;
  const rise = Math.max(hero.y - HEADROOM, 0);
  pen.setTransform(density, 0, 0, -density, 0, (HORIZON + rise) * density);
  drawSky();
  drawHills(hero.x);
  pen.translate(WIDTH / 2 - hero.x, 0);
  drawLevel();
  const drift = calm.matches ? 0 : 6;
  for (const { x, y } of flies) {
    glow(x + Math.cos(time * 1.3 + y / 40) * drift, y + Math.sin(time * 2 + x / 90) * drift, 26);
  }
  for (const { x, y, life } of sparks) disc(x, y, life * 9, '#ffe98acc');
  drawHero(hero, time);
  if (game.showsMap) drawMap(game);
}
