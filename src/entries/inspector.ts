import { define } from '../elements/base/rg-element.js';
import { RgInspector } from '../inspector/inspector.js';

export { RgInspector };

define('rg-inspector', RgInspector);

declare global {
  interface HTMLElementTagNameMap {
    'rg-inspector': RgInspector;
  }
}
