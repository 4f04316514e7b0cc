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
 * A host on a plane in 3D. In an `<rg-world>`, its properties set its place. Outside a world, you
 * place it with your own CSS transforms.
 *
 * - A world sets the panel's `slot`, and overrides its CSS `position`, `transform` and
 *   `transition`. To animate a panel with CSS, animate its content.
 * - A panel that was out of view can take focus only after it is drawn again. Wait for a microtask
 *   after you move the camera.
 * - If a focused control is fully hidden or out of reach, it loses the focus at the next key,
 *   unless that key is Tab. The game gets that key.
 * - Outside a world, Tab skips a panel that CSS has turned away, but a screen reader still finds
 *   it.
 *
 * @tag rg-world-panel
 * @slot - Controls, and any other HTML.
 * @cssstate occluded - It is hidden, because its centre and all its corners are behind colliders.
 * @cssstate culled - It is hidden, because it is outside the camera's view or is turned away.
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
   * The position of its centre in the world.
   * @attr
   * @default '0 0 0'
   */
  declare position: VectorInput;
  /**
   * The rotation about x, y and z, in degrees, in three.js's `XYZ` order. With no rotation, its
   * front faces +z.
   * @attr
   * @default '0 0 0'
   */
  declare rotation: VectorInput;
  /**
   * The scale, as one number or as one number for each axis.
   * @attr
   * @default '1 1 1'
   */
  declare scale: VectorInput | number;
  /**
   * A model matrix, in column-major order. While it is set, it replaces `position`, `rotation` and
   * `scale`.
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
   * The panel always faces the camera.
   * @attr
   * @default false
   */
  declare billboard: boolean;
  /**
   * The back of the panel is drawn too, and takes input.
   * @attr double-sided
   * @default false
   */
  declare doubleSided: boolean;
  /**
   * Colliders do not hide the panel or block its input. It is drawn in front of the panels that do
   * not have this attribute.
   * @attr always-on-top
   * @default false
   */
  declare alwaysOnTop: boolean;
  /**
   * While this is true, the panel is not drawn and takes no input. An engine's adapter sets it
   * while the object that the panel follows is invisible. That leaves `hidden` free for your own
   * use.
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
   * The panel takes no input when it is farther away than this. By default, it uses the world's
   * value.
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
