import { parseKeySets, pushOfKeys } from '../../controls/key-codes.js';
import type { Cause } from '../../controls/report.js';
import type { Stick } from '../../controls/stick.js';
import type { CancelReason } from '../../core/contact.js';
import { boundsOf } from '../../coordinator/lanes/deferred-lane.js';
import { create } from '../base/rg-element.js';
import type { RgJoystick } from './joystick.js';

const slider = (): HTMLInputElement =>
  create('input', { type: 'range', min: '-1', max: '1', value: '0', tabindex: '-1' });

/** Lets the arrow keys and a screen reader's two sliders drive a stick. */
export class StickAccess {
  readonly sliders = [slider(), slider()] as const;
  /** The real arrow keys that are down. */
  readonly keys = new Set<string>();
  readonly #element: RgJoystick;
  readonly #stick: Stick;
  #byKeys = false;
  #typing = false;
  /** Hears `keyup` on the window while keys are held, since the page may stop it on its way here. */
  #listening: AbortController | undefined;

  constructor(element: RgJoystick, stick: Stick) {
    this.#element = element;
    this.#stick = stick;
    element.addEventListener('keydown', (event) => this.#key(event, true));
    element.addEventListener('keyup', () => (this.#typing = false));
    element.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget !== element) this.#cancel('blur');
    });
    this.sliders.forEach((slider, i) =>
      slider.addEventListener('input', (event) => {
        event.stopPropagation();
        const { valueX, valueY } = element;
        // Other keys move a focused slider too, and nothing would release what they set.
        if (!this.#typing) element.setValue(i ? valueX : slider.value, i ? slider.value : valueY);
        this.changed('end');
      }),
    );
  }

  /** Call when the stick's state has changed. */
  changed(cause: Cause): void {
    const { holder, value } = this.#stick;
    if (cause === 'cancel' && this.#byKeys) this.#forgetKeys();
    this.#byKeys = holder?.device === 'keyboard';
    // Writing to a slider forces layout, which a drag must never do.
    if (holder && !holder.virtual) return;
    [value.valueX, value.valueY].forEach((number, i) => {
      if (+this.sliders[i]!.value !== number) this.sliders[i]!.value = `${number}`;
    });
  }

  #forgetKeys(): void {
    this.keys.clear();
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** Cancels what a key or a script holds. Only Escape also lets go of a latched value. */
  #cancel(reason: CancelReason): void {
    this.#forgetKeys();
    this.#typing = false;
    this.#element.hub?.router.cancel(
      reason,
      (held) =>
        !!held.virtual &&
        held.anchor === this.#element &&
        (held === this.#stick.holder || reason === 'requested'),
    );
  }

  #key(event: KeyboardEvent, down: boolean): void {
    const element = this.#element;
    const { hub } = element;
    const { key } = event;
    if (!hub || hub.ownEvents.has(event)) return;
    this.#typing = down && /^(Arrow|Page|Home|End)/.test(key);
    if (down && key === 'Escape') return this.#cancel('requested');
    // macOS sends no `keyup` for other keys while this one is down.
    if (down && key === 'Meta' && this.#byKeys) return this.#cancel('blur');
    if (!key.startsWith('Arrow')) return;
    if (down && !this.keys.has(key)) {
      const { left, top, right, bottom } = boundsOf(hub, element);
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      // Out of view, the arrows are for scrolling. A key that repeats was cancelled, or came first.
      if (left >= right || top >= bottom || modified || event.repeat) return;
      if (!element.devices.includes('keyboard')) return;
      this.keys.add(key);
      if (!this.#listening) {
        const { signal } = (this.#listening = new AbortController());
        hub.view.addEventListener('keyup', (up) => this.#key(up, false), { capture: true, signal });
      }
    } else if (!down && !this.keys.delete(key)) return;
    event.preventDefault();
    const taken = this.#stick.set('keyboard', ...pushOfKeys(parseKeySets('arrows')!, this.keys));
    if (!taken || !this.keys.size) this.#forgetKeys();
  }
}
