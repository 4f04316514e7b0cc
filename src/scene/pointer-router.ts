import { samePointer, sampleOf } from '../core/contact.js';
import type { Contact, PointerDevice, Sample } from '../core/contact.js';
import { Router } from '../core/router.js';
import { identity } from '../geometry/space.js';
import type { SceneDriver } from './node-press.js';
import type { SceneNode, SceneRoot } from './scene-node.js';

/** One input, in the scene's own space. */
export interface SceneInput {
  type: 'down' | 'move' | 'up' | 'cancel';
  x: number;
  y: number;
  /** 0 by default. */
  pointerId?: number;
  /** The buttons that are down, as in a `PointerEvent`. */
  buttons?: number;
  /** `mouse` by default. Pointers of different devices are independent. */
  device?: PointerDevice;
}

/** Routes input that you feed it to the nodes of a scene. It needs no DOM. */
export class PointerRouter {
  readonly #root: SceneRoot;
  readonly #router = new Router<Sample>();
  readonly #driver: SceneDriver;

  constructor(root: SceneRoot) {
    if (!(root as Partial<SceneRoot> | undefined)?.hitTest) {
      throw new TypeError('A PointerRouter needs a SceneRoot.');
    }
    const nodeAt = ({ clientX, clientY }: Sample): SceneNode | null =>
      root.hitTest(clientX, clientY);
    const driver = { root, router: this.#router as Router<never>, anchor: root, nodeAt };
    this.#root = root;
    this.#driver = {
      ...driver,
      space: () => identity,
      idAt: (x, y) => root.hitTest(x, y)?.id ?? '',
    };
    this.#router.addLane({
      name: 'scene',
      hits: (sample) => {
        const owner = nodeAt(sample);
        return owner ? [{ owner, target: owner.press.target(this.#driver) }] : [];
      },
    });
  }

  /** Fires the input's event on one node and returns that node, or null if none got it. */
  dispatch(input: SceneInput): SceneNode | null {
    const { x, y, pointerId = 0, buttons, device = 'mouse' } = input ?? {};
    const type = String(input?.type).trim().toLowerCase();
    if (!['down', 'move', 'up', 'cancel'].includes(type)) {
      throw new TypeError(`dispatch needs a type of down, move, up or cancel, not "${type}".`);
    }
    if (type !== 'cancel' && !(Number.isFinite(x) && Number.isFinite(y))) {
      throw new TypeError(`dispatch needs finite numbers for x and y, not ${x} and ${y}.`);
    }
    const router = this.#router;
    const sample = { ...sampleOf(device, x, y), pointerId, pressure: buttons ? 0.5 : 0 };
    const mine = (contact: Contact): boolean => samePointer(contact, sample);
    const contact = router.contacts.find(mine);
    const holder = contact?.grip ? (contact.owner as SceneNode) : null;

    if (type === 'down') {
      let taken = false;
      const trace = (_: Contact, [verdict]: { answer: unknown }[]): void =>
        void (taken = typeof verdict?.answer === 'object');
      router.tracers.add(trace);
      const { owner } = router.down(sample, sample);
      router.tracers.delete(trace);
      return taken ? (owner as SceneNode) : null;
    }
    if (type === 'up') router.up(sample);
    else if (type === 'cancel') router.lift('pointer', mine);
    else if (contact?.ours) {
      if (contact.clientX === x && contact.clientY === y) return null;
      router.move(sample);
    } else {
      const node = this.#root.hitTest(x, y);
      node?.press.target(this.#driver).hover!('move', sample);
      return node;
    }
    return holder;
  }

  /** Cancels every contact, as when the surface that feeds it loses focus. */
  cancelAll(): void {
    this.#router.cancel('requested');
  }
}
