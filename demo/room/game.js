import { Color } from 'three';
import { connectThree } from 'rg-controls/three';
import { balloons } from './balloons.js';
import { DOOR, isOutside } from './plan.js';
import { camera, fitCamera, steer } from './player.js';
import { escapeRoom, isUnlocked, locks, showPuzzle } from './puzzle.js';
import { door, lamps, mounts, scene } from './scenery.js';

const UNLOCKED = new Color('#4fe896');
const DOOR_SPEED = 1.5;

const world = document.querySelector('rg-world');
const controls = document.querySelector('rg-touch-controls');
const editor = document.querySelector('rg-controls-editor');
const calm = matchMedia('(prefers-reduced-motion: reduce)');

function pop(balloon) {
  if (balloon.popped) return;
  balloon.pop();
  showPuzzle();
}

/** Names the keys or gamepad buttons in use, which the player may have changed. */
function showHelp() {
  for (const key of document.querySelectorAll('[data-prompt]')) {
    key.textContent = controls.actions.prompt(key.dataset.prompt);
  }
}

/** Lights the lamps and slides the door. Says whether anything changed. */
function operateDoor(seconds) {
  const toLight = Object.keys(lamps)
    .filter((lock) => locks[lock])
    .map((lock) => lamps[lock].material.color)
    .filter((colour) => !colour.equals(UNLOCKED));
  for (const colour of toLight) colour.copy(UNLOCKED);
  const isSliding = isUnlocked() && door.position.x < DOOR.x + DOOR.width;
  if (isSliding) door.position.x += seconds * DOOR_SPEED;
  return isSliding || toLight.length > 0;
}

export function play(renderer) {
  const canvas = renderer.domElement;
  const link = connectThree(world, { camera, scene, renderer, cutout: true });
  for (const [id, mount] of Object.entries(mounts)) link.attach(document.getElementById(id), mount);

  for (const balloon of balloons) {
    scene.add(balloon, balloon.shadow);
    // A tap, and not a click, so that a swipe which starts on a balloon still walks or looks.
    world.object(balloon).addEventListener('rg-tap', () => pop(balloon));
  }
  for (const type of ['rg-device', 'rg-profile']) controls.actions.addEventListener(type, showHelp);
  RgControls.navigate(document.getElementById('end'));
  // The editor's own button is drawn only for touch.
  document.getElementById('edit').addEventListener('click', () => {
    editor.open = true;
  });
  canvas.addEventListener('pointerup', ({ pointerType }) => {
    if (pointerType !== 'mouse' || document.pointerLockElement) return;
    // Browsers refuse for a moment after Escape. The next click will do.
    world.requestPointerLock()?.catch(() => {});
  });

  let last = 0;
  let stale = true;
  function tick(time) {
    const seconds = Math.min((time - last) / 1000, 0.1);
    last = time;
    const input = controls.poll();
    if (input.use.presses) {
      const release = world.pressCrosshair();
      release();
    }
    const changes = [
      steer(input, seconds, isUnlocked()),
      operateDoor(seconds),
      ...balloons.map((balloon) => balloon.advance(seconds, time / 1000, calm.matches)),
    ];
    if (isOutside(camera.position)) escapeRoom();
    if (!stale && !changes.includes(true)) return;
    stale = false;
    link.update();
    renderer.render(scene, camera);
  }

  // A panel that changes size needs a new hole, so the panels are observed too.
  const resizes = new ResizeObserver(() => {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(world.clientWidth, world.clientHeight, false);
    fitCamera(world.clientWidth / world.clientHeight);
    stale = true;
    tick(last);
  });
  for (const box of [world, ...world.querySelectorAll('rg-world-panel')]) resizes.observe(box);
  canvas.addEventListener('webglcontextrestored', () => {
    stale = true;
  });
  showHelp();
  showPuzzle();
  renderer.setAnimationLoop(tick);
}
