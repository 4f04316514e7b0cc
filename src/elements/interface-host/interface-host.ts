import type { Surface } from '../../coordinator/members.js';
import { measure } from '../../platform/measure.js';
import { styles, surfaceStyles } from './styles.js';
import { SurfaceElement } from './surface-element.js';

/**
 * A layer of UI over a game. It covers its positioned ancestor. Input passes through it to the
 * game, except where it has an interactive element.
 *
 * @tag rg-interface-host
 * @slot - Controls, and any other HTML.
 * @cssstate disabled - It is disabled.
 */
export class RgInterfaceHost extends SurfaceElement {
  /** @internal */
  static override styles = [surfaceStyles, styles];

  /** @internal */
  protected readonly surface: Surface = {
    space: () => measure(this).toLocal,
    expose: (on) => this.setState('_probed', on),
  };
}
