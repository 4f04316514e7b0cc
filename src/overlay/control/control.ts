import { isButton } from '../../actions/model/declaration.js';
import type { ActionKind } from '../../actions/model/declaration.js';
import type { DeclaredAction } from '../../actions/model/declared-action.js';
import { AT_REST } from '../../actions/model/merge.js';
import type { Reading } from '../../actions/model/merge.js';
import type { RgGestureEvent } from '../../controls/look-zone.js';
import type { StickMode } from '../../controls/stick.js';
import type { StickAxis, StickDirections } from '../../controls/stick-value.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import type { Semantics } from '../../coordinator/semantics.js';
import type { CancelReason } from '../../core/contact.js';
import type { Listens, RgJoystickEvent, RgPointerEvent } from '../../core/events.js';
import { ControlElement } from '../../elements/base/control-element.js';
import { defineSettings, readOrWarn } from '../../elements/base/settings.js';
import type { StickVisibility } from '../../elements/joystick/stick-controller.js';
import type { EmitOrigin } from '../../emit/hold-keys.js';
import { GameOutput } from '../../game/game-output.js';
import type { Game } from '../../game/game.js';
import { passTap } from '../../game/pass-tap.js';
import { hostOf, isReachable } from '../../platform/tree.js';
import { keyboardSwitch } from '../keyboard/keyboard-switch.js';
import type { ControlSize } from '../layout/types.js';
import type { RgTouchControls } from '../touch-controls.js';
import { ControlEvents } from './control-events.js';
import { createButton, createGesture, createStick } from './control-sources.js';
import { ControlView } from './control-view.js';
import { KEYBOARD } from './emit-setting.js';
import { declarationOf, faultsOf, SETTINGS, suitableValue, unsuitableSetting } from './settings.js';

/** A stick's `rg-change` is an `RgJoystickEvent`; that of a drag or a pinch an `RgGestureEvent`. */
export type ControlChangeEvent = RgJoystickEvent | RgGestureEvent;

export interface ControlEventMap {
  'rg-press': RgPointerEvent;
  'rg-release': RgPointerEvent;
  'rg-click': RgPointerEvent;
  'rg-change': ControlChangeEvent;
  'rg-tap': RgPointerEvent;
  'rg-offer': RgPointerEvent;
}

/** A change of one of these makes it another control, so what holds it is cancelled. */
const IDENTITY = ['kind', 'name', 'action', 'mode'];
/** The default of `visibility` depends on other settings, so it has an accessor of its own. */
const { visibility, ...PLAIN_SETTINGS } = SETTINGS;
const VISIBILITY = { ...visibility, initial: '' };
/** The shortest vibration that phones make felt, in ms. */
const TICK = 15;

export interface RgControl {
  addEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
  removeEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
}

/**
 * One control of an `<rg-touch-controls>`. It declares an action, which the player can use by
 * touch, keys, a gamepad or the mouse. The element is also the drawn button or stick, so you style
 * it like a pressable or a stick.
 *
 * @tag rg-control
 * @fires {RgPointerEvent} rg-press - A button or an aim was pressed, and nothing held it before.
 * @fires {RgPointerEvent} rg-release - Nothing holds the button or the aim any more. After a cancel, `canceled` is true.
 * @fires {RgPointerEvent} rg-click - A `toggle` button has changed `checked`.
 * @fires {RgJoystickEvent | RgGestureEvent} rg-change - A stick or an aim has a new `valueX` and `valueY`. For a drag, read `deltaX` and `deltaY`. For a pinch, read `scale`.
 * @fires {RgPointerEvent} rg-tap - The zone of a stick or a drag was tapped. Call `preventDefault()` to keep the tap from the page.
 * @fires {RgPointerEvent} rg-offer - A pointer is about to start in its zone. Call `preventDefault()` to leave the whole contact to the page.
 * @slot - An icon or other content. It is drawn in place of a button's label.
 * @csspart label - A button's label or content, scaled to fit its circle.
 * @csspart base - The ring of a stick, or of an aim while it is held.
 * @csspart knob - Its knob, filled with the CSS `color`.
 * @csspart dpad - The box around the arms of a d-pad. It is drawn in place of the knob.
 * @csspart arm - Each arm of a d-pad, filled with the CSS `color`.
 * @csspart up - The upper arm.
 * @csspart down - The lower arm.
 * @csspart left - The left arm.
 * @csspart right - The right arm.
 * @csspart held - Each arm that is held.
 * @csspart hint - The label that shows where a stick or a drag is, until it has been used.
 * @cssstate hint - It is showing its hint. A stick also shows a faint ring.
 * @cssstate dpad - It is a fixed stick with `directions`, and is drawn as a d-pad.
 * @cssstate disabled - It is disabled.
 * @cssstate drawn - The overlay is showing it.
 * @cssstate pressed - It is a button that is held.
 * @cssstate checked - It is a toggle that is on.
 * @cssstate active - It is a stick that a pointer holds.
 * @cssprop --rg-background - The background of a button or of a stick's base.
 * @cssprop --rg-border-color - The colour of a button's rim.
 * @cssprop --rg-accent - A button's background while it is pressed or checked.
 * @cssprop --rg-radius - The radius of its corners. It is a circle by default.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgControl extends ControlElement {
  /** @internal */
  static override properties = {
    ...defineSettings(this, PLAIN_SETTINGS),
    visibility: { noAccessor: true },
  };

  /**
   * The kind of control. An `aim` is a button that the player drags to aim.
   * @attr
   * @default 'button'
   */
  declare kind: ActionKind;
  /**
   * The text of a button, and its name for screen readers. If this is empty, `name` is used.
   * @attr
   * @default ''
   */
  declare label: string;
  /**
   * It is `small`, `medium`, `large`, or a diameter such as `64px`. For a button in the columns,
   * the three names mean a radius of 40, 56 and 72 px. For a stick, they mean 72, 96 and 120 px.
   * @attr
   * @default 'medium'
   */
  declare size: ControlSize;
  /**
   * The position of its centre, written as in CSS: `50% 90%` or `right 80px bottom 120px`. You can
   * also name a place: `south`, `east`, `west`, `north`, `l1`, `l2`, `r1`, `r2`, `select`, `start`
   * or `menu`. With `none`, it is not drawn, and works only by keys and gamepad.
   * @attr
   * @default ''
   */
  declare at: string;
  /**
   * Buttons with lower numbers are nearer to the corner. They are the last to be moved behind the
   * fan button.
   * @attr
   * @default 50
   */
  declare priority: number;
  /**
   * Buttons with the same group are placed next to each other.
   * @attr
   * @default ''
   */
  declare group: string;
  /**
   * A list of contexts. The control works only while the overlay's `context` is in this list.
   * `*` stands for every context.
   * @attr
   * @default 'default'
   */
  declare context: string;
  /**
   * Its key in the result of `poll()`. By default, that is its `name`. Controls with the same
   * action are combined.
   * @attr
   * @default ''
   */
  declare action: string;
  /**
   * The real keys that control it. A button takes codes such as `Space`, and chords such as
   * `ShiftLeft+KeyE`. Other kinds take `wasd`, `arrows` or four codes (up, left, down, right).
   * @attr
   * @default ''
   */
  declare keys: string;
  /**
   * The gamepad inputs that control it. A button takes names such as `south`, `l1+r1` or
   * `left-stick-up`. Other kinds take `left-stick`, `right-stick` and `dpad`.
   * @attr
   * @default ''
   */
  declare gamepad: string;
  /**
   * The mouse inputs that control it. A button takes `left`, `middle`, `right`, `back`, `forward`,
   * `wheel-up` or `wheel-down`. These work while the pointer is locked, or in the overlay's
   * `mouse-area`. A drag takes `move` for a locked mouse, and `drag` for an unlocked mouse that
   * drags anywhere on the overlay.
   * @attr
   * @default ''
   */
  declare mouse: string;
  /**
   * The input that it sends to the game. This can be keys such as `Space` or `wasd`, a mouse input
   * such as `mouse-left` or `mouse-look`, or a gamepad input such as `pad-south`. A button with
   * `keyboard` opens a keyboard on the screen.
   * @attr
   * @default ''
   */
  declare emit: string;
  /**
   * With `x` or `y`, a stick ignores the other axis.
   * @attr
   * @default 'both'
   */
  declare axis: StickAxis;
  /**
   * The part of a stick's radius in which the value is zero. For a gamepad, it is at least 0.15.
   * @attr dead-zone
   * @default 0
   */
  declare deadZone: number;
  /**
   * With 4 or 8, a stick snaps to that many directions, like a d-pad.
   * @attr
   * @default 0
   */
  declare directions: StickDirections;
  /**
   * A `dynamic` stick starts wherever its zone is touched. A `following` stick does too, and its
   * base follows a finger that passes the rim. A `fixed` stick stays in the middle of its zone.
   * @attr
   * @default 'dynamic'
   */
  declare mode: StickMode;
  /**
   * With `always`, a stick is also drawn while nothing holds it. That is the default for a d-pad.
   * @attr
   * @default 'whenTouched'
   */
  get visibility(): StickVisibility {
    return this.#visibility ?? (this.isDpad ? 'always' : 'whenTouched');
  }

  set visibility(input: StickVisibility | null | undefined) {
    const value = readOrWarn(this, 'visibility', VISIBILITY, input) as
      StickVisibility | '' | undefined;
    if (value === undefined) return;
    this.changeSetting('visibility', value || 'whenTouched', () => {
      this.#visibility = value || undefined;
    });
  }

  /**
   * How fast keys or a gamepad move a drag, in pixels a second. At 600, they double a pinch each
   * second. It is also the speed of a stick that emits `mouse-look`.
   * @attr
   * @default 600
   */
  declare speed: number;
  /**
   * The name of a drag control. A finger that holds this button also moves that drag.
   * @attr
   * @default ''
   */
  declare drag: string;
  /**
   * A finger can slide from one button to another, if both have this attribute.
   * @attr
   * @default false
   */
  declare slide: boolean;
  /**
   * Each click of the button switches `checked` on or off.
   * @attr
   * @default false
   */
  declare toggle: boolean;
  /**
   * Whether a toggle is on. The attribute sets only the first state.
   * @attr
   * @default false
   */
  declare checked: boolean;

  /**
   * While the button is held, it is pressed this many times a second, up to 30. It slows down if
   * the game is too slow to see every press. 0 turns this off.
   * @attr
   * @default 0
   */
  declare turbo: number;
  /**
   * The control is still drawn, and still works, while the coordinator is paused.
   * @attr while-paused
   * @default false
   */
  declare whilePaused: boolean;

  /** @internal The overlay that it is in, or was last in: subscribers there hear of its removal. */
  overlay: RgTouchControls | undefined;
  /** @internal Its action in that overlay. */
  declared: DeclaredAction | undefined;
  /** @internal */
  readonly button = createButton(this);
  /** @internal */
  readonly stick = createStick(this);
  /** @internal */
  readonly gesture = createGesture(this);
  /** @internal */
  readonly view: ControlView = new ControlView(this);
  /** @internal */
  readonly events: ControlEvents = new ControlEvents(this, (event) => this.#publish(event));
  /** The game that its action's output sends to. Absent while it has no declaration. */
  #game: Game | undefined;
  #output: GameOutput | undefined;
  /** `visibility` as the author has set it, if they have. */
  #visibility: StickVisibility | undefined;
  /** What it has warned of. Undefined until it has first been checked as a whole. */
  #faults: string[] | undefined;

  /** Whether it is a button that is held, by any device. */
  get pressed(): boolean {
    return this.reading.held;
  }

  /** The horizontal value of a stick or an aim, from -1 to 1. Right is positive. */
  get valueX(): number {
    return this.reading.valueX;
  }

  /** The vertical value of a stick or an aim, from -1 to 1. Up is positive. */
  get valueY(): number {
    return this.reading.valueY;
  }

  /**
   * Holds a stick at `(x, y)` or `'x,y'`, until you set it to zero or it is cancelled.
   * @returns False if it is not a live stick, or if it is paused or held by a pointer.
   */
  setValue(x: number | string, y?: number | string): boolean {
    return this.stick.setValue(x, y);
  }

  /** @internal What its action does now. */
  get reading(): Reading {
    return this.declared?.reading ?? AT_REST;
  }

  /** @internal Whether it is enabled, and in its overlay's context. */
  get live(): boolean {
    return !!this.declared?.live;
  }

  /** @internal Whether a pointer, focus or a script may start it now. */
  override get ready(): boolean {
    return !!this.declared && !this.declared.resting && isReachable(this);
  }

  /** @internal Whether it is placed, drawn and edited as a button. */
  get isButton(): boolean {
    return isButton(this.kind);
  }

  /** @internal */
  get isDpad(): boolean {
    return this.kind === 'stick' && this.mode === 'fixed' && !!this.directions;
  }

  /** @internal */
  get opensKeyboard(): boolean {
    return this.kind === 'button' && this.emit === KEYBOARD;
  }

  /** @internal `at`, unless that does not suit its kind. */
  get usableAt(): string {
    return this.at && (suitableValue(this, 'at') as string);
  }

  /** @internal The player may turn vibration off, or on for a control that has none. */
  protected override get hapticTime(): number {
    const vibration = this.overlay?.view.profile.vibration;
    return vibration === undefined ? this.haptic : Number(vibration) * (this.haptic || TICK);
  }

  /** @internal */
  override get emitOrigin(): EmitOrigin {
    return { ...super.emitOrigin, target: this.emitTarget || this.overlay!.emitTarget };
  }

  /** @internal Declares its action as its settings have it. One that is no longer live is cancelled. */
  redeclare(isEnabled: boolean): void {
    const { actions, view } = this.overlay!;
    const action = this.declared!;
    actions.set.redeclare(action, { ...declarationOf(this), disabled: !isEnabled });
    if (action.live) return;
    // The zones go first, which gives a pinch's fingers back to the drag.
    if (this.kind === 'pinch') view.redraw();
    action.letGo(this.disabled ? 'disabled' : 'reconfigured');
  }

  /** @internal Declares its action in the overlay around it. An overlay that connects later calls this. */
  joinOverlay(): void {
    // A button that the player has added is in the overlay's shadow root.
    const host = hostOf(this.getRootNode());
    const overlay = (host?.matches('rg-touch-controls') ? host : this).closest('rg-touch-controls');
    const game = overlay?.game;
    if (!this.hub || game === this.#game) return;
    if (this.#game) return this.reconnect();
    const action = overlay!.actions.set.declare({ ...declarationOf(this), disabled: true }, this);
    this.overlay = overlay!;
    this.declared = action;
    this.#game = game;
    this.#output = new GameOutput(action, game!, () => this.emitOrigin);
    action.listeners.push(this.#output, this.view, this.events, keyboardSwitch(this));
    overlay!.controls.update(this);
  }

  /** The overlay that it has a declaration in. */
  get #joined(): RgTouchControls | undefined {
    return this.#game && this.overlay;
  }

  /** Passes on an event that its own listeners have had. */
  #publish(event: RgPointerEvent): void {
    this.overlay!.subscriptions.publish(event);
    if (event.type !== 'rg-tap' || !this.#game) return;
    const isFixed = this.kind === 'stick' && this.mode === 'fixed';
    const reasonToKeep =
      (isFixed && 'it was on a fixed stick') ||
      (this.#output!.hasClicked && 'it emitted a mouse button');
    passTap(this.#game, event, reasonToKeep);
  }

  get #semantics(): Semantics | undefined {
    const { name, label, kind } = this;
    const overlay = this.#joined;
    overlay?.view.flush();
    if (this.isButton) return { role: 'button', alias: name, usable: this.ready };
    if (kind !== 'stick') return undefined;
    // It is hidden from screen readers, but is there for as long as it has a zone.
    const shown = !!this.view.place?.zone && overlay?.show !== 'never' && this.checkVisibility();
    return { ...this.stick.semantics, alias: name, label: label || name, shown };
  }

  /** Warns, once, of what only its settings taken together can show. */
  #check(): void {
    const told = this.#faults;
    this.#faults = faultsOf(this);
    for (const fault of this.#faults) if (!told?.includes(fault)) this.warn(fault);
  }

  /** @internal */
  protected joinAs(): Member {
    this.joinOverlay();
    this.settingChanged('');
    return {
      kind: 'control',
      control: () => {
        this.#joined?.view.flush();
        return this.button.target;
      },
      semantics: () => this.#semantics,
    };
  }

  /** @internal */
  protected override leave(hub: Hub): void {
    const overlay = this.#joined;
    super.leave(hub);
    this.#game = undefined;
    this.view.leave();
    overlay?.actions.set.withdraw(this.declared!);
    overlay?.controls.remove(this);
  }

  /** @internal */
  protected override moved(): void {
    super.moved();
    this.joinOverlay();
    this.#joined?.controls.update(this);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden') this.#joined?.controls.update(this);
  }

  /** @internal A control that is disabled is cancelled as any is that stops being live. */
  protected override cancelsOn(name: string): CancelReason | false {
    return IDENTITY.includes(name) && 'reconfigured';
  }

  /** @internal */
  override changeSetting(name: string, value: unknown, apply: () => void): void {
    // While it is being set up, its kind may be yet to come.
    const fault = this.#faults && this.hub && unsuitableSetting(this.kind, name, value);
    if (fault) this.warn(fault);
    else super.changeSetting(name, value, apply);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (!this.hub) return;
    this.view.draw();
    if (name === 'checked') return;
    if (name) this.#joined?.controls.update(this);
    queueMicrotask(() => this.hub && this.#check());
  }
}
