import * as THREE from 'three';
import { DOOR, PILLAR, ROOM, ROPE, TERRACE } from './plan.js';
import { block, fillGradient, glow, matte, mesh, painted, shadow } from './shapes.js';

const { side, end, height } = ROOM;
const [plaster, teal, cream, brass] = ['#f3cfae', '#2b7a84', '#fff3de', '#e0a83c'].map((colour) =>
  matte(colour),
);

function tiles(width, depth, x, z) {
  const paint = (context) => {
    context.fillStyle = '#f6e6cb';
    context.fillRect(0, 0, 256, 256);
    context.fillStyle = '#cf7354';
    for (const corner of [0, 128]) context.fillRect(corner, corner, 128, 128);
  };
  const material = matte('#fff', painted(paint, [width / 1.4, depth / 1.4]));
  return mesh(new THREE.PlaneGeometry(width, depth).rotateX(-Math.PI / 2), material, [x, 0, z]);
}

/** A panelled wall whose face is at the origin, looking along +z before it is turned. */
function wall(width, x, z, turn) {
  const group = new THREE.Group().add(
    block(plaster, [width, height, 0.2], [0, height / 2, -0.1]),
    block(teal, [width, 0.8, 0.04], [0, 0.4, 0.02]),
    block(cream, [width, 0.05, 0.08], [0, 0.8, 0.04]),
  );
  group.position.set(x, 0, z);
  return group.rotateY(turn);
}

function picture(x, [ground, disc, hill]) {
  const map = painted((context) => {
    const circles = [
      [ground, 128, 128, 200],
      [disc, 160, 96, 48],
      [hill, 60, 330, 180],
    ];
    for (const [colour, ...circle] of circles) {
      context.fillStyle = colour;
      context.beginPath();
      context.arc(...circle, 0, 7);
      context.fill();
    }
  });
  return new THREE.Group().add(
    block(brass, [1.3, 1.3, 0.05], [x, 1.9, 0.02]),
    mesh(new THREE.PlaneGeometry(1.16, 1.16), matte('#fff', map), [x, 1.9, 0.05]),
  );
}

function interior() {
  const [left, right] = [DOOR.x - DOOR.width / 2, DOOR.x + DOOR.width / 2];
  const hung = () => [
    picture(-2.6, ['#23395b', '#ffc857', '#e9724c']),
    picture(0, ['#fde8c8', '#ef476f', '#118ab2']),
    picture(2.6, ['#ffb997', '#fff6e6', '#533a71']),
  ];
  const lintel = height - DOOR.height;
  const group = new THREE.Group().add(
    tiles(2 * side, 2 * end, 0, 0),
    block(matte('#e9dccb'), [2 * side, 0.1, 2 * end], [0, height + 0.05, 0]),
    wall(2 * end, -side, 0, Math.PI / 2).add(...hung()),
    wall(2 * end, side, 0, -Math.PI / 2).add(...hung()),
    wall(2 * side, 0, end, Math.PI).add(...hung()),
    wall(side + left, (left - side) / 2, -end, 0),
    wall(side - right, (right + side) / 2, -end, 0),
    block(plaster, [DOOR.width, lintel, 0.2], [DOOR.x, height - lintel / 2, -end - 0.1]),
    block(cream, [DOOR.width + 0.14, 0.14, 0.32], [DOOR.x, DOOR.height + 0.06, -end - 0.05]),
    ...[left, right].map((x) =>
      block(cream, [0.14, DOOR.height, 0.3], [x, DOOR.height / 2, -end - 0.05]),
    ),
  );
  for (const z of [-3.6, -1.2, 1.2, 3.6]) {
    group.add(block(teal, [2 * side, 0.16, 0.2], [0, height - 0.08, z]));
    for (const x of [-2.2, 2.2])
      group.add(block(glow('#fffbe8'), [1.2, 0.03, 0.14], [x, height - 0.17, z]));
  }
  return group;
}

function pillar() {
  const { x, z, radius } = PILLAR;
  const drum = (material, wide, tall, y) =>
    mesh(new THREE.CylinderGeometry(wide, wide, tall, 20), material, [x, y, z]);
  const fluted = Object.assign(cream.clone(), { flatShading: true });
  return new THREE.Group().add(
    drum(fluted, radius, height, height / 2),
    drum(teal, radius + 0.1, 0.3, 0.15),
    drum(brass, radius + 0.04, 0.06, 0.33),
    drum(brass, radius + 0.08, 0.2, height - 0.1),
    shadow(x, z, 2, 0.7),
  );
}

/** Brass posts from the side wall to the door, with a rope that sags between them. */
function rope() {
  const top = 0.62;
  const velvet = matte('#a3263a');
  const posts = [
    ...[-3.85, -2.3, -0.7, ROPE.x].map((x) => new THREE.Vector3(x, top, ROPE.z)),
    new THREE.Vector3(ROPE.x, top, 0.2 - end),
  ];
  const group = new THREE.Group();
  for (const [index, post] of posts.entries()) {
    const { x, z } = post;
    group.add(
      mesh(new THREE.CylinderGeometry(0.02, 0.02, top, 8), brass, [x, top / 2, z]),
      mesh(new THREE.CylinderGeometry(0.04, 0.13, 0.05, 16), brass, [x, 0.025, z]),
      mesh(new THREE.SphereGeometry(0.045, 12, 8), brass, [x, top + 0.03, z]),
    );
    const next = posts[index + 1];
    if (!next) continue;
    const sag = post.clone().lerp(next, 0.5).setY(0.2);
    const curve = new THREE.QuadraticBezierCurve3(post, sag, next);
    group.add(mesh(new THREE.TubeGeometry(curve, 12, 0.022, 6), velvet, [0, 0, 0]));
  }
  return group;
}

function outdoors() {
  const { left, right, end: far } = TERRACE;
  const [x, z, width, depth] = [(left + right) / 2, (far - end) / 2, right - left, -end - far];
  const map = painted((context) =>
    fillGradient(context, context.createLinearGradient(0, 0, 0, 256), [
      [0.15, '#2b3a80'],
      [0.38, '#e9708a'],
      [0.5, '#ffd08a'],
      [0.52, '#5a3f78'],
    ]),
  );
  const group = new THREE.Group().add(
    mesh(
      new THREE.SphereGeometry(80, 12, 8),
      glow('#fff', { map, side: THREE.BackSide }),
      [0, 0, 0],
    ),
    mesh(new THREE.CircleGeometry(5, 32), glow('#fff3c4'), [14, 5, -68]),
    tiles(width, depth, x, z),
    block(cream, [width, 0.9, 0.15], [x, 0.45, far]),
    ...[left, right].map((edge) => block(cream, [0.15, 0.9, depth - 0.2], [edge, 0.45, z - 0.1])),
  );
  for (let peak = -5; peak <= 5; peak++) {
    const cone = new THREE.ConeGeometry(13, 12 + 4 * Math.sin(peak * 2.4), 5);
    const colour = peak % 2 ? '#6d4a86' : '#8f5a92';
    group.add(mesh(cone, glow(colour), [peak * 10, -2, peak % 2 ? -45 : -54]));
  }
  return group;
}

export const scene = new THREE.Scene();
scene.background = new THREE.Color('#10222b');
const lamp = new THREE.PointLight('#ffe9c9', 9);
lamp.position.set(1.4, 1.9, -0.6);
scene.add(
  new THREE.HemisphereLight('#fff4e4', '#c4b2ac', 2.6),
  lamp,
  interior(),
  pillar(),
  rope(),
  outdoors(),
);

/** An empty object on the door's wall, for a panel to follow. */
function mount(x, y) {
  const anchor = new THREE.Object3D();
  anchor.position.set(x, y, 0.03 - end);
  scene.add(anchor);
  return anchor;
}
export const mounts = { keypad: mount(0, 1.46), book: mount(-1.45, 1.6) };

export const door = block(
  matte('#c8443a'),
  [DOOR.width, DOOR.height, 0.08],
  [DOOR.x, DOOR.height / 2, -end - 0.1],
);
door.add(
  mesh(new THREE.TorusGeometry(0.26, 0.035, 8, 32), brass, [0, 0.5, 0.04]),
  mesh(new THREE.CircleGeometry(0.26, 32), glow('#ffd08a'), [0, 0.5, 0.045]),
  block(brass, [0.05, 0.4, 0.04], [-0.52, -0.15, 0.06]),
);

const lockLamp = (x) =>
  mesh(new THREE.SphereGeometry(0.09), glow('#ff5347'), [x, DOOR.height + 0.35, -end]);

/** One for each lock. */
export const lamps = { code: lockLamp(DOOR.x - 0.18), visitor: lockLamp(DOOR.x + 0.18) };
scene.add(door, lamps.code, lamps.visitor);
