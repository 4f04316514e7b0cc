export type PointerDevice = 'mouse' | 'touch' | 'pen';
export type Device = PointerDevice | 'keyboard' | 'gamepad' | 'automation';

export type CancelReason =
  | 'pointer'
  | 'blur'
  | 'hidden'
  | 'resize'
  | 'paused'
  | 'disabled'
  | 'removed'
  | 'reconfigured'
  | 'replaced'
  | 'requested';

/** The lanes, in the order in which they are offered a Down. */
export const LANES = ['screen', 'world-ui', 'scene', 'collider', 'deferred'] as const;
export type LaneName = (typeof LANES)[number];

/** The `pointerId` of input that has no pointer. Compare with this exactly: iOS gives real pointers other negative ids. */
export const NO_POINTER = -1;
/** The `pointerId` of a mouse that a script presses. It works controls, but drives no binding. */
export const SCRIPTED_MOUSE = -2;

/** What a device reports at one moment. */
export interface Sample {
  /** The kind of device that made the input. */
  device: Device;
  /** The browser's id for the pointer, or -1 if there is none. */
  pointerId: number;
  /**
   * It is 0 for the main mouse button, a finger or a pen tip. It is -1 while a pointer only hovers.
   */
  button: number;
  /** The browser's `isPrimary`. */
  primary: boolean;
  /** The position in the viewport, in CSS pixels. */
  clientX: number;
  clientY: number;
  /** The pressure, from 0 to 1. */
  pressure: number;
  /** The size of the contact, in CSS pixels. */
  width: number;
  height: number;
}

/** A finger, a pen tip or one mouse button from Down to Up, or a hold that needs no pointer. */
export interface Contact extends Sample {
  lane: LaneName | null;
  owner: object | null;
  /** What has to stay on screen for the capture to last: the owner, or what draws it. */
  anchor?: object;
  /** Where its Down was, as the lanes left their probe. */
  probe?: unknown;
  /** Set while a control holds the contact. */
  grip?: Grip;
  /** A control of ours took or consumed it. This stays true after a cancel. */
  ours?: boolean;
  /** Cancelled, and waiting to lift. */
  dead?: boolean;
  /** Held by a key, a gamepad or a script: there is no pointer to wait for. */
  virtual?: boolean;
  /** The router's observers have heard of its Down. */
  told?: boolean;
  downX: number;
  downY: number;
  /** The furthest that it has been from its Down, in client pixels times `Router.magnification`. */
  reach: number;
  downTime: number;
  time: number;
}

/** A capture: `start`, any number of `move`s, then exactly one of `end` and `cancel`. */
export interface Grip {
  start(contact: Contact): void;
  move(contact: Contact): void;
  end(contact: Contact): void;
  cancel(contact: Contact, reason: CancelReason): void;
  /** See `Contact.anchor`, if it is not that of the hit. */
  anchor?: object;
  /** Whether the hold may go on, asked on each frame. Without it, while its anchor can be reached. */
  isAlive?: () => boolean;
  /** The page also sees the contact's native events, as it does on a `<button>`. */
  shared?: boolean;
  /** Whether the browser may scroll for a touch that has moved this far. Without it, never. */
  pans?: (deltaX: number, deltaY: number) => boolean;
}

/** What a grip that has no pointer need not do. */
export const STILL: Pick<Grip, 'start' | 'move'> = { start() {}, move() {} };

/** A contact that stays within this many pixels has not moved, as far as people are concerned. */
export const SLOP = 10;

/** A slow tap is still a tap, until it would be a long press. In ms. */
const LONGEST_TAP = 500;

export const isTap = (contact: Contact): boolean =>
  !contact.virtual && contact.reach < SLOP && contact.time - contact.downTime < LONGEST_TAP;

export type PointerName = Pick<Sample, 'device' | 'pointerId'>;

export const samePointer = (a: PointerName, b: PointerName): boolean =>
  a.pointerId === b.pointerId && a.device === b.device;

export const sameButton = (a: Sample, b: Sample): boolean =>
  samePointer(a, b) && a.button === b.button;

/** The fields of a sample alone, without whatever else the object carries. */
export const copySample = (from: Sample): Sample => ({
  device: from.device,
  pointerId: from.pointerId,
  button: from.button,
  primary: from.primary,
  clientX: from.clientX,
  clientY: from.clientY,
  pressure: from.pressure,
  width: from.width,
  height: from.height,
});

/** A sample from a device that has no pointer of its own. */
export const sampleOf = (device: Device, clientX = 0, clientY = 0): Sample => ({
  device,
  pointerId: NO_POINTER,
  button: 0,
  primary: true,
  clientX,
  clientY,
  pressure: 0,
  width: 1,
  height: 1,
});

/** Copies the fields of a sample that change as it moves, unless it has no position. */
export function follow(to: Sample, from: Sample): void {
  if (!isFinite(from.clientX + from.clientY)) return;
  to.clientX = from.clientX;
  to.clientY = from.clientY;
  to.pressure = from.pressure;
  to.width = from.width;
  to.height = from.height;
}
