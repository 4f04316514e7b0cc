import type { Contact } from '../../core/contact.js';

/**
 * - `native`: the browser's own events, untouched.
 * - `shared`: the same, though a pressable holds the contact, as with a `<button>`.
 * - `copies`: the browser aims its events at the wrong element, so the right one gets copies.
 * - `nothing`: a control of ours has the contact, or had it.
 */
export type Sight = 'native' | 'shared' | 'copies' | 'nothing';

/** What the page sees of one pointer. Only these methods change that. */
export class PageView {
  #sight: Sight = 'native';
  /** Where the page saw the Down, until the contact ends. */
  #downPath: EventTarget[] | undefined;
  #copyTo: Element | undefined;
  #clickTaken = false;
  /** A contact of ours was given up for lost. If its Up comes after all, that is ours too. */
  #upMayCome = false;

  get sight(): Sight {
    return this.#sight;
  }

  /** Whether the browser's own events are kept from the page. */
  get hidden(): boolean {
    return this.#sight === 'copies' || this.#sight === 'nothing';
  }

  /** The element that gets copies of them. */
  get copyTo(): Element | undefined {
    return this.#copyTo;
  }

  /** Whether the browser's click for the latest button is unwanted. */
  get clickTaken(): boolean {
    return this.#clickTaken;
  }

  /** The pointer's first contact has been routed. The page sees its Down along `downPath`, if at all. */
  begin(sight: Sight, downPath: EventTarget[], copyTo?: Element): void {
    this.#sight = sight;
    this.#downPath = sight === 'nothing' ? undefined : downPath;
    this.#copyTo = copyTo;
    this.#upMayCome = false;
  }

  /** A button has gone down or up. */
  noteButton({ ours = false }: Contact): void {
    this.#clickTaken = ours;
    this.#upMayCome = false;
  }

  /** We give the click ourselves, or none. */
  takeClick(): void {
    this.#clickTaken = true;
  }

  /** The browser is telling the page that the first contact has ended. */
  noteEnd(): void {
    this.#downPath = undefined;
  }

  /** A contact's Up is not expected any more. */
  noteLoss({ ours = false }: Contact): void {
    this.#upMayCome = ours;
  }

  /** An Up has come while no contact is down. */
  noteStrayUp(): void {
    this.#sight = this.#upMayCome ? 'nothing' : 'native';
    this.#clickTaken = this.#upMayCome;
    this.#upMayCome = false;
  }

  /** The pointer only hovers, which the page always sees. */
  hover(): void {
    this.#sight = 'native';
    this.#clickTaken = false;
  }

  /** Shows the page no more of the contact. Returns where it is owed a `pointercancel`, if it is. */
  withdraw(): EventTarget[] | undefined {
    const owed = this.#downPath;
    if (!owed) return undefined;
    this.#sight = 'nothing';
    this.forgetElements();
    return owed;
  }

  /** Lets go of the page's elements, once the events that follow a contact are over. */
  forgetElements(): void {
    this.#downPath = undefined;
    this.#copyTo = undefined;
  }
}
