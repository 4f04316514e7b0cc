import type { Sample } from '../../core/contact.js';
import type { Pointer } from './pointer.js';

/** The fingers, pens and mice of a document, and the native event that is being routed. */
export class PointerTable {
  /** Replaced, never changed in place, so that a loop over it survives any listener. */
  all: Pointer[] = [];
  /** The pointer of the last native event, which mouse events and clicks that follow belong to. */
  last: Pointer | undefined;
  /** The native pointer event that is being routed. */
  event: PointerEvent | undefined;
  /** Counts the pointer events that are being routed, or whose mouse events and click may yet come. */
  busy = 0;
  /** Each runs after a pointer is read and before it is routed, but not for a finger's move. */
  readonly beforeRouting: ((pointer: Pointer, event: PointerEvent) => void)[] = [];
  /** Told of each move of a pointer that has no contact. */
  onHover: ((pointer: Sample) => void) | undefined;

  /** Whether the page is still owed events, or has yet to be kept from some. */
  get inUse(): boolean {
    return this.busy > 0 || this.all.some(({ copyTo }) => copyTo);
  }

  clear(): void {
    this.all = [];
    this.last = undefined;
  }
}
