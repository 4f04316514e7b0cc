import * as THREE from 'three';
import { expect, mouse, pointers, record } from '../../support/index.js';
import { box, CENTRE, stage } from './fixture.js';

const rounded = (vector: number[]) => vector.map((n) => Math.round(n * 10) / 10 + 0);

describe('three.js meshes as colliders', () => {
  for (const pointer of pointers) {
    it(`are hit by a ${pointer.type} where three's Raycaster hits them`, async () => {
      const { world, scene, camera, draw, at } = await stage();
      const meshes = [box(-1, 0, 0), box(1, 1, -2), box(0.5, -1, 1)];
      meshes.forEach((mesh, index) => scene.add(mesh.rotateY(index / 2).rotateX(0.3)));
      const clicks = record(world.object(scene), 'rg-click');
      const raycaster = new THREE.Raycaster();
      for (const mesh of meshes) {
        camera.position.x += 1;
        camera.lookAt(0, 0, 0);
        await draw();
        await pointer.tap(at(0, 0, 0, mesh));
        const [{ key, position, normal, clientX, clientY }] = clicks.events.splice(0);
        raycaster.setFromCamera(new THREE.Vector2(clientX / 400 - 1, 1 - clientY / 300), camera);
        const [{ object, point, face }] = raycaster.intersectObject(scene);
        const expected = face!.normal.clone().transformDirection(object.matrixWorld);
        expect(key === object).to.equal(true);
        expect(point.distanceTo(new THREE.Vector3(...position))).to.be.below(1e-3);
        expect(expected.distanceTo(new THREE.Vector3(...normal))).to.be.below(1e-3);
      }
    });
  }

  it('are served by the innermost group that listens', async () => {
    const { world, scene, draw, at } = await stage();
    const [car, wheel, door] = [new THREE.Group(), box(-1, 0, 0), box(1, 0, 0)];
    scene.add(car.add(new THREE.Group().add(wheel), door));
    const [ofCar, ofDoor] = [car, door].map((key) => record(world.object(key), 'rg-click'));
    await draw();
    await mouse.tap(at(-1, 0, 0));
    await mouse.tap(at(1, 0, 0));
    expect(ofCar.events.map(({ key }) => key === wheel)).to.eql([true]);
    expect(ofDoor.events.map(({ key }) => key === door)).to.eql([true]);
  });

  it('are in the way only if they are visible meshes that pass the filter', async () => {
    const filter = (mesh) => mesh.name !== 'rain';
    const { world, scene, draw } = await stage('', { filter });
    const target = box(0, 0, 0);
    const near = (changes = {}) => Object.assign(box(0, 0, 2), changes);
    const otherLayer = near();
    otherLayer.layers.set(3);
    scene.add(
      target,
      otherLayer,
      near({ visible: false }),
      near({ name: 'rain' }),
      box(0, 0, 5.96, {}, [0.02, 0.02, 0.02]),
      Object.assign(new THREE.Group().add(near()), { visible: false }),
      new THREE.AxesHelper(4),
      new THREE.Sprite().translateZ(3),
    );
    const clicks = record(world.object(target), 'rg-click');
    await draw();
    await mouse.tap(CENTRE);
    expect(clicks.take()).to.eql(['rg-click']);
    scene.add(box(0, 0, 2, { transparent: true, opacity: 0.2 }));
    await draw();
    await mouse.tap(CENTRE);
    expect(clicks.take()).to.eql([]);
  });

  it('name the instance that was hit, wherever it has moved', async () => {
    const { world, scene, draw, at } = await stage();
    const { geometry, material } = box(0, 0, 0);
    const crowd = new THREE.InstancedMesh(geometry, material, 2);
    scene.add(crowd);
    const clicks = record(world.object(crowd), 'rg-click');
    await draw();
    await mouse.tap(CENTRE);
    crowd.setMatrixAt(1, new THREE.Matrix4().makeRotationY(Math.PI / 2).setPosition(2.5, 0, 0));
    crowd.instanceMatrix.needsUpdate = true;
    await draw();
    await mouse.tap(at(2.5, 0, 0.5));
    expect(clicks.events.map(({ instanceId }) => instanceId)).to.eql([0, 1]);
    expect(rounded(clicks.events[1].normal)).to.eql([0, 0, 1]);
    expect(crowd.boundingSphere).to.equal(null);
  });

  it('give the normal of the side that is seen, from inside a room', async () => {
    const { world, scene, draw } = await stage();
    scene.add(box(0, 0, 0, { side: THREE.BackSide }, [20, 20, 20]));
    const clicks = record(world.object(scene), 'rg-click');
    await draw();
    await mouse.tap([410, 320]);
    expect(rounded(clicks.events[0].normal)).to.eql([0, 0, 1]);
  });

  it('enter and leave a still mouse as they, or the camera, move', async () => {
    const { world, scene, camera, draw } = await stage();
    const mesh = box(3, 0, 0);
    scene.add(mesh);
    const log = record(world.object(mesh), 'rg-pointerenter rg-pointerleave');
    await draw();
    await mouse.move([390, 290], CENTRE);
    mesh.position.x = 0;
    await draw();
    expect(log.take()).to.eql(['rg-pointerenter']);
    camera.position.x = 3;
    await draw();
    expect(log.take()).to.eql(['rg-pointerleave']);
  });

  const LOSSES = {
    hidden: (mesh) => (mesh.visible = false),
    'in a group that is removed': (mesh) => mesh.parent.removeFromParent(),
    'filtered out': (mesh) => (mesh.name = 'ghost'),
    disconnected: (_, link) => link.dispose(),
  };
  for (const [cause, apply] of Object.entries(LOSSES)) {
    it(`cancel a press once ${cause}`, async () => {
      const { world, scene, link, draw } = await stage('', { filter: ({ name }) => !name });
      const mesh = box(0, 0, 0);
      scene.add(new THREE.Group().add(mesh));
      const log = record(world.object(mesh), 'rg-press rg-pointercancel rg-release rg-click');
      await draw();
      await mouse.down(CENTRE);
      apply(mesh, link);
      link.update();
      expect(log.take()).to.eql(['rg-press', 'rg-pointercancel', 'rg-release']);
      await mouse.up();
      await mouse.tap(CENTRE);
      expect(log.types).to.eql([]);
    });
  }
});
