import { EVERY_CONTEXT } from '../actions/model/declared-action.js';
import { keysIn } from '../actions/model/emitted.js';
import { create } from '../elements/base/rg-element.js';
import type { RgControl } from './control/control.js';
import { isDrawnKey, keyName } from './keyboard/keys.js';
import type { RgTouchControls } from './touch-controls.js';

/** Added buttons come after the author's, so that those keep the best places. */
const PRIORITY = 1000;

export const addedName = (code: string): string => `key-${code}`;

const emitsKeys = ({ opensKeyboard, declared }: RgControl): boolean =>
  opensKeyboard || !!keysIn(declared!.declaration.emit);

/** Keeps a button for each of a profile's `addedKeys`. They are in the overlay's shadow root, not in the page's markup. */
export class AddedKeys {
  /** By their keys' codes. */
  readonly #buttons = new Map<string, RgControl>();
  readonly #overlay: RgTouchControls;
  readonly #parent: ParentNode;

  constructor(overlay: RgTouchControls, parent: ParentNode) {
    this.#overlay = overlay;
    this.#parent = parent;
  }

  /** A player may add keys only to a game that is played by emitted keys. */
  get areAllowed(): boolean {
    return this.#authored.some(emitsKeys);
  }

  has(control: RgControl): boolean {
    return this.#buttons.get(control.emit) === control;
  }

  follow(codes: readonly string[] = []): void {
    const isFree = (code: string): boolean =>
      isDrawnKey(code) && !this.#authored.some(({ name }) => name === addedName(code));
    const wanted = codes.length && this.areAllowed ? [...new Set(codes)].filter(isFree) : [];
    // From the first difference on they are made afresh, so that they stay in the profile's order.
    const present = [...this.#buttons];
    const difference = present.findIndex(([code], index) => code !== wanted[index]);
    for (const [code, button] of difference < 0 ? [] : present.slice(difference)) {
      this.#buttons.delete(code);
      button.remove();
    }
    for (const code of wanted.slice(this.#buttons.size)) this.#add(code);
  }

  get #authored(): RgControl[] {
    return this.#overlay.controls.all.filter((control) => !this.has(control));
  }

  #add(code: string): void {
    const button = Object.assign(create('rg-control', { part: 'added' }), {
      name: addedName(code),
      label: keyName(code),
      emit: code,
      context: EVERY_CONTEXT,
      priority: PRIORITY,
    });
    this.#buttons.set(code, button);
    this.#parent.append(button);
  }
}
