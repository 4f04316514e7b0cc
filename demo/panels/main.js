import { drawSky } from './sky.js';

const $ = (id) => document.getElementById(id);
const world = $('world');
const cards = [...document.querySelectorAll('.card')];
const ORBIT = 2.7;
const STEP = (2 * Math.PI) / cards.length;
/** In radians a second. */
const TURN_SPEED = 1.6;
const DRIFT_SPEED = 0.15;
/** The camera has reached its goal within this many radians. */
const ARRIVED = 0.001;
/** In seconds. After a stall the camera does not leap. */
const LONGEST_STEP = 0.1;
const calm = matchMedia('(prefers-reduced-motion: reduce)');

const camera = { yaw: 0.25, pitch: 0.3, distance: 8, fov: 42, flat: false };
const goal = { yaw: 0, pitch: 0.36 };
const input = RgControls.createActions({
  orbit: { kind: 'stick', keys: 'wasd', gamepad: 'left-stick' },
});
/** Whether the picture must be drawn again though the camera is still. */
let isStale = true;

function turn(yaw, pitch) {
  goal.yaw += yaw;
  goal.pitch = Math.min(Math.max(goal.pitch + pitch, -0.5), 0.7);
}

/** The tangent of half the vertical field of view. */
function halfView() {
  // Closer in where the screen is low, but always wide enough for a panel on an upright phone.
  return Math.max(innerHeight < 480 ? 0.31 : 0.38, (0.235 * innerHeight) / innerWidth);
}

/** Says whether the camera moved. */
function moveCamera(seconds) {
  const { orbit } = input.poll();
  turn(orbit.x * TURN_SPEED * seconds, orbit.y * TURN_SPEED * seconds);
  if ($('drift').checked) goal.yaw += DRIFT_SPEED * seconds;
  const left = Math.hypot(goal.yaw - camera.yaw, goal.pitch - camera.pitch);
  if (calm.matches || left < ARRIVED) {
    Object.assign(camera, goal);
  } else {
    const ease = 1 - Math.exp(-10 * seconds);
    camera.yaw += (goal.yaw - camera.yaw) * ease;
    camera.pitch += (goal.pitch - camera.pitch) * ease;
  }
  return left > 0;
}

function draw() {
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
  isStale = true;
}
world.addEventListener('input', applyControls);
// After Back, the browser puts the fields' old values in again, with no `input` event.
addEventListener('pageshow', applyControls);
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

let last = performance.now();
function frame(now) {
  const hasMoved = moveCamera(Math.min(Math.max(now - last, 0) / 1000, LONGEST_STEP));
  last = now;
  if (hasMoved || isStale) draw();
  isStale = false;
  requestAnimationFrame(frame);
}

addEventListener('resize', () => {
  isStale = true;
});
applyControls();
requestAnimationFrame(frame);
