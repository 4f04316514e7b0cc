import { hostStyle } from '../../platform/sheets.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member, Surface } from '../../coordinator/members.js';
import { measure } from '../../platform/measure.js';
import { placerOf, routePanels } from './panel-routing.js';
import type { Space } from '../../core/space.js';
import { MATRIX_RULE, toMatrix } from '../math/vectors.js';
import { flag } from '../../core/parsers.js';
import { defineSettings, readOrWarn } from '../../elements/base/settings.js';
import { positive, reach, scale, vectorSetting } from '../vector-settings.js';
import type { VectorInput } from '../vector-settings.js';
import { surfaceStyles } from '../../elements/interface-host/styles.js';
import { SurfaceElement } from '../../elements/interface-host/surface-element.js';
import type { Placement } from './placement.js';
import type { PanelRenderer } from './panel-renderer.js';
import { styles } from './styles.js';
import { skipTurnedPanels } from './tab-order.js';

/**
 * A host on a plane in 3D. In an `<rg-world>` its properties place it; elsewhere, the page's own
 * CSS transforms do.
 *
 * @tag rg-world-panel
 * @slot - Controls, and any other HTML.
 * @cssstate occluded - Its centre and corners are all behind colliders, so it is hidden.
 * @cssstate culled - It is outside the camera's view, or turned away.
 * @cssstate disabled - It is disabled.
 */
export class RgWorldPanel extends SurfaceElement {
  /** @internal */
  static override styles = [surfaceStyles, styles];

  /** @internal */
  static override properties = {
    ...defineSettings(this, {
      position: vectorSetting(0, 0, 0),
      rotation: vectorSetting(0, 0, 0),
      scale,
      matrix: {
        initial: null,
        allowed: MATRIX_RULE,
        parse: (input) => Object.freeze(toMatrix(input)),
        propertyOnly: true,
      },
      pixelsPerUnit: positive(100),
      billboard: flag,
      doubleSided: flag,
      alwaysOnTop: flag,
      concealed: { ...flag, propertyOnly: true },
    }),
    maxDistance: { attribute: 'max-distance', noAccessor: true },
  };

  /**
   * Where its centre is.
   * @attr
   * @default '0 0 0'
   */
  declare position: VectorInput;
  /**
   * Degrees about x, y and z, in three.js's `XYZ` order. Unturned, its front faces +z.
   * @attr
   * @default '0 0 0'
   */
  declare rotation: VectorInput;
  /**
   * One number, or one for each axis.
   * @attr
   * @default '1 1 1'
   */
  declare scale: VectorInput | number;
  /**
   * A model matrix, column by column. While set, it replaces `position`, `rotation` and `scale`.
   * @default null
   */
  declare matrix: ArrayLike<number> | null;
  /**
   * How many of its CSS pixels make one unit of the world.
   * @attr pixels-per-unit
   * @default 100
   */
  declare pixelsPerUnit: number;
  /**
   * It always faces the camera.
   * @attr
   * @default false
   */
  declare billboard: boolean;
  /**
   * Its back is drawn and hit too.
   * @attr double-sided
   * @default false
   */
  declare doubleSided: boolean;
  /**
   * Colliders do not hide it, and it is in front of every panel that they do.
   * @attr always-on-top
   * @default false
   */
  declare alwaysOnTop: boolean;
  /**
   * It is neither drawn nor hit. An engine's adapter sets this while the object that the panel
   * follows is invisible, which leaves `hidden` to the page.
   * @default false
   */
  declare concealed: boolean;

  /** @internal Set while a world places it. */
  placement: Placement | undefined;
  /** @internal Its `maxDistance` if that has been set, to `Infinity` too. */
  ownMaxDistance: number | undefined;
  /** @internal Styles it without touching its `style` attribute, which is the page's. */
  readonly restyle = hostStyle(this.renderRoot);
  #space: Space | undefined;

  /** @internal */
  protected readonly surface: Surface = {
    space: () => {
      this.surface.track!();
      return (x, y) => (this.placement ? this.placement.toPanel(x, y) : this.#space?.(x, y));
    },
    measure: (read) => this.placement?.measure(read),
    track: () => {
      if (this.placement) this.placement.owner.world.viewpoint.measure();
      else this.#space = measure(this).toLocal;
      return true;
    },
  };

  /**
   * From farther away it takes no input. Unless set, it is the world's.
   * @attr max-distance
   * @default Infinity
   */
  get maxDistance(): number {
    return this.ownMaxDistance ?? Infinity;
  }

  set maxDistance(input: number) {
    const value = readOrWarn(this, 'maxDistance', { ...reach, initial: null }, input);
    if (value === undefined) return;
    this.ownMaxDistance = value ?? undefined;
    this.settingChanged('maxDistance');
  }

  /** That of its world. A world that is not yet defined has none, and finds its panels itself. */
  get #renderer(): PanelRenderer | undefined {
    return (placerOf(this) as { panels?: PanelRenderer } | undefined)?.panels;
  }

  /** @internal */
  protected override joinAs(hub: Hub): Member {
    routePanels(hub);
    this.#renderer?.add(this);
    skipTurnedPanels(hub);
    return { ...super.joinAs(hub), kind: 'panel' };
  }

  /** @internal */
  protected override leave(hub: Hub): void {
    super.leave(hub);
    this.placement?.owner.remove(this.placement);
  }

  /** @internal */
  protected override moved(): void {
    super.moved();
    if (this.#renderer === this.placement?.owner) this.#renderer?.regroup();
    else this.reconnect();
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    super.settingChanged(name);
    if (name === 'doubleSided') this.setState('double-sided', this.doubleSided);
    this.placement?.settingChanged(name);
  }
}
