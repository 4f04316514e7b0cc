import type { ActionState } from '../../actions/action-state.js';
import { keysOfStick, parseKeySets, pushOfKeys } from '../../controls/key-codes.js';
import type { KeySet } from '../../controls/key-codes.js';
import { RgGestureEvent } from '../../controls/look-zone.js';
import type { Gesture } from '../../controls/look-zone.js';
import { DPAD, longest, PAD_DEAD_ZONE } from '../../actions/pad.js';
import type { Push } from '../../actions/pad.js';
import { Report } from '../../controls/report.js';
import type { Cause } from '../../controls/report.js';
import { ButtonSources, HeldCodes, StickSources } from '../../actions/sources.js';
import type { CancelReason } from '../../core/contact.js';
import type { PointerFields, RgPointerEvent } from '../../core/events.js';
import { eventQueue } from '../../core/event-queue.js';
import type { Bound, BoundDevice } from '../../devices/bindings.js';
import type { ElementPort } from '../../coordinator/element-port.js';
import { KeyEmitter } from '../../emit/key-emitter.js';
import { isReachable } from '../../platform/tree.js';
import { PressAccess } from '../../elements/pressable/press-access.js';
import type { RgControl } from './control.js';
import { codesOf, misfit } from './settings.js';

/** After a stall, a held gamepad stick turns the view no further than in this many ms. */
const LONGEST_FRAME = 250;

/** Everything that drives one control, and what comes of it: events, action state and keys. */
export class Driver implements Bound, Gesture {
  readonly port: ElementPort;
  readonly button: ButtonSources;
  /** Keys and gamepads push this on a drag or a pinch too, where it sets their speed. */
  readonly stick: StickSources;
  codes: Bound['codes'] = { keyboard: [], gamepad: [], mouse: [] };
  readonly #control: RgControl;
  readonly #access: PressAccess;
  readonly #paint: (cause: Cause) => void;
  readonly #held = { keyboard: new HeldCodes(), gamepad: new HeldCodes(), mouse: new HeldCodes() };
  readonly #emitter = new KeyEmitter();
  readonly #send = eventQueue((event) => {
    this.port.dispatch(event);
    this.#control.overlay?.publish(event as RgPointerEvent);
  });
  #keySets: KeySet[] = [];
  #emit = '';
  #emitSets: KeySet[] = [];
  #emitted: string[] = [];
  /** The action that it has pressed, which is owed the release whatever has changed since. */
  #action: ActionState | undefined;
  /** Describes the device that moves a drag without a contact, without measuring on each move. */
  #report: Report | undefined;
  #frame = 0;

  constructor(control: RgControl, port: ElementPort, paint: (cause: Cause) => void) {
    this.#control = control;
    this.port = port;
    this.#paint = paint;
    const ready = (): boolean => this.usable();
    const changed = (cause: Cause): void => this.#changed(cause);
    const isButton = (): boolean => control.kind === 'button' && ready();
    this.button = new ButtonSources(
      port,
      {
        ready: isButton,
        changed,
        isUnder: (contact) => port.hub.hitTester.ownerAt(contact) === control,
        activating: () => (control.checked = control.toggle ? !control.checked : control.checked),
        afterUp: (activate) => {
          if (port.hub.pointers.event?.isTrusted === false) this.#access.expectEcho();
          activate();
        },
      },
      (event) => this.#heard(event),
    );
    this.#access = new PressAccess(control, this.button.direct, () => control.hub, isButton);
    this.stick = new StickSources(
      port,
      control,
      { ready, changed, region: () => control.region },
      (event) => (control.kind === 'stick' ? this.#send(event) : this.#glide(event)),
    );
  }

  /** Call when the control's settings have changed. */
  configure(): void {
    const control = this.#control;
    const fitting = (name: 'keys' | 'gamepad' | 'mouse' | 'emit'): string =>
      misfit(control.kind, name, control[name]) ? '' : control[name];
    this.#report = undefined;
    this.codes = codesOf(fitting);
    this.#keySets = parseKeySets(fitting('keys')) ?? [];
    this.#emitSets = parseKeySets((this.#emit = fitting('emit'))) ?? [];
    this.#changed('move');
  }

  usable(): boolean {
    return this.#control.live && !this.port.router.paused && isReachable(this.#control);
  }

  input(device: BoundDevice, code: string, down: boolean): void {
    const held = this.#held[device];
    if ((down && !this.usable()) || !held.update(this.port, device, code, down)) return;
    if (this.#control.kind === 'button') this.button.set(this.port, device, held.size > 0);
    else if (device === 'keyboard') this.stick.set(device, ...pushOfKeys(this.#keySets, held), 0);
  }

  steer(pushes: ReadonlyMap<string, Push>): void {
    const { kind, deadZone } = this.#control;
    const held = this.#held.gamepad;
    if (kind === 'button' || !this.codes.gamepad[0]) return;
    const push = longest([pushOfKeys([DPAD], held), ...[...held].map((code) => pushes.get(code)!)]);
    this.stick.set('gamepad', ...push, Math.max(deadZone, PAD_DEAD_ZONE));
  }

  aim(deltaX: number, deltaY: number): void {
    if (!this.usable()) return;
    this.#report ??= new Report(this.port, this.port.sample('mouse'));
    this.report('rg-change', this.#report.fields, deltaX, deltaY, 1);
  }

  /** Cancels what a bound device holds, or with none everything. */
  drop(device: BoundDevice | undefined, reason: CancelReason): void {
    this.port.router.cancel(
      reason,
      (held) =>
        held.anchor === this.#control && (!device || (!!held.virtual && held.device === device)),
    );
  }

  report(type: string, from: PointerFields, deltaX: number, deltaY: number, scale: number): void {
    const { port } = this;
    const control = this.#control;
    if (!control.live) return;
    const fields = { ...from, ...port.labels(), control, deltaX, deltaY, scale };
    control.overlay!.stateOf(control).move(deltaX, deltaY, scale);
    this.#send(new RgGestureEvent(type, fields, port.idAt));
  }

  #heard(event: RgPointerEvent): void {
    const { type, deltaX, deltaY } = event;
    const { overlay, toggle, drag } = this.#control;
    // The fan is a control too, but the overlay's own business.
    if (!overlay) return;
    if (type === 'rg-press') (this.#action = overlay.stateOf(this.#control)).press();
    else if (type === 'rg-release') this.#action!.release();
    else if (type === 'rg-pointermove') {
      const aimed = overlay.liveControls.find(({ name, kind }) => name === drag && kind === 'drag');
      return aimed?.driver.report('rg-change', event, deltaX, deltaY, 1);
    } else if (type !== 'rg-click' || !toggle) return;
    this.#send(event);
  }

  /** Moves a drag or a pinch on each frame, for as long as keys or a gamepad push it. */
  #glide(fields: PointerFields & { magnitude: number }): void {
    const { view } = this.port.hub;
    let last = view.performance.now();
    const step = (): void => {
      const { kind, speed } = this.#control;
      const { valueX, valueY, magnitude } = this.stick.value;
      const now = view.performance.now();
      const distance = (speed * Math.min(now - last, LONGEST_FRAME)) / 1000;
      last = now;
      this.#frame = magnitude && view.requestAnimationFrame(step);
      if (!magnitude) return;
      if (kind === 'drag') {
        this.report('rg-change', fields, valueX * distance, 0 - valueY * distance, 1);
      } else if (valueY) this.report('rg-change', fields, 0, 0, 2 ** ((valueY * distance) / 600));
    };
    if (fields.magnitude && !this.#frame) this.#frame = view.requestAnimationFrame(step);
  }

  #changed(cause: Cause): void {
    const control = this.#control;
    const { button } = this;
    const byFocus = button.direct.holder?.device === 'keyboard' && this.#access.code;
    const wanted = button.pressed ? [this.#emit] : keysOfStick(this.#emitSets, this.stick.value);
    // The game already has a key that is really down. Nor does a cancel press anything new.
    this.#emitted = wanted.filter(
      (code) =>
        this.#emitted.includes(code) ||
        (code && cause !== 'cancel' && code !== byFocus && !this.#held.keyboard.has(code)),
    );
    this.#paint(cause);
    const selector = control.emitTarget || control.overlay?.emitTarget;
    this.#emitter.hold(this.#emitted, cause, {
      hub: this.port.hub,
      element: control,
      target: selector ?? '',
    });
  }
}
