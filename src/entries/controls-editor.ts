import { define } from '../elements/base/rg-element.js';
import { RgControlsEditor } from '../overlay/editor/controls-editor.js';
import './touch-controls.js';

export { RgControlsEditor };
export type { EditorStrings } from '../overlay/editor/strings.js';

define('rg-controls-editor', RgControlsEditor);

declare global {
  interface HTMLElementTagNameMap {
    'rg-controls-editor': RgControlsEditor;
  }
}
