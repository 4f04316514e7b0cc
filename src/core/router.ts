import { lengthOf } from './space.js';
import { copySample, follow, LANES, sameButton, samePointer } from './contact.js';
import type { CancelReason, Contact, Grip, LaneName, Sample } from './contact.js';
import type { Hit, Lane, Verdict } from './lane.js';
import { isolate } from './isolate.js';

export type Phase = 'down' | 'move' | 'up' | 'cancel';
type Step = Exclude<Phase, 'move'>;
export type Observer = (phase: Step, contact: Contact, reason?: CancelReason) => void;
/** How a press ended for a contact that let go of it: with a click, or why with none. */
export type PressEnding = 'click' | 'slid' | 'outside' | 'other button' | 'not first' | 'not ready';
export type PressTracer = (contact: Contact, ending: PressEnding) => void;
type Filter = (contact: Contact) => boolean;

type Probed<Probe> = Contact & { probe: Probe };

const open = <Probe>(sample: Sample, time: number, probe: Probe): Probed<Probe> => ({
  ...copySample(sample),
  probe,
  lane: null,
  owner: null,
  downX: sample.clientX,
  downY: sample.clientY,
  reach: 0,
  downTime: time,
  time,
});

function advance(contact: Contact, sample: Sample, time: number): void {
  follow(contact, sample);
  contact.time = time;
  const distance = lengthOf(contact.clientX - contact.downX, contact.clientY - contact.downY);
  if (distance > contact.reach) contact.reach = distance;
}

/**
 * The one capture table. It gives each contact at most one owner, and every loss of control goes
 * through `cancel`. It forgets a capture before it calls out, so a listener may do anything.
 *
 * `Probe` is whatever the lanes need to know about a point; the router only hands it on.
 */
export class Router<Probe = unknown> {
  /** Replaced, never changed in place, so that a loop over it survives any listener. */
  contacts: readonly Contact[] = [];
  lanes: readonly Lane<Probe>[] = [];
  /** Each is told when `paused` has changed. */
  readonly pauseWatchers = new Set<() => void>();
  /** Told of each contact's Down, and of its Up or cancel, after its owner. */
  readonly observers = new Set<Observer>();
  /** Likewise told of its moves. They are apart because few care, and moves are many. */
  readonly followers = new Set<(contact: Contact) => void>();
  /** Told how each Down was decided. */
  readonly tracers = new Set<(contact: Contact, verdicts: Verdict[]) => void>();
  /** Told how each press ended, unless it was cancelled. */
  readonly pressTracers = new Set<PressTracer>();
  /** What was last activated and when, if a double click may follow. */
  activation?: [identity: unknown, time: number];
  #paused = false;

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    for (const watcher of this.pauseWatchers) watcher();
  }

  /** Adds a lane in its place in the order, and returns what removes it. */
  addLane(lane: Lane<Probe>): () => void {
    const rank = ({ name }: Lane<Probe>): number => LANES.indexOf(name);
    this.lanes = [lane, ...this.lanes].sort((a, b) => rank(a) - rank(b));
    return () => {
      this.lanes = this.lanes.filter((other) => other !== lane);
    };
  }

  /**
   * What is under a point, in routing order. A lane is asked only if the caller reads that far, and
   * `search.probe` keeps up with the lanes' refinements.
   */
  *hits(search: { probe: Probe }, lanes = this.lanes): Generator<[LaneName, Hit<Probe>]> {
    let blocked: boolean | undefined;
    for (const lane of lanes) {
      const { name } = lane;
      // A pause still asks the panels, since their native controls have to be held back.
      if (this.paused && (name === 'scene' || name === 'collider')) continue;
      if (blocked && name !== 'deferred') continue;
      for (const hit of lane.hits(search.probe)) {
        if ('probe' in hit) {
          search.probe = hit.probe as Probe;
          continue;
        }
        if (this.paused && name === 'deferred' && !hit.whilePaused) continue;
        const held = this.paused && name === 'world-ui' && hit.target;
        yield [name, held ? { ...hit, target: { offer: () => 'consume' } } : hit];
        blocked = hit.blocks;
        if (blocked) break;
      }
    }
  }

  down(sample: Sample, probe: Probe, time = 0): Contact {
    const contact = open(sample, time, probe);
    const same: Filter = (old) => sameButton(old, contact);
    // A listener of the cancel may itself put the same contact down again.
    while (this.contacts.some(same)) this.lift('replaced', same);
    this.contacts = [...this.contacts, contact];
    const verdicts = this.#offer(contact, this.lanes);
    if (!contact.ours && contact.lane) this.activation = undefined;
    this.#tellDown(contact, verdicts);
    return contact;
  }

  /** Moves every contact of a pointer. */
  move(sample: Sample, time = 0): void {
    for (const contact of this.contacts) {
      if (!samePointer(contact, sample) || contact.dead) continue;
      const { clientX, clientY } = contact;
      advance(contact, sample, time);
      if (contact.clientX === clientX && contact.clientY === clientY) continue;
      isolate(() => contact.grip?.move(contact));
      if (!this.followers.size || !this.#isLive(contact)) continue;
      this.#tell('down', contact);
      for (const follower of this.followers) isolate(() => follower(contact));
    }
  }

  /** Ends the sample's contact and returns it, if it is down. */
  up(sample: Sample, time = 0): Contact | undefined {
    const contact = this.contacts.find((held) => sameButton(held, sample));
    if (contact) {
      advance(contact, sample, time);
      this.release(contact);
    }
    return contact;
  }

  /** Starts a capture that has no pointer: a key, a gamepad, a script, or a value at rest. */
  hold(sample: Sample, grip: Grip, anchor?: object): Contact {
    const contact: Contact = { ...open(sample, 0, undefined), ours: true, virtual: true };
    this.contacts = [...this.contacts, contact];
    this.#capture(contact, grip, anchor);
    this.#tell('down', contact);
    return contact;
  }

  /** Ends a contact normally. */
  release(contact: Contact): void {
    if (!this.#forget(contact) || contact.dead) return;
    const grip = this.#letGo(contact);
    isolate(() => grip?.end(contact));
    this.#tell('up', contact);
  }

  /** Names another owner for a capture that goes on, as when a dragging finger joins a pinch. */
  reassign(contact: Contact, owner: object, anchor: object): void {
    contact.owner = owner;
    contact.anchor = anchor;
  }

  /**
   * Offers a contact to one lane afresh, as a Down where it landed. If a control takes it, the old
   * contact is cancelled, and the new one is returned.
   */
  handToLane(contact: Contact, name: LaneName): Contact | undefined {
    const landing = { ...contact, clientX: contact.downX, clientY: contact.downY };
    const successor = open(landing, contact.downTime, contact.probe as Probe);
    this.contacts = [...this.contacts, successor];
    const verdicts = this.#offer(
      successor,
      this.lanes.filter((lane) => lane.name === name),
    );
    if (!successor.ours) {
      this.#forget(successor);
      return undefined;
    }
    this.#cancel(contact, 'replaced', true);
    this.#tellDown(successor, verdicts);
    this.move(contact, contact.time);
    return successor;
  }

  /** Takes contacts away from our controls. Each stays in the table, dead, until it lifts. */
  cancel(reason: CancelReason, which?: Filter): void {
    for (const contact of this.contacts) {
      if (contact.ours && (!which || which(contact))) this.#cancel(contact, reason);
    }
  }

  /** Cancels contacts whose pointer has gone, the page's too, and forgets them. */
  lift(reason: CancelReason, which: Filter): void {
    for (const contact of this.contacts) if (which(contact)) this.#cancel(contact, reason, true);
  }

  /** Forgets the page's contacts without a word, when nothing will follow them any more. */
  clear(): void {
    this.contacts = [];
  }

  /** Gives a new contact to the first target that takes it. */
  #offer(contact: Probed<Probe>, lanes: readonly Lane<Probe>[]): Verdict[] {
    const verdicts: Verdict[] = [];
    const hits = this.hits(contact, lanes);
    isolate(() => {
      for (const [lane, hit] of hits) {
        const answer = hit.target?.offer(contact, contact.probe);
        verdicts.push({ lane, hit, answer });
        if (!answer || answer === 'pass') continue;
        if (answer === 'refuse') {
          // The lane looks past the target, to where the page is to get the contact.
          hits.next();
          return;
        }
        contact.lane = lane;
        contact.owner = hit.owner;
        contact.ours = answer !== 'native';
        if (typeof answer === 'object') this.#capture(contact, answer, hit.anchor ?? hit.owner);
        return;
      }
    });
    return verdicts;
  }

  #cancel(contact: Contact, reason: CancelReason, lifted = contact.virtual): void {
    if (!this.contacts.includes(contact)) return;
    if (lifted) this.#forget(contact);
    if (contact.dead) return;
    contact.dead = true;
    const grip = this.#letGo(contact);
    isolate(() => grip?.cancel(contact, reason));
    this.#tell('cancel', contact, reason);
  }

  #capture(contact: Contact, grip: Grip, anchor: object | undefined): void {
    if (!this.#isLive(contact)) return;
    contact.grip = grip;
    contact.anchor = grip.anchor ?? anchor;
    isolate(() => grip.start(contact));
  }

  #isLive(contact: Contact): boolean {
    return !contact.dead && this.contacts.includes(contact);
  }

  #letGo(contact: Contact): Grip | undefined {
    const { grip } = contact;
    contact.grip = undefined;
    return grip;
  }

  #forget(contact: Contact): boolean {
    const before = this.contacts;
    this.contacts = before.filter((other) => other !== contact);
    return this.contacts.length < before.length;
  }

  #tellDown(contact: Contact, verdicts: Verdict[]): void {
    for (const tracer of this.tracers) isolate(() => tracer(contact, verdicts));
    this.#tell('down', contact);
  }

  #tell(phase: Step, contact: Contact, reason?: CancelReason): void {
    // A listener of the Down may end the contact. Observers still hear the Down first, and once.
    if (phase !== 'down') this.#tell('down', contact);
    else if (contact.told) return;
    contact.told = true;
    for (const observer of this.observers) isolate(() => observer(phase, contact, reason));
  }
}
