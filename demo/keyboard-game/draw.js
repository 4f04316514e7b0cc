const still = matchMedia('(prefers-reduced-motion: reduce)');

/** The same scatter on every frame. */
const noise = (n) => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

function disc(pen, x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fill();
}

function slab(pen, x, y, width, height, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function glow(pen, x, y, radius) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, '#ffe98a99');
  light.addColorStop(1, '#ffe98a00');
  disc(pen, x, y, radius, light);
  disc(pen, x, y, 4, '#fffbd9');
}

function backdrop(pen, width, top, camera) {
  const sky = pen.createLinearGradient(0, top, 0, 0);
  sky.addColorStop(0, '#171438');
  sky.addColorStop(0.55, '#4a2f6e');
  sky.addColorStop(1, '#e8836b');
  slab(pen, 0, 0, width, top, 0, sky);
  for (let i = 1; i < 50; i++) {
    disc(pen, noise(i) * width, top * (1 - noise(i + 50) * 0.5), 0.5 + noise(i + 99), '#fffa');
  }
  disc(pen, width * 0.8, top * 0.76, 34, '#fff3d6');
  ['#6b4179', '#45306a', '#2b2352'].forEach((colour, layer) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(0, -1);
    for (let x = 0; x < width + 12; x += 12) {
      const along = (x + camera * (0.15 + layer * 0.2)) / (150 - layer * 25) + layer * 2;
      pen.lineTo(x, 130 - layer * 42 + Math.sin(along) * 30 + Math.sin(along * 2.3) * 11);
    }
    pen.lineTo(width + 12, -1);
    pen.fill();
  });
}

function keeper(pen, { x, y, facing, speedX, grounded }, time) {
  const stride = grounded ? (Math.sin(time * 18) * speedX) / 50 : 4;
  slab(pen, x - 8 + stride, y, 6, 12, 3, '#f6d9c0');
  slab(pen, x + 2 - stride, y, 6, 12, 3, '#f6d9c0');
  slab(pen, x - 13, y + 8, 26, 36, [4, 4, 13, 13], '#ff6f61');
  disc(pen, x + facing * 3, y + 31, 8, '#fff1e0');
  for (const eye of [2, 7]) disc(pen, x + facing * eye, y + 32, 1.5, '#2b2352');
  glow(pen, x + facing * 20, y + 18, 36);
}

/** Draws with y up from the ground, which stays clear of the bottom of the screen. */
export function draw(canvas, { hero, ledges, flies, sparks, time }, worldWidth) {
  const ratio = Math.min(devicePixelRatio, 2);
  const [across, down] = [innerWidth, innerHeight].map((length) => Math.round(length * ratio));
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const scale = Math.min(down / 480, across / 440);
  const ground = down * (down > across ? 0.68 : 0.78);
  const width = across / scale;
  const camera = Math.max(0, Math.min(hero.x - width / 2, worldWidth - width));
  const pen = canvas.getContext('2d');
  pen.setTransform(scale, 0, 0, -scale, 0, ground);
  backdrop(pen, width, ground / scale, camera);
  slab(pen, 0, 0, width, (ground - down) / scale, 0, '#151a30');
  slab(pen, 0, -7, width, 7, 0, '#4fae84');
  pen.translate(-camera, 0);
  for (let i = 1; i < 90; i++) {
    slab(pen, noise(i) * worldWidth, -24 - noise(i + 7) * 220, 10 + (i % 4) * 7, 7, 4, '#222947');
    slab(pen, noise(i + 3) * worldWidth, -1, 3, 5 + (i % 3) * 3, 2, '#4fae84');
  }
  for (const { x, y, length } of ledges) {
    slab(pen, x + 4, y - 22, length - 8, 20, [12, 12, 0, 0], '#1d1f3f');
    slab(pen, x, y - 7, length, 7, 4, '#5fc796');
  }
  const drift = still.matches ? 0 : 6;
  for (const { x, y } of flies) {
    glow(pen, x + Math.cos(time * 1.3 + x) * drift, y + Math.sin(time * 2 + x) * drift, 26);
  }
  for (const { x, y, life } of sparks) disc(pen, x, y, life * 9, '#ffe98acc');
  keeper(pen, hero, time);
}
