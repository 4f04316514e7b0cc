import type { Target } from '../core/lane.js';
import type { Space } from '../core/space.js';
import { pathOf } from '../platform/tree.js';
import type { Probe } from './lanes/probe.js';
import type { Semantics } from './semantics.js';

/** A host or panel: what `x` and `y` are measured in. */
export interface Surface {
  /** From client coordinates. A panel's space keeps up as the panel moves. */
  space(): Space;
  /** Runs a measurement of something inside, with the space that the result is to be read in. */
  measure?<T>(read: (space: Space) => T): T | undefined;
  /** Called each frame while something inside is held. Says whether the space may have moved. */
  track?(): boolean;
  /** Lets hit tests find its bare parts, or stops that. */
  expose?(on: boolean): void;
}

/** What a connected element is to the coordinator. */
export interface Member {
  kind: 'control' | 'host' | 'panel' | 'world' | 'overlay' | 'scene' | 'inspector';
  /** For a control: what answers when it is hit, or nothing while it is not in the way. */
  control?(): Target<Probe> | undefined;
  /** For a control: what it is to automation, or nothing if it has no place there. */
  semantics?(): Semantics | undefined;
  surface?: Surface;
  /** A `tabindex` or `onclick` around it belongs to the page's wrapper, not to a control. */
  wrappable?: boolean;
  /** The element that a game is played under, while there is one. Touches there must not pan or zoom. */
  playArea?: () => Element | undefined;
}

export interface Members {
  get(element: Element | undefined): Member | undefined;
}

/** The connected elements of a document, each with what it says of itself. */
export class Members extends Map<Element, Member> {
  /** Shadow roots that hold a member, by their host. */
  readonly closedRoots = new WeakMap<Element, ShadowRoot>();
  /** Told of each element that joins or leaves. */
  readonly observers = new Set<(element: Element) => void>();

  override set(element: Element, member: Member): this {
    super.set(element, member);
    let root = element.getRootNode() as ShadowRoot;
    for (; root.host; root = root.host.getRootNode() as ShadowRoot) {
      this.closedRoots.set(root.host, root);
    }
    for (const observer of this.observers) observer(element);
    return this;
  }

  override delete(element: Element): boolean {
    const wasMember = super.delete(element);
    for (const observer of this.observers) observer(element);
    return wasMember;
  }

  /** The innermost member of a kind on a path. */
  find(path: readonly Element[], kind: Member['kind']): Element | undefined {
    return path.find((step) => this.get(step)?.kind === kind);
  }

  /** The host or panel that an element is in. */
  surfaceOf(element: Element | null | undefined): Element | undefined {
    return pathOf(element).find((step) => this.get(step)?.surface);
  }
}
