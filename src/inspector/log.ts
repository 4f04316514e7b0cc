import { SLOP } from '../core/contact.js';
import type { CancelReason, Contact, Sample } from '../core/contact.js';
import type { Verdict } from '../core/lane.js';
import type { Hub } from '../coordinator/hub.js';
import { CANCELS, explain, recipientOf } from './explain.js';
import type { Step } from './explain.js';
import { deviceOf, nameOf } from './names.js';

/** A Down, or the cancel of something that was held without one. It is all text and numbers. */
export interface Entry {
  number: number;
  x: number;
  y: number;
  pointer: Pick<Sample, 'device' | 'pointerId'>;
  title: string;
  steps: Step[];
  /** What came of it after it was routed, in order. */
  results: string[];
  cancel?: string;
}

const KEPT_ENTRIES = 5;

const waitingStep = (entry: Entry | undefined): Step | undefined =>
  entry?.steps.find(({ outcome }) => outcome === 'waited');

/** The last few Downs: how each was decided, and what came of it. */
export class Log {
  /** The latest first. */
  entries: Entry[] = [];
  readonly #hub: Hub;
  readonly #entryOf = new WeakMap<Contact, Entry>();

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  routed(contact: Contact, verdicts: Verdict[]): void {
    // A listener that cancels a Down does so before the router has told how it was decided.
    const entry = this.#entryOf.get(contact) ?? this.#add(contact, recipientOf(this.#hub, contact));
    entry.steps = explain(this.#hub, contact, verdicts);
  }

  lifted(contact: Contact): void {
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

  /** An element has fired `rg-start` or `rg-click` for a pointer. */
  heard(type: string, { device, pointerId }: Sample): void {
    const entry = this.entries.find(
      ({ pointer }) => pointer.device === device && pointer.pointerId === pointerId,
    );
    const waiting = waitingStep(entry);
    if (type === 'rg-click') entry?.results.push('it clicked');
    else if (waiting) {
      waiting.outcome = 'took';
      entry!.results.push('it rested, and the stick started');
    }
  }

  #add(contact: Contact, recipient: string): Entry {
    const { downX: x, downY: y, device, pointerId } = contact;
    const number = (this.entries[0]?.number ?? 0) + 1;
    const title = `${deviceOf(contact)} → ${recipient}`;
    const entry = { number, x, y, pointer: { device, pointerId }, title, steps: [], results: [] };
    this.entries = [entry, ...this.entries].slice(0, KEPT_ENTRIES);
    this.#entryOf.set(contact, entry);
    return entry;
  }
}
