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

export type SemanticAction = 'press' | 'setValue' | 'focus';

/** A host or a control, as plain JSON. */
export interface SemanticNode {
  /** Its `automation-id`, else its `id`, else an overlay control's `name`, else `''`. */
  id: string;
  /** `joystick` for a stick, `group` for a host, and otherwise an ARIA role. */
  role: string;
  label: string;
  /** In the viewport's CSS pixels. A stick's are those of its base, wherever that is now. */
  bounds: { x: number; y: number; width: number; height: number };
  disabled: boolean;
  /** A stick's `'x,y'`, a field's text, or `'true'` or `'false'` for what can be checked. */
  value: string | null;
  /** What `perform` accepts for it. */
  actions: SemanticAction[];
  children: SemanticNode[];
}

export interface SemanticRequest {
  /** An `id` from `snapshot()`, or the `name` of an overlay's control. */
  id: string;
  action: SemanticAction;
  /** For `setValue`: `'x,y'` for a stick, the text for a field, an option's value or label. */
  value?: string | number;
}
