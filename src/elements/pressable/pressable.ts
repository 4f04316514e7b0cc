import { Press } from '../../controls/press.js';
import type { Cause } from '../../controls/report.js';
import type { Listens, PressEventMap } from '../../core/events.js';
import type { Target } from '../../core/lane.js';
import { hoverOf } from '../../coordinator/pointers/hover.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import { pointerEvent } from '../../coordinator/pointers/page-guard.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { pansOf } from '../../platform/scrolling.js';
import { slidesOf, sliding } from '../../coordinator/lanes/slide.js';
import { afterDispatch, closest } from '../../platform/tree.js';
import { ControlElement } from '../base/control-element.js';
import { create } from '../base/rg-element.js';
import { flag } from '../../core/parsers.js';
import { keyCode } from '../../controls/key-parsers.js';
import { defineSettings } from '../base/settings.js';
import { PressAccess } from './press-access.js';
import { styles } from './styles.js';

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
    emit: keyCode,
    toggle: flag,
    checked: flag,
    slide: flag,
  });

  /**
   * The code of a key that it holds down while it is pressed.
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

  readonly #press: Press = new Press(this.port, {
    ready: () => this.ready,
    isUnder: (contact) => this.hub?.hitTester.ownerAt(contact) === this,
    changed: (cause) => this.#changed(cause),
    hovered: () => this.setState('hovered', this.hovered),
    activating: () => {
      if (this.toggle) this.checked = !this.checked;
    },
    afterUp: (activate) => {
      const { event } = this.port.hub.pointers;
      if (!event) return activate();
      if (!event.isTrusted) this.#access.expectEcho();
      const { shiftKey, ctrlKey, altKey, metaKey } = event;
      const run = (): void => {
        this.#modifiers = { shiftKey, ctrlKey, altKey, metaKey };
        activate();
        this.#modifiers = {};
      };
      if (this.port.hub.pointers.last?.hidden) run();
      else afterDispatch(event, run);
    },
    click: (sample, done) => {
      this.#clicking = true;
      const init = { ...sample, ...this.#modifiers };
      this.dispatchEvent(pointerEvent(this.port.hub, 'click', init, +(sample.pointerId >= 0)));
      this.#clicking = false;
      done();
    },
  });
  readonly #access = new PressAccess(
    this,
    this.#press,
    () => this.hub,
    () => this.ready,
  );
  readonly #target: Target<Probe> = {
    offer: (contact, probe) => {
      const grip = this.#press.offer(contact);
      if (grip === 'consume') return grip;
      // Where the browser aims its events at something else, the page must not hear them there.
      const shared = !probe.copyTo;
      return { ...sliding(this.port.hub, grip, this), shared, pans: pansOf(this) };
    },
    hover: (phase, pointer) => this.#press.hover(phase, pointer),
    wheel: (pointer, deltaX, deltaY) => this.#press.wheel(pointer, deltaX, deltaY),
  };
  readonly #blocker: Target = { offer: () => 'consume' };
  #clicking = false;
  /** The keys that were down at the Up that is now clicking it. */
  #modifiers: EventModifierInit = {};

  constructor() {
    super();
    this.renderRoot.append(create('slot'));
    this.addEventListener('contextmenu', (event) => {
      // A pointer's menu has been prevented by now, so this is the menu key's.
      if (event.defaultPrevented || event.composedPath()[0] !== this || !this.ready) return;
      event.preventDefault();
      this.#press.notify('rg-contextmenu', this.port.sample('keyboard'));
    });
  }

  /** Whether the primary button, a finger or a key holds it. */
  get pressed(): boolean {
    return this.#press.pressed;
  }

  /** Whether a mouse or pen is over it. */
  get hovered(): boolean {
    return this.#press.hovered;
  }

  /** Presses, releases and activates it. */
  override click(): void {
    if (!this.#clicking) this.#press.tap();
  }

  /** @internal */
  protected override get ready(): boolean {
    const { hub } = this;
    const off = (): boolean =>
      (hub!.router.paused && this.inPanel) ||
      !!closest(this, ':is(rg-interface-host,rg-world-panel):state(disabled)');
    return super.ready && !off();
  }

  #changed(cause: Cause): void {
    const { holder } = this.#press;
    const byItsKey = holder?.device === 'keyboard' && this.#access.code === this.emit;
    this.setState('pressed', holder);
    this.output(cause, holder && this.emit && !byItsKey ? [this.emit] : []);
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    this.port.hub = hub;
    hoverOf(hub);
    slidesOf(hub).set(this, () => (this.slide && this.ready ? this.#press : undefined));
    this.settingChanged('');
    return { kind: 'control', control: () => (this.disabled ? this.#blocker : this.#target) };
  }

  /** @internal */
  protected override leave(hub: Hub): void {
    super.leave(hub);
    hoverOf(hub).release(this);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    const { hub, disabled, toggle, checked } = this;
    if (!hub) return;
    if (name === 'emit') this.#changed('move');
    if (name === 'disabled') hoverOf(hub).release(this);
    this.setState('checked', toggle && checked);
    this.suggest({
      role: 'button',
      tabindex: disabled ? null : '0',
      'aria-disabled': disabled ? 'true' : null,
      [/switch|check/.test(this.role ?? '') ? 'aria-checked' : 'aria-pressed']: toggle
        ? `${checked}`
        : null,
    });
  }
}
