import type { Cause } from '../../controls/report.js';
import { stickValue } from '../../controls/stick-value.js';
import { sampleOf } from '../../core/contact.js';
import type { CancelReason, Contact, Device } from '../../core/contact.js';
import type { PointerFields } from '../../core/events.js';
import { isolate } from '../../core/isolate.js';
import { words } from '../../core/words.js';
import type { ActionSet } from './action-set.js';
import type { ActionState, Step } from './action-state.js';
import { bindingsOf, emittedBindings } from './bindings.js';
import type { Bindings } from './bindings.js';
import { DEFAULT_SPEED, isButton } from './declaration.js';
import type { Declaration } from './declaration.js';
import { FrameLoop } from '../../core/frame-loop.js';
import type { ActionProfile, LookProfile } from '../profile/profile.js';
import { Latch } from './latch.js';
import { AT_REST, Merge } from './merge.js';
import type { Reading } from './merge.js';
import { Turbo } from './turbo.js';

/** After a stall, a held stick moves a drag no further than in this many ms. */
const LONGEST_FRAME = 250;
/** A profile may hold any factor. This is far more than a player can use, and keeps movement finite. */
const HIGHEST_SENSITIVITY = 1000;
/** An action that lists this context is in all of them. */
export const EVERY_CONTEXT = '*';
/** The name in a profile of the device that each kind of input belongs to. A script has none. */
const PROFILE_DEVICES: Partial<Record<Device, 'touch' | 'keyboard' | 'gamepad'>> = {
  touch: 'touch',
  pen: 'touch',
  keyboard: 'keyboard',
  mouse: 'keyboard',
  gamepad: 'gamepad',
};
const AS_GIVEN = { axis: 'both', shape: 'square', directions: 0 } as const;

/** A declaration, with what the player's profile changes of it. */
export interface ActionSettings
  extends Declaration, Required<LookProfile>, Pick<ActionProfile, 'on'> {
  latch: boolean;
  /** The author or the player has said which keys it has, if only that it has none. */
  hasOwnKeys: boolean;
}

/** What a change of an action came from. */
export interface Origin {
  source: object;
  device: Device;
  cause: Cause;
  reason?: CancelReason | undefined;
  /** The player has let go in a way that calls the press off, so it is no click. */
  isCalledOff?: boolean;
  /** Those of the contact on a control's own button, stick or zone. */
  fields?: PointerFields;
}

/** An output of an action: a control's events or its paint, or what is emitted. */
export interface ActionListener {
  /** The game has yet to see something that was emitted, so turbo must wait. */
  readonly isBehind?: boolean;
  /** A source has changed, though the merged reading may not have. */
  changed(origin: Origin): void;
  moved?(step: Step, origin: Origin): void;
}

/** One declaration of an action. Sources write to it, and outputs listen to it. */
export class DeclaredAction {
  /** They hear of each change in this order, for exactly as long as the action is declared. */
  listeners: ActionListener[] = [];
  /** As the game has declared it. */
  declaration: Declaration;
  settings!: ActionSettings;
  bindings!: Bindings;
  /** What it does now, after turbo and inversion. */
  reading = AT_REST;
  readonly #set: ActionSet;
  readonly #anchor: object | undefined;
  readonly #sources = new Merge();
  /** The router's hold for each source that has no contact of its own. */
  readonly #holds = new Map<object, Contact>();
  readonly #latch = new Latch(this);
  readonly #turbo = new Turbo();
  readonly #frames = new FrameLoop((elapsed) => this.#onFrame(elapsed));
  #contexts: string[] = [];
  #lastDevice: Device = 'automation';
  /** The state that it holds, which is owed the release whatever has changed since. */
  #state: ActionState | undefined;

  /** @param anchor The control that shows it. See `Contact.anchor`. */
  constructor(set: ActionSet, declaration: Declaration, anchor?: object) {
    this.#set = set;
    this.declaration = declaration;
    this.#anchor = anchor;
  }

  /** Its key in the result of `poll()`. */
  get action(): string {
    return this.settings.action || this.settings.name;
  }

  get isInContext(): boolean {
    return this.isIn(this.#set.context);
  }

  isIn(context: string): boolean {
    return this.#contexts.includes(context) || this.#contexts.includes(EVERY_CONTEXT);
  }

  get live(): boolean {
    return this.#set.declared.has(this) && !this.settings.disabled && this.isInContext;
  }

  /** Whether it is out of its context, disabled or paused. */
  get resting(): boolean {
    const { connection, suspended } = this.#set;
    if (!connection || suspended || !this.live) return true;
    return connection.router.paused && !this.settings.whilePaused;
  }

  /** Whether a key, a gamepad or a mouse may start it now. */
  get usable(): boolean {
    return !this.resting && this.#isAvailable();
  }

  /** Whether any source has it, if only a finger that rests at a stick's centre. */
  get hasSources(): boolean {
    return this.#sources.readings.size > 0;
  }

  hasSource(source: object): boolean {
    return this.#sources.readings.has(source);
  }

  /** Its bindings as the player knows them. With no keys of its own, it has those that it emits. */
  get playersBindings(): Bindings {
    const { settings, bindings } = this;
    return settings.hasOwnKeys ? bindings : { ...bindings, keyboard: emittedBindings(settings) };
  }

  sharesContextWith(other: DeclaredAction): boolean {
    const contexts = [...this.#contexts, ...other.#contexts];
    return contexts.some((context) => this.isIn(context) && other.isIn(context));
  }

  /** Its look speed and inversion for one kind of input. */
  lookOn(device: Device): Required<LookProfile> {
    const { sensitivity, invertX, invertY, on } = this.settings;
    return { sensitivity, invertX, invertY, ...on?.[PROFILE_DEVICES[device]!] };
  }

  /** Takes new settings. What a device holds through a binding that has changed is cancelled. */
  configure(settings: ActionSettings): void {
    const bindings = bindingsOf(settings);
    // A real key can latch an unchanged game's button only if the button takes that key.
    if (settings.latch && !settings.hasOwnKeys) bindings.keyboard = emittedBindings(settings);
    if (this.settings && this.settings.latch !== settings.latch) this.letGo('reconfigured');
    for (const device of this.bindings ? (['keyboard', 'gamepad', 'mouse'] as const) : []) {
      const isSame = bindings[device].join() === this.bindings[device].join();
      if (!isSame) this.cancel('reconfigured', device);
    }
    this.settings = settings;
    this.bindings = bindings;
    this.#contexts = words(settings.context);
    // One that has stopped being live is about to be cancelled.
    if (this.hasSources && this.live) this.#publish(this.#ownOrigin('move'));
  }

  /** Takes the reading of a source that has a contact of its own. With none, that has let go. */
  set(reading: Reading | undefined, origin: Origin): void {
    const isLatching = this.settings.latch && origin.source !== this.#latch;
    if (isLatching) return this.#latch.follow(!!reading?.held, origin);
    if (reading ? !this.live : !this.hasSource(origin.source)) return;
    this.#sources.set(origin.source, reading && { ...reading, device: origin.device });
    if (reading) this.#lastDevice = origin.device;
    this.#publish(origin);
  }

  isHeldBy(source: object): boolean {
    return this.#holds.has(source);
  }

  /**
   * Takes the reading of a key, a gamepad or the like. Until it lets go, with no reading, it is a
   * hold in the router, so that every cancel reaches it.
   * @param isAlive Asked on each frame, for a source whose release may go unheard.
   */
  drive(source: object, device: Device, reading?: Reading, isAlive = () => true): void {
    const router = this.#set.connection?.router;
    const hold = this.#holds.get(source);
    if (hold) {
      if (reading) this.set(reading, { source, device, cause: 'move' });
      else router?.release(hold);
      return;
    }
    if (!reading || !this.usable) return;
    const finish = (_: Contact, reason?: CancelReason): void => {
      this.#holds.delete(source);
      this.set(undefined, { source, device, cause: reason ? 'cancel' : 'end', reason });
    };
    const start = (contact: Contact): void => {
      this.#holds.set(source, contact);
      this.set(reading, { source, device, cause: 'start' });
    };
    const grip = { start, move() {}, end: finish, cancel: finish };
    const isHoldAlive = (): boolean => this.#isAvailable() && isAlive();
    router?.hold(sampleOf(device), { ...grip, isAlive: isHoldAlive }, this.#anchor);
  }

  /** Cancels the holds of one source or device, or with neither all of them. */
  cancel(reason: CancelReason, of?: object | Device): void {
    if (of) this.#latch.lose(reason, of);
    for (const [source, hold] of [...this.#holds]) {
      if (of && of !== source && of !== hold.device) continue;
      this.#set.connection?.router.cancel(reason, (contact) => contact === hold);
    }
  }

  /** Cancels every source, also those that have contacts of their own. */
  letGo(reason: CancelReason): void {
    this.cancel(reason);
    this.#set.connection?.router.cancel(
      reason,
      ({ anchor }) => !!anchor && anchor === this.#anchor,
    );
    // A finger that is now part of a pinch has another anchor, and goes on there.
    for (const source of this.live ? [] : this.#sources.readings.keys()) {
      this.set(undefined, { source, device: this.#lastDevice, cause: 'cancel', reason });
    }
  }

  /** Moves a drag or a pinch, or the view that a stick turns. */
  move(given: Step, origin: Origin): void {
    if (this.resting) return;
    const step = this.#asPlayerWants(given, origin.device);
    this.#set.stateOf(this.action).move(step, origin.source === this);
    for (const listener of this.listeners) listener.moved?.(step, origin);
  }

  /** Adds to the polled state, and to nothing else, how far the present push moves it in some time. */
  glideFor(seconds: number): void {
    const step = this.#asPlayerWants(this.#glideIn(seconds), this.#pusher);
    this.#set.stateOf(this.action).move(step, true);
  }

  /** A stick's reading, with the axes that the player has inverted. */
  inverted(merged: Reading): Reading {
    const { invertX, invertY } = this.lookOn(merged.device ?? 'keyboard');
    if (this.settings.kind !== 'stick' || !(invertX || invertY)) return merged;
    const x = invertX ? -merged.valueX : merged.valueX;
    const y = invertY ? -merged.valueY : merged.valueY;
    const { valueX, valueY, angle, direction } = stickValue(
      x,
      y,
      AS_GIVEN,
      0,
      this.reading.direction,
    );
    return { ...merged, valueX, valueY, angle, direction };
  }

  #asPlayerWants({ deltaX, deltaY, scale }: Step, device: Device): Step {
    const { invertX, invertY, sensitivity: wanted } = this.lookOn(device);
    const sensitivity = Math.min(wanted, HIGHEST_SENSITIVITY);
    // Adding zero turns -0 into 0.
    return {
      deltaX: deltaX * (invertX ? -sensitivity : sensitivity) + 0,
      deltaY: deltaY * (invertY ? -sensitivity : sensitivity) + 0,
      scale,
    };
  }

  /** The device that pushes it furthest. */
  get #pusher(): Device {
    return this.reading.device ?? this.#lastDevice;
  }

  #isAvailable(): boolean {
    // A pause menu may be a modal dialog, and its key must still close it.
    return this.settings.whilePaused || this.#set.isAvailable();
  }

  #ownOrigin(cause: Cause): Origin {
    return { source: this, device: this.#lastDevice, cause };
  }

  #publish(origin: Origin): void {
    const merged = this.#sources.read();
    const { kind, turbo, emit } = this.settings;
    const { connection } = this.#set;
    const moves = kind === 'drag' || kind === 'pinch' || emit.includes('mouse-look');
    const glides = moves && merged.magnitude > 0;
    if (connection && (glides || (merged.held && turbo))) this.#frames.start(connection.clock);
    else {
      this.#frames.stop();
      this.#turbo.restart();
    }
    this.reading = this.#turbo.isUp ? AT_REST : this.inverted(merged);
    this.#state ??= this.#set.stateOf(this.action);
    this.#state.set(this, this.hasSources ? this.reading : undefined, {
      time: this.#set.time,
      isHeld: merged.held,
      isCancel: !!origin.reason,
      mayClick: !origin.reason && !origin.isCalledOff,
    });
    if (!this.hasSources) this.#state = undefined;
    for (const listener of this.listeners) isolate(() => listener.changed(origin));
  }

  #onFrame(elapsed: number): void {
    if (!isButton(this.settings.kind)) return this.#glide(elapsed);
    const mayFlip = !this.listeners.some(({ isBehind }) => isBehind);
    if (!this.#turbo.advance(elapsed, this.settings.turbo, mayFlip)) return;
    this.#publish(this.#ownOrigin(this.#turbo.isUp ? 'end' : 'start'));
  }

  /** A push moves a drag, a pinch or the view for as long as it lasts. */
  #glide(elapsed: number): void {
    const step = this.#glideIn(Math.min(elapsed, LONGEST_FRAME) / 1000);
    const origin = { ...this.#ownOrigin('move'), device: this.#pusher };
    if (step.deltaX || step.deltaY || step.scale !== 1) this.move(step, origin);
  }

  #glideIn(seconds: number): Step {
    const { kind, speed } = this.settings;
    const { valueX, valueY } = this.#sources.read();
    const [deltaX, deltaY] = [valueX * speed * seconds, -valueY * speed * seconds];
    if (kind !== 'pinch') return { deltaX, deltaY, scale: 1 };
    return { deltaX: 0, deltaY: 0, scale: 2 ** (-deltaY / DEFAULT_SPEED) };
  }
}
