import { drawSky } from './sky.js';

const $ = (id) => document.getElementById(id);
const world = $('world');
const cards = [...document.querySelectorAll('.card')];
const ORBIT = 2.7;
const STEP = (2 * Math.PI) / cards.length;
const KEYS = { KeyA: [-1, 0], KeyD: [1, 0], KeyW: [0, 1], KeyS: [0, -1] };
/** In radians a second. */
const KEY_SPEED = 1.6;
const DRIFT_SPEED = 0.15;
/** The camera has reached its goal within this many radians. */
const ARRIVED = 0.001;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

const camera = { yaw: 0.25, pitch: 0.3, distance: 8, fov: 42, flat: false };
const goal = { yaw: 0, pitch: 0.36 };
const held = new Set();
let frame = 0;

function turn(yaw, pitch) {
  goal.yaw += yaw;
  goal.pitch = Math.min(Math.max(goal.pitch + pitch, -0.5), 0.7);
  wake();
}

// Frames run only while something moves.
function wake(before = performance.now()) {
  frame ||= requestAnimationFrame((now) =>
    draw(now, Math.min(Math.max(now - before, 0) / 1000, 0.1)),
  );
}

/** The tangent of half the vertical field of view. */
function halfView() {
  // Closer in where the screen is low, but always wide enough for a panel on an upright phone.
  return Math.max(innerHeight < 480 ? 0.31 : 0.38, (0.235 * innerHeight) / innerWidth);
}

function draw(now, seconds) {
  for (const code of held) turn(...KEYS[code].map((way) => way * KEY_SPEED * seconds));
  if ($('drift').checked) goal.yaw += DRIFT_SPEED * seconds;
  const left = Math.hypot(goal.yaw - camera.yaw, goal.pitch - camera.pitch);
  const ease = calm.matches || left < ARRIVED ? 1 : 1 - Math.exp(-10 * seconds);
  camera.yaw += (goal.yaw - camera.yaw) * ease;
  camera.pitch += (goal.pitch - camera.pitch) * ease;
  const half = halfView();
  camera.fov = (Math.atan(half) * 360) / Math.PI;
  camera.flat = $('flat').checked;

  const { yaw, pitch, distance, fov } = camera;
  const level = distance * Math.cos(pitch);
  const eye = [level * Math.sin(yaw), distance * Math.sin(pitch), level * Math.cos(yaw)];
  world.cameraPosition = eye;
  world.fov = fov;
  world.orthoHeight = camera.flat ? 2 * half * distance : 0;
  // In perspective a sphere's outline is a little wider than a disc through its centre.
  $('globe').scale =
    planet.radius / (camera.flat ? 1 : Math.sqrt(1 - (planet.radius / distance) ** 2));
  for (const card of cards) card.rotation = [0, (yaw * 180) / Math.PI, 0];
  drawSky($('sky'), camera, ORBIT);

  frame = 0;
  if (left >= ARRIVED || held.size || $('drift').checked) wake(now);
}

cards.forEach((card, n) => {
  card.position = [ORBIT * Math.sin(n * STEP), 0, ORBIT * Math.cos(n * STEP)];
});

const planet = { type: 'sphere', center: [0, 0, 0], radius: 1 };
world.addCollider('planet', planet);
// A tap listener leaves a drag across the planet to the camera.
world.object('planet').addEventListener('rg-tap', () => {
  $('hue').value = ($('hue').valueAsNumber + 47) % 360;
  applyControls();
});

function applyControls() {
  planet.radius = $('size').valueAsNumber;
  world.invalidate();
  $('globe').style.setProperty('--hue', $('hue').value);
  $('tag').textContent = $('christen').value.trim() || 'Unnamed';
  $('tag').position = [0, planet.radius + 0.35, 0];
  wake();
}
world.addEventListener('input', applyControls);
$('launch').addEventListener('click', () => $('probes').value++);

const goTo = (steps) => turn((Math.round(goal.yaw / STEP) + steps) * STEP - goal.yaw, 0);
$('next').addEventListener('click', () => goTo(1));
$('previous').addEventListener('click', () => goTo(-1));

// Tab brings a panel to the front. Focus alone must not, or it would move from under a finger.
function followTab({ key }) {
  const n = cards.findIndex((card) => card.contains(document.activeElement));
  const away = n * STEP - goal.yaw;
  if (key === 'Tab' && n >= 0) turn(Math.atan2(Math.sin(away), Math.cos(away)), 0);
}
// Capturing, to hear it while a text field owns the keyboard too.
addEventListener('keyup', followTab, true);

// The canvas is an ordinary one: it gets whatever no control has taken.
const drags = new Map();
$('sky').addEventListener('pointerdown', ({ pointerId, clientX, clientY }) => {
  $('sky').setPointerCapture(pointerId);
  drags.set(pointerId, [clientX, clientY]);
});
$('sky').addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
  if (!drags.has(pointerId)) return;
  const [x, y] = drags.get(pointerId);
  drags.set(pointerId, [clientX, clientY]);
  turn((x - clientX) / 180, (clientY - y) / 260);
});
for (const type of ['pointerup', 'pointercancel']) {
  $('sky').addEventListener(type, ({ pointerId }) => drags.delete(pointerId));
}

addEventListener('keydown', ({ code, ctrlKey, metaKey }) => {
  if (code in KEYS && !ctrlKey && !metaKey) held.add(code);
  wake();
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
addEventListener('resize', () => wake());
applyControls();
