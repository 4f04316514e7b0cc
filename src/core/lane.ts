import type { Contact, Grip, LaneName, Sample } from './contact.js';

/**
 * A target's answer to a Down.
 * - A `Grip` captures it.
 * - `consume`: nothing happens, and nobody else gets it.
 * - `native`: the lane takes it for a native control, and the page sees it untouched.
 * - `refuse`: it is left to the page, and no later lane gets it.
 * - `pass`: the next target is asked.
 */
export type Answer = Grip | 'consume' | 'native' | 'refuse' | 'pass';

export type HoverPhase = 'enter' | 'move' | 'leave';

export interface Target<Probe = unknown> {
  /** Must leave the target unchanged: the capture begins with `Grip.start`. */
  offer(contact: Contact, probe: Probe): Answer;
  hover?(phase: HoverPhase, pointer: Sample): void;
  /** Returns false to keep the wheel from the page. */
  wheel?: (pointer: Sample, deltaX: number, deltaY: number) => boolean;
  /** A contact that it did not take has ended on it as a tap. */
  tapped?(contact: Contact): void;
}

/** One thing that a lane found under a point. */
export interface Hit<Probe = unknown> {
  owner: object;
  /** See `Contact.anchor`. The owner by default. */
  anchor?: object;
  /** Absent for something that is only in the way. */
  target?: Target<Probe>;
  /** It hides everything behind it but the deferred lane. */
  blocks?: boolean;
  /** In the deferred lane: it is offered a Down during a pause too. */
  whilePaused?: boolean | undefined;
  /** Why it has no target, for the inspector. */
  note?: string;
}

/** A lane has looked past something, or knows better what is at the point. This probe counts from here on. */
export interface Refinement<Probe> {
  probe: Probe;
}

export type Finding<Probe> = Hit<Probe> | Refinement<Probe>;

/** Reports what is under a point, front to back. It neither delivers events nor changes the probe. */
export interface Lane<Probe = unknown> {
  name: LaneName;
  hits(probe: Probe): Iterable<Hit<Probe> | Refinement<unknown>>;
}

/** One step of the decision about a Down. */
export interface Verdict {
  lane: LaneName;
  hit: Hit<never>;
  /** Undefined if the hit had no target. */
  answer: Answer | undefined;
}
