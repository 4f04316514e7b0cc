import type { ActionSet } from '../../actions/model/action-set.js';
import type { Step } from '../../actions/model/action-state.js';
import type { ActionKind, Declaration } from '../../actions/model/declaration.js';
import type { ActionView, DeclaredAction, Origin } from '../../actions/model/declared-action.js';
import { AT_REST, HELD } from '../../actions/model/merge.js';
import type { Reading } from '../../actions/model/merge.js';
import type { Gesture } from '../../controls/look-zone.js';
import type { Cause, Port } from '../../controls/report.js';
import type { StickMode, StickOptions } from '../../controls/stick.js';
import type { Contact } from '../../core/contact.js';
import { RgPointerEvent } from '../../core/events.js';
import type { PointerFields } from '../../core/events.js';
import type { Bounds } from '../../core/space.js';
import { StickController } from '../../elements/joystick/stick-controller.js';
import type { StickHost, StickPose } from '../../elements/joystick/stick-controller.js';
import { ButtonController } from '../../elements/pressable/button-controller.js';
import type { ButtonHost } from '../../elements/pressable/button-controller.js';
import { isReachable } from '../../platform/tree.js';
import { ControlOutput } from '../../game/game-output.js';
import type { OutputHost } from '../../game/game-output.js';
import type { GameController } from '../../game/game-controller.js';
import { ControlEvents } from './control-events.js';

/** An `<rg-control>`, as its action sees it. */
export type ActionHost = ButtonHost &
  StickHost &
  OutputHost & {
    readonly kind: ActionKind;
    readonly name: string;
    readonly mode: StickMode;
    readonly drag: string;
  };

/** How the control is drawn. */
export interface ActionLooks {
  isButton(): boolean;
  pose(own: StickPose): StickPose;
  /** Where a following stick's centre may go. */
  region(): Bounds;
  /** It has been pushed or dragged, so the player knows where it is. */
  used(): void;
}

/** What a control's action needs of its overlay. */
export interface ActionOwner {
  readonly game: GameController;
  /** Whether keys and gamepads may drive its controls. */
  isAvailable(): boolean;
  liveNamed(name: string): ControlAction | undefined;
  publish(event: RgPointerEvent): void;
}

const NO_STEP: Step = { deltaX: 0, deltaY: 0, scale: 1 };

/**
 * Joins an `<rg-control>` to its action. The element's own button or stick is one source of that
 * action, and whatever the action then does is drawn, emitted and fired on the element.
 */
export class ControlAction implements ActionView, Gesture {
  readonly anchor: ActionHost;
  readonly port: Port;
  readonly button: ButtonController;
  readonly stick: StickController;
  /** It outlasts the control's removal, whose cancel it still has to pass on. */
  declared: DeclaredAction | undefined;
  readonly #events: ControlEvents;
  readonly #stickOptions: StickOptions = {
    axis: 'both',
    deadZone: 0,
    directions: 0,
    shape: 'circle',
    latch: 'none',
    holdDelay: 0,
  };
  readonly #looks: ActionLooks;
  #set: ActionSet | undefined;
  #owner: ActionOwner | undefined;
  #output: ControlOutput | undefined;

  constructor(host: ActionHost, looks: ActionLooks) {
    this.anchor = host;
    this.#looks = looks;
    this.port = host.port;
    this.#events = new ControlEvents(host.port, (event) => {
      this.#owner?.publish(event);
      if (event.type === 'rg-tap') this.#owner?.game.tapped(event);
    });
    const dispatch = (event: Event): boolean => this.#hear(event as RgPointerEvent);
    this.button = new ButtonController(host, {
      ready: () => host.kind === 'button' && this.ready,
      changed: (cause) => this.#pressChanged(cause),
      dispatch,
      pressed: () => this.reading.held,
      shown: () => looks.isButton(),
      repress: true,
    });
    this.stick = new StickController(host, {
      options: this.#stickOptions,
      ready: () => host.kind === 'stick' && this.ready,
      mode: () => host.mode,
      region: () => looks.region(),
      changed: (cause) => this.#stickChanged(cause),
      dispatch,
      pose: ({ shiftX, shiftY, radius }) =>
        looks.pose({ shiftX, shiftY, radius, value: this.reading }),
    });
  }

  /** Whether a pointer, focus or a script may start it now. */
  get ready(): boolean {
    return !!this.declared && !this.declared.resting && isReachable(this.anchor);
  }

  /** What its action does now. A cancel of its own source counts before listeners have been told. */
  get reading(): Reading {
    const { declared } = this;
    if (!declared) return AT_REST;
    const hasOwnSource = this.button.press.pressed || this.stick.stick.holder;
    return hasOwnSource ? declared.reading : declared.readingWithout(this);
  }

  join(set: ActionSet, owner: ActionOwner, declaration: Declaration): void {
    this.#set = set;
    this.#owner = owner;
    this.#output = new ControlOutput(this.anchor, owner.game);
    this.declared = set.declare(declaration, this);
  }

  declare(declaration: Declaration): void {
    this.#set!.redeclare(this.declared!, declaration);
  }

  leave(): void {
    const { declared } = this;
    if (!declared) return;
    this.#set!.withdraw(declared);
    // Inside a listener, the cancel of its own button or stick comes only after it has joined again.
    if (declared.hasSources) this.#setOwnSource(undefined, undefined, 'cancel');
  }

  isAvailable(): boolean {
    // A pause menu may be a modal dialog, and its key must still close it.
    return this.declared!.settings.whilePaused || this.#owner!.isAvailable();
  }

  isBehind(): boolean {
    return this.#output!.isBehind;
  }

  configured({ settings }: DeclaredAction): void {
    const { axis, deadZone, directions } = settings;
    Object.assign(this.#stickOptions, { axis, deadZone, directions });
    this.#events.forgetPlace();
    this.#output!.configure(settings);
  }

  changed({ source, device, cause, reason }: Origin): void {
    const declared = this.declared!;
    this.#output!.changed(declared.reading, cause);
    if (declared.reading.magnitude) this.#looks.used();
    // Its own button and stick paint themselves, and their events follow.
    if (source === this) return;
    this.button.paint();
    this.stick.paint();
    const fields = this.#events.fieldsOf(device, reason);
    if (!declared.hasSources) this.#events.forgetPlace();
    const isReleased = this.#events.isHeld && !declared.reading.held;
    this.#announce(fields);
    // The action itself is the source of turbo's releases.
    if (isReleased && !reason && source !== declared) this.#toggle(fields);
  }

  moved(step: Step, origin: Origin): void {
    this.#looks.used();
    this.#output!.moved(step, origin);
    this.#events.gesture('rg-change', step, origin.fields ?? this.#events.fieldsOf(origin.device));
  }

  move(step: Step, fields: PointerFields): void {
    this.declared?.move(step, { source: this, device: fields.device, cause: 'move', fields });
  }

  touched(cause: Exclude<Cause, 'move'>, fields: PointerFields): void {
    this.#output?.touched(cause, fields);
  }

  tap(fields: PointerFields): void {
    this.#events.gesture('rg-tap', NO_STEP, fields);
  }

  #setOwnSource(reading: Reading | undefined, holder: Contact | undefined, cause: Cause): void {
    this.declared?.set(reading, { source: this, device: holder?.device ?? 'automation', cause });
  }

  #pressChanged(cause: Cause): void {
    const { heldKey, press } = this.button;
    const reading = { ...HELD, realKeys: heldKey ? [heldKey] : [] };
    this.#setOwnSource(cause === 'start' ? reading : undefined, press.holder, cause);
  }

  #stickChanged(cause: Cause): void {
    const { holder, value } = this.stick.stick;
    this.#setOwnSource(holder && { ...value, held: false }, holder, cause);
  }

  /** Takes an event of its own button or stick. Returns false for one that was prevented. */
  #hear(event: RgPointerEvent): boolean {
    const { type, deltaX, deltaY } = event;
    if (type === 'rg-offer') return this.port.dispatch(event);
    if (['rg-press', 'rg-release', 'rg-change'].includes(type)) this.#announce(event);
    else if (type === 'rg-tap' || (type === 'rg-click' && this.anchor.toggle))
      this.#events.send(event);
    else if (type === 'rg-pointermove') {
      const aimed = this.#owner?.liveNamed(this.anchor.drag);
      if (aimed?.anchor.kind === 'drag') aimed.move({ deltaX, deltaY, scale: 1 }, event);
    }
    return true;
  }

  #announce(fields: PointerFields): void {
    const { reading, settings, hasSources } = this.declared!;
    if (settings.kind === 'button') this.#events.button(reading, fields);
    if (settings.kind === 'stick')
      this.#events.stick(reading, fields, fields.canceled && !hasSources);
  }

  /** A key or a gamepad flips a toggle as a finger does: when it lets go. */
  #toggle(fields: PointerFields): void {
    const host = this.anchor;
    if (!host.toggle) return;
    host.checked = !host.checked;
    this.#events.send(new RgPointerEvent('rg-click', fields, this.port.idAt));
  }
}
