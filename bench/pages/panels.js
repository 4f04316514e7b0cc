// A camera that turns inside a ring of panels, all of which face it.
import { PerspectiveCamera, Scene } from 'three';
import { CSS3DObject, CSS3DRenderer } from 'three/addons/renderers/CSS3DRenderer.js';
import '../../dist/lib/entries/index.js';
import { frames, html, random } from './page.js';

const camera = new PerspectiveCamera(60, 800 / 600, 0.1, 1000);
const STYLE = 'width:120px;height:60px;background:#47a';
const CONTENT = '<b>Panel</b> <button>Go</button>';
let render;

const SIDES = {
  ours(places) {
    const panels = places.map(
      ([position, angle]) =>
        `<rg-world-panel class="panel" position="${position}" rotation="0 ${(angle * 180) / Math.PI} 0" style="${STYLE}">${CONTENT}</rg-world-panel>`,
    );
    const world = html(`<rg-world style="width:800px;height:600px">${panels.join('')}</rg-world>`);
    render = () => {
      camera.updateMatrixWorld();
      const view = camera.matrixWorldInverse.elements;
      world.setCamera({ view, projection: camera.projectionMatrix.elements });
    };
  },
  css3d(places) {
    const scene = new Scene();
    for (const [position, angle] of places) {
      const object = new CSS3DObject(html(`<div class="panel" style="${STYLE}">${CONTENT}</div>`));
      object.position.set(...position);
      object.rotation.y = angle;
      object.scale.setScalar(0.01);
      scene.add(object);
    }
    const renderer = new CSS3DRenderer();
    renderer.setSize(800, 600);
    document.body.append(renderer.domElement);
    render = () => renderer.render(scene, camera);
  },
};

Object.assign(globalThis, {
  /** `spread` is the angle that the panels take up, in radians. */
  async setUp(side, count, spread) {
    const next = random();
    const places = Array.from({ length: count }, (_, index) => {
      const angle = index ? (next() - 0.5) * spread : 0;
      const distance = 20 + next() * 20;
      return [
        [-Math.sin(angle) * distance, (next() - 0.5) * 18, -Math.cos(angle) * distance],
        angle,
      ];
    });
    SIDES[side](places);
    render();
    await frames(3);
  },
  async turn(count) {
    for (let frame = 1; frame <= count; frame++) {
      await frames(1);
      camera.rotation.y = 0.1 * Math.sin((frame / count) * 5);
      render();
    }
    await frames(1);
  },
  /** Where the first panel is drawn. */
  drawnAt: () => document.querySelector('.panel').getBoundingClientRect().x,
});
