// Puts the router's decisions into words. Nothing here decides anything, or hit-tests.
import { pointersOf } from '../coordinator/pointers/pointer-table.js';
import { LANES } from '../core/contact.js';
import type { CancelReason, Contact, LaneName } from '../core/contact.js';
import type { Verdict } from '../core/lane.js';
import type { PressEnding } from '../core/router.js';
import { boundsOf, regionOf } from '../coordinator/lanes/deferred-lane.js';
import type { Hub } from '../coordinator/hub.js';
import { hitTest } from '../coordinator/lanes/interactive.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import { targetOf } from '../platform/tree.js';
import { nameOf } from './names.js';

export type Outcome =
  | 'took'
  | 'waited'
  | 'consumed'
  | 'passed'
  | 'refused'
  | 'blocked'
  | 'nothing there'
  | 'not asked'
  | 'paused';

/** One line of a decision. It is all text, so that it keeps no element alive. */
export interface LaneStep {
  lane: LaneName;
  outcome: Outcome;
  detail: string;
}

export const CANCELS: Record<CancelReason, string> = {
  pointer: 'the browser took it to scroll or to open a menu, or its release was lost',
  blur: 'focus was lost',
  hidden: 'the control or the page was hidden or made inert',
  resize: 'the viewport changed its width or orientation',
  paused: 'the coordinator was paused',
  disabled: 'the control or its host was disabled',
  removed: 'the control was removed or moved',
  reconfigured: 'a setting of the control changed',
  replaced: 'another input replaced it',
  requested: 'cancelAll() or Escape',
};

export const PRESS_ENDINGS: Record<PressEnding, string> = {
  click: 'it clicked',
  slid: 'it slid off the button, so that did not click',
  outside: 'it lifted outside the control, so there was no click',
  'other button': 'there was no click: only the main button clicks',
  'not first': 'there was no click: another contact pressed it first',
  'not ready': 'there was no click: the control was disabled, hidden or removed as it was released',
};

const NOTES: Record<string, string> = {
  bare: 'has nothing interactive here',
  occluded: 'is behind a collider here',
  inert: 'has no press listener',
  'out of reach': 'is out of reach (max-distance)',
  'not listening': 'has no press listener',
  unreachable: 'is hidden, inert or in a disabled host',
  translucent: 'is in something translucent',
};

/** What an owner may have that tells why it would not start. */
interface Settings {
  disabled?: boolean;
  enabled?: boolean;
  exclusive?: boolean;
  holdDelay?: number;
  listensTo?(input: 'tap'): boolean;
  devices?: readonly string[];
}

/** What stands out about an owner that did not start, as the rest of a sentence. */
function excuse(hub: Hub, contact: Contact, owner: Settings): string {
  const { contacts, paused } = hub.router;
  if (owner.disabled) return ' is disabled';
  if (owner.exclusive) return ' is exclusive';
  if (owner.devices?.includes(contact.device) === false)
    return ` does not accept ${contact.device} input`;
  if (contacts.some((other) => other.grip && (other.owner ?? other.anchor) === owner)) {
    return ' is already held';
  }
  if (paused) return ' does not work during a pause';
  return contact.button ? ' takes only the main button' : '';
}

function explainHit(hub: Hub, contact: Contact, { lane, hit, answer }: Verdict): [Outcome, string] {
  const { owner, anchor, note = '', blocks } = hit;
  // The world stands in for a collider that nobody has asked for by its key.
  const unnamed = lane === 'collider' && owner === anchor;
  const name = (unnamed ? 'a collider in ' : '') + nameOf(hub, owner);
  const settings: Settings = owner;
  if (note === 'inert' || note === 'not listening') {
    if (settings.enabled === false) return ['blocked', `${name} is disabled`];
    if (settings.listensTo?.('tap')) return ['passed', `${name} listens only for rg-tap`];
  }
  if (note === 'covered') return ['blocked', `${name} is covered by ${nameOf(hub, anchor!)}`];
  if (note === 'off') {
    const why = settings.disabled ? 'is disabled' : `does not accept ${contact.device} input`;
    return ['passed', `${name} ${why}`];
  }
  if (!answer) {
    return [blocks || note === 'occluded' ? 'blocked' : 'passed', `${name} ${NOTES[note] ?? note}`];
  }
  if (typeof answer === 'object') {
    const { holdDelay } = settings;
    return holdDelay ? ['waited', `${name} has a holdDelay of ${holdDelay} ms`] : ['took', name];
  }
  if (note === 'reserved') return ['refused', `${name} is reserved for the engine, on the canvas`];
  if (answer === 'refuse') return ['refused', `${name} had its rg-offer prevented`];
  if (answer === 'native') {
    const element = owner as Element;
    if (element.matches(':disabled')) return ['took', `${name} is disabled`];
    return ['took', `${name} is ${element.matches(hitTest('opaque')) ? 'opaque' : 'native'}`];
  }
  if (hub.router.paused && lane !== 'screen') return ['paused', name];
  return [answer === 'pass' ? 'passed' : 'consumed', name + excuse(hub, contact, owner)];
}

/** The deferred lane reports every zone that is switched off. Only those at the Down matter. */
function isElsewhere(
  hub: Hub,
  { clientX: x, clientY: y }: Contact,
  { lane, hit }: Verdict,
): boolean {
  if (lane !== 'deferred' || hit.target || hit.note === 'covered') return false;
  const { left, top, right, bottom } = boundsOf(hub, regionOf(hit.anchor as Element));
  return x < left || x >= right || y < top || y >= bottom;
}

/** A step for each thing that a lane found, and one for each lane that reported nothing. */
export function explain(hub: Hub, contact: Contact, verdicts: Verdict[]): LaneStep[] {
  let decided = false;
  let blocker: object | undefined;
  const silence = (lane: LaneName): [Outcome, string] => {
    if (decided) return ['not asked', ''];
    if (hub.router.paused && lane !== 'screen' && lane !== 'world-ui') return ['paused', ''];
    if (blocker && lane !== 'deferred') return ['not asked', `behind ${nameOf(hub, blocker)}`];
    // A world casts no ray while none of its objects would take the Down.
    const inWorld = lane === 'collider' && hub.members.find((contact.probe as Probe).path, 'world');
    return ['nothing there', inWorld ? 'that listens for a press' : ''];
  };
  return LANES.flatMap((lane) => {
    const own = verdicts.filter(
      (verdict) => verdict.lane === lane && !isElsewhere(hub, contact, verdict),
    );
    const lines = own[0] ? own.map((v) => explainHit(hub, contact, v)) : [silence(lane)];
    decided ||= own.some(({ answer }) => answer && answer !== 'pass');
    blocker ??= own.find(({ hit }) => hit.blocks)?.hit.owner;
    return lines.map(([outcome, detail]) => ({ lane, outcome, detail }));
  });
}

/** Who has a contact that is being routed: its owner, or the element where the page hears it. */
export function recipientOf(hub: Hub, contact: Contact): string {
  const { event } = pointersOf(hub);
  const { lead, page } = pointersOf(hub).find(contact) ?? {};
  // A mouse's first button has decided what the page sees of its others.
  const follows = !!lead && lead !== contact;
  if (follows && !contact.ours && page!.sight === 'nothing') {
    return 'nobody, because a control has the first mouse button';
  }
  if (contact.owner) return nameOf(hub, contact.owner);
  // Where the browser aims its events at the wrong element, the page hears copies at the right one.
  const copyTo = follows ? page!.copyTo : (contact.probe as Probe).copyTo;
  const target = copyTo ?? (event && targetOf(event));
  return target ? `the page, at ${nameOf(hub, target)}` : 'the page';
}
