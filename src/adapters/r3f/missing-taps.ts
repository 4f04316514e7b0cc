// Two kinds of tap give React Three Fiber no click. A dynamic `<rg-joystick>` keeps its taps from
// the page, and browsers give no click to a finger that was down together with another.
// Neither they nor the taps that a zone passes on make a double click.
import type { Events, RootStore } from '@react-three/fiber';
import type { RgJoystick, RgJoystickEvent } from '../../entries/index.js';
import { standInEvent } from './stand-in-event.js';

/** A tap lasts under this many ms, and ends within this many px of where it began. */
const TAP_TIME = 500;
const TAP_REACH = 10;
/** The second tap of a pair comes within this many ms and px of the first. */
const PAIR_TIME = 500;
const PAIR_REACH = 30;

const TYPES = {
  onPointerDown: 'pointerdown',
  onPointerUp: 'pointerup',
  onClick: 'click',
  onDoubleClick: 'dblclick',
} satisfies Partial<Record<keyof Events, string>>;

type Tap = Pick<PointerEvent, 'clientX' | 'clientY' | 'pointerId' | 'pointerType' | 'timeStamp'>;

const isWithin = (time: number, reach: number, first: Tap, second: Tap): boolean =>
  second.timeStamp - first.timeStamp < time &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < reach;

/** Gives React Three Fiber, and not the page, an event that looks as if the canvas had got it. */
function send(store: RootStore, handler: keyof typeof TYPES, tap: Tap): void {
  const { gl, events } = store.getState();
  const { clientX, clientY, pointerId, pointerType } = tap;
  const buttons = handler === 'onPointerDown' ? 1 : 0;
  const init = { clientX, clientY, pointerId, pointerType, buttons };
  if (events.connected)
    events.handlers?.[handler](standInEvent(gl.domElement, TYPES[handler], init));
}

/** Calls back with each tap that a dynamic or following stick took over the world. */
function hearStickTaps(world: Element, signal: AbortSignal, onTap: (tap: Tap) => void): void {
  const listener = (event: Event): void => {
    const { control, clientX, clientY, pointerId, device, timeStamp } = event as RgJoystickEvent;
    const stick = control as RgJoystick;
    if (event.defaultPrevented || stick.localName !== 'rg-joystick') return;
    if (stick.mode === 'fixed' || stick.closest('rg-world-panel')) return;
    const top = (world.getRootNode() as Document).elementFromPoint(clientX, clientY);
    if (top !== stick && !world.contains(top)) return;
    onTap({ clientX, clientY, pointerId, pointerType: device, timeStamp });
  };
  world.ownerDocument.addEventListener('rg-tap', listener, { signal });
}

/** Calls back with the lift of each tap that the page saw, and that another finger kept from clicking. */
function hearCrowdedTaps(
  document: Document,
  signal: AbortSignal,
  onTap: (up: PointerEvent, path: EventTarget[]) => void,
): void {
  const fingers = new Map<number, { down: PointerEvent; crowded: boolean }>();
  let crowdedLift: Event | undefined;
  let clicks = 0;

  function trackFinger(event: PointerEvent): void {
    if (!event.isTrusted || event.pointerType !== 'touch') return;
    if (event.type === 'pointerdown') {
      if (event.isPrimary) fingers.clear();
      fingers.set(event.pointerId, { down: event, crowded: false });
      if (fingers.size > 1) for (const finger of fingers.values()) finger.crowded = true;
      return;
    }
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (finger?.crowded && isWithin(TAP_TIME, TAP_REACH, finger.down, event)) crowdedLift = event;
  }

  function seenByPage(event: PointerEvent): void {
    if (event !== crowdedLift) return;
    const path = event.composedPath();
    const clicksBefore = clicks;
    // The coordinator gives some such taps a click itself, once the lift has been dispatched.
    setTimeout(() => {
      if (clicks === clicksBefore && !signal.aborted) onTap(event, path);
    });
  }

  function countClick(): void {
    clicks += 1;
  }

  // Only a capturing listener on the window hears the fingers that controls hold.
  const view = document.defaultView!;
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) {
    view.addEventListener(type, trackFinger, { capture: true, signal });
  }
  view.addEventListener('click', countClick, { capture: true, signal });
  view.addEventListener('pointerup', seenByPage, { signal });
}

/** Returns what undoes it. */
export function supplyMissingTaps(world: HTMLElement, store: RootStore): () => void {
  const listening = new AbortController();
  let unpaired: Tap | undefined;

  function pair(tap: Tap): void {
    const pairs = !!unpaired && isWithin(PAIR_TIME, PAIR_REACH, unpaired, tap);
    unpaired = pairs ? undefined : tap;
    if (pairs) send(store, 'onDoubleClick', tap);
  }

  function click(tap: Tap): void {
    send(store, 'onClick', tap);
    pair(tap);
  }

  /** The taps that a zone passes on, and those that the coordinator clicks, each count as a first. */
  function pairPassedOn(event: PointerEvent): void {
    const passedOn = !event.isTrusted && event.target === store.getState().gl.domElement;
    if (passedOn && event.detail === 1) pair(event);
    else unpaired = undefined;
  }

  world.addEventListener('click', pairPassedOn, { signal: listening.signal });
  hearStickTaps(world, listening.signal, (tap) => {
    send(store, 'onPointerDown', tap);
    send(store, 'onPointerUp', tap);
    click(tap);
  });
  hearCrowdedTaps(world.ownerDocument, listening.signal, (up, path) => {
    if (path.includes(store.getState().events.connected as EventTarget)) click(up);
  });
  return () => listening.abort();
}
