import { copySample } from '../core/contact.js';
import type { CancelReason, Contact, Device, Grip, Sample } from '../core/contact.js';
import { RgPointerEvent } from '../core/events.js';
import type { PointerFields } from '../core/events.js';
import type { HoverPhase, Target } from '../core/lane.js';
import type { PressEnding } from '../core/router.js';
import { EventQueue } from '../core/event-queue.js';
import { Report } from './report.js';
import type { Cause, Port } from './report.js';

/** Fires whatever follows `rg-click`, such as the standard click, and then calls `done`. */
export type Click = (contact: Sample, done: () => void) => void;

export interface PressHooks {
  /** Further contacts are captured too, rather than consumed. Only the first presses and clicks it. */
  many?: boolean;
  /** Each further finger presses it afresh, and it is held until the last one lifts. */
  repress?: boolean | undefined;
  /** Takes its events in place of the port. */
  dispatch?: (event: Event) => void;
  /** Whether it fires events of a type. One that is not fired is not made either. */
  fires?(type: string): boolean;
  /** Whether it may be pressed, hovered or activated now. */
  ready(): boolean;
  /** Whether a pointer that lifts is on it. */
  isUnder(contact: Contact): boolean;
  /** `pressed` has changed. This is called at once, and before listeners hear of it. */
  changed?(cause: Cause, fields: PointerFields): void;
  /** A contact that it holds has moved. */
  moved?(fields: PointerFields): void;
  /** `hovered` may have changed. */
  hovered?(): void;
  /** Just before `rg-click`. */
  activating?(): void;
  click?: Click | undefined;
  /** Puts off a pointer's activation until the page has heard its Up. */
  afterUp?(activate: () => void): void;
  /** Makes the events, if they are of a subclass. */
  event?(type: string, fields: PointerFields): Event;
}

const DOUBLE_CLICK_TIME = 500;
const PRIMARY = 0;
const SECONDARY = 2;

const hovering = (pointer: Sample): Sample => Object.assign(copySample(pointer), { button: -1 });

/** The one press lifecycle, for pressables, overlay buttons, scene nodes and world objects. */
export class Press implements Target {
  /** The contact that keeps it pressed. */
  holder: Contact | undefined;
  readonly #port: Port;
  readonly #hooks: PressHooks;
  readonly #events: EventQueue;
  /** Stands for a control without an id in the router's memory, without keeping it alive. */
  readonly #identity = Symbol();
  /** The contacts that it has captured, in the order of their Downs. */
  readonly #captured = new Map<Contact, Report>();
  /** Listeners have heard `rg-press`, and are owed `rg-release`. */
  #owesRelease = false;
  #hovers = 0;

  constructor(port: Port, hooks: PressHooks) {
    this.#port = port;
    this.#hooks = hooks;
    this.#events = new EventQueue(hooks.dispatch ?? ((event) => port.dispatch(event)));
  }

  get pressed(): boolean {
    return !!this.holder;
  }

  get hovered(): boolean {
    return this.#hovers > 0;
  }

  offer({ button }: Sample): Grip | 'consume' {
    const { many, repress } = this.#hooks;
    const busy = !many && !repress && [...this.#captured.keys()].some((c) => c.button === button);
    return busy || !this.#hooks.ready() ? 'consume' : this.#grip();
  }

  /** Presses it for a key or a gamepad. Release the contact through the router. */
  hold(device: Device): Contact | undefined {
    const { router, anchor } = this.#port;
    const sample = this.#port.sample(device);
    const grip = this.offer(sample);
    return grip === 'consume' ? undefined : router.hold(sample, grip, anchor);
  }

  /** Presses, releases and activates it at once, for a screen reader or a script. */
  tap(click?: Click): void {
    if (!this.#hooks.ready()) return;
    const { router, anchor } = this.#port;
    const sample = this.#port.sample('automation');
    if (this.holder) this.#activate(new Report(this.#port, sample), click);
    else router.release(router.hold(sample, this.#grip(true, click), anchor));
  }

  /** Fires one event that belongs to no contact, such as the menu key's. */
  notify(type: string, sample: Sample): void {
    if (this.#hooks.fires?.(type) === false) return;
    this.#events.send(this.#event(type, new Report(this.#port, sample)));
  }

  hover(phase: HoverPhase, pointer: Sample): void {
    if (phase !== 'move') {
      this.#hovers += phase === 'enter' ? 1 : -1;
      this.#hooks.hovered?.();
    }
    this.notify(`rg-pointer${phase}`, hovering(pointer));
  }

  wheel(pointer: Sample, deltaX: number, deltaY: number): boolean {
    if (this.#hooks.fires?.('rg-wheel') === false) return true;
    const report = new Report(this.#port, hovering(pointer));
    Object.assign(report.fields, { deltaX, deltaY });
    return this.#port.dispatch(this.#event('rg-wheel', report) as Event);
  }

  tapped(contact: Sample): void {
    this.notify('rg-tap', contact);
  }

  /** A `quiet` grip fires no down or up. */
  #grip(quiet = false, click?: Click): Grip {
    let report: Report;
    return {
      start: (contact) => {
        report = new Report(this.#port, contact);
        this.#start(contact, report, quiet);
      },
      move: (contact) => this.#move(contact, report),
      end: (contact) => {
        const miss = this.#missOf(contact);
        this.#finish(contact, report, quiet);
        if (miss) return this.#trace(contact, miss);
        const activate = (): void => {
          this.#trace(contact, this.#hooks.ready() ? 'click' : 'not ready');
          this.#activate(report, click);
        };
        if (contact.button === SECONDARY) {
          this.#trace(contact, 'other button');
          this.#events.send(this.#event('rg-contextmenu', report));
        } else if (this.#hooks.afterUp && !contact.virtual) this.#hooks.afterUp(activate);
        else activate();
      },
      cancel: (contact, reason) => this.#finish(contact, report, quiet, reason),
    };
  }

  #start(contact: Contact, report: Report, quiet: boolean): void {
    const primary = contact.button === PRIMARY;
    if (primary && this.holder && this.#hooks.repress) {
      const released = this.#captured.get(this.holder)!;
      this.holder = undefined;
      this.#events.sendAfter(this.#changed('end', released), this.#release(released));
      // A listener may have cancelled the new contact, which then has nothing to start.
      if (!contact.grip) return;
    }
    const presses = primary && !this.holder;
    if (presses) this.holder = contact;
    this.#captured.set(contact, report);
    this.#events.sendAfter(
      presses && this.#changed('start', report),
      !quiet && this.#event('rg-pointerdown', report),
    );
    if (this.holder !== contact) return;
    this.#owesRelease = true;
    this.#events.send(this.#event('rg-press', report));
  }

  #move({ clientX, clientY }: Contact, report: Report): void {
    const { fields } = report;
    const moved = clientX !== fields.clientX || clientY !== fields.clientY;
    report.update();
    // A still pointer gets a move when its panel may have moved; often it has not.
    if (!moved && !fields.deltaX && !fields.deltaY) return;
    this.#hooks.moved?.(fields);
    this.#events.send(this.#event('rg-pointermove', report));
  }

  /** Why a contact that lets go makes neither a click nor a context menu, if it makes neither. */
  #missOf(contact: Contact): PressEnding | undefined {
    const { button } = contact;
    if (button !== PRIMARY && button !== SECONDARY) return 'other button';
    if (button === PRIMARY && contact !== this.holder && !this.#hooks.repress) return 'not first';
    if (contact.virtual || this.#hooks.isUnder(contact)) return undefined;
    return this.#port.router.contacts.includes(contact) ? 'slid' : 'outside';
  }

  #trace(contact: Contact, ending: PressEnding): void {
    for (const tracer of this.#port.router.pressTracers) tracer(contact, ending);
  }

  #finish(contact: Contact, report: Report, quiet: boolean, reason?: CancelReason): void {
    if (!this.#captured.delete(contact)) return;
    const wasHolder = this.holder === contact;
    if (wasHolder) this.holder = this.#nextHolder();
    const releases = wasHolder && !this.holder;
    report.update(reason);
    // A contact that is still down is sliding on: a change of direction, whose key must not linger.
    const slides = this.#port.router.contacts.includes(contact);
    const cause = reason ? 'cancel' : slides ? 'move' : 'end';
    const release = releases && this.#release(report);
    const last = !quiet && this.#event(reason ? 'rg-pointercancel' : 'rg-pointerup', report);
    this.#events.sendAfter(
      releases && this.#changed(cause, report),
      ...(reason ? [last, release] : [release, last]),
    );
  }

  /** The finger that keeps it pressed when its holder lifts, if any does. */
  #nextHolder(): Contact | undefined {
    if (!this.#hooks.repress) return undefined;
    return [...this.#captured.keys()].findLast(({ button }) => button === PRIMARY);
  }

  #changed(cause: Cause, { fields }: Report): () => void {
    return () => this.#hooks.changed?.(cause, fields);
  }

  /** `rg-release`, if listeners have heard of the press. */
  #release(report: Report): Event | false {
    const owed = this.#owesRelease;
    this.#owesRelease = false;
    return owed && this.#event('rg-release', report);
  }

  #activate(report: Report, click = this.#hooks.click): void {
    if (!this.#hooks.ready()) return;
    const { router } = this.#port;
    const { fields } = report;
    const identity = fields.currentTargetId || this.#identity;
    const [last, then = 0] = router.activation ?? [];
    const now = performance.now();
    const double = last === identity && now - then <= DOUBLE_CLICK_TIME;
    const done = (): void => {
      router.activation = double ? undefined : [identity, now];
      this.#events.send(double && this.#event('rg-dblclick', report));
    };
    this.#hooks.activating?.();
    this.#events.send(this.#event('rg-click', report), () =>
      click ? click(fields, done) : done(),
    );
  }

  #event(type: string, report: Report): Event | false {
    const fields = report.tell();
    if (this.#hooks.fires?.(type) === false) return false;
    return this.#hooks.event?.(type, fields) ?? new RgPointerEvent(type, fields, this.#port.idAt);
  }
}
