import type { StickValue } from '../../controls/stick-value.js';
import type { Device } from '../../core/contact.js';

/** What one source does to an action. For a button, `magnitude` is how far it is pressed. */
export interface Reading extends StickValue {
  held: boolean;
  /** What it comes from. A merged reading has the device of the furthest. */
  device?: Device;
  /** The codes of the real keys behind it that the game has heard. They are not emitted again. */
  realKeys?: readonly string[];
}

export const AT_REST: Reading = {
  held: false,
  valueX: 0,
  valueY: 0,
  magnitude: 0,
  angle: 0,
  direction: '',
  travel: 0,
  knobX: 0,
  knobY: 0,
};

export const HELD: Reading = { ...AT_REST, held: true, magnitude: 1 };

/** Makes one reading of many: held while any source holds it, and pushed as far as the furthest. */
export class Merge {
  readonly readings = new Map<object, Reading>();

  /** A source with no reading has let go. */
  set(source: object, reading: Reading | undefined): void {
    if (reading) this.readings.set(source, reading);
    else this.readings.delete(source);
  }

  read(): Reading {
    let furthest: Reading | undefined;
    let held = false;
    const realKeys: string[] = [];
    for (const reading of this.readings.values()) {
      held ||= reading.held;
      if (reading.realKeys) realKeys.push(...reading.realKeys);
      // A key that holds an aim has no direction, and must not hide that of a finger.
      const aimsFurther = reading.held && reading.travel > (furthest?.travel ?? 0);
      if (!furthest || reading.magnitude > furthest.magnitude || aimsFurther) furthest = reading;
    }
    return { ...(furthest ?? AT_REST), held, realKeys };
  }
}
