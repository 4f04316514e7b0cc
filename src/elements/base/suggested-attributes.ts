/** Lists the attributes that are ours, so that a clone or a server's markup knows them too. */
const RECORD = 'data-rg-set';

/** The attributes whose changes `SuggestedAttributes` has to hear of. */
export const SUGGESTIBLE = [
  RECORD,
  'role',
  'tabindex',
  'aria-label',
  'aria-hidden',
  'aria-disabled',
  'aria-pressed',
  'aria-checked',
  'aria-expanded',
];

/**
 * Keeps a control's role, tab stop and ARIA on its element, but for what the author has set. A role
 * given through `ElementInternals` would be tidier, but testing tools cannot see it.
 */
export class SuggestedAttributes {
  readonly #element: HTMLElement;
  readonly #wanted: Record<string, string | null> = {};
  #ours: Set<string> | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    element.addEventListener('blur', (event) => this.#keepFocus(event), true);
    element.addEventListener('focusout', (event) => this.#keepFocus(event), true);
  }

  /** Null is for an attribute that should be absent. */
  set(attributes: Record<string, string | null>): void {
    Object.assign(this.#wanted, attributes);
    const element = this.#element;
    const ours = this.#readOurs();
    for (const [name, value] of Object.entries(attributes)) {
      const present = element.getAttribute(name);
      const isState = value === 'true' || value === 'false';
      const isAuthors = present !== null && present !== value && !ours.has(name);
      if (isAuthors && !isState) continue;
      if (value === null) ours.delete(name);
      else ours.add(name);
      this.#write(name, value);
    }
    this.#write(RECORD, [...ours].join(' ') || null);
  }

  /** Call when one of `SUGGESTIBLE` has changed. */
  changed(name: string, old: string | null, value: string | null): void {
    if (name === RECORD ? value !== null : value === this.#wanted[name]) return;
    if (old !== null) this.#readOurs().delete(name);
    // Libraries that morph the DOM strip whatever the server did not send. Not at once: the page may
    // be removing attributes until none is left.
    queueMicrotask(() => this.set(this.#wanted));
  }

  /**
   * A key would lose its hold when a library strips `tabindex`, because Chromium then blurs the
   * element. So that blur is hidden, and the element gets its attribute and its focus back.
   */
  #keepFocus(event: Event): void {
    const element = this.#element;
    if (!this.#wanted.tabindex || element.hasAttribute('tabindex')) return;
    event.stopImmediatePropagation();
    queueMicrotask(() => {
      this.set(this.#wanted);
      element.focus({ preventScroll: true });
    });
  }

  #readOurs(): Set<string> {
    this.#ours ??= new Set(this.#element.getAttribute(RECORD)?.split(' '));
    return this.#ours;
  }

  #write(name: string, value: string | null): void {
    if (value === null) this.#element.removeAttribute(name);
    else if (value !== this.#element.getAttribute(name)) this.#element.setAttribute(name, value);
  }
}
