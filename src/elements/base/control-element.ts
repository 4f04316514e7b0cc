import { keyRepeat } from '../../controls/key-parsers.js';
import type { CancelReason } from '../../core/contact.js';
import { ElementPort } from '../../coordinator/element-port.js';
import type { Hub } from '../../coordinator/hub.js';
import { routingHubOf } from '../../coordinator/routing-hub.js';
import type { EmitOrigin } from '../../emit/hold-keys.js';
import { pathOf } from '../../platform/tree.js';
import { RgElement } from './rg-element.js';
import { flag, milliseconds, text } from '../../core/parsers.js';
import { leaveSelfClosed } from './self-closed.js';
import { defineSettings, selector } from './settings.js';
import { SUGGESTIBLE, SuggestedAttributes } from './suggested-attributes.js';

export const CONTROL_SETTINGS = {
  disabled: flag,
  name: text(),
  bindingKey: text(),
  automationId: text(),
  emitTarget: selector,
  repeat: keyRepeat,
  haptic: milliseconds,
};

/** What a stick and a pressable share. */
export abstract class ControlElement extends RgElement {
  /** @internal */
  static override properties = defineSettings(this, CONTROL_SETTINGS);

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SUGGESTIBLE];
  }

  /**
   * The control stays visible, but does nothing.
   * @attr
   * @default false
   */
  declare disabled: boolean;
  /**
   * A name that the control's events carry. An `<rg-control>` must have one. There it is also the
   * name of the action, unless you set `action`.
   * @attr
   * @default ''
   */
  declare name: string;
  /**
   * Any text of your own, such as the game action that this control is for. The control's events
   * carry it, and the library does not use it.
   * @attr binding-key
   * @default ''
   */
  declare bindingKey: string;
  /**
   * The id that `snapshot()`, `perform()` and the events use for this control, in place of its
   * `id`.
   * @attr automation-id
   * @default ''
   */
  declare automationId: string;
  /**
   * A selector for the element that receives the emitted keys.
   * @attr emit-target
   * @default ''
   */
  declare emitTarget: string;
  /**
   * The time between the repeats of a held emitted key, in milliseconds. 0 turns repeats off.
   * @attr
   * @default 50
   */
  declare repeat: number;
  /**
   * The phone vibrates for this many milliseconds when the control is pressed. This works in Chrome
   * on Android, but not in Safari or Firefox.
   * @attr
   * @default 0
   */
  declare haptic: number;

  /** @internal */
  readonly port = new ElementPort(this);
  readonly #suggested = new SuggestedAttributes(this);

  /** @internal Whether it may start now. */
  get ready(): boolean {
    return !!this.hub && !this.disabled;
  }

  /** @internal How many milliseconds to vibrate for. */
  protected get hapticTime(): number {
    return this.haptic;
  }

  /** @internal */
  protected get inPanel(): boolean {
    return !!this.port.hub.members.find(pathOf(this), 'panel');
  }

  /** @internal */
  override connectedCallback(): void {
    if (leaveSelfClosed(this)) return;
    // Its controllers use the port as they connect.
    if (this.ownerDocument.defaultView) this.port.hub = routingHubOf(this.ownerDocument);
    super.connectedCallback();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (SUGGESTIBLE.includes(name)) this.#suggested.changed(name, old, value);
    else super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  protected override moved(): void {
    this.port.rememberPath();
  }

  /** @internal */
  protected leave(_hub: Hub): void {
    this.port.leave();
  }

  /** @internal A control in a control is its own: only hiding reaches it. */
  protected override interrupt(reason: CancelReason): void {
    if (reason === 'hidden') super.interrupt(reason);
    else this.hub?.router.cancel(reason, ({ anchor }) => anchor === this);
  }

  /** @internal */
  protected get emitOrigin(): EmitOrigin {
    return { hub: this.port.hub, element: this, target: this.emitTarget, repeat: this.repeat };
  }

  /** @internal Vibrates since it has just been taken, where the browser can. */
  vibrate(): void {
    const time = this.hapticTime;
    if (time) (this.port.hub.view.navigator as Partial<Navigator>).vibrate?.(time);
  }

  /** @internal Sets attributes, but for those that the author has set. Null removes one. */
  suggest(attributes: Record<string, string | null>): void {
    this.#suggested.set(attributes);
  }
}
