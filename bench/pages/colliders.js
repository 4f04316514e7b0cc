// A mouse that moves over a field of spheres, each of which listens for it.
import { Mesh, PerspectiveCamera, Raycaster, Scene, SphereGeometry, Vector2 } from 'three';
import '../../dist/lib/entries/index.js';
import { frames, html, random } from './page.js';

const RADIUS = 0.4;
let entered = 0;
let canvas;

const SIDES = {
  ours(centres) {
    const world = html(
      `<rg-world camera-position="0 0 60" fov="60" style="width:800px;height:600px"><canvas></canvas></rg-world>`,
    );
    centres.forEach((center, key) => {
      world.addCollider(key, { type: 'sphere', center, radius: RADIUS });
      world.object(key).addEventListener('rg-pointerenter', () => entered++);
    });
    canvas = world.firstChild;
  },
  raycaster(centres) {
    const scene = new Scene();
    const geometry = new SphereGeometry(RADIUS, 16, 12);
    for (const centre of centres)
      scene
        .add(new Mesh(geometry))
        .children.at(-1)
        .position.set(...centre);
    const camera = new PerspectiveCamera(60, 800 / 600, 0.1, 1000);
    camera.position.z = 60;
    scene.add(camera).updateMatrixWorld();
    const raycaster = new Raycaster();
    let hovered;
    canvas = html('<canvas width="800" height="600"></canvas>');
    canvas.addEventListener('pointermove', ({ clientX, clientY }) => {
      raycaster.setFromCamera(new Vector2(clientX / 400 - 1, 1 - clientY / 300), camera);
      const nearest = raycaster.intersectObjects(scene.children, false)[0]?.object;
      if (nearest && nearest !== hovered) entered++;
      hovered = nearest;
    });
  },
};

Object.assign(globalThis, {
  async setUp(side, count) {
    const next = random();
    SIDES[side](
      Array.from({ length: count }, () => [60, 45, 20].map((size) => (next() - 0.5) * size)),
    );
    await frames(3);
  },
  /** Returns how many spheres were entered. */
  hover(count) {
    const next = random(7);
    entered = 0;
    for (let i = 0; i < count; i++) {
      const at = { clientX: 150 + next() * 500, clientY: 110 + next() * 380 };
      const init = {
        bubbles: true,
        composed: true,
        pointerId: 1,
        pointerType: 'mouse',
        button: -1,
        ...at,
      };
      canvas.dispatchEvent(new PointerEvent('pointermove', init));
    }
    return entered;
  },
});
