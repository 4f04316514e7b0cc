import * as THREE from 'three';

export const matte = (color, map = null) => new THREE.MeshLambertMaterial({ color, map });
export const glow = (color, options) => new THREE.MeshBasicMaterial({ color, ...options });

export function mesh(geometry, material, position) {
  const made = new THREE.Mesh(geometry, material);
  made.position.set(...position);
  return made;
}

export const block = (material, size, position) =>
  mesh(new THREE.BoxGeometry(...size), material, position);

/** A texture that `paint` draws on a canvas of 256 × 256. */
export function painted(paint, repeat = [1, 1]) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  paint(canvas.getContext('2d'));
  const texture = new THREE.CanvasTexture(canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.repeat.set(...repeat);
  return texture;
}

export function fillGradient(context, gradient, stops) {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 256, 256);
}

const blot = painted((context) =>
  fillGradient(context, context.createRadialGradient(128, 128, 0, 128, 128, 128), [
    [0, '#000'],
    [1, '#0000'],
  ]),
);

/** A soft shadow on the floor. */
export const shadow = (x, z, size, opacity) =>
  mesh(
    new THREE.PlaneGeometry(size, size).rotateX(-Math.PI / 2),
    glow('#fff', { map: blot, opacity, transparent: true, depthWrite: false }),
    [x, 0.01, z],
  );
