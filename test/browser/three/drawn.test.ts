import * as THREE from 'three';
import { expect, mouse, record, until } from '../../support/index.js';
import { box, CENTRE, panel, stage } from './fixture.js';

const plane = (material = {}, segments = 1) =>
  new THREE.Mesh(
    new THREE.PlaneGeometry(4, 4, segments, segments),
    new THREE.MeshBasicMaterial(material),
  ).translateZ(2);

/** A panel, and what a mesh in front of it does to it. */
async function panelBehind(mesh: THREE.Object3D, options = {}) {
  const page = await stage(panel(), options);
  page.scene.add(mesh);
  const clicks = record(page.button, 'click');
  const isHidden = () => page.panel.matches(':state(occluded)');
  async function expectPanel(outcome: 'hidden' | 'blocked' | 'usable') {
    await page.draw();
    await until(() => isHidden() === (outcome === 'hidden'));
    await mouse.tap(CENTRE);
    expect([isHidden(), clicks.take().length]).to.eql([
      outcome === 'hidden',
      outcome === 'usable' ? 1 : 0,
    ]);
  }
  return { ...page, isHidden, expectPanel };
}

/** Solid in its top left quarter alone. */
function quarter() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  const context = canvas.getContext('2d')!;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 4, 4);
  return canvas;
}

describe('an alphaTest texture', () => {
  const pixels = () => quarter().getContext('2d')!.getImageData(0, 0, 8, 8).data;
  const TOP_LEFT = [1, 0, 0, 0];
  const BOTTOM_LEFT = [0, 0, 1, 0];
  const MATERIALS = {
    'a canvas': [() => ({ map: new THREE.CanvasTexture(quarter()) }), TOP_LEFT],
    'an alpha map': [() => ({ alphaMap: new THREE.CanvasTexture(quarter()) }), TOP_LEFT],
    'an image': [
      async () => ({ map: await new THREE.TextureLoader().loadAsync(quarter().toDataURL()) }),
      TOP_LEFT,
    ],
    'a bitmap, which is never flipped': [
      async () => ({ map: new THREE.Texture(await createImageBitmap(quarter())) }),
      BOTTOM_LEFT,
    ],
    'raw data': [() => ({ map: new THREE.DataTexture(pixels(), 8, 8) }), BOTTOM_LEFT],
    'a texture that is offset and wraps': [
      () => {
        const map = new THREE.CanvasTexture(quarter());
        map.wrapS = THREE.RepeatWrapping;
        map.offset.x = 0.5;
        return { map };
      },
      [0, 1, 0, 0],
    ],
  };
  for (const [name, [create, expected]] of Object.entries<any>(MATERIALS)) {
    it(`lets clicks through its holes, as ${name}`, async () => {
      const { world, scene, draw, at } = await stage();
      const leaf = plane({ alphaTest: 0.5, ...(await create()) });
      scene.add(leaf);
      const clicks = record(world.object(leaf), 'rg-click');
      await draw();
      const counts: number[] = [];
      for (const y of [1, -1]) {
        for (const x of [-1, 1]) {
          await mouse.tap(at(x, y, 2));
          counts.push(clicks.take().length);
        }
      }
      expect(counts).to.eql(expected);
    });
  }

  it('hides a panel where it is solid, until it is cut away', async () => {
    const map = new THREE.DataTexture(new Uint8Array([255, 255, 255, 255]), 1, 1);
    const { expectPanel } = await panelBehind(plane({ map, alphaTest: 0.5 }));
    await expectPanel('hidden');
    map.image.data![3] = 0;
    map.needsUpdate = true;
    await expectPanel('usable');
  });

  it('blocks input and hides nothing if it cannot be read', async () => {
    const map = new THREE.WebGLRenderTarget(4, 4).texture;
    const { expectPanel } = await panelBehind(plane({ map, alphaTest: 0.5 }));
    await expectPanel('blocked');
  });
});

describe('a mesh in front of a panel', () => {
  it('uncovers it as a clipping plane moves', async () => {
    const cut = new THREE.Plane(new THREE.Vector3(0, -1, 0), 5);
    const { expectPanel } = await panelBehind(plane({ clippingPlanes: [cut] }));
    await expectPanel('hidden');
    cut.constant = -5;
    await expectPanel('usable');
  });

  it('hides nothing once it writes no depth, and blocks input only as glass', async () => {
    const mesh = plane();
    const { expectPanel } = await panelBehind(mesh);
    await expectPanel('hidden');
    mesh.material.depthWrite = false;
    await expectPanel('usable');
    mesh.material.transparent = true;
    await expectPanel('blocked');
  });

  it('uncovers it as it morphs away', async () => {
    const mesh = plane();
    const { position } = mesh.geometry.attributes;
    mesh.geometry.morphAttributes.position = [
      position.clone().applyMatrix4(new THREE.Matrix4().makeTranslation(9, 0, 0)),
    ];
    mesh.updateMorphTargets();
    const { expectPanel } = await panelBehind(mesh);
    await expectPanel('hidden');
    mesh.morphTargetInfluences![0] = 1;
    await expectPanel('usable');
  });

  it('hides it with no further update, though it is too large for one frame', async () => {
    const { draw, isHidden } = await panelBehind(plane({}, 100));
    await draw();
    await until(isHidden);
  });
});

describe('a connection', () => {
  it('follows a change of camera', async () => {
    const { world, scene, link, draw } = await stage();
    const mesh = box(20, 0, 0);
    scene.add(mesh);
    const clicks = record(world.object(mesh), 'rg-click');
    link.camera = new THREE.OrthographicCamera(-4, 4, 3, -3).translateX(20).translateZ(5);
    expect(() => (link.camera = scene)).to.throw(TypeError, 'Camera');
    await draw();
    await mouse.tap(CENTRE);
    expect(clicks.types).to.eql(['rg-click']);
  });

  it('casts no ray while the scene is still', async () => {
    const wall = plane();
    let rays = 0;
    wall.raycast = function (...args) {
      rays++;
      THREE.Mesh.prototype.raycast.apply(this, args);
    };
    const { draw, isHidden } = await panelBehind(wall);
    await draw();
    await until(isHidden);
    rays = 0;
    for (let frame = 0; frame < 3; frame++) await draw();
    expect(rays).to.equal(0);
    wall.position.x = 9;
    await draw();
    await until(() => !isHidden());
  });
});
