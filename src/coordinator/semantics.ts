/** What a control says of itself to `snapshot()`, `perform()` and the inspector. */
export interface Semantics {
  role: 'button' | 'joystick';
}
