// Performs a plan's steps. A step that cannot be done, such as the lift of a lifted finger, is left out.
import type { Point, Step as Input } from '../../../support/devices.js';
import { batch, can, fakeGamepads, finger, frames, mouse } from '../../overlay/kit.js';
import { placeOf, type Stage } from './stage.js';
import { THROWN, UPSETS } from './upsets.js';

/** No plan names it. */
const TAPPING_FINGER = 9;
const onScreen = ([x, y]: Point): Point => [
  Math.min(Math.max(x, 5), 795),
  Math.min(Math.max(y, 5), 595),
];

export class Player {
  stage: Stage;
  readonly #gamepads = fakeGamepads();
  readonly #pads = new Map<number, { pad: any; pressed: Set<number> }>();
  /** Where each finger landed, and over which page. In an engine without touch, the mouse is one finger at a time. */
  readonly #fingers = new Map<number, { place: Point; page: Document }>();
  readonly #keys = new Set<string>();
  #traps: { type: string; spring(): void }[] = [];
  #undoings: (() => unknown)[] = [];

  #pointer = (id: number) => (can.touch ? finger(id) : mouse);

  /** Browsers send nothing more of a finger that landed in a frame which has since reloaded. */
  #outlivedPage = (id: number) =>
    can.touch && this.#fingers.get(id)!.page !== this.stage.gameWindow().document;

  /** The rig cannot tell that input has reached a page that came after it was sent. */
  async #send(input: Input) {
    await this.stage.loaded();
    await batch(input);
  }

  async down(id: number, name: string) {
    for (const held of this.#fingers.keys()) if (held === id || !can.touch) await this.up(held);
    await this.stage.loaded();
    const place = placeOf(this.stage, name);
    if (!place) return;
    this.#fingers.set(id, { place, page: this.stage.gameWindow().document });
    await this.#pointer(id).down(place);
  }

  /** Moves a finger to an offset from where it landed. */
  async move(id: number, deltaX: number, deltaY: number) {
    await this.stage.loaded();
    if (!this.#fingers.has(id) || this.#outlivedPage(id)) return;
    const [x, y] = this.#fingers.get(id)!.place;
    await this.#pointer(id).move(onScreen([x + deltaX, y + deltaY]));
  }

  async slide(id: number, name: string) {
    const [from, to] = [this.#fingers.get(id)?.place, placeOf(this.stage, name)];
    if (from && to) await this.move(id, to[0] - from[0], to[1] - from[1]);
  }

  async up(id: number) {
    await this.stage.loaded();
    if (!this.#fingers.has(id)) return;
    if (this.#outlivedPage(id)) await batch(['touchUpUnheard', id]).then(() => frames(2));
    else await this.#pointer(id).up();
    this.#fingers.delete(id);
  }

  async tap(name: string, times = 1) {
    for (let count = 0; count < times; count++) {
      await this.down(TAPPING_FINGER, name);
      await this.up(TAPPING_FINGER);
    }
  }

  /** A page has no root element until its first bytes come. Removing that stands in for a slow server. */
  async tapWhileLoading(name: string) {
    // Chromium would never free a finger that the removed element had captured.
    if (this.stage.frame) await this.liftFingers();
    await this.stage.loaded();
    const { frame, overlays, editor } = this.stage;
    const place = placeOf(this.stage, name);
    if (!frame || !place || editor.open) return;
    if (!overlays.includes(document.elementFromPoint(...place)?.closest('rg-touch-controls')))
      return;
    frame.contentDocument!.documentElement.remove();
    await this.tap(name);
    this.stage.reload();
  }

  async cancelTouches() {
    if (!can.touchCancel) return;
    await this.stage.loaded();
    for (const id of this.#fingers.keys()) if (this.#outlivedPage(id)) await this.up(id);
    this.#fingers.clear();
    await this.#send(['touchCancel']);
  }

  /** Presses a real key, or releases it if it is down. */
  async key(key: string) {
    const wasDown = this.#keys.delete(key);
    if (!wasDown) this.#keys.add(key);
    await this.#send([wasDown ? 'keyUp' : 'keyDown', key]);
  }

  #plugged(index: number) {
    if (!this.#pads.has(index)) {
      this.#pads.set(index, { pad: this.#gamepads.plug(index), pressed: new Set() });
    }
    return this.#pads.get(index)!;
  }

  /** Presses a pad's button, or releases it if it is down. */
  async padButton(index: number, button: number) {
    const { pad, pressed } = this.#plugged(index);
    if (!pressed.delete(button)) pressed.add(button);
    await pad.button(button, pressed.has(button));
  }

  async padAxis(index: number, axis: number, value: number) {
    await this.#plugged(index).pad.axes(...[0, 0, 0, 0].with(axis, value));
  }

  unplug(index: number) {
    this.#pads.get(index)?.pad.unplug();
    this.#pads.delete(index);
  }

  blur = () => this.#send(['blurAndRefocus']);

  wait = frames;

  upset(kind: string, name?: string) {
    if (kind === 'throw') throw new Error(THROWN);
    const undo = UPSETS[kind](this.stage.controls[name], this.stage);
    if (undo) this.#undoings.push(undo);
  }

  /** Ends every upset that lasts. */
  undo() {
    for (const undo of this.#undoings.splice(0)) undo();
  }

  /** Has the listener of the next such event do an upset. */
  trap(type: string, kind: string, name?: string) {
    this.#traps.push({ type, spring: () => this.upset(kind, name) });
  }

  /** Listens to our events, to emitted input, and for the focus that we give the game. */
  readonly hear = ({ type, isTrusted }: Event) => {
    const index = this.#traps.findIndex((trap) => trap.type === type);
    const isOurs = !isTrusted || type === 'focusin';
    if (index >= 0 && isOurs) this.#traps.splice(index, 1)[0].spring();
  };

  disarm() {
    this.#traps = [];
  }

  async liftFingers() {
    for (const id of [...this.#fingers.keys()]) await this.up(id);
  }

  async letGo() {
    await this.liftFingers();
    for (const key of [...this.#keys]) await this.key(key);
    for (const [index, { pad, pressed }] of this.#pads) {
      for (const button of [...pressed]) await this.padButton(index, button);
      await pad.axes(0, 0, 0, 0);
    }
  }
}
