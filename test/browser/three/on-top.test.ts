import * as THREE from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import { afterTest, expect, mouse, record, screenshot, thumb } from '../../support/index.js';
import { HUD } from '../../support/world.js';
import { box, panel, stage, withWebGL } from './fixture.js';

const ON_MESHES: [number, number] = [403, 302];
const SLAB = [2, 2, 0.1];
const [RED, GREEN] = [0xff0000, 0x00ff00];

withWebGL('of a red wall and a green marker with no depth test', () => {
  /** Each returns the two. Their materials are made in the order in which it asks for them. */
  const CASES = {
    'a later order': (wall, marker) => [wall(), Object.assign(marker(), { renderOrder: 1 })],
    'an earlier order': (wall, marker) => [wall(), Object.assign(marker(), { renderOrder: -1 })],
    'a later material': (wall, marker) => [wall(), marker()],
    'an earlier material': (wall, marker) => [marker(), wall()].reverse(),
    transparency: (wall, marker) => [
      Object.assign(wall(), { renderOrder: 5 }),
      marker({ transparent: true }),
    ],
    "a group's order": (wall, marker) => {
      const group = Object.assign(new THREE.Group(), { renderOrder: 1 }).add(marker());
      return [Object.assign(wall(), { renderOrder: 5 }), group];
    },
    'no depth test on either': (wall, marker) => [
      Object.assign(wall({ depthTest: false }), { renderOrder: 1 }),
      Object.assign(marker(), { renderOrder: 2 }),
    ],
  };
  it('the one that is seen is hit', async () => {
    const { world, scene, draw } = await stage('', { webgl: {} });
    const clicks = record(world.object(scene), 'rg-click');
    const wall = (more) => box(0, 0, 0, { color: RED, ...more }, SLAB);
    for (const [name, create] of Object.entries<any>(CASES)) {
      for (const z of [-1, 1]) {
        const marker = (more) => box(0, 0, z, { color: GREEN, depthTest: false, ...more }, SLAB);
        scene.clear().add(...create(wall, marker));
        await draw();
        const [red] = (await screenshot())(ON_MESHES);
        await mouse.tap(ON_MESHES);
        const hit = clicks.events.at(-1).key.material.color.getHex();
        expect(hit, `with ${name}, at ${z}`).to.equal(red > 128 ? RED : GREEN);
      }
    }
  }).timeout(30_000);
});

describe('a marker with no depth test', () => {
  const marker = (z: number) =>
    Object.assign(box(0, 0, z, { depthTest: false }), { renderOrder: 9 });

  it("is hit through glass and through a world's shape, but not beyond the far plane", async () => {
    const { world, scene, draw } = await stage();
    const mesh = marker(0);
    // Wide enough to be under the pointer from far away too.
    mesh.scale.set(9, 9, 1);
    scene.add(mesh, box(0, 0, 2, { transparent: true }));
    world.addCollider('ball', { type: 'sphere', center: [0, 0, 4], radius: 0.5 });
    const clicks = record(world.object(mesh), 'rg-click');
    for (const [z, count] of [
      [0, 1],
      [-200, 0],
    ]) {
      mesh.position.z = z;
      await draw();
      await mouse.tap(ON_MESHES);
      expect(clicks.take()).to.have.length(count);
    }
  });

  for (const cutout of [false, true]) {
    it(`behind a panel is hit ${cutout ? 'before' : 'after'} it, with cutout ${cutout}`, async () => {
      const { world, scene, button, draw } = await stage(panel(), { cutout });
      const mesh = marker(-2);
      scene.add(mesh);
      const logs = [record(world.object(mesh), 'rg-click'), record(button, 'click')];
      await draw();
      await mouse.tap(ON_MESHES);
      expect(logs.map(({ types }) => types.length)).to.eql(cutout ? [1, 0] : [0, 1]);
    });
  }
});

describe('TransformControls', () => {
  for (const [where, html, cutout] of [
    ['through a mesh that listens', '', false],
    ['under a dynamic stick, with a cut-out', HUD, true],
  ] as const) {
    it(`drag from beside the thin line of an arrow, ${where}`, async () => {
      const { world, scene, camera, canvas, draw } = await stage(html, { cutout });
      const crate = box(0, 0, 0, {}, [3, 3, 3]);
      const controls = new TransformControls(camera, canvas).attach(crate);
      afterTest(() => controls.dispose());
      scene.add(crate, controls.getHelper());
      const clicks = record(world.object(crate), 'rg-click');
      await draw();
      await thumb.tap([300, 400]);
      await thumb.drag([460, 306], [510, 306], [567, 306]);
      await thumb.up();
      expect(crate.position.x).to.be.closeTo(1, 0.1);
      expect(clicks.types).to.eql(['rg-click']);
    });
  }
});

describe('a transparent mesh with a shader of its own', () => {
  const MATERIALS = {
    'a ShaderMaterial': () => new THREE.ShaderMaterial({ transparent: true }),
    'a patched material': () =>
      Object.assign(new THREE.MeshBasicMaterial({ transparent: true }), { onBeforeCompile() {} }),
  };
  for (const [name, create] of Object.entries(MATERIALS)) {
    it(`blocks a panel only while it or its group listens, as ${name}`, async () => {
      const { world, scene, button, draw } = await stage(panel());
      const group = new THREE.Group().add(new THREE.Mesh(new THREE.PlaneGeometry(), create()));
      scene.add(group.translateZ(1));
      const ofButton = record(button, 'click');
      await draw();
      await mouse.tap(ON_MESHES);
      const ofGroup = record(world.object(group), 'rg-click');
      await mouse.tap(ON_MESHES);
      expect([ofButton.types, ofGroup.types]).to.eql([['click'], ['rg-click']]);
    });
  }
});
