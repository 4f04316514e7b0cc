import { findAt } from '../coordinator/lanes/hit-tester.js';
import { SLOP } from '../core/contact.js';
import type { CancelReason, Contact, Sample } from '../core/contact.js';
import type { Verdict } from '../core/lane.js';
import type { PressEnding } from '../core/router.js';
import type { Hub } from '../coordinator/hub.js';
import { NATIVE_SLOP } from '../coordinator/pointers/missing-clicks.js';
import { isInside } from '../platform/tree.js';
import { CANCELS, explain, PRESS_ENDINGS, recipientOf } from './explain.js';
import type { LaneStep } from './explain.js';
import { deviceOf, nameOf } from './names.js';

/** A Down, or the cancel of something that was held without one. It is all text and numbers. */
export interface LogEntry {
  number: number;
  x: number;
  y: number;
  pointer: Pick<Sample, 'device' | 'pointerId'>;
  title: string;
  steps: LaneStep[];
  /** What came of it after it was routed, in order. */
  results: string[];
  cancel?: string;
}

const KEPT_ENTRIES = 5;

const waitingStep = (entry: LogEntry | undefined): LaneStep | undefined =>
  entry?.steps.find(({ outcome }) => outcome === 'waited');

/** The last few Downs: how each was decided, and what came of it. */
export class Log {
  /** The latest first. */
  entries: LogEntry[] = [];
  readonly #hub: Hub;
  readonly #entryOf = new WeakMap<Contact, LogEntry>();
  /** The owner that each contact had when it was last seen. */
  readonly #ownerOf = new WeakMap<Contact, object | null>();
  /** The Down that has just lifted from a native control, whose `click` may still come. */
  #awaitingClick: { entry: LogEntry; control: WeakRef<Element> } | undefined;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  routed(contact: Contact, verdicts: Verdict[]): void {
    // A listener that cancels a Down does so before the router has told how it was decided.
    const entry = this.#entryOf.get(contact) ?? this.#add(contact, recipientOf(this.#hub, contact));
    entry.steps = explain(this.#hub, contact, verdicts);
    this.#ownerOf.set(contact, contact.owner);
    this.#awaitingClick = undefined;
  }

  /** A contact has moved, and may have gone on to another control. */
  moved(contact: Contact): void {
    const { owner } = contact;
    if (!owner || owner === this.#ownerOf.get(contact)) return;
    this.#ownerOf.set(contact, owner);
    this.noted(contact, 'it went on to', owner);
  }

  pressEnded(contact: Contact, ending: PressEnding): void {
    this.noted(contact, PRESS_ENDINGS[ending]);
  }

  /** The page has heard a pointer's `click`. That overrules any reason to expect none. */
  clicked(target: Element | undefined): void {
    const { entry, control } = this.#awaitingClick ?? {};
    const owner = control?.deref();
    if (owner && isInside(target, owner)) entry!.results = [PRESS_ENDINGS.click];
  }

  lifted(contact: Contact): void {
    if (contact.lane && !contact.ours) this.#liftedFromNative(contact);
    if (!waitingStep(this.#entryOf.get(contact))) return;
    const early = contact.reach < SLOP ? 'lifted' : 'moved';
    this.noted(contact, `it ${early} before the holdDelay, so the stick never started`);
  }

  canceled(contact: Contact, reason: CancelReason): void {
    const holder = contact.owner ?? contact.anchor;
    // The queue of emitted keys holds a contact that is nobody's.
    if (contact.virtual && !holder) return;
    const entry =
      this.#entryOf.get(contact) ??
      this.#add(contact, holder ? nameOf(this.#hub, holder) : 'the page');
    entry.cancel = `${reason} (${CANCELS[reason]})`;
  }

  noted(contact: Contact, phrase: string, subject?: object): void {
    const result = subject ? `${phrase} ${nameOf(this.#hub, subject)}` : phrase;
    this.#entryOf.get(contact)?.results.push(result);
  }

  /** A stick has fired `rg-start` for a pointer. */
  started({ device, pointerId }: Sample): void {
    const entry = this.entries.find(
      ({ pointer }) => pointer.device === device && pointer.pointerId === pointerId,
    );
    const waiting = waitingStep(entry);
    if (!waiting) return;
    waiting.outcome = 'took';
    entry!.results.push('it stayed still, so the stick started');
  }

  #liftedFromNative(contact: Contact): void {
    const { device, button, reach } = contact;
    const owner = contact.owner as Element;
    const entry = this.#entryOf.get(contact);
    const [under] = findAt(this.#hub, contact, 'look').probe.path;
    this.#awaitingClick = entry && { entry, control: new WeakRef(owner) };
    if (button) this.pressEnded(contact, 'other button');
    else if (!isInside(under, owner)) this.pressEnded(contact, 'outside');
    else if (device === 'touch' && reach >= NATIVE_SLOP) {
      this.noted(contact, 'it moved too far for a tap, so there was no click');
    }
  }

  #add(contact: Contact, recipient: string): LogEntry {
    const { downX: x, downY: y, device, pointerId } = contact;
    const number = (this.entries[0]?.number ?? 0) + 1;
    const title = `${deviceOf(contact)} → ${recipient}`;
    const entry = { number, x, y, pointer: { device, pointerId }, title, steps: [], results: [] };
    this.entries = [entry, ...this.entries].slice(0, KEPT_ENTRIES);
    this.#entryOf.set(contact, entry);
    return entry;
  }
}
