import { Raycaster, Vector2 } from 'three';
import { connectThree } from 'rg-controls/three';
import { balloons } from './balloons.js';
import { DOOR, ROOM } from './plan.js';
import { camera, fitCamera, steer } from './player.js';
import { isUnlocked, locks, showPuzzle } from './puzzle.js';
import { door, lamps, mounts, scene } from './scenery.js';

const world = document.querySelector('rg-world');
const controls = document.querySelector('rg-touch-controls');
const calm = matchMedia('(prefers-reduced-motion: reduce)');

function pop(balloon) {
  if (balloon.popped) return;
  balloon.pop();
  showPuzzle();
}

/** Pops or presses whatever is at the crosshair. */
function use() {
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2(), camera);
  const nearest = raycaster.intersectObject(scene).find(({ object }) => object.isMesh);
  if (balloons.includes(nearest?.object.parent)) return pop(nearest.object.parent);
  const element = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const beforeWall = nearest?.point.z > 0.1 - ROOM.end;
  if (beforeWall || !element?.matches('button, input, a')) return;
  if (element.matches('input')) element.focus();
  else element.click();
}

/** Lights the lamps and slides the door. Says whether anything changed. */
function operateDoor(seconds) {
  const state = () => [door.position.x, ...lamps.map(({ material }) => material.color.g)].join();
  const before = state();
  [locks.code, locks.visitor].forEach((open, i) => open && lamps[i].material.color.set('#4fe896'));
  if (isUnlocked())
    door.position.x = Math.min(door.position.x + seconds * 1.5, DOOR.x + DOOR.width);
  return state() !== before;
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
  controls.subscribe('use', ({ type }) => type === 'rg-press' && use());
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
    const changes = [
      steer(controls.poll(), seconds, isUnlocked()),
      operateDoor(seconds),
      ...balloons.map((balloon) => balloon.advance(seconds, time / 1000, calm.matches)),
    ];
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
  canvas.addEventListener('webglcontextrestored', () => (stale = true));
  showPuzzle();
  renderer.setAnimationLoop(tick);
}
