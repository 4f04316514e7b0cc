import { Press } from '../controls/press.js';
import type { Cause, Frame, Port } from '../controls/report.js';
import { sampleOf } from '../core/contact.js';
import type { CancelReason, Sample } from '../core/contact.js';
import type { IdAt } from '../core/events.js';
import type { Target } from '../core/lane.js';
import type { Router } from '../core/router.js';
import type { Space } from '../geometry/space.js';
import type { SceneButton, SceneNode } from './scene-node.js';

/** What feeds a tree with input: a `PointerRouter`, or an element that it is attached to. */
export interface SceneDriver {
  readonly root: SceneNode;
  readonly router: Router<never>;
  readonly anchor: object;
  readonly idAt?: IdAt;
  /** From the contacts' coordinates to the scene's. */
  space(): Space;
  /** The node that a pointer would take now. */
  nodeAt(pointer: Sample): unknown;
  /** A button has been pressed or released, or its key has changed. */
  changed?(button: SceneButton, cause: Cause): void;
  /** A node can no longer be hovered. */
  lost?(node: SceneNode): void;
}

export const isButton = (node: SceneNode): node is SceneButton => 'pressed' in node;

/** Joins a scene node to the press lifecycle, under whichever driver last addressed it. */
export class NodePress implements Port {
  readonly owner: SceneNode;
  #driver!: SceneDriver;
  #press: Press | undefined;
  readonly #targets = new Map<SceneDriver, Target>();

  constructor(node: SceneNode) {
    this.owner = node;
  }

  get pressed(): boolean {
    return !!this.#press?.pressed;
  }

  get router(): Router<never> {
    return this.#driver.router;
  }

  get anchor(): object {
    return this.#driver.anchor;
  }

  get idAt(): IdAt | undefined {
    return this.#driver.idAt;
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

  readonly sample = sampleOf;

  dispatch(event: Event): boolean {
    return this.owner.dispatchEvent(event);
  }

  /** What answers for the node under a driver. */
  target(driver: SceneDriver): Target {
    let target = this.#targets.get(driver);
    if (!target) {
      target = {
        offer: (contact) => this.#under(driver).offer(contact),
        hover: (phase, pointer) => this.#under(driver).hover(phase, pointer),
        wheel: (pointer, x, y) => this.#under(driver).wheel(pointer, x, y),
        tapped: (contact) => this.#under(driver).notify('rg-tap', contact),
      };
      this.#targets.set(driver, target);
    }
    return target;
  }

  changed(cause: Cause): void {
    if (this.#press && isButton(this.owner)) this.#driver.changed?.(this.owner, cause);
  }

  interrupt(reason: CancelReason): void {
    for (const driver of this.#targets.keys()) {
      driver.router.cancel(reason, ({ owner }) => owner === this.owner);
      driver.lost?.(this.owner);
    }
  }

  /** Whether the node and all above it are switched on, and in the driver's tree. */
  get #ready(): boolean {
    const { lineage } = this.owner;
    const off = lineage.some((node) => !node.active || (isButton(node) && node.disabled));
    return !off && lineage.includes(this.#driver.root);
  }

  #under(driver: SceneDriver): Press {
    this.#driver = driver;
    return (this.#press ??= new Press(this, {
      many: !isButton(this.owner),
      ready: () => this.#ready,
      isUnder: (contact) => this.#driver.nodeAt(contact) === this.owner,
      changed: (cause) => this.changed(cause),
    }));
  }
}
