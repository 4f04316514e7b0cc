import { findKey } from '../controls/key-codes.js';
import type { CancelReason } from '../core/contact.js';
import type { Listens, PressEventMap, RgPointerEvent } from '../core/events.js';
import { ListeningTarget } from '../controls/listening-target.js';
import { NodePress } from './node-press.js';
import type { SceneDriver } from './node-press.js';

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
}

export type SceneEventMap = PressEventMap & Record<'rg-tap', RgPointerEvent>;

const BOUNDS_RULE = 'bounds must be {x, y, w, h}: four finite numbers, with w and h not below 0';
const EMIT_RULE = 'emit must be one KeyboardEvent.code, such as Space, KeyF or ShiftLeft';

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
 * A rectangle in a tree of them, all in one space. It draws nothing. Its events are a
 * pressable's, and `rg-tap`; they do not reach its ancestors.
 */
export class SceneNode extends ListeningTarget {
  /** Passed on in its events as `currentTargetId`. */
  id: string;
  /** Passed on in its events. */
  name: string;
  /** Passed on in its events. */
  bindingKey: string;
  #presses: Map<SceneDriver, NodePress> | undefined;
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
    ({ id: this.id = '', name: this.name = '', bindingKey: this.bindingKey = '' } = options);
  }

  /** Replace it or change it in place: it is read at each input. */
  get bounds(): SceneBounds {
    return this.#bounds;
  }

  set bounds(bounds: SceneBounds) {
    if (areBounds((bounds ??= noBounds()))) this.#bounds = bounds;
    else console.warn(`SceneNode: ${BOUNDS_RULE}.`);
  }

  /** While false, neither it nor anything in it is hit. */
  get active(): boolean {
    return this.#active;
  }

  set active(active: boolean) {
    this.#active = !!(active ?? true);
    if (!this.#active) this.#interrupt('hidden');
  }

  /** While true, neither it nor anything in it hears input. What would take a Down still blocks. */
  get disabled(): boolean {
    return this.#disabled;
  }

  set disabled(disabled: boolean) {
    this.#disabled = !!disabled;
    if (disabled) this.#interrupt('disabled');
  }

  /** Whether a mouse or a pen is over it, in an attached scene. */
  get hovered(): boolean {
    return this.drivenPresses.some(({ hovered }) => hovered);
  }

  /** The node that adopted it. */
  get parent(): SceneNode | null {
    return this.#parent;
  }

  /** From back to front. The list is a snapshot, so a loop over it may remove them. */
  get children(): readonly SceneNode[] {
    return (this.#listed ??= Object.freeze([...this.#children]));
  }

  /** Puts a node in front of the other children, taking it from its old parent, and returns it. */
  adoptChild<T extends SceneNode>(node: T): T {
    if (!(node as Partial<SceneNode> | undefined)?.pressUnder) {
      throw new TypeError('adoptChild needs a SceneNode.');
    }
    if (this.lineage.includes(node)) {
      throw new RangeError('A scene node cannot adopt itself or one of its ancestors.');
    }
    // A listener of the cancel may give it another parent.
    while (node.#parent) node.remove();
    node.#parent = this;
    this.#children.push(node);
    this.#listed = undefined;
    return node;
  }

  /** Takes it from its parent, and cancels what it or anything in it holds. */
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

  /** @internal One for each driver that has addressed it. */
  get drivenPresses(): NodePress[] {
    return [...(this.#presses?.values() ?? [])];
  }

  /** @internal */
  pressUnder(driver: SceneDriver): NodePress {
    const presses = (this.#presses ??= new Map<SceneDriver, NodePress>());
    for (const old of presses.keys()) if (old.detached) presses.delete(old);
    if (!presses.has(driver)) presses.set(driver, new NodePress(this, driver));
    return presses.get(driver)!;
  }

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
    for (const child of this.#children.filter((node) => node.isHitAt(x, y)).reverse()) {
      yield* child.nodesAt(x, y);
      yield child;
    }
  }

  /** Cancels what it, or anything in it, holds. */
  #interrupt(reason: CancelReason): void {
    for (const press of this.drivenPresses) press.interrupt(reason);
    for (const child of this.children) child.#interrupt(reason);
  }
}

/** The top of a tree. Its bounds are the space that an element or a router's input is mapped to. */
export class SceneRoot extends SceneNode {
  /** The deepest node at a point, going always into the frontmost child there. Never the root. */
  hitTest(x: number, y: number): SceneNode | null {
    if (typeof x !== 'number' || typeof y !== 'number') {
      throw new TypeError('hitTest needs two numbers: x and y.');
    }
    const [front = null] = this.isHitAt(x, y) ? this.nodesAt(x, y) : [];
    return front;
  }
}

/** A node that always takes a Down, is held by one contact at a time, and can press a key. */
export class SceneButton extends SceneNode {
  /** @internal */
  readonly isSceneButton = true;
  /** A selector for the element that emitted keys are sent to. */
  emitTarget: string;
  #emit: string;

  constructor(options: SceneButtonOptions = {}) {
    super(options);
    const code = codeOf(options.emit);
    if (code === undefined)
      throw new TypeError(`A scene button's ${EMIT_RULE}, not "${options.emit}".`);
    this.#emit = code;
    this.emitTarget = options.emitTarget ?? '';
  }

  /** Whether a contact holds it. */
  get pressed(): boolean {
    return this.drivenPresses.some(({ pressed }) => pressed);
  }

  /** The code of a key that it holds down while it is pressed, in an attached scene. */
  get emit(): string {
    return this.#emit;
  }

  set emit(key: string) {
    const code = codeOf(key);
    if (code === undefined) console.warn(`SceneButton: ${EMIT_RULE}, not "${key}".`);
    else this.#emit = code;
    for (const press of this.drivenPresses) press.changed('move');
  }
}

function codeOf(key: string | null | undefined): string | undefined {
  const name = String(key ?? '').trim();
  return name && findKey(name)?.code;
}
