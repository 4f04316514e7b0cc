import { sampleOf } from '../core/contact.js';
import type { Sample } from '../core/contact.js';
import type { Hit } from '../core/lane.js';
import { tidy } from '../geometry/space.js';
import type { Space } from '../geometry/space.js';
import { ACTIONS, HOVERS, TAPS } from '../scene/listening-target.js';
import { isButton } from '../scene/node-press.js';
import type { SceneDriver } from '../scene/node-press.js';
import type { SceneNode, SceneRoot } from '../scene/scene-node.js';
import { contentSpace } from './content-space.js';
import { hoverOf } from './hover.js';
import { hubOf } from './hub.js';
import type { Hub } from './hub.js';
import { KeyEmitter } from './key-emitter.js';
import type { Probe } from './probe.js';
import { reaches } from './see-through.js';
import { deliverTaps } from './taps.js';

function answers(node: SceneNode, purpose: Probe['purpose']): boolean {
  if (purpose === 'tap') return node.listensFor(TAPS);
  return (
    isButton(node) || node.listensFor(ACTIONS) || (purpose === 'hover' && node.listensFor(HOVERS))
  );
}

/** Keeps the hub listening for an element that may carry several scenes, or be one of ours. */
function keepListening(hub: Hub, element: Element): () => void {
  const counts = hub.service('scenes', () => new WeakMap<Element, number>());
  const count = counts.get(element) ?? 0;
  if (element.localName.startsWith('rg-')) return () => {};
  counts.set(element, count + 1);
  if (!count) hub.join(element, { wrappable: true });
  return () => {
    counts.set(element, counts.get(element)! - 1);
    if (!counts.get(element)) hub.leave(element);
  };
}

/**
 * Makes a tree the `scene` lane over an element, whose content box stands for the root's bounds.
 * @returns What undoes it, and cancels whatever the tree holds.
 */
export function attachScene(root: SceneRoot, element: HTMLElement): () => void {
  if (!(root as Partial<SceneRoot> | undefined)?.hitTest || element?.nodeType !== 1) {
    throw new TypeError('attachScene needs a SceneRoot and an element, in that order.');
  }
  const hub = hubOf(element.ownerDocument);
  const hover = hoverOf(hub);
  const emitters = new WeakMap<SceneNode, KeyEmitter>();

  function space(): Space {
    const toFraction = contentSpace(element);
    return (clientX, clientY) => {
      const point = toFraction(clientX, clientY);
      const { x, y, w, h } = root.bounds;
      return point && [tidy(x + point[0] * w), tidy(y + point[1] * h)];
    };
  }

  const nodeAt = (pointer: Sample): unknown => hub.firstHit(hub.probe(pointer, 'look'))?.owner;

  const driver: SceneDriver = {
    root,
    router: hub.router,
    anchor: element,
    idAt: (x, y) =>
      hub.idAt(x, y) || ((nodeAt(sampleOf('mouse', x, y)) as SceneNode | undefined)?.id ?? ''),
    space,
    nodeAt,
    lost: (node) => hover.release(node),
    changed(button, cause) {
      const emitter = emitters.get(button) ?? new KeyEmitter();
      emitters.set(button, emitter);
      const codes = button.pressed && button.emit ? [button.emit] : [];
      emitter.hold(hub, codes, cause, element, button.emitTarget);
    },
  };

  function* hits(probe: Probe): Generator<Hit<Probe>> {
    if (probe.purpose === 'element') return;
    const point =
      reaches(hub, probe, element) && space()(probe.pointer.clientX, probe.pointer.clientY);
    if (!point || !root.isHitAt(...point)) return;
    for (const owner of root.nodesAt(...point)) {
      if (answers(owner, probe.purpose))
        yield { owner, anchor: element, target: owner.press.target(driver) };
      else yield { owner, anchor: element, note: 'not listening' };
    }
  }

  const removeLane = hub.router.addLane({ name: 'scene', hits });
  const stopListening = keepListening(hub, element);
  deliverTaps(hub);
  let attached = true;
  return () => {
    if (!attached) return;
    attached = false;
    removeLane();
    hub.router.cancel(
      'removed',
      ({ anchor, owner, lane }) =>
        anchor === element && lane === 'scene' && (owner as SceneNode).lineage.includes(root),
    );
    hover.refresh();
    stopListening();
  };
}
