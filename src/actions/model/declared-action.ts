import type { Cause } from '../../controls/report.js';
import { stickValue } from '../../controls/stick-value.js';
import { sampleOf } from '../../core/contact.js';
import type { CancelReason, Contact, Device } from '../../core/contact.js';
import type { PointerFields } from '../../core/events.js';
import type { Router } from '../../core/router.js';
import { words } from '../../core/words.js';
import type { ActionState, Step } from './action-state.js';
import { bindingsOf, emittedBindings } from './bindings.js';
import type { Bindings } from './bindings.js';
import { DEFAULT_SPEED } from './declaration.js';
import type { Declaration } from './declaration.js';
import { FrameLoop } from '../../core/frame-loop.js';
import type { FrameClock } from '../../core/frame-loop.js';
import { AT_REST, Merge } from './merge.js';
import type { Reading } from './merge.js';
import { Turbo } from './turbo.js';

/** After a stall, a held stick moves a drag no further than in this many ms. */
const LONGEST_FRAME = 250;
const AS_GIVEN = { axis: 'both', shape: 'square', directions: 0 } as const;

/** A declaration, with what the player's profile changes of it. */
export interface ActionSettings extends Declaration {
  /** A factor for a drag's movement, and for a stick that moves a mouse. */
  sensitivity: number;
  invertX: boolean;
  invertY: boolean;
  /** The author or the player has said which keys it has, if only that it has none. */
  hasOwnKeys: boolean;
}

/** What a change of an action came from. */
export interface Origin {
  source: object;
  device: Device;
  cause: Cause;
  reason?: CancelReason | undefined;
  /** Those of the finger that moves a drag or a pinch. */
  fields?: PointerFields;
}

/** What shows an action, or passes it on: an `<rg-control>`, or emitted keys. */
export interface ActionView {
  /** See `Contact.anchor`. */
  readonly anchor?: object;
  /** False while the action must take no key and no gamepad, and keep none. */
  isAvailable?(): boolean;
  /** Whether the game has yet to see something that was emitted. */
  isBehind?(): boolean;
  /** Its settings may have changed. */
  configured?(action: DeclaredAction): void;
  /** A source has changed, though the merged reading may not have. */
  changed(origin: Origin): void;
  moved?(step: Step, origin: Origin): void;
}

/** What the declarations of one set share. */
export interface ActionScope {
  readonly context: string;
  /** No action is taking input, as while the player edits the controls. */
  readonly suspended: boolean;
  /** Absent while the set is in no document. */
  readonly connection: { router: Router<never>; clock: FrameClock } | undefined;
  stateOf(action: string): ActionState;
}

/** One declaration of an action, and the one merge of all that drives it. */
export class DeclaredAction {
  /** As the game has declared it. */
  declaration: Declaration;
  settings!: ActionSettings;
  bindings!: Bindings;
  /** What it does now, after turbo and inversion. */
  reading = AT_REST;
  readonly #scope: ActionScope;
  readonly #view: ActionView | undefined;
  readonly #sources = new Merge();
  /** The router's hold for each source that has no contact of its own. */
  readonly #holds = new Map<object, Contact>();
  readonly #turbo = new Turbo();
  readonly #frames = new FrameLoop((elapsed) => this.#onFrame(elapsed));
  #contexts: string[] = [];
  #lastDevice: Device = 'automation';
  /** The state that it holds, which is owed the release whatever has changed since. */
  #state: ActionState | undefined;

  constructor(scope: ActionScope, declaration: Declaration, view?: ActionView) {
    this.#scope = scope;
    this.declaration = declaration;
    this.#view = view;
  }

  /** Its key in the result of `poll()`. */
  get action(): string {
    return this.settings.action || this.settings.name;
  }

  get isInContext(): boolean {
    return this.#contexts.includes(this.#scope.context);
  }

  get live(): boolean {
    return !this.settings.disabled && this.isInContext;
  }

  /** Whether it is out of its context, disabled or paused. */
  get resting(): boolean {
    const { connection, suspended } = this.#scope;
    if (!connection || suspended || !this.live) return true;
    return connection.router.paused && !this.settings.whilePaused;
  }

  /** Whether a key, a gamepad or a mouse may start it now. */
  get usable(): boolean {
    return !this.resting && this.#isAvailable();
  }

  /** Whether any source has it, if only a finger that rests at a stick's centre. */
  get hasSources(): boolean {
    return !this.#sources.isEmpty;
  }

  /** Its bindings as the player knows them. With no keys of its own, it has those that it emits. */
  get playersBindings(): Bindings {
    const { settings, bindings } = this;
    return settings.hasOwnKeys ? bindings : { ...bindings, keyboard: emittedBindings(settings) };
  }

  sharesContextWith(other: DeclaredAction): boolean {
    return this.#contexts.some((context) => other.#contexts.includes(context));
  }

  /** Takes new settings. What a device holds through a binding that has changed is cancelled. */
  configure(settings: ActionSettings): void {
    const bindings = bindingsOf(settings);
    for (const device of this.bindings ? (['keyboard', 'gamepad', 'mouse'] as const) : []) {
      const isSame = bindings[device].join() === this.bindings[device].join();
      if (!isSame) this.cancel('reconfigured', device);
    }
    this.settings = settings;
    this.bindings = bindings;
    this.#contexts = words(settings.context);
    this.#view?.configured?.(this);
    // One that has stopped being live is about to be cancelled.
    if (this.hasSources && this.live) this.#publish(this.#ownOrigin('move'));
  }

  /** What it would read as without one source. */
  readingWithout(source: object): Reading {
    return this.#output(this.#sources.read(source));
  }

  /** Takes the reading of a source that has a contact of its own. With none, that has let go. */
  set(reading: Reading | undefined, origin: Origin): void {
    this.#sources.set(origin.source, reading);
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
    const router = this.#scope.connection?.router;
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
    router?.hold(sampleOf(device), { ...grip, isAlive: isHoldAlive }, this.#view?.anchor);
  }

  /** Cancels the holds of one source or device, or with neither all of them. */
  cancel(reason: CancelReason, of?: object | Device): void {
    for (const [source, hold] of [...this.#holds]) {
      if (of && of !== source && of !== hold.device) continue;
      this.#scope.connection?.router.cancel(reason, (contact) => contact === hold);
    }
  }

  /** Moves a drag or a pinch. */
  move({ deltaX, deltaY, scale }: Step, origin: Origin): void {
    if (this.resting) return;
    const { sensitivity, invertX, invertY } = this.settings;
    // Adding zero turns -0 into 0.
    const step = {
      deltaX: deltaX * (invertX ? -sensitivity : sensitivity) + 0,
      deltaY: deltaY * (invertY ? -sensitivity : sensitivity) + 0,
      scale,
    };
    this.#scope.stateOf(this.action).move(step);
    this.#view?.moved?.(step, origin);
  }

  #isAvailable(): boolean {
    return this.#view?.isAvailable?.() ?? true;
  }

  #ownOrigin(cause: Cause): Origin {
    return { source: this, device: this.#lastDevice, cause };
  }

  #output(merged: Reading): Reading {
    return this.#turbo.isUp ? AT_REST : this.inverted(merged);
  }

  /** A stick's reading, with the axes that the player has inverted. */
  inverted(merged: Reading): Reading {
    const { kind, invertX, invertY } = this.settings;
    if (kind !== 'stick' || !(invertX || invertY)) return merged;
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

  #publish(origin: Origin): void {
    const merged = this.#sources.read();
    const { kind, turbo } = this.settings;
    const { connection } = this.#scope;
    const glides = (kind === 'drag' || kind === 'pinch') && merged.magnitude > 0;
    if (connection && (glides || (merged.held && turbo))) this.#frames.start(connection.clock);
    else {
      this.#frames.stop();
      this.#turbo.restart();
    }
    this.reading = this.#output(merged);
    this.#state ??= this.#scope.stateOf(this.action);
    this.#state.set(this, this.hasSources ? this.reading : undefined);
    if (!this.hasSources) this.#state = undefined;
    this.#view?.changed(origin);
  }

  #onFrame(elapsed: number): void {
    if (this.settings.kind !== 'button') this.#glide(elapsed);
    else if (this.#turbo.advance(elapsed, this.settings.turbo, !this.#view?.isBehind?.())) {
      this.#publish(this.#ownOrigin(this.#turbo.isUp ? 'end' : 'start'));
    }
  }

  /** Keys and gamepads move a drag or a pinch for as long as they push it. */
  #glide(elapsed: number): void {
    const { kind, speed } = this.settings;
    const { valueX, valueY } = this.reading;
    const distance = (speed * Math.min(elapsed, LONGEST_FRAME)) / 1000;
    const origin = this.#ownOrigin('move');
    if (kind === 'drag') {
      this.move({ deltaX: valueX * distance, deltaY: -valueY * distance, scale: 1 }, origin);
    } else if (valueY) {
      this.move(
        { deltaX: 0, deltaY: 0, scale: 2 ** ((valueY * distance) / DEFAULT_SPEED) },
        origin,
      );
    }
  }
}
