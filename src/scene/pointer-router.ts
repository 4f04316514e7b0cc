import { samePointer, sampleOf } from '../core/contact.js';
import type { Contact, PointerDevice, Sample } from '../core/contact.js';
import { bitOf } from '../core/mouse-buttons.js';
import { Router } from '../core/router.js';
import { identity } from '../core/space.js';
import type { SceneFeed } from './scene-feed.js';
import type { SceneNode, SceneRoot } from './scene-node.js';

/** One input, in the scene's own space. */
export interface SceneInput {
  type: 'down' | 'move' | 'up' | 'cancel';
  x: number;
  y: number;
  /** 0 by default. */
  pointerId?: number;
  /** As in a `PointerEvent`. A Down with only the middle or the right button presses nothing. */
  buttons?: number;
  /** `mouse` by default. Pointers of different devices are independent. */
  device?: PointerDevice;
}

function choose<T extends string>(name: string, value: unknown, ...allowed: T[]): T {
  const found = allowed.find((each) => each === String(value).trim().toLowerCase());
  if (found) return found;
  throw new TypeError(
    `dispatch: ${name} must be one of ${allowed.join(', ')}, not "${String(value)}".`,
  );
}

function read(input: SceneInput): [SceneInput['type'], Sample] {
  const { x, y, pointerId = 0, buttons = 0, device = 'mouse' } = input ?? {};
  const type = choose('type', input?.type, 'down', 'move', 'up', 'cancel');
  if (type !== 'cancel' && !(Number.isFinite(x) && Number.isFinite(y))) {
    throw new TypeError(`dispatch: x and y must be finite numbers, not ${x} and ${y}.`);
  }
  if (!Number.isFinite(pointerId)) {
    throw new TypeError(`dispatch: pointerId must be a finite number, not ${pointerId}.`);
  }
  const sample = sampleOf(choose('device', device, 'mouse', 'touch', 'pen'), x, y);
  const button = [0, 1, 2, 3, 4].findIndex((index) => buttons & bitOf(index));
  return [type, { ...sample, pointerId, button: Math.max(button, 0), pressure: buttons ? 0.5 : 0 }];
}

/**
 * Routes input to the nodes of a scene, where there is no DOM. You pass each input to
 * `dispatch({type, x, y, pointerId, buttons, device})`. The `type` is `down`, `move`, `up` or
 * `cancel`.
 *
 * - The router finds nodes with `root.hitTest(x, y)`, so it does not matter which nodes have
 *   listeners.
 * - A `down` captures the node at that point, until an `up` or a `cancel`. Without a capture, a
 *   `move` goes to the node under it.
 * - A second `down` of the same pointer cancels the first one.
 * - A `down` presses nothing if its `buttons` do not include the main button.
 * - `device` is `mouse`, `touch` or `pen`. It separates pointers that have the same id.
 */
export class PointerRouter {
  readonly #root: SceneRoot;
  readonly #router = new Router<Sample>();
  readonly #feed: SceneFeed;
  /** Where each uncaptured pointer last moved to, and over what. */
  readonly #hovers = new Map<string, [x: number, y: number, node: SceneNode]>();
  /** The Downs that a node took. A listener may have ended one by the time `dispatch` returns. */
  readonly #taken = new WeakSet<Contact>();

  constructor(root: SceneRoot) {
    if (!(root as Partial<SceneRoot> | undefined)?.hitTest) {
      throw new TypeError('A PointerRouter needs a SceneRoot.');
    }
    this.#root = root;
    this.#feed = {
      root,
      router: this.#router,
      anchor: root,
      space: () => identity,
      ownerAt: ({ clientX, clientY }) => root.hitTest(clientX, clientY),
      idAt: (x, y) => root.hitTest(x, y)?.id ?? '',
    };
    this.#router.addLane({
      name: 'scene',
      hits: ({ clientX, clientY }) => {
        const owner = root.hitTest(clientX, clientY);
        return owner ? [{ owner, target: owner.targetFor(this.#feed) }] : [];
      },
    });
    this.#router.tracers.add((contact, [verdict]) => {
      if (typeof verdict?.answer === 'object') this.#taken.add(contact);
    });
  }

  /**
   * Fires the event for an input on one node. It returns that node, or null if no node got the
   * event.
   */
  dispatch(input: SceneInput): SceneNode | null {
    const [type, sample] = read(input);
    const router = this.#router;
    const mine = (contact: Contact): boolean => samePointer(contact, sample);
    const contact = router.contacts.find(mine);
    const holder = contact?.grip ? (contact.owner as SceneNode) : null;
    const id = `${sample.device} ${sample.pointerId}`;
    if (type === 'move' && !contact?.ours) return this.#hover(id, sample);
    this.#hovers.delete(id);

    if (type === 'down') {
      // A pointer has one contact here, whichever button began it.
      router.lift('replaced', mine);
      const started = router.down(sample, sample);
      return this.#taken.has(started) ? (started.owner as SceneNode) : null;
    }
    if (!contact) return null;
    if (type === 'cancel') router.lift('pointer', mine);
    else if (type === 'up') router.up({ ...sample, button: contact.button });
    else if (contact.clientX === sample.clientX && contact.clientY === sample.clientY) return null;
    else router.move(sample);
    return holder;
  }

  /**
   * Cancels every contact. Call it when the window loses focus, because the router cannot see that.
   */
  cancelAll(): void {
    this.#router.cancel('requested');
  }

  #hover(id: string, sample: Sample): SceneNode | null {
    const { clientX, clientY } = sample;
    const node = this.#root.hitTest(clientX, clientY);
    const target = node?.targetFor(this.#feed);
    const [x, y, over] = this.#hovers.get(id) ?? [];
    this.#hovers.delete(id);
    if (!node || !target?.hover) return null;
    this.#hovers.set(id, [clientX, clientY, node]);
    if (x === clientX && y === clientY && over === node) return null;
    target.hover('move', sample);
    return node;
  }
}
