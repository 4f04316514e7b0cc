import type { Cause } from '../../controls/report.js';
import type { Listens, PressEventMap } from '../../core/events.js';
import type { Member } from '../../coordinator/members.js';
import { holdKeys } from '../../emit/hold-keys.js';
import { lendSheet } from '../../platform/sheets.js';
import { closest } from '../../platform/tree.js';
import { ControlElement } from '../base/control-element.js';
import { create } from '../base/rg-element.js';
import { flag } from '../../core/parsers.js';
import { words } from '../../core/words.js';
import { keyCodes } from '../../controls/key-parsers.js';
import { defineSettings } from '../base/settings.js';
import { ButtonController } from './button-controller.js';
import { resetGuard, styles } from './styles.js';

export interface RgPressable {
  addEventListener: Listens<PressEventMap & HTMLElementEventMap>;
  removeEventListener: Listens<PressEventMap & HTMLElementEventMap>;
}

/**
 * A button for games: it works under any finger, reports its press at once, and never stays held.
 *
 * @tag rg-pressable
 * @fires {RgPointerEvent} rg-press - `pressed` has turned true.
 * @fires {RgPointerEvent} rg-release - `pressed` has turned false, after a cancel too.
 * @fires {RgPointerEvent} rg-pointerdown - A finger, pen, mouse button or key has gone down on it.
 * @fires {RgPointerEvent} rg-pointermove - A contact that it holds has moved, or (with `button` -1) a pointer that hovers it.
 * @fires {RgPointerEvent} rg-pointerup - A contact that it held has lifted.
 * @fires {RgPointerEvent} rg-pointercancel - Control was lost; `reason` says how.
 * @fires {RgPointerEvent} rg-pointerenter - A mouse or pen has come over it. Does not bubble.
 * @fires {RgPointerEvent} rg-pointerleave - A mouse or pen has left it. Does not bubble.
 * @fires {RgPointerEvent} rg-click - It was activated. One standard `click` follows.
 * @fires {RgPointerEvent} rg-dblclick - It was activated for the second time within 500 ms.
 * @fires {RgPointerEvent} rg-contextmenu - The secondary button or the menu key was used on it.
 * @fires {RgPointerEvent} rg-wheel - The wheel turned over it. Prevent this to keep it from the page.
 * @slot - Its label.
 * @cssstate pressed - It is held.
 * @cssstate hovered - A mouse or pen is over it.
 * @cssstate checked - It is a toggle, and on.
 * @cssstate disabled - It is disabled.
 * @cssprop --rg-background - Its background.
 * @cssprop --rg-border-color - The colour of its rim.
 * @cssprop --rg-accent - Its background while pressed or checked.
 * @cssprop --rg-radius - The radius of its corners.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgPressable extends ControlElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties = defineSettings(this, {
    emit: keyCodes,
    toggle: flag,
    checked: flag,
    slide: flag,
  });

  /**
   * The codes of the keys that it holds down while it is pressed.
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * Each activation flips `checked`.
   * @attr
   * @default false
   */
  declare toggle: boolean;
  /**
   * Whether a toggle is on. An activation changes the property, and not the attribute.
   * @attr
   * @default false
   */
  declare checked: boolean;
  /**
   * A held finger rolls between pressables that have this.
   * @attr
   * @default false
   */
  declare slide: boolean;

  readonly #button: ButtonController = new ButtonController(this, {
    likeNative: true,
    ready: () => this.ready,
    changed: (cause) => {
      this.#button.paint();
      this.#emit(cause);
    },
  });

  constructor() {
    super();
    this.renderRoot.append(create('slot'));
    this.addEventListener('contextmenu', (event) => {
      // A pointer's menu has been prevented by now, so this is the menu key's.
      if (event.defaultPrevented || event.composedPath()[0] !== this || !this.ready) return;
      event.preventDefault();
      this.#button.press.notify('rg-contextmenu', this.port.sample('keyboard'));
    });
  }

  /** Whether the primary button, a finger or a key holds it. */
  get pressed(): boolean {
    return this.#button.press.pressed;
  }

  /** Whether a mouse or pen is over it. */
  get hovered(): boolean {
    return this.#button.press.hovered;
  }

  /** Presses, releases and activates it. */
  override click(): void {
    this.#button.click();
  }

  /** @internal */
  override get ready(): boolean {
    if (!super.ready || (this.port.router.paused && this.inPanel)) return false;
    return !closest(this, ':is(rg-interface-host,rg-world-panel):state(disabled)');
  }

  #emit(cause: Cause): void {
    const origin = { ...this.emitOrigin, realKeys: this.#button.heldKeys };
    holdKeys(this, this.pressed ? words(this.emit) : [], cause, origin);
  }

  /** @internal */
  protected joinAs(): Member {
    this.#guardAgainstReset();
    this.#button.refresh();
    return {
      kind: 'control',
      control: () => this.#button.target,
      semantics: () => ({ role: 'button', usable: this.ready }),
    };
  }

  /** @internal */
  protected override moved(): void {
    super.moved();
    this.#guardAgainstReset();
  }

  #guardAgainstReset(): void {
    lendSheet(this.getRootNode() as Document, resetGuard.cssText, this.untilDisconnected);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (!this.hub) return;
    if (name === 'emit') this.#emit('move');
    if (name === 'disabled') this.#button.endHover();
    this.#button.refresh();
  }
}
