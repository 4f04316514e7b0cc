import { probeAt } from '../../coordinator/lanes/hit-tester.js';
import { pointersOf } from '../../coordinator/pointers/pointer-table.js';
import type { Device } from '../../core/contact.js';
import { probeBeneath } from '../../coordinator/lanes/screen-lane.js';
import { redirect } from '../../coordinator/pointers/page-guard.js';
import type { ControlElement } from '../base/control-element.js';

/** What the router does not pass on, since it is no part of a contact that began on the element. */
const TYPES = ['pointermove', 'mousemove', 'pointerup', 'mouseup', 'wheel'];

/** A device that does not drive a stick must not find a dead spot on the canvas beneath, even in a drag. */
export function passBeneath(element: ControlElement, accepts: (device: Device) => boolean): void {
  const pass = (event: Event): void => {
    const { hub } = element;
    const pointer = hub && pointersOf(hub).last;
    if (!pointer || hub.ownEvents.has(event) || accepts(pointer.device)) return;
    const { path, copyTo } = probeBeneath(hub, probeAt(hub, pointer, 'look'), [element]);
    if (!path.includes(element)) redirect(hub, event, copyTo);
  };
  for (const type of TYPES) element.addEventListener(type, pass);
}
