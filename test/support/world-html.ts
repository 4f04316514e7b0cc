import type { Point } from './devices.js';
import { at } from './markup.js';

export { expectNear } from './markup.js';

const FOV = (360 / Math.PI) * Math.atan(3 / 5);

/** As `at`, with square corners, so that all of the box is hit. */
export const box = (x: number, y: number, width: number, height: number, more = '') =>
  at(x, y, width, height, `border-radius:0;${more}`);

export const world = (content = '', attributes = '', style = 'height: 600px') =>
  `<rg-world id="w" fov="${FOV}" style="${style}" ${attributes}>
    <canvas id="canvas"></canvas>${content}
  </rg-world>`;

export const panel = (id: string, attributes = '', content = '') =>
  `<rg-world-panel id="${id}" style="width: 300px; height: 200px" ${attributes}>${content}</rg-world-panel>`;

/** A control that fills its panel. */
export const full = (tag: string, id: string, attributes = '', style = '') =>
  `<${tag} id="${id}" ${attributes} ${box(0, 0, 300, 200, style)}></${tag}>`;

/** Where the unmoved camera shows a point. */
export const project = (x: number, y: number, z: number): Point => [
  400 + (500 * x) / (5 - z),
  300 - (500 * y) / (5 - z),
];

/** Where it shows a pixel of a panel. */
export function onPanel(x: number, y: number, position = [0, 0, 0], [rx, ry, rz] = [0, 0, 0]) {
  const model = new DOMMatrix()
    .translate(...position)
    .rotate(rx, 0, 0)
    .rotate(0, ry, 0)
    .rotate(0, 0, rz);
  const point = model.transformPoint({ x: (x - 150) / 100, y: (100 - y) / 100 });
  return project(point.x, point.y, point.z);
}
