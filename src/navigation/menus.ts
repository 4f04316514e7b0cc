import type { PadChoice } from '../controls/pad-choice.js';
import { isReachable, pathOf } from '../platform/tree.js';

export interface Menu {
  /** Weak, since a page may remove a menu and never stop it. */
  readonly element: WeakRef<Element>;
  readonly pad: PadChoice;
}

/** A menu for as long as it has the input. It is a new object each time that the input changes hands. */
export interface Turn {
  readonly menu: Menu;
}

/** The attributes by which a page shows an element without changing its size. */
const SHOWING_ATTRIBUTES = ['class', 'style', 'inert'];

/** The menus of a document, and which of them has the input. */
export class Menus {
  /** Each with its observers, in the order in which they last appeared, or else were added. */
  readonly #all = new Map<Menu, { disconnect(): void }[]>();
  readonly #listen: (signal: AbortSignal) => void;
  #listening: AbortController | undefined;
  /** Those that were reachable at the last look. */
  #shown: Menu[] = [];
  #turn: Turn | undefined;

  /** @param listen Starts to take input. Its signal aborts when the last menu has gone. */
  constructor(listen: (signal: AbortSignal) => void) {
    this.#listen = listen;
  }

  add(menu: Menu): void {
    if (!this.#all.size) {
      this.#listening = new AbortController();
      this.#listen(this.#listening.signal);
    }
    this.#all.set(menu, this.#observe(menu.element.deref()!));
    this.look();
  }

  remove(menu: Menu): void {
    for (const observer of this.#all.get(menu) ?? []) observer.disconnect();
    this.#all.delete(menu);
    if (!this.#all.size) this.#listening?.abort();
  }

  /** Looks at which menus are reachable now, and returns the turn of the last to have appeared. */
  look(): Turn | undefined {
    const reachable: Menu[] = [];
    for (const [menu, observers] of [...this.#all]) {
      const element = menu.element.deref();
      if (!element) this.remove(menu);
      if (!element || !isReachable(element)) continue;
      reachable.push(menu);
      if (this.#shown.includes(menu)) continue;
      this.#all.delete(menu);
      this.#all.set(menu, observers);
    }
    this.#shown = reachable;
    const menu = [...this.#all.keys()].findLast((menu) => reachable.includes(menu));
    if (menu !== this.#turn?.menu) this.#turn = menu && { menu };
    return this.#turn;
  }

  /** No event says that an element has appeared, and no timer may run, so observers say when to look. */
  #observe(element: Element): { disconnect(): void }[] {
    const sizes = new ResizeObserver(this.#keepOrder);
    const attributes = new MutationObserver(this.#keepOrder);
    sizes.observe(element);
    for (const step of pathOf(element)) {
      attributes.observe(step, { attributeFilter: SHOWING_ATTRIBUTES });
    }
    return [sizes, attributes];
  }

  readonly #keepOrder = (): void => {
    if (this.#all.size > 1) this.look();
  };
}
