import type { Actions } from '../actions/actions.js';
import type { RgControl } from './control/control.js';
import type { Circle, OverlayLayout } from './layout/types.js';
import type { PlainButton } from './plain-button.js';

/** The `id` in `layout()` of the button that opens the editor. */
export const EDITOR_BUTTON = 'rg-controls-editor';

/** What an overlay needs of its editor. The overlay's own code does not include the editor's. */
export interface OverlayEditor {
  readonly button: PlainButton;
  /** The name of that button, or undefined if it is not wanted. */
  readonly label: string | undefined;
  readonly open: boolean;
  /** The name of the control that is being edited. */
  readonly selected: string;
  /** Where that control is while it is being dragged. */
  readonly dragged: Circle | undefined;
  /** The overlay has been drawn. */
  drawn(layout: OverlayLayout): void;
}

/** What an editor needs of its overlay. */
export interface EditorPort {
  readonly actions: Actions;
  controls(): RgControl[];
  /** Whether it is left-handed for a player who has not chosen. */
  authoredLeftHanded(): boolean;
  /** Makes an editor the overlay's own, until `signal` aborts. */
  attach(editor: OverlayEditor, signal: AbortSignal): void;
  /** Follows a change of the editor, at once. */
  update(): void;
}
