import { hoverOf } from '../../coordinator/pointers/hover.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member, Surface } from '../../coordinator/members.js';
import { passThrough } from '../../coordinator/lanes/pass-through.js';
import { create, RgElement } from '../base/rg-element.js';
import { flag } from '../../core/parsers.js';
import { defineSettings } from '../base/settings.js';

/** What a host and a panel share: a layer of UI that lets input through its bare parts. */
export abstract class SurfaceElement extends RgElement {
  /** @internal */
  static override properties = defineSettings(this, { disabled: flag });

  /**
   * Cancels what is held in it. It stays visible, but input passes through it, and Tab and screen
   * readers skip it.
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
    return { kind: 'host', surface: this.surface, wrappable: true };
  }

  /** @internal */
  protected leave(_hub: Hub): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  /** @internal Its rules for the page's elements belong in the root that it is in now. */
  protected override moved(): void {
    this.#stop?.();
    this.#stop = passThrough(this.hub!, this);
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (name !== 'disabled') return;
    this.#slot.inert = this.disabled;
    if (this.hub) hoverOf(this.hub).refresh();
  }
}
