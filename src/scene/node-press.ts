import { Press } from '../controls/press.js';
import type { Cause, Frame, Port } from '../controls/report.js';
import { sampleOf } from '../core/contact.js';
import type { CancelReason, Sample } from '../core/contact.js';
import type { IdAt } from '../core/events.js';
import type { Target } from '../core/lane.js';
import type { Router } from '../core/router.js';
import type { Space } from '../core/space.js';
import type { SceneButton, SceneNode } from './scene-node.js';

/** What feeds a tree with input: a `PointerRouter`, or an element that it is attached to. */
export interface SceneDriver {
  readonly root: SceneNode;
  readonly router: Router<never>;
  readonly anchor: object;
  readonly idAt?: IdAt;
  /** It will feed the tree no more. */
  detached?: boolean;
  /** From the contacts' coordinates to the scene's. */
  space(): Space;
  /** The node that a pointer would take now. */
  nodeAt(pointer: Sample): unknown;
  /** A button has been pressed or released under this driver, or its key has changed. */
  changed?(button: SceneButton, pressed: boolean, cause: Cause): void;
  /** A node can no longer be hovered. */
  lost?(node: SceneNode): void;
}

/** Not `instanceof`, which fails on the nodes of another copy of the library. */
export const isButton = (node: SceneNode): node is SceneButton => 'isSceneButton' in node;

/** A disabled node is in the way, and hears nothing. */
const DISABLED: Target = { offer: () => 'consume' };

/** Joins a scene node to the press lifecycle, under one driver. */
export class NodePress implements Port {
  readonly owner: SceneNode;
  readonly router: Router<never>;
  readonly anchor: object;
  readonly idAt: IdAt | undefined;
  readonly sample = sampleOf;
  readonly #driver: SceneDriver;
  readonly #press: Press;
  readonly #target: Target;

  constructor(node: SceneNode, driver: SceneDriver) {
    this.owner = node;
    ({ router: this.router, anchor: this.anchor, idAt: this.idAt } = this.#driver = driver);
    const press = (this.#press = new Press(this, {
      many: !isButton(node),
      ready: () => this.#ready,
      isUnder: (contact) => driver.nodeAt(contact) === node,
      changed: (cause) => this.changed(cause),
    }));
    this.#target = {
      // It may be held through another element that shows the same tree.
      offer: (contact) =>
        isButton(node) && node.pressed && !press.pressed ? 'consume' : press.offer(contact),
      hover: (phase, pointer) => press.hover(phase, pointer),
      wheel: (pointer, x, y) => press.wheel(pointer, x, y),
      tapped: (contact) => press.notify('rg-tap', contact),
    };
  }

  get pressed(): boolean {
    return this.#press.pressed;
  }

  get hovered(): boolean {
    return this.#press.hovered;
  }

  /** What answers for the node now. */
  get target(): Target {
    return this.#ready ? this.#target : DISABLED;
  }

  frame(): Frame {
    const { owner } = this;
    const toLocal: Space = (x, y) => [x - owner.bounds.x, y - owner.bounds.y];
    const { w: width, h: height } = owner.bounds;
    return { width, height, toSurface: this.#driver.space(), toLocal };
  }

  labels(): ReturnType<Port['labels']> {
    const { id, name, bindingKey } = this.owner;
    return { currentTargetId: id, name, bindingKey };
  }

  dispatch(event: Event): boolean {
    return this.owner.dispatchEvent(event);
  }

  changed(cause: Cause): void {
    if (isButton(this.owner)) this.#driver.changed?.(this.owner, this.pressed, cause);
  }

  interrupt(reason: CancelReason): void {
    this.router.cancel(reason, ({ owner }) => owner === this.owner);
    this.#driver.lost?.(this.owner);
  }

  /** Whether the node and all above it are switched on, and in the driver's tree. */
  get #ready(): boolean {
    const { lineage } = this.owner;
    const { root, detached } = this.#driver;
    return !detached && lineage.includes(root) && lineage.every((n) => n.active && !n.disabled);
  }
}
