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
 * A button for games. It works with any finger, reports a press at once, and never stays held.
 *
 * `rg-dblclick` fires only if no other control was used between the two clicks. The two clicks are
 * matched by `automation-id`, or else by `id`, so a framework may replace the element between them.
 *
 * @tag rg-pressable
 * @fires {RgPointerEvent} rg-press - `pressed` has become true.
 * @fires {RgPointerEvent} rg-release - `pressed` has become false. This also fires after a cancel.
 * @fires {RgPointerEvent} rg-pointerdown - A finger, a pen, any mouse button or a key was pressed on it.
 * @fires {RgPointerEvent} rg-pointermove - A contact that holds it has moved, or a pointer has moved over it. `button` is -1 for a hover.
 * @fires {RgPointerEvent} rg-pointerup - A contact that held it was released.
 * @fires {RgPointerEvent} rg-pointercancel - The press was cancelled. `reason` says why.
 * @fires {RgPointerEvent} rg-pointerenter - A mouse or pen has moved onto it. This event does not bubble.
 * @fires {RgPointerEvent} rg-pointerleave - A mouse or pen has left it. This event does not bubble.
 * @fires {RgPointerEvent} rg-click - It was clicked, by any device. One standard `click` follows.
 * @fires {RgPointerEvent} rg-dblclick - It was clicked for the second time within 500 ms.
 * @fires {RgPointerEvent} rg-contextmenu - The secondary mouse button or the menu key was used on it. No native menu opens.
 * @fires {RgPointerEvent} rg-wheel - The wheel turned over it. Call `preventDefault()` to keep the wheel from the page.
 * @slot - Its label.
 * @cssstate pressed - It is held.
 * @cssstate hovered - A mouse or pen is over it.
 * @cssstate checked - It is a toggle that is on.
 * @cssstate disabled - It is disabled.
 * @cssprop --rg-background - Its background.
 * @cssprop --rg-border-color - The colour of its rim.
 * @cssprop --rg-accent - Its background while it is pressed or checked.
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
   * The codes of the keys that it sends to the page. They stay down while it is pressed.
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * Each click switches `checked` on or off, before `rg-click` fires.
   * @attr
   * @default false
   */
  declare toggle: boolean;
  /**
   * Whether a toggle is on. A click changes the property, but not the attribute.
   * @attr
   * @default false
   */
  declare checked: boolean;
  /**
   * A finger can slide from one pressable to another, if both have this attribute.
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

  /** Whether a finger, a pen, the main mouse button or a key holds it. */
  get pressed(): boolean {
    return this.#button.press.pressed;
  }

  /** Whether a mouse or pen is over it. */
  get hovered(): boolean {
    return this.#button.press.hovered;
  }

  /** Fires `rg-press`, `rg-release`, `rg-click` and `click`. */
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
