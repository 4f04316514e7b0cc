// Labels that are hidden behind a scene's meshes. Nothing is rendered with WebGL, on either side.
import * as THREE from 'three';
import '../../dist/lib/entries/index.js';
import { connectThree } from '../../dist/lib/entries/three.js';
import { frames, html, random } from './page.js';

const [WIDTH, HEIGHT] = [800, 600];
const LABEL = 'width:60px;height:20px;background:#fff';
const scene = new THREE.Scene();
const camera = new THREE.PerspectiveCamera(60, WIDTH / HEIGHT, 0.1, 1000);
const next = random();

const place = (object, x, y, z, parent = scene) => {
  parent.add(object);
  object.position.set(x, y, z);
  return object;
};

/** Boulders of 2,000 triangles each. */
function scatter(count) {
  for (let index = 0; index < count; index++) {
    const boulder = new THREE.Mesh(new THREE.SphereGeometry(0.6 + next(), 40, 26));
    place(boulder, (next() - 0.5) * 40, 0.5, -5 - next() * 40);
  }
}

/** Five signs: the first in the open, the last behind a wall, the others among the boulders. */
function signs(moves) {
  place(new THREE.Mesh(new THREE.BoxGeometry(8, 6, 0.2)), 7, 3, -4);
  const places = [
    [0, 2, -2],
    [-6, 2, -14],
    [0, 1.5, -20],
    [-12, 2.5, -30],
    [9, 2, -8],
  ];
  return {
    anchors: places.map((at) => place(new THREE.Group(), ...at)),
    animate: (time) => camera.position.set(moves ? Math.sin(time) : 0, 2, 5),
  };
}

function landscape(moves) {
  const ground = new THREE.PlaneGeometry(100, 100, 387, 387).rotateX(-Math.PI / 2);
  const { position } = ground.attributes;
  for (let index = 0; index < position.count; index++) {
    position.setY(index, 0.5 * Math.sin(position.getX(index)) * Math.cos(position.getZ(index)));
  }
  scene.add(new THREE.Mesh(ground));
  scatter(100);
  return signs(moves);
}

/** A limb of 20,000 triangles and 20 bones, 1.8 units tall. */
function figure() {
  const BONES = 20;
  const geometry = new THREE.CylinderGeometry(0.25, 0.25, 1.8, 50, 199).translate(0, 0.9, 0);
  const { position } = geometry.attributes;
  const [indices, weights] = [[], []];
  for (let index = 0; index < position.count; index++) {
    const along = Math.max(position.getY(index) / 1.8, 0) * (BONES - 1.001);
    indices.push(Math.floor(along), Math.floor(along) + 1, 0, 0);
    weights.push(1 - (along % 1), along % 1, 0, 0);
  }
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(indices, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const mesh = new THREE.SkinnedMesh(geometry);
  const bones = [];
  while (bones.length < BONES) {
    const y = bones.length ? 1.8 / (BONES - 1) : 0;
    bones.push(place(new THREE.Bone(), 0, y, 0, bones.at(-1) ?? mesh));
  }
  mesh.bind(new THREE.Skeleton(bones));
  return mesh;
}

const SCENES = {
  landscape: () => landscape(true),
  still: () => landscape(false),
  boulders() {
    scatter(250);
    return signs(true);
  },
  /** The first figure is in the open, and the last is behind a wall. */
  crowd() {
    const figures = Array.from({ length: 20 }, (_, index) =>
      place(figure(), (index % 5) * 1.5 - 4, 0, -1.5 * Math.floor(index / 5)),
    );
    figures.at(-1).position.x = 6;
    place(new THREE.Mesh(new THREE.BoxGeometry(3, 6, 0.2)), 5.5, 3, -3);
    camera.position.set(0, 1.7, 6);
    return {
      anchors: figures.map((each) => place(new THREE.Group(), 0, 2, 0, each)),
      animate: (time) =>
        figures.forEach(({ skeleton }, index) => {
          for (const bone of skeleton.bones) bone.rotation.z = 0.03 * Math.sin(4 * time + index);
        }),
    };
  },
};

let rays = 0;

/** Each makes a label for each anchor, and returns what to do on each frame. */
const SIDES = {
  ours(anchors) {
    const panels = `<rg-world-panel class="label" billboard style="${LABEL}"></rg-world-panel>`;
    const world = html(
      `<rg-world style="width:${WIDTH}px;height:${HEIGHT}px">${panels.repeat(anchors.length)}</rg-world>`,
    );
    world.addPicker(() => void rays++);
    const link = connectThree(world, { camera, scene });
    anchors.forEach((anchor, index) => link.attach(world.children[index], anchor));
    return link.update;
  },
  /** One ray through each label's centre, as drei's `Html` casts with `transform` and `occlude`. */
  raycaster(anchors) {
    const raycaster = new THREE.Raycaster();
    const labels = anchors.map(() => html(`<div class="label" style="position:fixed;${LABEL}">`));
    return () =>
      anchors.forEach((anchor, index) => {
        const position = anchor.getWorldPosition(new THREE.Vector3());
        const onScreen = position.clone().project(camera);
        raycaster.setFromCamera(onScreen, camera);
        const [hit] = raycaster.intersectObject(scene);
        const { style } = labels[index];
        style.visibility = hit?.distance < position.distanceTo(camera.position) ? 'hidden' : '';
        style.translate = `${((onScreen.x + 1) * WIDTH) / 2}px ${((1 - onScreen.y) * HEIGHT) / 2}px`;
      });
  },
};

let tick;
let time = 0;

Object.assign(globalThis, {
  setUp(side, name) {
    const { anchors, animate } = SCENES[name]();
    const update = SIDES[side](anchors);
    tick = () => {
      time += 1 / 60;
      animate(time);
      // A renderer does this on each frame, whatever places the labels.
      scene.updateMatrixWorld();
      camera.updateMatrixWorld();
      update();
    };
  },
  /** Returns how many rays the world cast. */
  async play(count) {
    rays = 0;
    while (count-- > 0) {
      tick();
      await frames(1);
    }
    return rays;
  },
  /** Whether the first label and the last are shown. */
  shown() {
    const labels = [...document.querySelectorAll('.label')];
    return [0, -1].map((at) => labels.at(at).checkVisibility({ visibilityProperty: true }));
  },
});
