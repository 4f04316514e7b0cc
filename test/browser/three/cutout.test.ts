import * as THREE from 'three';
import { expect, pointers, record, screenshot } from '../../support/index.js';
import { box, panel, stage, withWebGL } from './fixture.js';

/** Names a pixel by its strong channels: the pillar is r, the panel g and the sky b. */
async function colours(...points: [number, number][]) {
  const pixel = await screenshot();
  return points
    .map((at) =>
      pixel(at)
        .map((n, i) => (n > 90 ? 'rgb'[i] : ''))
        .join(''),
    )
    .join(' ');
}

async function room(html = panel(), webgl = {}, cutout = true) {
  const page = await stage(html, { webgl, cutout });
  const pillar = box(-0.5, 0, 1, {}, [0.4, 4, 0.01]);
  page.scene.add(pillar);
  await page.draw();
  /** On the pillar before the panel, on the panel, and on the sky. */
  const look = () => colours(page.at(-0.5, 0, 1), page.at(0.5, 0, 0), page.at(2, 0, 0));
  return { ...page, pillar, look };
}

withWebGL('a cut-out', () => {
  const RENDERERS = [
    {},
    { alpha: true, antialias: true },
    { logarithmicDepthBuffer: true },
    { reversedDepthBuffer: true },
  ];
  for (const webgl of RENDERERS) {
    it(`lets geometry cover a panel pixel for pixel, with ${JSON.stringify(webgl)}`, async () => {
      const { scene, camera, draw, at } = await room(panel(), webgl);
      // The panel lies on this wall.
      scene.add(box(0, 0, -0.5, { color: 0xff00ff }, [3, 3, 1]));
      for (const x of [0, 1.5]) {
        camera.position.x = x;
        camera.lookAt(0, 0, 0);
        await draw();
        const astride = ([x, y]) =>
          [
            [x - 2, y],
            [x + 2, y],
          ] as [number, number][];
        expect(await colours(...astride(at(-0.3, 0, 1)), ...astride(at(1, 0, 0)))).to.equal(
          'r g g rb',
        );
      }
    });
  }

  it('is off by default, and leaves alone a panel that is always on top', async () => {
    const plain = await room(panel(), {}, false);
    expect(await plain.look()).to.equal('g g b');
    plain.root.remove();
    expect(await (await room(panel('always-on-top'))).look()).to.equal('g g b');
  });

  it('works for a panel that is not a child of the world', async () => {
    expect(await (await room(`<div>${panel()}</div>`)).look()).to.equal('r g b');
  });

  it('shows a panel through glass', async () => {
    const { pillar, draw, look } = await room();
    Object.assign(pillar.material, { transparent: true, opacity: 0.5, needsUpdate: true });
    await draw();
    expect(await look()).to.equal('rg g b');
  });

  it('shows a panel under an additive sprite, and leaves its material as it was', async () => {
    const { scene, draw, at } = await room();
    const material = new THREE.SpriteMaterial({
      color: 0xff0000,
      blending: THREE.AdditiveBlending,
    });
    const before = JSON.stringify(material);
    scene.add(new THREE.Sprite(material).translateX(1).translateZ(0.1));
    await draw();
    expect(await colours(at(0.8, 0, 0), at(1.3, 0, 0))).to.equal('rg rb');
    expect(JSON.stringify(material)).to.equal(before);
  });

  it('leaves alone the alpha of an additive sprite that is over no panel', async () => {
    const { scene, draw, at } = await room(panel(), { alpha: true });
    const material = new THREE.SpriteMaterial({
      color: 0xff0000,
      blending: THREE.AdditiveBlending,
    });
    scene.background = null;
    scene.add(new THREE.Sprite(material).translateX(2.5));
    await draw();
    expect(await colours(at(2.5, 0, 0))).to.equal('r');
  });

  it("shows all of a panel that the renderer's clipping plane goes through", async () => {
    const { renderer, draw, look } = await room();
    renderer.clippingPlanes = [new THREE.Plane(new THREE.Vector3(-1, 0, 0), 0)];
    await draw();
    expect(await look()).to.equal('r g b');
  });

  it('shows a panel in a scene that is drawn with an override material', async () => {
    const { scene, draw, look } = await room();
    scene.overrideMaterial = new THREE.MeshBasicMaterial({ color: 0xff00ff });
    await draw();
    expect(await look()).to.equal('rb g b');
  });

  it('shows a panel over a nearer sky that writes no depth, in a scene that is moved', async () => {
    const { scene, pillar, draw, look } = await room();
    scene.position.x = 1;
    pillar.position.x -= 1;
    scene.add(box(0, 0, 2, { color: 0xff00ff, depthWrite: false }, [9, 9, 0.1]));
    pillar.renderOrder = 1;
    await draw();
    expect(await look()).to.equal('r g rb');
  });

  it('leaves no hole where a panel has been hidden, turned away or removed', async () => {
    const { world, panel: element, draw, look } = await room();
    const ways = [
      (on) => (element.hidden = !on),
      (on) => (element.style.visibility = on ? '' : 'hidden'),
      (on) => (element.rotation = on ? '0 0 0' : '0 180 0'),
      (on) => (on ? world.append(element) : element.remove()),
    ];
    for (const show of ways) {
      for (const on of [false, true]) {
        show(on);
        // A panel's new size is known after the next layout.
        await draw();
        await draw();
        expect(await look(), `${show}`).to.equal(on ? 'r g b' : 'r b b');
      }
    }
  });

  it("survives the scene's clearing, stays out of its raycasts, and goes on dispose", async () => {
    const { scene, camera, renderer, pillar, link, draw, look } = await room();
    scene.clear().add(pillar);
    scene.fog = new THREE.Fog(0xff0000, 1, 9);
    await draw();
    expect(await look()).to.equal('r g b');
    const raycaster = new THREE.Raycaster();
    raycaster.setFromCamera(new THREE.Vector2(0.05, 0), camera);
    expect(raycaster.intersectObject(scene)).to.have.length(0);
    link.dispose();
    renderer.render(scene, camera);
    expect(scene.children).to.have.length(1);
    expect(await look()).to.equal('g g b');
  });

  for (const pointer of pointers) {
    it(`gives a ${pointer.type} to what is drawn at its pixel`, async () => {
      const { button, canvas, at } = await room();
      const [ofButton, ofCanvas] = [button, canvas].map((e) =>
        record(e, 'pointerdown pointerup click'),
      );
      const ALL = ['pointerdown', 'pointerup', 'click'];
      const [x, y] = at(-0.3, 0, 1);
      await pointer.tap([x + 30, y]);
      expect([ofButton.take(), ofCanvas.take()]).to.eql([ALL, []]);
      for (const point of [[x - 3, y], at(2, 0, 0)]) {
        await pointer.tap(point);
        expect([ofButton.take(), ofCanvas.take()]).to.eql([[], ALL]);
      }
    });
  }
});
