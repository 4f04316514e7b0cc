import type { Hub, Member, Surface } from '../../dom/hub.js';
import { measure } from '../../dom/measure.js';
import { inPanel, interactiveHits } from '../../dom/screen-lane.js';
import type { Space } from '../../geometry/space.js';
import { surfaceStyles } from '../interface-host/styles.js';
import { SurfaceElement } from '../interface-host/surface-element.js';
import { styles } from './styles.js';

/**
 * Real DOM on a plane in 3D.
 *
 * @tag rg-world-panel
 * @slot - Controls, and any other HTML.
 */
export class RgWorldPanel extends SurfaceElement {
  /** @internal */
  static override styles = [surfaceStyles, styles];

  #space: Space | undefined;

  /** @internal */
  protected readonly surface: Surface = {
    space: () => {
      this.surface.track!();
      return (x, y) => this.#space!(x, y);
    },
    track: () => !!(this.#space = measure(this).toLocal),
  };

  /** @internal */
  protected override joinAs(hub: Hub): Member {
    hub.service('panel lane', () =>
      hub.router.addLane({
        name: 'world-ui',
        hits: (probe) => interactiveHits(hub, probe, inPanel),
      }),
    );
    return super.joinAs(hub);
  }
}
