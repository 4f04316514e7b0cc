import * as THREE from 'three';
import { block, glow, mesh, shadow } from './shapes.js';

const BURST_SECONDS = 0.8;
const PLACES = [
  ['#ff6b81', -0.65, 2.15, -0.6],
  ['#ffc857', 0.9, 2.35, -2.4],
  ['#4fdca4', 2.4, 1.3, -2.4],
  ['#6cb8ff', -2.8, 1.7, -1.6],
];

/** A group of meshes: one listener on it serves them all. */
class Balloon extends THREE.Group {
  popped = false;
  #age = 0;
  #height;
  #confetti;

  constructor(colour, x, y, z) {
    super();
    const rubber = new THREE.MeshPhongMaterial({ color: colour, shininess: 70, specular: '#888' });
    this.colour = colour;
    this.#height = y;
    this.position.set(x, y, z);
    this.shadow = shadow(x, z, 0.9, 0.3);
    this.add(
      mesh(new THREE.SphereGeometry(0.27, 24, 16).scale(1, 1.18, 1), rubber, [0, 0, 0]),
      mesh(new THREE.ConeGeometry(0.04, 0.07, 8), rubber, [0, -0.33, 0]),
      block(glow('#fff'), [0.006, 0.7, 0.006], [0, -0.7, 0]),
    );
  }

  pop() {
    const scraps = Array.from({ length: 90 }, () =>
      new THREE.Vector3().randomDirection().multiplyScalar(0.15 + Math.random() * 0.15),
    );
    this.#confetti = new THREE.Points(
      new THREE.BufferGeometry().setFromPoints(scraps),
      new THREE.PointsMaterial({ color: this.colour, size: 0.06, transparent: true }),
    );
    this.popped = true;
    this.shadow.visible = false;
    this.clear().add(this.#confetti);
  }

  /** Says whether it has to be drawn again. */
  advance(seconds, time, calm) {
    if (!this.visible || (calm && !this.popped)) return false;
    if (this.popped) {
      this.#age += seconds;
      const done = this.#age / BURST_SECONDS;
      this.#confetti.scale.setScalar(1 + 3 * Math.sqrt(done));
      this.#confetti.position.y = -(done ** 2);
      this.#confetti.material.opacity = 1 - done ** 2;
      this.visible = done < 1 && !calm;
    } else {
      this.position.y = this.#height + 0.06 * Math.sin(time + this.position.x * 3);
      this.rotation.z = 0.06 * Math.sin(time * 0.7 + this.position.z);
    }
    return true;
  }
}

export const balloons = PLACES.map((place) => new Balloon(...place));
