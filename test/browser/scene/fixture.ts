import { attachScene, SceneButton, SceneNode, SceneRoot } from '../../../src/entries/scene.js';
import { afterTest } from '../../support/index.js';

export const PRESS_EVENTS = `rg-pointerdown rg-press rg-release rg-pointerup rg-pointercancel
  rg-click rg-dblclick rg-contextmenu rg-tap`;

type Rect = [x: number, y: number, w: number, h: number];
const boundsOf = ([x, y, w, h]: Rect) => ({ x, y, w, h });

export const addNode = (parent: SceneNode, rect: Rect, options = {}) =>
  parent.adoptChild(new SceneNode({ bounds: boundsOf(rect), ...options }));

export const addButton = (parent: SceneNode, rect: Rect, options = {}) =>
  parent.adoptChild(new SceneButton({ bounds: boundsOf(rect), ...options }));

/** An empty tree, attached until the end of the test. */
export function sceneOn(element: HTMLElement, rect: Rect = [0, 0, 400, 300]) {
  const scene = new SceneRoot({ bounds: boundsOf(rect) });
  const detach = attachScene(scene, element);
  afterTest(detach);
  return { scene, detach };
}
