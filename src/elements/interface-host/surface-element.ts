import { hoverOf } from '../../dom/hover.js';
import type { Hub, Member, Surface } from '../../dom/hub.js';
import { passThrough } from '../../dom/pass-through.js';
import { create, RgElement } from '../base/rg-element.js';
import { defineSettings, flag } from '../base/settings.js';

/** What a host and a panel share: a layer of UI that lets input through its bare parts. */
export abstract class SurfaceElement extends RgElement {
  /** @internal */
  static override properties = defineSettings(this, { disabled: flag });

  /**
   * Cancels its contacts, and takes it out of routing and of the tab order. It stays visible.
   * @attr
   * @default false
   */
  declare disabled: boolean;

  /** @internal */
  protected abstract readonly surface: Surface;
  readonly #slot = this.renderRoot.appendChild(create('slot'));
  #stop: (() => void) | undefined;

  /** @internal */
  protected joinAs(hub: Hub): Member {
    this.#stop = passThrough(hub, this);
    return { surface: this.surface, wrappable: true };
  }

  /** @internal */
  protected leave(_hub: Hub): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (name !== 'disabled') return;
    this.#slot.inert = this.disabled;
    if (this.hub) hoverOf(this.hub).refresh();
  }
}
