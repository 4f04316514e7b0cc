import * as THREE from 'three';
import '../../../src/entries/index.js';
import { connectThree } from '../../../src/entries/three.js';
import type { Point } from '../../support/devices.js';
import { afterTest, engine, frames, mount } from '../../support/index.js';

/** Headless Firefox has no WebGL. The tests that need no pixels run without it everywhere. */
export const withWebGL = engine === 'firefox' ? describe.skip : describe;

export const CENTRE: Point = [400, 300];

/** Two units square, green, and filled by a native button. */
export const panel = (attributes = '') => `
  <rg-world-panel id="panel" ${attributes} style="width: 200px; height: 200px; background: #0f0">
    <button id="button" style="all: unset; display: block; width: 100%; height: 100%;
      pointer-events: revert-layer"></button>
  </rg-world-panel>`;

export function box(x: number, y: number, z: number, material = {}, size = [1, 1, 1]) {
  const mesh = new THREE.Mesh(
    new THREE.BoxGeometry(...size),
    new THREE.MeshBasicMaterial({ color: 0xff0000, ...material }),
  );
  mesh.position.set(x, y, z);
  return mesh;
}

/** A world that fills the viewport, with a blue scene seen from (0, 0, 6). */
export async function stage(html = '', { webgl, camera: given, ...options }: any = {}) {
  const page = await mount(
    `<rg-world id="world" style="height: 600px"><canvas id="canvas"></canvas>${html}</rg-world>`,
  );
  const renderer = webgl && new THREE.WebGLRenderer({ canvas: page.canvas, ...webgl });
  renderer?.setSize(800, 600);
  const scene = new THREE.Scene();
  scene.background = new THREE.Color(0x0000ff);
  const camera = given ?? new THREE.PerspectiveCamera(50, 800 / 600, 0.1, 100);
  camera.position.z = 6;
  const link = connectThree(page.world, { camera, scene, renderer, ...options });
  afterTest(() => {
    link.dispose();
    renderer?.dispose();
    renderer?.forceContextLoss();
  });
  /** One tick of a game's loop. */
  async function draw() {
    link.update();
    renderer?.render(scene, camera);
    await frames(2);
  }
  /** Where three.js says that a point is seen. */
  function at(x: number, y: number, z: number, of?: THREE.Object3D): Point {
    const point = new THREE.Vector3(x, y, z);
    of?.localToWorld(point);
    point.project(camera);
    return [(point.x + 1) * 400, (1 - point.y) * 300];
  }
  return { ...page, renderer, scene, camera, link, draw, at } as any;
}
