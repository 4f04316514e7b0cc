// The `<rg-touch-controls>` that shows a guess. It is used only as any page could use it.
import type { OverlayLayout, RgControl, RgTouchControls } from '../entries/touch-controls.js';
import type { GuessedControl } from './choose/choose-controls.js';
import { fitsAlready, gameBoxOf, selectorOf } from './game-box.js';

const KEYBOARD = { name: 'keyboard', label: 'Keyboard', emit: 'keyboard', at: 'menu' };

type Circle = Pick<OverlayLayout['sticks'][number], 'id' | 'cx' | 'cy' | 'radius'>;

const circlesOf = ({ buttons, sticks }: OverlayLayout): Circle[] => [...buttons, ...sticks];

export class GuessedOverlay {
  readonly element: RgTouchControls = document.createElement('rg-touch-controls');
  readonly #keyboard = this.#create(KEYBOARD);
  readonly #controls = new Map<RgControl, GuessedControl>();
  /** A finger has used a control, so none may move or go. */
  #isUsed = false;

  constructor() {
    const { element } = this;
    const noteUse = (): void => {
      this.#isUsed = true;
    };
    element.append(this.#keyboard, document.createElement('rg-controls-editor'));
    element.addEventListener('rg-press', noteUse);
    element.addEventListener('rg-change', noteUse);
  }

  show(guessed: GuessedControl[]): void {
    // Some games replace all that is in the body when they start.
    if (!this.element.isConnected) document.body.append(this.element);
    if (this.#isUsed || this.element.claimed().length) this.#addMissing(guessed);
    else this.#replace(guessed);
    this.#fit();
  }

  /** After the screen has turned or changed its width, every control is laid out afresh. */
  unpin(): void {
    for (const [control, { at = '' }] of this.#controls) Object.assign(control, { at, size: '' });
  }

  /** Attributes, so that the page's markup shows the guess. */
  #create(attributes: object): RgControl {
    const control = document.createElement('rg-control');
    for (const [name, value] of Object.entries(attributes)) control.setAttribute(name, `${value}`);
    return control;
  }

  #add(guessed: GuessedControl): RgControl {
    const control = this.#create(guessed);
    this.#controls.set(control, guessed);
    return control;
  }

  #replace(guessed: GuessedControl[]): void {
    if (JSON.stringify(guessed) === JSON.stringify([...this.#controls.values()])) return;
    for (const control of this.#controls.keys()) control.remove();
    this.#controls.clear();
    this.#keyboard.before(...guessed.map((one) => this.#add(one)));
  }

  #addMissing(guessed: GuessedControl[]): void {
    const shown = [...this.#controls.values()];
    const emitted = shown.flatMap(({ emit }) => emit.split(' '));
    const isMissing = ({ kind, emit }: GuessedControl): boolean =>
      kind === 'button'
        ? !shown.some((other) => other.emit === emit)
        : !emitted.includes(emit.split(' ')[0]!);
    const missing = guessed.filter(isMissing);
    if (!missing.length) return;
    const before = circlesOf(this.element.layout());
    for (const one of missing) {
      // Only the first drag has a zone, and one that is only a zone is not seen to go.
      const place = one.kind === 'drag' ? 'prepend' : 'append';
      const control = this.#add(one);
      // The menu row is centred, and the editor's button in it cannot be pinned.
      if (one.at) Object.assign(control, { at: '', size: 'small' });
      this.element[place](control);
    }
    // Pinning one control may push another aside.
    for (let round = 0; round < 2; round++) this.#pinMoved(before);
  }

  /** Gives each control that is no longer where it was a position and a size that put it back. */
  #pinMoved(before: Circle[]): void {
    const layout = this.element.layout();
    const { safe } = layout;
    const { leftHanded, scale = 1 } = this.element.actions.profile;
    for (const { id, cx, cy, radius } of before) {
      const now = circlesOf(layout).find((circle) => circle.id === id);
      const control = [...this.#controls.keys()].find(({ name }) => name === id);
      if (!control || (now?.cx === cx && now.cy === cy && now.radius === radius)) continue;
      const x = leftHanded ? safe.x + safe.width - cx : cx - safe.x;
      control.at = `${x}px ${cy - safe.y}px`;
      control.size = `${(2 * radius) / scale}px`;
    }
  }

  #fit(): void {
    // Controls keep off the picture, so they would move with it.
    const fitted = this.element.fit && document.querySelector(this.element.fit);
    if (this.#isUsed && fitted && fitted.checkVisibility()) return;
    const box = gameBoxOf(document);
    const isPlayed = [...this.#controls.values()].some(({ at }) => !at);
    // A fitted game reads as if it were not, so this stays true while it is fitted.
    if (box && (isPlayed || !fitsAlready(box))) this.element.setAttribute('fit', selectorOf(box));
    else this.element.removeAttribute('fit');
  }
}
