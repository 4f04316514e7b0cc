import { define } from '../elements/base/rg-element.js';
import { RgInterfaceHost } from '../elements/interface-host/interface-host.js';

export { RgInterfaceHost };

define('rg-interface-host', RgInterfaceHost);

declare global {
  interface HTMLElementTagNameMap {
    'rg-interface-host': RgInterfaceHost;
  }
}
