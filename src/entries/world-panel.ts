import { define } from '../elements/base/rg-element.js';
import { RgWorldPanel } from '../world/panels/world-panel.js';

export { RgWorldPanel };

define('rg-world-panel', RgWorldPanel);

declare global {
  interface HTMLElementTagNameMap {
    'rg-world-panel': RgWorldPanel;
  }
}
