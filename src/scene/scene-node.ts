import { createDrawnPress } from '../controls/drawn-press.js';
import type { Press } from '../controls/press.js';
import { keyCodes, keyRepeat } from '../controls/key-parsers.js';
import { ListeningTarget } from '../controls/listening-target.js';
import type { Cause, Frame } from '../controls/report.js';
import type { CancelReason } from '../core/contact.js';
import type { Listens, PressEventMap, RgPointerEvent } from '../core/events.js';
import type { Target } from '../core/lane.js';
import { readSetting } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';
import type { SceneFeed } from './scene-feed.js';

export interface SceneBounds {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface SceneNodeOptions {
  bounds?: SceneBounds;
  active?: boolean;
  disabled?: boolean;
  id?: string;
  name?: string;
  bindingKey?: string;
}

export interface SceneButtonOptions extends SceneNodeOptions {
  emit?: string;
  emitTarget?: string;
  repeat?: number;
}

export type SceneEventMap = PressEventMap & Record<'rg-tap', RgPointerEvent>;

const BOUNDS_RULE = 'bounds must be {x, y, w, h}: four finite numbers, with w and h not below 0';

/** A disabled node is in the way and hears nothing. */
const BLOCKER: Target = { offer: () => 'consume' };

const noBounds = (): SceneBounds => ({ x: 0, y: 0, w: 0, h: 0 });

const areBounds = (bounds: SceneBounds | undefined): boolean =>
  !!bounds &&
  [bounds.x, bounds.y, bounds.w, bounds.h].every(Number.isFinite) &&
  bounds.w >= 0 &&
  bounds.h >= 0;

export interface SceneNode {
  addEventListener: Listens<SceneEventMap>;
  removeEventListener: Listens<SceneEventMap>;
}

/**
 * A rectangle in a scene. It draws nothing. It fires the `rg-*` events of a pressable, and
 * `rg-tap`. These events do not bubble to its ancestors. A plain node gets the events of every
 * finger, but only the first finger presses and clicks it. A tree of nodes can have any depth.
 *
 * Each writable property is also an option of the constructor. An option or argument that is not
 * valid throws. A property value that is not valid logs a warning, and changes nothing.
 *
 * When you deactivate, disable, remove or re-adopt a node, everything that the node and its
 * descendants hold is cancelled at once.
 */
export class SceneNode extends ListeningTarget {
  /** Its events carry this as `currentTargetId`. */
  id: string;
  /** A name that its events carry. */
  name: string;
  /** Any text of your own. Its events carry it. */
  bindingKey: string;
  /** @internal One for each feed that has addressed it. */
  protected presses: Map<SceneFeed, Press> | undefined;
  #bounds: SceneBounds;
  #active: boolean;
  #disabled: boolean;
  #parent: SceneNode | null = null;
  readonly #children: SceneNode[] = [];
  #listed: readonly SceneNode[] | undefined;

  constructor(options: SceneNodeOptions = {}) {
    super();
    const bounds = options.bounds ?? noBounds();
    if (!areBounds(bounds)) throw new TypeError(`A scene node's ${BOUNDS_RULE}.`);
    this.#bounds = bounds;
    this.#active = !!(options.active ?? true);
    this.#disabled = !!options.disabled;
    this.id = options.id ?? '';
    this.name = options.name ?? '';
    this.bindingKey = options.bindingKey ?? '';
  }

  /**
   * It is `{x, y, w, h}` in the space of the root, not of the parent. All four are 0 by default.
   * You can replace the object or change its fields.
   */
  get bounds(): SceneBounds {
    return this.#bounds;
  }

  set bounds(bounds: SceneBounds) {
    bounds ??= noBounds();
    if (areBounds(bounds)) this.#bounds = bounds;
    else console.warn(`SceneNode: ${BOUNDS_RULE}.`);
  }

  /** While this is false, the node and its descendants are never hit. It is true by default. */
  get active(): boolean {
    return this.#active;
  }

  set active(active: boolean) {
    this.#active = !!(active ?? true);
    if (!this.#active) this.#interrupt('hidden');
  }

  /**
   * While this is true, the node and its descendants get no events. A node that would take a press
   * still blocks it.
   */
  get disabled(): boolean {
    return this.#disabled;
  }

  set disabled(disabled: boolean) {
    this.#disabled = !!disabled;
    if (disabled) this.#interrupt('disabled');
  }

  /** Whether a mouse or a pen is over it. This works only in an attached scene. */
  get hovered(): boolean {
    return [...(this.presses?.values() ?? [])].some(({ hovered }) => hovered);
  }

  /** The node that adopted it, or null. */
  get parent(): SceneNode | null {
    return this.#parent;
  }

  /**
   * Its children, from back to front. The list is a copy, so you can remove children in a loop over
   * it.
   */
  get children(): readonly SceneNode[] {
    this.#listed ??= Object.freeze([...this.#children]);
    return this.#listed;
  }

  /** Adds a node in front of the other children, and returns it. The node leaves its old parent. */
  adoptChild<T extends SceneNode>(node: T): T {
    if (!(node as Partial<SceneNode> | undefined)?.targetFor) {
      throw new TypeError('adoptChild needs a SceneNode.');
    }
    // A leaf is nobody's ancestor, so a tree that is built downwards never walks up.
    if ((node as SceneNode) === this || (node.#children.length && this.lineage.includes(node))) {
      throw new RangeError('A scene node cannot adopt itself or one of its ancestors.');
    }
    // A listener of the cancel may give it another parent.
    while (node.#parent) node.remove();
    node.#parent = this;
    this.#children.push(node);
    this.#listed = undefined;
    return node;
  }

  /** Removes the node from its parent. */
  remove(): void {
    const parent = this.#parent;
    if (!parent) return;
    parent.#children.splice(parent.#children.lastIndexOf(this), 1);
    parent.#listed = undefined;
    this.#parent = null;
    this.#interrupt('removed');
  }

  /** @internal It and its ancestors. */
  get lineage(): SceneNode[] {
    const lineage: SceneNode[] = [this];
    for (let node = this.#parent; node; node = node.#parent) lineage.push(node);
    return lineage;
  }

  /** @internal What answers for it now, to the input of a feed. */
  targetFor(feed: SceneFeed): Target {
    if (!this.#isReadyFor(feed)) return BLOCKER;
    this.presses ??= new Map();
    for (const old of this.presses.keys()) if (old.detached) this.presses.delete(old);
    const press = this.presses.get(feed) ?? this.#createPress(feed);
    this.presses.set(feed, press);
    return press;
  }

  /** @internal Whether it takes a Down, or else a hover or a tap that nothing took. */
  takes(input: 'down' | 'hover' | 'tap'): boolean {
    return this.listensTo(input);
  }

  /** @internal A button's: it is held by one contact at a time, and emits keys. */
  protected pressChanged?(feed: SceneFeed, cause: Cause): void;

  /** @internal The left and top edges are in; the right and bottom are out. */
  isHitAt(x: number, y: number): boolean {
    const { bounds } = this;
    return (
      this.#active &&
      x >= bounds.x &&
      y >= bounds.y &&
      x < bounds.x + bounds.w &&
      y < bounds.y + bounds.h
    );
  }

  /** @internal Everything in it at a point, front to back, each clipped by its ancestors. */
  *nodesAt(x: number, y: number): Generator<SceneNode> {
    const hitChildren = (node: SceneNode): SceneNode[] =>
      node.#children.filter((child) => child.isHitAt(x, y));
    // A stack of our own, since a tree may be deeper than the call stack.
    const stack = [{ node: this as SceneNode, waiting: hitChildren(this) }];
    while (stack.length) {
      const child = stack.at(-1)!.waiting.pop();
      if (child) stack.push({ node: child, waiting: hitChildren(child) });
      else {
        const { node } = stack.pop()!;
        if (node !== this) yield node;
      }
    }
  }

  #createPress(feed: SceneFeed): Press {
    const isButton = !!this.pressChanged;
    const isHeldElsewhere = (): boolean =>
      [...this.presses!].some(([other, { pressed }]) => other !== feed && pressed);
    return createDrawnPress(this, feed, {
      many: !isButton,
      // Another element may show the same tree.
      ready: () => this.#isReadyFor(feed) && !(isButton && isHeldElsewhere()),
      frame: () => this.#frame(feed),
      labels: () => ({ currentTargetId: this.id, name: this.name, bindingKey: this.bindingKey }),
      changed: (cause) => this.pressChanged?.(feed, cause),
    });
  }

  #frame(feed: SceneFeed): Frame {
    return {
      width: this.#bounds.w,
      height: this.#bounds.h,
      toSurface: feed.space(),
      toLocal: (x, y) => [x - this.#bounds.x, y - this.#bounds.y],
    };
  }

  /** Whether it and all above it are switched on, and in the feed's tree. */
  #isReadyFor({ root, detached }: SceneFeed): boolean {
    const { lineage } = this;
    const isOn = lineage.every(({ active, disabled }) => active && !disabled);
    return isOn && !detached && lineage.includes(root as SceneNode);
  }

  /** Cancels what it, or anything in it, holds. */
  #interrupt(reason: CancelReason): void {
    const nodes: SceneNode[] = [this];
    // The loop also meets the nodes that it adds.
    for (const node of nodes) {
      for (const feed of [...(node.presses?.keys() ?? [])]) {
        feed.router.cancel(reason, ({ owner }) => owner === node);
        feed.lost?.(node);
      }
      for (const child of node.#children) nodes.push(child);
    }
  }
}

/** The top node of a scene. Its bounds define the coordinates of the whole scene. */
export class SceneRoot extends SceneNode {
  /**
   * Returns the deepest node at a point, or null. At each level it enters the front active child
   * that contains the point, and never tries a sibling behind that child. It never returns the
   * root. The left and top edges of a node are inside it, and the right and bottom edges are
   * outside.
   */
  hitTest(x: number, y: number): SceneNode | null {
    if (typeof x !== 'number' || typeof y !== 'number') {
      throw new TypeError('hitTest needs two numbers: x and y.');
    }
    const [front = null] = this.isHitAt(x, y) ? this.nodesAt(x, y) : [];
    return front;
  }
}

/**
 * A node that always takes a press, and can emit keys. One contact holds it at a time. A second
 * press on it does nothing, and does not reach anything behind it.
 */
export class SceneButton extends SceneNode {
  /** A selector for the element that receives the emitted keys. */
  emitTarget: string;
  #emit: string;
  #repeat: number;

  constructor(options: SceneButtonOptions = {}) {
    super(options);
    this.#emit = readOrThrow('emit', keyCodes, options.emit);
    this.#repeat = readOrThrow('repeat', keyRepeat, options.repeat);
    this.emitTarget = options.emitTarget ?? '';
  }

  /** Whether a contact holds it. */
  get pressed(): boolean {
    return [...(this.presses?.values() ?? [])].some(({ pressed }) => pressed);
  }

  /**
   * The codes of the keys that it sends to the page while it is pressed. This works only in an
   * attached scene.
   */
  get emit(): string {
    return this.#emit;
  }

  set emit(codes: string) {
    this.#emit = readOrWarn('emit', keyCodes, codes) ?? this.#emit;
    for (const feed of [...(this.presses?.keys() ?? [])]) this.pressChanged(feed, 'move');
  }

  /**
   * The time between the repeats of a held emitted key, in milliseconds. It is 50 by default, and 0
   * turns repeats off.
   */
  get repeat(): number {
    return this.#repeat;
  }

  set repeat(milliseconds: number) {
    this.#repeat = readOrWarn('repeat', keyRepeat, milliseconds) ?? this.#repeat;
  }

  /** @internal */
  override takes(input: 'down' | 'hover' | 'tap'): boolean {
    return input !== 'tap' || super.takes(input);
  }

  /** @internal */
  protected override pressChanged(feed: SceneFeed, cause: Cause): void {
    const { emitTarget, repeat } = this;
    const emit = this.presses?.get(feed)?.pressed ? this.#emit : '';
    feed.holdKeys?.(this, { emit, emitTarget, repeat }, cause);
  }
}

function readOrThrow<T>(name: string, setting: Setting<T>, input: unknown): T {
  const { value, fault } = readSetting(name, setting, input);
  if (fault) throw new TypeError(`A scene button's ${fault}`);
  return value as T;
}

function readOrWarn<T>(name: string, setting: Setting<T>, input: unknown): T | undefined {
  const { value, fault } = readSetting(name, setting, input);
  if (fault) console.warn(`SceneButton: ${fault}`);
  return value;
}
