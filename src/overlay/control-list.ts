import { byDocumentOrder } from '../platform/tree.js';
import type { RgControl } from './control/control.js';
import type { RgTouchControls } from './touch-controls.js';

/** An overlay's controls. It decides which are live, at a cost that one name's controls bound. */
export class ControlList {
  readonly #overlay: RgTouchControls;
  /** The name that each control is listed under. */
  readonly #names = new Map<RgControl, string>();
  readonly #byName = new Map<string, Set<RgControl>>();

  constructor(overlay: RgTouchControls) {
    this.#overlay = overlay;
  }

  /** As they are written, and then those that the player has added. */
  get all(): RgControl[] {
    const isAdded = (control: RgControl): number => Number(!this.#overlay.contains(control));
    return [...this.#names.keys()].sort((a, b) => isAdded(a) - isAdded(b) || byDocumentOrder(a, b));
  }

  /**
   * Those that get a place. A disabled button keeps its own, unless a live namesake needs it, so
   * that no button moves under a thumb for a cooldown.
   */
  get placed(): RgControl[] {
    const { all } = this;
    const taken = new Set(all.filter(({ live }) => live).map(({ name }) => name));
    const coolsDown = (control: RgControl): boolean => {
      const { isButton, name, disabled, declared } = control;
      if (!isButton || !disabled || taken.has(name)) return false;
      if (!declared?.isInContext || !this.#isWanted(control)) return false;
      taken.add(name);
      return true;
    };
    return all.filter((control) => control.live || coolsDown(control));
  }

  /** Those that would get a place if the overlay were in a context. */
  placedIn(context: string): RgControl[] {
    if (context === this.#overlay.context) return this.placed;
    const could = this.all.filter(
      (control) => control.declared!.isIn(context) && this.#isWanted(control),
    );
    return could.filter((control) => could.find(({ name }) => name === control.name) === control);
  }

  liveNamed(name: string): RgControl | undefined {
    return [...(this.#byName.get(name) ?? [])].find(({ live }) => live);
  }

  /** Adds a control, or follows a change of its settings. */
  update(control: RgControl): void {
    const { name } = control;
    const oldName = this.#unlist(control);
    this.#names.set(control, name);
    this.#byName.set(name, (this.#byName.get(name) ?? new Set<RgControl>()).add(control));
    this.resolve(name);
    if (oldName !== undefined && oldName !== name) this.resolve(oldName);
  }

  remove(control: RgControl): void {
    const name = this.#unlist(control);
    if (name !== undefined) this.resolve(name);
  }

  /** Decides again for the controls of one name: of those that could be live, the first is. */
  resolve(name: string): void {
    let isTaken = false;
    for (const control of [...(this.#byName.get(name) ?? [])].sort(byDocumentOrder)) {
      // It may have been removed, and have yet to hear of that.
      if (!this.#names.has(control) || !control.isConnected) continue;
      control.redeclare(!isTaken && !control.disabled && this.#isWanted(control));
      isTaken ||= control.live;
    }
    this.#overlay.invalidate();
  }

  resolveAll(): void {
    for (const name of [...this.#byName.keys()]) this.resolve(name);
    this.#overlay.invalidate();
  }

  /** Whether a control could be live, but for its own `disabled` and its context. */
  #isWanted({ name, hidden, emit }: RgControl): boolean {
    const { subscribedOnly, subscriptions, disabled, game } = this.#overlay;
    const isHeard = !subscribedOnly || !!emit || subscriptions.has(name);
    return !!name && !hidden && !disabled && !game?.isAway && isHeard;
  }

  /** Returns the name that it was listed under. */
  #unlist(control: RgControl): string | undefined {
    const name = this.#names.get(control);
    if (name === undefined) return undefined;
    const namesakes = this.#byName.get(name)!;
    this.#names.delete(control);
    namesakes.delete(control);
    if (!namesakes.size) this.#byName.delete(name);
    return name;
  }
}
