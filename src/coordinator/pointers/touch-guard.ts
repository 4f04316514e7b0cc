// Touch events decide whether a finger scrolls, zooms and clicks. Pointer events cannot.
import { lengthOf } from '../../core/space.js';
import { styleOf, targetOf } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import type { Probe } from '../lanes/probe.js';
import { redirect, sendCopy } from './page-guard.js';
import type { Gestures } from './play-area.js';
import { lose, retire } from './pointer-input.js';
import { pointersOf } from './pointer-table.js';
import type { Pointer } from './pointer.js';

const TYPES = 'touchstart touchmove touchend touchcancel';

/** A shorter movement says too little about its direction, in pixels. */
const LEAST_PAN = 4;

/** A touch. It outlasts its pointer, which ends when the browser pans. */
interface Finger {
  pointer: Pointer;
  /** What the browser may do with it. */
  gestures: Gestures;
  /** Where the browser sends its events, until it is over. */
  target?: Element;
  /** Where copies of them go. */
  copyTo?: Element;
  /** It began as the page's, and the page has not been told of its end. */
  pageAwaitsEnd: boolean;
}

const isOurs = ({ page }: Pointer): boolean => page.sight === 'shared' || page.sight === 'nothing';

/** What the browser may do with a finger that has landed here, and that no control has taken. */
function pageAllows(hub: Hub, probe: Probe): Gestures {
  // The browser goes by the `touch-action` of the real target, not of the one that gets copies.
  if (probe.copyTo && styleOf(probe.copyTo).touchAction === 'none') return 'none';
  return pointersOf(hub).gesturesAt?.(probe) ?? 'any';
}

/** Whether a move of one of `count` touches must be prevented. */
function blocksMove({ router }: Hub, finger: Finger, touch: Touch, count: number): boolean {
  const { lead } = finger.pointer;
  if (lead?.ours && finger.gestures !== 'none') {
    const deltaX = touch.clientX - lead.downX;
    const deltaY = touch.clientY - lead.downY;
    const pans = lead.grip?.pans;
    // On iOS the page would scroll under a control, because only the first move can prevent that.
    // So a control that cannot pan prevents it at once, and does not wait for a direction.
    const neverPans = !pans?.(1, 0) && !pans?.(0, 1);
    if (neverPans || (lengthOf(deltaX, deltaY) > LEAST_PAN && !pans!(deltaX, deltaY))) {
      finger.gestures = 'none';
    }
  }
  const { gestures } = finger;
  if (gestures === 'none') return true;
  const beside = router.contacts.filter(
    (other) => other !== lead && other.ours && other.device === 'touch',
  );
  // Beside a finger of ours it would pinch the page. A native range stops if its moves are prevented.
  if (beside[0]) return !finger.target?.matches('input') || beside.some(({ grip }) => grip?.pans);
  const attempted = count > 1 ? 'pinch' : 'pan';
  return gestures !== 'any' && gestures !== attempted;
}

/** Leaves the touches that the page must not know of out of an event's lists. */
function filterTouches(event: TouchEvent, isShown: (touch: Touch) => boolean): void {
  for (const name of ['touches', 'targetTouches', 'changedTouches'] as const) {
    const shown = [...event[name]].filter(isShown);
    if (shown.length === event[name].length) continue;
    const value = Object.assign(shown, { item: (index: number) => shown[index] ?? null });
    Object.defineProperty(event, name, { value, configurable: true });
  }
}

export function guardTouches(hub: Hub): void {
  const fingers = new Map<number, Finger>();
  /** Where the Down of each pointer went that no touch has been matched with yet. */
  const unmatched = new Map<Pointer, Element | undefined>();
  /** A move to prevent once the page has heard it. Engines such as Phaser ignore a prevented one. */
  let preventLast: Event | undefined;
  const fingerOf = ({ identifier }: Touch): Finger | undefined => fingers.get(identifier);
  const isShown = (touch: Touch): boolean => !fingerOf(touch)?.pointer.page.hidden;

  function allHidden({ touches }: TouchEvent): boolean {
    let count = 0;
    for (const { target, gestures, pageAwaitsEnd, pointer } of fingers.values()) {
      // One whose `touchend` was kept from us still has its target, but no contact.
      const hidden = pointer.lead && pointer.page.sight === 'nothing' && !pageAwaitsEnd;
      if (target && hidden && gestures === 'none') count++;
    }
    return count > 0 && count === touches.length;
  }

  /** A touch shares no id with its pointer, but starts at the same place. */
  function match({ clientX, clientY }: Touch): Pointer | undefined {
    const distance = (pointer: Pointer): number =>
      lengthOf(pointer.clientX - clientX, pointer.clientY - clientY);
    const waiting = [...unmatched.keys()].filter(({ lead }) => lead);
    return waiting.sort((a, b) => distance(a) - distance(b))[0];
  }

  function begin(touch: Touch, event: TouchEvent): void {
    if (fingerOf(touch)?.pointer.touchStart?.timeStamp === event.timeStamp) return;
    fingers.delete(touch.identifier);
    const pointer = match(touch);
    if (!pointer) return;
    const { ours, grip, probe } = pointer.lead!;
    const { copyTo } = pointer.page;
    const controlAllows = grip?.pans ? 'any' : 'none';
    const gestures = ours ? controlAllows : pageAllows(hub, probe as Probe);
    const target = unmatched.get(pointer);
    unmatched.delete(pointer);
    pointer.touchStart = event;
    fingers.set(touch.identifier, { pointer, gestures, target, copyTo, pageAwaitsEnd: !ours });
  }

  function end(finger: Finger): void {
    finger.target = undefined;
    finger.copyTo = undefined;
    preventLast = undefined;
    // If it is still down, an earlier listener on the window has kept its `pointerup` from us.
    lose(hub, finger.pointer);
    retire(hub, finger.pointer);
  }

  function update(finger: Finger, touch: Touch, event: TouchEvent): void {
    const { type } = event;
    const { pointer } = finger;
    let prevent = pointer.page.clickTaken;
    if (type === 'touchmove') prevent = blocksMove(hub, finger, touch, event.touches.length);
    else if (type === 'touchstart') {
      // A native range follows a touch that is not prevented, whatever the page is shown.
      const onInput = pointer.page.hidden && !!finger.target?.matches('input');
      prevent = onInput || (isOurs(pointer) && finger.gestures === 'none');
      // That is not the page's wish to handle the tap itself, so a click is still owed.
      pointer.touchStart = onInput && !event.defaultPrevented ? undefined : event;
    }
    const heardByPage = type === 'touchmove' && pointer.page.sight === 'native';
    if (prevent && heardByPage) preventLast = event;
    else if (prevent && event.cancelable) event.preventDefault();
    if (type === 'touchend' || type === 'touchcancel') end(finger);
  }

  /** A control has taken the finger from the page, which must still hear of its end. */
  function cancelForPage(finger: Finger, event: TouchEvent): void {
    const target = finger.copyTo ?? finger.target;
    finger.pageAwaitsEnd = false;
    finger.copyTo = undefined;
    if (target) sendCopy(hub, event, target, 'touchcancel');
  }

  function guard(event: TouchEvent): void {
    const { type } = event;
    // While every finger is ours, as is usual, the lists of a move are not worth reading.
    if (type === 'touchmove' && allHidden(event)) {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
      return;
    }
    const changed = [...event.changedTouches];
    if (type === 'touchstart') {
      for (const [id, { target }] of fingers) if (!target) fingers.delete(id);
      for (const touch of changed) begin(touch, event);
    }
    // Fingers that change together on different elements get an event each, which lists them all.
    const here = changed.filter((touch) => fingerOf(touch)?.target === targetOf(event));
    const own = here.length ? here : changed;
    const known = own.filter(fingerOf);
    for (const touch of known) {
      const finger = fingerOf(touch)!;
      if (finger.pageAwaitsEnd && finger.pointer.lead?.ours) cancelForPage(finger, event);
    }
    const shown = own.some(isShown);
    if (!shown && own[0]) redirect(hub, event, fingerOf(own[0])!.copyTo);
    for (const touch of known) update(fingerOf(touch)!, touch, event);
    if (shown) filterTouches(event, isShown);
  }

  pointersOf(hub).beforeRouting.push((pointer, event) => {
    if (event.type !== 'pointerdown' || pointer.device === 'mouse') return;
    const target = targetOf(event);
    const options = { passive: false, signal: pointer.untilRetired };
    unmatched.set(pointer, target);
    options.signal.addEventListener('abort', () => unmatched.delete(pointer));
    // The events of a touch stay with its target, even if a listener of the Down removes that.
    const guardIfRemoved = (heard: Event): void => {
      if (!heard.composedPath().includes(hub.document)) guard(heard as TouchEvent);
    };
    const preventIfLast = (heard: Event): void => {
      const last = heard.cancelBubble || heard.currentTarget === hub.view || !target?.isConnected;
      if (heard === preventLast && last && heard.cancelable) heard.preventDefault();
    };
    for (const type of TYPES.split(' ')) {
      target?.addEventListener(type, guardIfRemoved, { ...options, capture: true });
    }
    for (const end of [target, hub.view])
      end?.addEventListener('touchmove', preventIfLast, options);
  });

  // On the document, so that its capturing listeners still hear the touch that unlocks audio.
  hub.listeners.whileActive((listen) => {
    fingers.clear();
    listen(hub.document, TYPES, (event: TouchEvent) => {
      // Some libraries dispatch bare events under these names.
      if (event.changedTouches) guard(event);
    });
  });
}
