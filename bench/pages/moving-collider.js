// One of many spheres moves at a time, and the mouse finds it. Four panels are behind a wall.
import '../../dist/lib/entries/index.js';
import { frames, html, random } from './page.js';

const next = random();
const somewhere = () => [600, 450, 200].map((size, axis) => (next() - (axis < 2 ? 0.5 : 1)) * size);
const HOVER = { bubbles: true, pointerType: 'mouse', button: -1, clientX: 400, clientY: 300 };
let world;
let spheres;
let entered = 0;

Object.assign(globalThis, {
  async setUp(count) {
    const panels = [-9, -3, 3, 9].map(
      (x) => `<rg-world-panel position="${x} 9 20"><button>Go</button></rg-world-panel>`,
    );
    world = html(
      `<rg-world camera-position="0 0 60" style="width:800px;height:600px"><canvas></canvas>${panels.join('')}</rg-world>`,
    );
    world.addCollider('wall', { type: 'box', min: [-20, 2, 30], max: [20, 20, 31] });
    spheres = Array.from({ length: count }, (_, key) => {
      const sphere = { type: 'sphere', center: somewhere(), radius: 0.4 };
      world.addCollider(key, sphere);
      world.object(key).addEventListener('rg-pointermove', () => {});
      return sphere;
    });
    await frames(3);
  },
  /** Brings a sphere under the mouse and sends it away again. Returns how often it was found. */
  async move(count) {
    const onEnter = () => entered++;
    entered = 0;
    for (let i = 0; i < count; i++) {
      const key = Math.floor(next() * spheres.length);
      const object = world.object(key);
      object.addEventListener('rg-pointerenter', onEnter);
      spheres[key].center = [0, 0, 40];
      world.invalidate(key);
      world.canvas.dispatchEvent(new PointerEvent('pointermove', HOVER));
      object.removeEventListener('rg-pointerenter', onEnter);
      spheres[key].center = somewhere();
      world.invalidate(key);
      world.canvas.dispatchEvent(new PointerEvent('pointermove', HOVER));
      await null;
    }
    return entered;
  },
});
