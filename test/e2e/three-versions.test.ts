// The import map of docs/three.md, with the oldest and the newest three.js that we declare.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const PACKAGES = ['three-oldest', 'three'];
const manifest = (folder: string) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

const page = (three: string) => `<!doctype html>
  <body style="margin: 0">
  <rg-world id="world" style="width: 800px; height: 600px">
    <canvas id="canvas"></canvas>
    <rg-world-panel id="panel" style="width: 100px; height: 100px; background: #0f0"></rg-world-panel>
  </rg-world>
  <script src="/dist/rg-controls.min.js"></script>
  <script type="importmap">{ "imports": {
    "three": "/node_modules/${three}/build/three.module.js",
    "rg-controls/three": "/dist/lib/entries/three.js"
  } }</script>
  <script type="module">
    import * as THREE from 'three';
    import { connectThree } from 'rg-controls/three';
    const scene = new THREE.Scene();
    scene.background = new THREE.Color(0x0000ff);
    const camera = new THREE.OrthographicCamera(-4, 4, 3, -3).translateZ(5);
    const link = connectThree(world, { camera, scene, cutout: true });
    link.attach(panel, new THREE.Group().translateX(2).translateY(2));
    window.clicked = [];
    function add(name, mesh, x) {
      scene.add(Object.assign(mesh, { name }).translateX(x));
      world.object(mesh).addEventListener('rg-click', () => clicked.push(name));
      return mesh;
    }
    const paint = (settings) => new THREE.MeshBasicMaterial(settings);
    const square = () => new THREE.PlaneGeometry();

    const clear = new THREE.DataTexture(new Uint8Array(4), 1, 1);
    const clippingPlanes = [new THREE.Plane(new THREE.Vector3(1, 0, 0), -9)];
    add('clear', new THREE.Mesh(square(), paint({ map: clear, alphaTest: 0.5 })), -3).translateZ(1);
    add('clipped', new THREE.Mesh(square(), paint({ clippingPlanes })), -3).translateZ(2);
    const large = add('large', new THREE.Mesh(new THREE.PlaneGeometry(1, 1, 80, 80)), -3);
    add('instance', new THREE.InstancedMesh(square(), paint(), 1), -1);

    const skin = square();
    const four = (values) => [0, 1, 2, 3].flatMap(() => values);
    // Interleaved, as in many glTF files.
    const bonesAndWeights = new THREE.InterleavedBuffer(new Float32Array(four([0, 0, 0, 0, 1, 0, 0, 0])), 8);
    skin.setAttribute('skinIndex', new THREE.InterleavedBufferAttribute(bonesAndWeights, 4, 0));
    skin.setAttribute('skinWeight', new THREE.InterleavedBufferAttribute(bonesAndWeights, 4, 4));
    const figure = add('figure', new THREE.SkinnedMesh(skin, paint()), 1);
    const bone = new THREE.Bone();
    figure.add(bone).bind(new THREE.Skeleton([bone]));
    figure.computeBoundingSphere();
    bone.translateX(2);

    const { position } = large.geometry.attributes;
    const positions = new THREE.InterleavedBuffer(position.array, 3);
    large.geometry.setAttribute('position', new THREE.InterleavedBufferAttribute(positions, 3, 0));

    const glow = new THREE.Sprite(new THREE.SpriteMaterial({ blending: THREE.AdditiveBlending }));
    scene.add(glow.translateX(2).translateY(2).translateZ(1));

    window.batch = new THREE.BatchedMesh(1, 4, 6, paint());
    const shape = batch.addGeometry(new THREE.PlaneGeometry(3, 3).translate(2, 2, 2));
    batch.addInstance?.(shape);
    scene.add(batch);
    window.showBatch = (shown) => {
      batch.setVisibleAt(0, shown);
      link.update();
    };
    showBatch(false);

    window.hideBehindLargeMesh = () => {
      large.position.set(2, 2, 1);
      large.scale.setScalar(2);
      link.update();
    };
    window.alphaAt = (...points) => {
      const renderer = new THREE.WebGLRenderer({ canvas, alpha: true });
      renderer.setSize(800, 600, false);
      renderer.clippingPlanes = [new THREE.Plane(new THREE.Vector3(-1, 0, 0), 2.2)];
      link.update();
      renderer.render(scene, camera);
      const gl = renderer.getContext();
      return points.map(([x, y]) => {
        const pixel = new Uint8Array(4);
        gl.readPixels(x, 600 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        return pixel[3];
      });
    };
  </script>`;

const origin = await serve(
  '.',
  Object.fromEntries(PACKAGES.map((name) => [`/${name}`, page(name)])),
);

it('tests the oldest three.js that the package declares', () => {
  const { version } = manifest('node_modules/three-oldest');
  assert.equal(manifest('.').peerDependencies.three, `>=${version}`);
});

inEachEngine('rg-controls/three through an import map', (browser, engine) => {
  for (const name of PACKAGES) {
    describe(`with three ${manifest(`node_modules/${name}`).version}`, () => {
      before(async () => {
        await browser.goto(`${origin}/${name}`);
        await browser.waitFor('window.alphaAt');
      });

      // Headless Firefox has no WebGL.
      it(
        'makes a hole where the panel is, through added light and a clipping plane',
        { skip: engine === 'firefox' },
        async () => {
          assert.deepEqual(
            await browser.read('alphaAt([600, 100], [640, 100], [400, 300])'),
            [0, 0, 255],
          );
        },
      );

      it('hits what is drawn', async () => {
        for (const x of [100, 300, 500, 700]) await browser.mouse.tap([x + 3, 310]);
        assert.deepEqual(await browser.read('clicked'), ['large', 'instance', 'figure']);
      });

      it("follows a batched instance's visibility", async () => {
        for (const shown of [true, false]) {
          await browser.read(`showBatch(${shown})`);
          await browser.waitFor(`panel.matches(":state(occluded)") === ${shown}`);
        }
      });

      it('hides a panel behind a large mesh', async () => {
        await browser.read('hideBehindLargeMesh()');
        await browser.waitFor('panel.matches(":state(occluded)")');
      });
    });
  }
});
