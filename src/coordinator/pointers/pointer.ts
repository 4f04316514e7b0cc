import type { Contact, Sample } from '../../core/contact.js';

/** A finger, pen or mouse, and what the page may see of it. */
export interface Pointer extends Sample {
  buttons: number;
  /** The `timeStamp` and `isTrusted` of its last event. */
  time: number;
  trusted?: boolean;
  /** What it is over, for an event that has no coordinates or a cursor that is locked. */
  element?: Element;
  /** See `Probe.aimed`. */
  aimed?: boolean;

  /** Its first contact, which decides what the page sees until every button is up. */
  lead?: Contact;
  /** Where the browser sent that contact's Down. */
  target?: Element;
  /** What was hit there. It differs inside a closed shadow root. */
  top?: Element;
  /** That contact went to one of our controls. */
  ours?: boolean;
  /** It was ours, and was given up for lost. If its Up comes after all, that is ours too. */
  lost?: boolean;
  /** Its latest button went to one of our controls, so the browser's click is not wanted. */
  taken?: boolean;
  /** The page hears nothing of it. */
  hidden?: boolean;
  /** Where the page saw the Down of a contact that a control shares with it. */
  seenAt?: EventTarget[];
  /** See `Probe.copyTo`. */
  copyTo?: Element;

  /** Removes the touch listeners on its target. */
  following?: AbortController;
  /** The `touchstart` that it was matched with. */
  touchStart?: Event;
  /** It was down together with a finger of ours, so the browser will give it no click. */
  crowded?: boolean;
}
