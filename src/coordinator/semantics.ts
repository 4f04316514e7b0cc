/**
 * What a control says of itself to `snapshot()`, `perform()` and the inspector. What it leaves out is
 * read from its element, as for a native control.
 */
export interface Semantics {
  role: 'button' | 'joystick';
  /** What `perform()` knows it by besides its semantic id, and its id if it has no other. */
  alias?: string;
  /** Its label, if the element has no accessible name. */
  label?: string;
  /** Whether it is there to be used, for a control whose element may be hidden from screen readers. */
  shown?: boolean;
  /** False while a press would do nothing, as during a pause. */
  usable?: boolean;
  value?: string;
  /** Returns false if it cannot be set now. */
  setValue?(value: string): boolean;
  /** The part whose box is its bounds. */
  box?: Element;
}
