import { ActionState } from '../actions/action-state.js';
import type { ButtonState, DragState, PinchState, StickState } from '../actions/action-state.js';
import { words } from '../core/words.js';
import type { OverlayLayout } from './layout/layout.js';
import type { CancelReason, Contact } from '../core/contact.js';
import type { Listens, RgPointerEvent } from '../core/events.js';
import { isolate } from '../core/isolate.js';
import { bindDevices } from '../devices/bindings.js';
import type { Hub } from '../coordinator/hub.js';
import type { Member } from '../coordinator/members.js';
import { measure } from '../platform/measure.js';
import { isInside } from '../platform/tree.js';
import { create, RgElement } from '../elements/base/rg-element.js';
import { flag, oneOf, text } from '../core/parsers.js';
import { defineSettings, selector } from '../elements/base/settings.js';
import type { ControlChangeEvent, ControlEventMap, RgControl } from './control/control.js';
import type { SETTINGS } from './control/settings.js';
import { Stage } from './stage.js';
import { styles } from './styles.js';

export type OverlayShow = 'auto' | 'always' | 'never';

/** The settings of a control, as properties. */
export type ControlOptions = { name: string } & Partial<
  Pick<
    RgControl,
    | keyof typeof SETTINGS
    | 'id'
    | 'disabled'
    | 'haptic'
    | 'emitTarget'
    | 'bindingKey'
    | 'automationId'
  >
>;

/** An action has the fields of its kind alone. Give `poll` a type to say which kind each is. */
export type Actions = Record<string, ButtonState & StickState & DragState & PinchState>;

export type Subscriber = (event: ControlChangeEvent) => unknown;

export interface RgTouchControls {
  addEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
  removeEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
}

const actionOf = ({ action, name }: RgControl): string => action || name;

/**
 * A touch overlay that lays itself out from its `<rg-control>`s. It covers its positioned ancestor,
 * or with none the visual viewport. Its controls' events bubble through it.
 *
 * @tag rg-touch-controls
 * @slot - Its `<rg-control>`s.
 * @csspart fan - The button that opens the sheet of the buttons that do not fit.
 * @cssstate disabled - It is disabled.
 * @cssstate shown - It is drawing its controls.
 * @cssprop --rg-controls-scale - A factor for the radius of every button.
 */
export class RgTouchControls extends RgElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties = defineSettings(this, {
    show: oneOf('auto', 'always', 'never'),
    context: text('default'),
    disabled: flag,
    subscribedOnly: flag,
    fanLabel: text('More'),
    emitTarget: selector,
  });

  /**
   * `auto` draws it while the last input was touch. With `always`, a mouse and a pen work its zones too.
   * @attr
   * @default 'auto'
   */
  declare show: OverlayShow;
  /**
   * Only the controls that list this context are live.
   * @attr
   * @default 'default'
   */
  declare context: string;
  /**
   * No control is live, so none is drawn or takes input from any device.
   * @attr
   * @default false
   */
  declare disabled: boolean;
  /**
   * A control is live only while it has a subscriber or an `emit`.
   * @attr subscribed-only
   * @default false
   */
  declare subscribedOnly: boolean;
  /**
   * What a screen reader calls the fan button.
   * @attr fan-label
   * @default 'More'
   */
  declare fanLabel: string;
  /**
   * A selector for the element that emitted keys are sent to, for controls that name none.
   * @attr emit-target
   * @default ''
   */
  declare emitTarget: string;

  /** @internal In document order. */
  controls: RgControl[] = [];
  /** @internal */
  liveControls: RgControl[] = [];
  readonly #stage = new Stage(this);
  readonly #subscriptions = new Set<{ name: string; listener: Subscriber }>();
  #states = new Map<string, ActionState>();
  #connection: AbortController | undefined;
  #rebind: (() => void) | undefined;
  /** Whether the last input was touch. */
  #touched: boolean | undefined;
  #warned = false;

  /** Whether it is drawing its controls. */
  get shown(): boolean {
    return this.show === 'always' || (this.show === 'auto' && !!this.#touched);
  }

  /**
   * Makes a control, appends it and returns it. Its `remove()` drops it.
   * @throws A `TypeError` if the name is missing or an option is bad. Nothing is added then.
   */
  add(options: ControlOptions): RgControl {
    const control = create('rg-control');
    const known = [...(control.constructor as typeof RgControl).elementProperties.keys(), 'id'];
    const refuse = (message: string): never => {
      throw new TypeError(`add(options): ${message}`);
    };
    control.warn = refuse;
    for (const [name, value] of Object.entries({ ...options })) {
      if (!known.includes(name)) refuse(`${name} is none of ${known.join(', ')}.`);
      if (value !== undefined) Object.assign(control, { [name]: value });
    }
    control.check();
    delete (control as Partial<RgControl>).warn;
    return this.appendChild(control);
  }

  /**
   * Calls `listener` with the events of whichever control has this name, now or later.
   * @returns What ends the subscription.
   */
  subscribe(name: string, listener: Subscriber): () => void {
    if (!name || typeof name !== 'string' || typeof listener !== 'function') {
      throw new TypeError("subscribe(name, listener) needs a control's name and a function.");
    }
    const subscription = { name, listener };
    this.#subscriptions.add(subscription);
    this.refresh();
    return () => void (this.#subscriptions.delete(subscription) && this.refresh());
  }

  /**
   * The state of every action: a stick's `{x, y}`, a drag's `{deltaX, deltaY}`, a pinch's `{scale}`
   * and a button's `{held, presses, releases}`. Call it once a tick: it counts from the last call.
   */
  poll<T = Actions>(): T {
    const states = new Map<string, ActionState>();
    const entries = [];
    for (const control of [...this.liveControls, ...this.controls]) {
      const action = actionOf(control);
      if (!control.name || states.has(action)) continue;
      const state = this.stateOf(control);
      const stick = { x: 0, y: 0 };
      for (const other of control.kind === 'stick' ? this.liveControls : []) {
        if (other.kind !== 'stick' || actionOf(other) !== action) continue;
        const { valueX: x, valueY: y, magnitude } = other.driver.stick.value;
        if (magnitude > Math.hypot(stick.x, stick.y)) Object.assign(stick, { x, y });
      }
      states.set(action, state);
      const resting = !control.live || !!this.hub?.router.paused;
      entries.push([action, state.take(control.kind, stick, resting)]);
    }
    this.#states = states;
    return Object.fromEntries(entries) as T;
  }

  /** Where its live controls are, in its own pixels. The result is a copy. */
  layout(): OverlayLayout {
    this.#stage.measure();
    const layout = structuredClone(this.#stage.layout);
    if (layout.fan) layout.fan.open = this.#stage.fan.checked;
    return layout;
  }

  /** The ids of the pointers that its buttons and zones hold. */
  claimed(): number[] {
    return [...new Set(this.#claimed.map(({ pointerId }) => pointerId))];
  }

  /** Whether it holds the primary pointer. */
  primaryClaimed(): boolean {
    return this.#claimed.some(({ primary }) => primary);
  }

  get #claimed(): Contact[] {
    return this.hub?.router.contacts.filter(({ grip, owner }) => grip && this.owns(owner)) ?? [];
  }

  /** @internal */
  owns(owner: unknown): boolean {
    return owner === this.#stage.fan || this.controls.includes(owner as RgControl);
  }

  /** @internal */
  stateOf(control: RgControl): ActionState {
    const state = this.#states.get(actionOf(control)) ?? new ActionState();
    this.#states.set(actionOf(control), state);
    return state;
  }

  /** @internal Passes a control's event on to its subscribers. */
  publish(event: RgPointerEvent): void {
    for (const subscription of [...this.#subscriptions]) {
      if (subscription.name !== event.name || !this.#subscriptions.has(subscription)) continue;
      isolate(() => subscription.listener(event as ControlChangeEvent));
    }
  }

  /** @internal Decides which controls are live, and places them. It measures nothing. */
  refresh(): void {
    const { hub, liveControls: before } = this;
    const subscribed = [...this.#subscriptions].map(({ name }) => name);
    const live: RgControl[] = (this.liveControls = []);
    // One that is yet to be upgraded will call this again.
    this.controls = [...this.querySelectorAll('rg-control')].filter(({ driver }) => driver);
    for (const control of before) if (control.overlay === this) control.live = false;
    for (const control of this.controls) {
      const { name } = control;
      const wanted = !this.subscribedOnly || control.emit || subscribed.includes(name);
      const enabled =
        hub && !this.disabled && control.hub && name && !control.disabled && !control.hidden;
      const inContext = words(control.context).includes(this.context.trim());
      control.overlay = this;
      control.live = !!(enabled && wanted && inContext) && !live.some((c) => c.name === name);
      if (control.live) live.push(control);
    }
    if (hub) this.#stage.assign(hub);
    this.#rebind?.();
    this.#stage.arrange();
    for (const control of before) {
      const gone = !hub || !control.hub || !this.contains(control);
      const reason: CancelReason = control.disabled ? 'disabled' : 'reconfigured';
      if (!control.live) control.driver.drop(undefined, gone ? 'removed' : reason);
    }
    this.#stage.draw();
  }

  #used(touch: boolean): void {
    const fingers = this.hub?.pointers.all.some(({ device }) => device === 'touch');
    if (touch === this.#touched || (!touch && fingers)) return;
    this.#touched = touch;
    this.#show();
  }

  #show(): void {
    this.setState('shown', this.shown);
    if (!this.shown) this.#stage.fan.checked = false;
    this.#stage.draw();
  }

  #checkFullscreen(): void {
    const root = this.getRootNode() as Document;
    const element = root.fullscreenElement ?? this.ownerDocument.fullscreenElement;
    if (!element || isInside(this, element) || this.#warned) return;
    this.#warned = true;
    this.warn(
      `the fullscreen <${element.localName}> hides it. Call requestFullscreen() on an element that ` +
        'contains both the game and the overlay, such as document.documentElement.',
    );
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    const { signal } = (this.#connection = new AbortController());
    const drivers = () => this.liveControls.map(({ driver }) => driver);
    const fullscreen = (): void => {
      this.#checkFullscreen();
      this.#stage.measure();
    };
    this.#touched ??=
      hub.pointers.last?.device === 'touch' || hub.view.matchMedia('(pointer:coarse)').matches;
    this.#rebind = bindDevices(hub, this, drivers, (touch) => this.#used(touch), signal);
    this.#stage.screen.watch(hub, () => this.#stage.measure(), signal);
    hub.document.addEventListener('fullscreenchange', fullscreen, { signal });
    this.#checkFullscreen();
    this.#stage.measure();
    this.settingChanged('');
    return {
      kind: 'overlay',
      surface: { space: () => measure(this).toLocal },
      playArea: () => (this.show === 'never' ? undefined : this),
      wrappable: true,
    };
  }

  /** @internal Its controls leave next, and each cancels what it holds. */
  protected leave(hub: Hub): void {
    this.#connection!.abort();
    this.#stage.leave(hub);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    this.#stage.fan.label = this.fanLabel;
    this.refresh();
    if (!name || name === 'show') this.#show();
  }
}
