import type { ReactiveController } from '@lit/reactive-element';
import { Press } from '../../controls/press.js';
import type { PressHooks } from '../../controls/press.js';
import { slideGrip } from '../../controls/slide.js';
import type { SlideButton } from '../../controls/slide.js';
import { sharedPart } from '../../coordinator/hub.js';
import { ownerAt } from '../../coordinator/lanes/hit-tester.js';
import { pointersOf } from '../../coordinator/pointers/pointer-table.js';
import { NO_POINTER } from '../../core/contact.js';
import type { Contact, Sample } from '../../core/contact.js';
import type { Target } from '../../core/lane.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { hoverOf } from '../../coordinator/pointers/hover.js';
import { togglePopoversOnce } from '../../coordinator/pointers/popover-toggles.js';
import { pointerEvent } from '../../coordinator/pointers/page-guard.js';
import { keyboardOf } from '../../devices/keyboard.js';
import { pansOf } from '../../platform/scrolling.js';
import { afterDispatch } from '../../platform/tree.js';
import type { ControlElement } from '../base/control-element.js';
import { ActivationKeys } from './activation-keys.js';
import { IncomingClicks } from './incoming-clicks.js';

export interface ButtonHost extends ControlElement {
  readonly toggle: boolean;
  readonly slide: boolean;
  checked: boolean;
}

interface ButtonHooks extends Pick<
  PressHooks,
  'ready' | 'changed' | 'moved' | 'fires' | 'dispatch' | 'repress'
> {
  /** Whether it is drawn as pressed, if other sources can hold it too. */
  pressed?(): boolean;
  /** False while the element is not shown as a button: it then has no role, tab stop or target. */
  shown?(): boolean;
  /** The page hears it as it does a `<button>`: native events, hover, scrolling and a `click`. */
  likeNative?: boolean;
  /** The `slide` buttons that a contact should hold, if not just the one that it is on. */
  slidesNear?(contact: Contact): SlideButton[];
}

const controllersOf = sharedPart('buttons', () => new WeakMap<object, ButtonController>());

/** Makes an element a button: for pointers, Enter and Space, and screen readers. */
export class ButtonController implements ReactiveController {
  readonly press: Press;
  readonly #host: ButtonHost;
  readonly #hooks: ButtonHooks;
  readonly #keys: ActivationKeys;
  readonly #clicks: IncomingClicks;
  readonly #target: Target<Probe>;
  #clicking = false;
  /** The keys that were down at the Up that is now clicking it. */
  #modifiers: EventModifierInit = {};

  constructor(host: ButtonHost, hooks: ButtonHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.press = new Press(host.port, {
      ...hooks,
      isUnder: (contact) => ownerAt(host.port.hub, contact) === host,
      changed: (cause, fields) => {
        if (cause === 'start') host.vibrate();
        hooks.changed?.(cause, fields);
      },
      hovered: () => host.setState('hovered', this.press.hovered),
      activating: () => {
        if (host.toggle) host.checked = !host.checked;
      },
      afterUp: (activate) => this.#afterUp(activate),
      click: hooks.likeNative ? (sample, done) => this.#standardClick(sample, done) : undefined,
    });
    this.#keys = new ActivationKeys(host, this.press);
    this.#clicks = new IncomingClicks(host, this.press, () => hooks.ready());
    this.#target = this.#createTarget();
    host.addController(this);
  }

  /** What answers a pointer that hits it. This is its `Member.control()`. */
  get target(): Target<Probe> | undefined {
    if (!this.#shown) return undefined;
    return this.#host.disabled ? BLOCKER : this.#target;
  }

  /** The code of the real key that holds it through focus, if one does. The page has heard that key. */
  get heldKeys(): string[] {
    return this.press.holder?.device === 'keyboard' ? [this.#keys.code!] : [];
  }

  /** Itself, if a finger may now roll on to it or off it. */
  get slideButton(): SlideButton | undefined {
    const element = this.#host;
    return element.slide && this.#hooks.ready() ? { element, press: this.press } : undefined;
  }

  /** Presses, releases and activates it. */
  click(): void {
    if (!this.#clicking) this.press.tap();
  }

  /** Brings its states and ARIA up to date. Call it when a setting, or a hook's answer, has changed. */
  refresh(): void {
    const host = this.#host;
    const { disabled, toggle, checked } = host;
    const shown = this.#shown;
    const checkedAttribute = /switch|check/.test(host.role ?? '') ? 'aria-checked' : 'aria-pressed';
    this.paint();
    host.setState('checked', toggle && checked);
    host.suggest({
      role: shown ? 'button' : null,
      tabindex: shown && !disabled ? '0' : null,
      'aria-disabled': shown && disabled ? 'true' : null,
      [checkedAttribute]: shown && toggle ? `${checked}` : null,
    });
  }

  /** Shows whether it is pressed. The element calls this when that has changed. */
  paint(): void {
    this.#host.setState('pressed', this.#hooks.pressed?.() ?? this.press.pressed);
  }

  hostConnected(): void {
    const host = this.#host;
    const { hub } = host.port;
    keyboardOf(hub);
    if (this.#hooks.likeNative) {
      hoverOf(hub);
      togglePopoversOnce(hub);
    }
    controllersOf(hub).set(host, this);
  }

  hostDisconnected(): void {
    this.endHover();
  }

  /** Ends any hover, since it has gone or has been switched off or on. */
  endHover(): void {
    if (this.#hooks.likeNative) hoverOf(this.#host.port.hub).release(this.#host);
  }

  get #shown(): boolean {
    return this.#hooks.shown?.() ?? true;
  }

  #createTarget(): Target<Probe> {
    const { press } = this;
    const host = this.#host;
    const { likeNative } = this.#hooks;
    const offer: Target<Probe>['offer'] = (contact, probe) => {
      const answer = press.offer(contact);
      if (answer === 'consume') return answer;
      const first = !contact.button && this.slideButton;
      const near = (moved: Contact): SlideButton[] =>
        this.#hooks.slidesNear?.(moved) ?? this.#freeSlideUnder(moved);
      const grip = first ? slideGrip(host.port.router, first, near) : answer;
      // Where the browser aims its events at something else, the page must not hear them there.
      return likeNative ? { ...grip, shared: !probe.copyTo, pans: pansOf(host) } : grip;
    };
    if (!likeNative) return { offer };
    return {
      offer,
      hover: (phase, pointer) => press.hover(phase, pointer),
      wheel: (pointer, deltaX, deltaY) => press.wheel(pointer, deltaX, deltaY),
    };
  }

  #freeSlideUnder(contact: Contact): SlideButton[] {
    const { hub } = this.#host.port;
    const owner = ownerAt(hub, contact);
    const button = owner && controllersOf(hub).get(owner)?.slideButton;
    return button && !button.press.pressed ? [button] : [];
  }

  /** A native button clicks only after the page has heard the Up. */
  #afterUp(activate: () => void): void {
    const { event, last } = pointersOf(this.#host.port.hub);
    if (!event) return activate();
    if (!event.isTrusted) this.#clicks.expectDuplicate();
    const { shiftKey, ctrlKey, altKey, metaKey } = event;
    const run = (): void => {
      this.#modifiers = { shiftKey, ctrlKey, altKey, metaKey };
      activate();
      this.#modifiers = {};
    };
    if (last?.page.hidden) run();
    else afterDispatch(event, run);
  }

  #standardClick(sample: Sample, done: () => void): void {
    const host = this.#host;
    const clickCount = sample.pointerId === NO_POINTER ? 0 : 1;
    const init = { ...sample, ...this.#modifiers };
    this.#clicking = true;
    host.dispatchEvent(pointerEvent(host.port.hub, 'click', init, clickCount));
    this.#clicking = false;
    done();
  }
}

/** A disabled button is in the way, and does nothing. */
const BLOCKER: Target = { offer: () => 'consume' };
