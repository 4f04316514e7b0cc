import type { DeclaredAction } from '../model/declared-action.js';
import { HELD } from '../model/merge.js';
import { pushReading } from '../model/push-reading.js';
import type { Device } from '../../core/contact.js';
import type { RgPointerEvent } from '../../core/events.js';

/** An `<rg-joystick>` or `<rg-pressable>`, whose tag may not be defined yet. */
export interface SourceElement extends Element {
  readonly pressed?: boolean;
  readonly valueX?: number;
  readonly valueY?: number;
}

/**
 * Makes a stick or a pressable one more source of an action, until `signal` aborts.
 * @param find Gives the declaration that it drives now, which may change with the context.
 */
export function driveByElement(
  element: SourceElement,
  find: () => DeclaredAction | undefined,
  signal: AbortSignal,
): void {
  const source = {};
  let driven: DeclaredAction | undefined;
  // The page may keep an event from us, so the hold also looks at the element itself.
  const isHeld = (): boolean => !!(element.pressed || element.valueX || element.valueY);

  function drive(device: Device, pressed: boolean | undefined): void {
    if (!driven?.isHeldBy(source)) driven = find();
    if (!driven) return;
    // The stick has applied its own dead zone and shape.
    const push = pushReading(driven, element.valueX ?? 0, element.valueY ?? 0, 0, 'square');
    const reading = push.magnitude ? push : undefined;
    // A hold by a bound mouse ends with the pointer lock, and this one must not.
    driven.drive(
      source,
      device === 'mouse' ? 'automation' : device,
      pressed ? HELD : reading,
      isHeld,
    );
  }

  function hear(event: Event): void {
    const { type, control, device, reason } = event as RgPointerEvent;
    if (control !== element) return;
    if (reason) driven?.cancel(reason, source);
    else drive(device, type === 'rg-press');
  }

  for (const type of ['rg-press', 'rg-release', 'rg-change']) {
    element.addEventListener(type, hear, { capture: true, signal });
  }
  signal.addEventListener('abort', () => driven?.cancel('removed', source));
  drive('automation', element.pressed);
}
