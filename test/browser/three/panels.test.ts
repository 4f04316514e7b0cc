import * as THREE from 'three';
import { connectThree } from '../../../src/entries/three.js';
import {
  captureWarnings,
  centre,
  expect,
  mount,
  mouse,
  record,
  until,
} from '../../support/index.js';
import { box, CENTRE, panel, stage } from './fixture.js';

const MARKED = `<rg-world-panel id="panel" style="width: 200px; height: 100px">
  <i id="corner" style="position: absolute; right: 0; top: 0"></i></rg-world-panel>`;

const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true });
const apart = (a: number[], b: number[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const CAMERAS = {
  'a perspective camera': () => new THREE.PerspectiveCamera(50, 4 / 3, 0.1, 100),
  'an orthographic camera': () => new THREE.OrthographicCamera(-3, 5, 4, -2, -1, 50),
  'a zoomed camera with a view offset'() {
    const camera = Object.assign(new THREE.PerspectiveCamera(70), { zoom: 1.3 });
    camera.setViewOffset(1000, 750, 150, 40, 800, 600);
    return camera;
  },
  'a WebGPU camera'() {
    const camera = new THREE.PerspectiveCamera(50, 4 / 3, 0.1, 100);
    camera.coordinateSystem = THREE.WebGPUCoordinateSystem;
    camera.updateProjectionMatrix();
    return camera;
  },
};

describe('a panel that is attached to a three.js object', () => {
  for (const [name, create] of Object.entries(CAMERAS)) {
    it(`stays within a pixel of it, in the same frame, as ${name} moves`, async () => {
      const { panel, corner, scene, camera, link, at } = await stage(MARKED, { camera: create() });
      const [rig, group, anchor] = [0, 1, 2].map(() => new THREE.Group());
      scene.add(rig.add(camera), group.add(anchor));
      link.attach(panel, anchor);
      for (let step = 0; step < 6; step++) {
        rig.rotation.set(-step / 20, step / 10, step / 30);
        group.position.x = step / 5;
        group.scale.set(1 + step / 10, 1, 1);
        anchor.rotation.set(step / 10, -step / 12, step / 2);
        link.update();
        await Promise.resolve();
        expect(apart(centre(corner), at(1, 0.5, 0, anchor))).to.be.below(1);
      }
    });
  }

  it('is hidden with it, and takes no input then', async () => {
    const { panel: element, button, scene, link, draw } = await stage(panel());
    const [group, anchor] = [new THREE.Group(), new THREE.Object3D()];
    scene.add(group.add(anchor));
    link.attach(element, anchor);
    const clicks = record(button, 'click');
    const ways = [
      (on) => (anchor.visible = on),
      (on) => (group.visible = on),
      (on) => anchor.layers.set(on ? 0 : 1),
      (on) => group.scale.setScalar(+on),
      (on) => (on ? scene.add(group) : group.removeFromParent()),
    ];
    for (const show of ways) {
      for (const on of [false, true]) {
        show(on);
        await draw();
        await mouse.tap(CENTRE);
        expect([isShown(element), clicks.take().length], `${show}`).to.eql([on, +on]);
      }
    }
  });

  it('may follow an object that is in no scene, and goes home when it is let go', async () => {
    const { panel: element, link, draw, at } = await stage(panel('position="-1 0 0"'));
    const anchor = new THREE.Object3D().translateX(2);
    const detach = link.attach(element, anchor);
    await draw();
    expect(isShown(element)).to.equal(true);
    expect(apart(centre(element), at(2, 0, 0))).to.be.below(1);
    anchor.visible = false;
    await draw();
    detach();
    await draw();
    expect(isShown(element)).to.equal(true);
    expect(apart(centre(element), at(-1, 0, 0))).to.be.below(1);
  });

  it('works on the surface of the mesh that it is attached to', async () => {
    const { panel: element, button, scene, link, draw, at } = await stage(panel());
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(6, 6));
    scene.add(wall.rotateY(0.7).rotateX(0.2));
    link.attach(element, wall);
    await draw();
    const clicks = record(button, 'click');
    for (const x of [-0.8, 0, 0.8]) await mouse.tap(at(x, x / 2, 0, wall));
    expect(clicks.events).to.have.length(3);
  });

  it('is hidden by an opaque mesh, and only blocked by a see-through one', async () => {
    const { panel: element, button, scene, draw } = await stage(panel());
    const clicks = record(button, 'click');
    const materials = [
      {},
      { transparent: true, opacity: 0.3 },
      { alphaHash: true },
      { wireframe: true },
    ];
    const outcomes: unknown[] = [];
    for (const material of [...materials, { visible: false }]) {
      scene.clear().add(box(0, 0, 2, material, [4, 4, 0.1]));
      await draw();
      // Occlusion is tested within a budget of time, which a busy machine uses up.
      await until(() => element.matches(':state(occluded)') === (material === materials[0]));
      await mouse.tap(CENTRE);
      outcomes.push([element.matches(':state(occluded)'), clicks.take().length]);
    }
    expect(outcomes).to.eql([
      [true, 0],
      [false, 0],
      [false, 0],
      [false, 0],
      [false, 1],
    ]);
  });
});

describe('connectThree', () => {
  it('refuses bad arguments', async () => {
    const { root, world, panel: element, scene, camera, link } = await stage(panel());
    const connect = (to, options) => () => connectThree(to, options);
    expect(connect(root, { scene, camera })).to.throw(TypeError, '<rg-world>');
    expect(connect(world, { scene: camera, camera: scene })).to.throw(TypeError, 'Camera');
    expect(connect(world, undefined)).to.throw(TypeError, 'Camera');
    expect(connect(world, { scene, camera, filter: 'walls' })).to.throw(TypeError, 'filter');
    expect(() => link.attach(scene, element)).to.throw(TypeError, 'in that order');
    link.dispose();
    expect(() => link.attach(element, scene)).to.throw(TypeError, 'after dispose()');
  });

  it('keeps the last good camera, with one warning', async () => {
    const warnings = captureWarnings();
    const { world, camera, draw } = await stage();
    const ray = world.ray(100, 100);
    camera.aspect = NaN;
    camera.updateProjectionMatrix();
    await draw();
    await draw();
    expect(world.ray(100, 100)).to.eql(ray);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('projection');
  });

  it('puts a loose canvas in the world, and warns of one that is elsewhere', async () => {
    const warnings = captureWarnings();
    const { root, world } = await mount('<rg-world id="world"></rg-world>');
    const domElement = document.createElement('canvas');
    const options = { scene: new THREE.Scene(), camera: new THREE.PerspectiveCamera() };
    connectThree(world, { ...options, renderer: { domElement } }).dispose();
    expect([domElement.parentNode === world, warnings]).to.eql([true, []]);
    root.append(domElement);
    connectThree(world, { ...options, renderer: { domElement } }).dispose();
    expect(warnings.join()).to.include('canvas must be inside the world');
  });
});
