// An additive sprite, or glass with a shader of its own, turns a cut-out panel behind it black. It
// writes alpha into the hole, though it covers nothing. So while such a thing is drawn over a hole,
// it is blended to give the same colour and to leave the canvas's alpha as it is.
import {
  AddEquation,
  AdditiveBlending,
  Box2,
  CustomBlending,
  Frustum,
  Matrix4,
  NormalBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  SrcAlphaFactor,
  Vector2,
  Vector4,
  ZeroFactor,
} from 'three';
import type { Camera, Mesh, Object3D, Sprite } from 'three';
import { hasOwnShader, isGlass } from './materials.js';
import type { AnyMaterial } from './materials.js';

type Undo = () => void;

// prettier-ignore
const CORNERS = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]] as const;

/** The part of a camera's frustum that is around a hole. */
function frustumAround(hole: Object3D, camera: Camera): Frustum {
  const toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
  const corners = CORNERS.map(([x, y]) =>
    new Vector4(x, y, 0, 1).applyMatrix4(hole.matrixWorld).applyMatrix4(toClip),
  );
  // A corner behind the camera has no place on the screen.
  if (corners.some(({ w }) => w <= 0)) return new Frustum().setFromProjectionMatrix(toClip);
  const box = new Box2().setFromPoints(corners.map(({ x, y, w }) => new Vector2(x / w, y / w)));
  const { min, max } = box;
  const crop = new Matrix4().makeOrthographic(min.x, max.x, max.y, min.y, 1, -1);
  return new Frustum().setFromProjectionMatrix(crop.multiply(toClip));
}

function mayBeIn(frustum: Frustum, object: Object3D): boolean {
  if (!object.frustumCulled) return true;
  return 'isSprite' in object
    ? frustum.intersectsSprite(object as Sprite)
    : frustum.intersectsObject(object);
}

/** three's own glass takes its alpha from what is behind it, and needs no help. */
const fillsHoles = (material: AnyMaterial): boolean =>
  material.blending === AdditiveBlending ||
  (material.blending === NormalBlending && isGlass(material) && hasOwnShader(material));

function assignUntilUndone<T extends object>(target: T, values: Partial<T>): Undo {
  const before = Object.keys(values).map((name) => [name, target[name as keyof T]] as const);
  Object.assign(target, values);
  return () => Object.assign(target, Object.fromEntries(before));
}

const keepAlpha = (material: AnyMaterial): Undo =>
  assignUntilUndone(material, {
    blending: CustomBlending,
    blendEquation: AddEquation,
    blendSrc: material.premultipliedAlpha ? OneFactor : SrcAlphaFactor,
    blendDst: material.blending === AdditiveBlending ? OneFactor : OneMinusSrcAlphaFactor,
    blendEquationAlpha: AddEquation,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
  });

/** Prepares a scene for one render. Returns what puts it back. */
export function keepHolesClear(scene: Object3D, camera: Camera, holes: Object3D[]): Undo {
  const undo: Undo[] = [];
  const found: [Object3D, AnyMaterial][] = [];
  scene.traverseVisible((object) => {
    const { material } = object as Partial<Mesh>;
    if (!material) return;
    for (const each of Array.isArray(material) ? material : [material]) {
      if (each && fillsHoles(each)) found.push([object, each]);
    }
  });
  const frusta = found.length ? holes.map((hole) => frustumAround(hole, camera)) : [];
  for (const [object, material] of found) {
    if (!frusta.some((frustum) => mayBeIn(frustum, object))) continue;
    // Another object may have had the same material.
    if (fillsHoles(material)) undo.push(keepAlpha(material));
    // Drawn before the holes, its depth would keep them from being made.
    const holeOrder = holes[0]!.renderOrder;
    if (material.transparent || !material.depthWrite || object.renderOrder > holeOrder) continue;
    undo.push(assignUntilUndone(object, { renderOrder: Math.ceil(holeOrder) }));
  }
  return () => undo.forEach((each) => each());
}
