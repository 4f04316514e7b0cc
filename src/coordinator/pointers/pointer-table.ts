import { samePointer } from '../../core/contact.js';
import type { PointerName, Sample } from '../../core/contact.js';
import { sharedPart } from '../hub.js';
import type { Probe } from '../lanes/probe.js';
import type { Gestures } from './play-area.js';
import type { Aim, Pointer } from './pointer.js';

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
  /** Says how a mouse points, if it does not point with its cursor. */
  findAim: ((mouse: Pointer, underCursor: () => Element[]) => Aim | undefined) | undefined;
  /** Says what the browser may do with a finger that no control has taken, if a game limits that. */
  gesturesAt: ((probe: Probe) => Gestures) | undefined;

  find(name: PointerName): Pointer | undefined {
    return this.all.find((known) => samePointer(known, name));
  }

  add(pointer: Pointer): Pointer {
    this.all = [...this.all, pointer];
    return pointer;
  }

  delete(pointer: Pointer): void {
    this.all = this.all.filter((other) => other !== pointer);
  }

  /** Works out how a pointer aims now. */
  aim(pointer: Pointer, lockedTo: Element | null, underCursor: () => Element[]): void {
    if (pointer.device !== 'mouse') return;
    pointer.aim =
      this.findAim?.(pointer, underCursor) ?? (lockedTo ? { element: lockedTo } : undefined);
  }
}

export const pointersOf = sharedPart('pointers', (hub) => {
  const table = new PointerTable();
  // The page may still be owed events, or have yet to be kept from some.
  hub.busyChecks.push(() => table.busy > 0 || table.all.some(({ page }) => page.copyTo));
  hub.listeners.whileActive((_, signal) => {
    signal.addEventListener('abort', () => {
      table.all = [];
      table.last = undefined;
    });
  });
  return table;
});
