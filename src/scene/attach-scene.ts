import { idAt, ownerAt } from '../coordinator/lanes/hit-tester.js';
import { sampleOf } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import type { Hit } from '../core/lane.js';
import type { Observer } from '../core/router.js';
import { tidy } from '../core/space.js';
import type { Space } from '../core/space.js';
import { words } from '../core/words.js';
import type { SceneFeed } from './scene-feed.js';
import type { SceneNode, SceneRoot } from './scene-node.js';
import { contentSpace } from './content-space.js';
import { hoverOf } from '../coordinator/pointers/hover.js';
import { routingHubOf } from '../coordinator/routing-hub.js';
import { sharedPart } from '../coordinator/hub.js';
import type { Hub } from '../coordinator/hub.js';
import { holdKeys } from '../emit/hold-keys.js';
import { pathAt, withPointerEvents } from '../coordinator/lanes/probe.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import { reaches } from '../coordinator/lanes/see-through.js';
import { deliverTaps } from '../coordinator/lanes/taps.js';
import { bubblePath, isInside, styleOf } from '../platform/tree.js';

/** Whether a probe is on an element, with nothing in the way. */
function isExposed(hub: Hub, probe: Probe, element: Element): boolean {
  // A locked mouse is nowhere, unless a world aims it.
  if (probe.aimed) return probe.path.some((e) => e.matches('rg-world') && isInside(element, e));
  if (reaches(hub, probe, element)) return true;
  // A HUD drawn over the game has `pointer-events: none`, so that the game gets the rest.
  const style = styleOf(element);
  if (style.pointerEvents !== 'none' || style.getPropertyValue('--_rg-off')) return false;
  const { clientX, clientY } = probe.pointer;
  return withPointerEvents([element], 'auto', () =>
    reaches(hub, { ...probe, path: pathAt(hub, clientX, clientY) }, element),
  );
}

/** A button's `emitTarget`, which only a document can check. */
function checkSelector(emitTarget: string, element: Element): string {
  try {
    if (emitTarget) element.matches(emitTarget);
    return emitTarget;
  } catch {
    console.warn(`SceneButton: emitTarget must be a CSS selector, not "${emitTarget}".`);
    return '';
  }
}

const sceneCountsOf = sharedPart('scene counts', () => new WeakMap<Element, number>());

/** Keeps the hub listening for an element that may carry several scenes, or be one of ours. */
function keepListening(hub: Hub, element: Element): () => void {
  const counts = sceneCountsOf(hub);
  const count = counts.get(element) ?? 0;
  if (element.localName.startsWith('rg-')) return () => {};
  counts.set(element, count + 1);
  if (!count) hub.join(element, { kind: 'scene', wrappable: true });
  return () => {
    counts.set(element, counts.get(element)! - 1);
    if (!counts.get(element)) hub.leave(element);
  };
}

/**
 * Lets a scene take input on an element, usually a canvas. The scene becomes the `scene` lane.
 *
 * The content box of the element is mapped to the bounds of the root. This works with padding,
 * borders, `zoom`, scrolling and 2D transforms. If `object-fit` adds bars to a canvas or crops it,
 * its picture is mapped instead.
 *
 * It returns a function that detaches the scene, and cancels everything that the scene holds.
 * Removing or moving the element, even with `moveBefore`, cancels in a microtask. Hiding it cancels
 * within two frames.
 *
 * @returns A function that detaches the scene.
 */
export function attachScene(root: SceneRoot, element: HTMLElement): () => void {
  if (!(root as Partial<SceneRoot> | undefined)?.hitTest || element?.nodeType !== 1) {
    throw new TypeError('attachScene needs a SceneRoot and an element, in that order.');
  }
  const hub = routingHubOf(element.ownerDocument);
  const { router } = hub;
  const hover = hoverOf(hub);
  /** What holds each button's keys. A button that is on two elements can be held on each. */
  const holders = new WeakMap<EventTarget, object>();

  function space(): Space {
    const toFraction = contentSpace(element);
    return (clientX, clientY) => {
      const point = toFraction(clientX, clientY);
      const { x, y, w, h } = root.bounds;
      return point && [tidy(x + point[0] * w), tidy(y + point[1] * h)];
    };
  }

  const feed: SceneFeed = {
    root,
    router,
    anchor: element,
    idAt: (x, y) =>
      idAt(hub, x, y) ||
      ((ownerAt(hub, sampleOf('mouse', x, y)) as SceneNode | undefined)?.id ?? ''),
    space,
    ownerAt: (pointer) => ownerAt(hub, pointer),
    lost: (node) => hover.release(node),
    holdKeys(button, { emit, emitTarget, repeat }, cause) {
      if (!holders.has(button)) holders.set(button, {});
      const target = emit && checkSelector(emitTarget, element);
      holdKeys(holders.get(button)!, words(emit), cause, { hub, element, target, repeat });
    },
  };

  function* hits(probe: Probe): Generator<Hit<Probe>> {
    if (probe.purpose === 'element') return;
    const input = probe.purpose === 'look' ? 'down' : probe.purpose;
    const { clientX, clientY } = probe.pointer;
    const point = isExposed(hub, probe, element) && space()(clientX, clientY);
    if (!point || !root.isHitAt(...point)) return;
    for (const owner of root.nodesAt(...point)) {
      yield owner.takes(input)
        ? { owner, anchor: element, target: owner.targetFor(feed) }
        : { owner, anchor: element, note: 'not listening' };
    }
  }

  const holds = ({ anchor, owner, lane, grip }: Contact): boolean =>
    !!grip && anchor === element && lane === 'scene' && (owner as SceneNode).lineage.includes(root);
  const letGo = (): void => router.cancel('removed', holds);

  // A canvas has no callback for its removal, so we watch for that, but only during a hold.
  let around: EventTarget[] = [];
  const removals = new hub.view.MutationObserver((records) => {
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes]);
    if (removed.some((node) => around.includes(node))) letGo();
  });
  const watchRemoval: Observer = () => {
    around = router.contacts.some(holds) ? bubblePath(element) : [];
    if (!around.length) removals.disconnect();
    for (const node of around as Node[]) {
      if (node.nodeType) removals.observe(node, { childList: true });
    }
  };

  const removeLane = router.addLane({ name: 'scene', hits });
  const stopListening = keepListening(hub, element);
  router.observers.add(watchRemoval);
  deliverTaps(hub);
  return () => {
    if (feed.detached) return;
    feed.detached = true;
    removeLane();
    letGo();
    router.observers.delete(watchRemoval);
    hover.refresh();
    stopListening();
  };
}
