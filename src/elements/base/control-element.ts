import { keyRepeat } from '../../controls/key-parsers.js';
import type { Cause } from '../../controls/report.js';
import type { CancelReason } from '../../core/contact.js';
import { ElementPort } from '../../coordinator/element-port.js';
import type { Hub } from '../../coordinator/hub.js';
import { routingHubOf } from '../../coordinator/routing-hub.js';
import { KeyEmitter } from '../../emit/key-emitter.js';
import { closest, PANEL } from '../../platform/tree.js';
import { vibrate } from './control-host.js';
import { RgElement } from './rg-element.js';
import { flag, milliseconds, text } from '../../core/parsers.js';
import { defineSettings, selector } from './settings.js';

/** What a stick and a pressable share. */
export abstract class ControlElement extends RgElement {
  /** @internal */
  static override properties = defineSettings(this, {
    disabled: flag,
    name: text(),
    bindingKey: text(),
    automationId: text(),
    emitTarget: selector,
    repeat: keyRepeat,
    haptic: milliseconds,
  });

  /**
   * It stays visible, but does nothing.
   * @attr
   * @default false
   */
  declare disabled: boolean;
  /**
   * Passed on in its events.
   * @attr
   * @default ''
   */
  declare name: string;
  /**
   * Passed on in its events, to say which game action it stands for.
   * @attr binding-key
   * @default ''
   */
  declare bindingKey: string;
  /**
   * Its semantic id, if that is not its `id`.
   * @attr automation-id
   * @default ''
   */
  declare automationId: string;
  /**
   * A selector for the element that emitted keys are sent to.
   * @attr emit-target
   * @default ''
   */
  declare emitTarget: string;
  /**
   * How many milliseconds pass between the repeats of an emitted key that is held. 0 is never.
   * @attr
   * @default 50
   */
  declare repeat: number;
  /**
   * Vibrates for this many milliseconds when it is taken, where the browser can.
   * @attr
   * @default 0
   */
  declare haptic: number;

  /** @internal */
  readonly port = new ElementPort(this);
  readonly #keys = new KeyEmitter();
  /** The attributes that we have written, with their values, to tell them from the author's. */
  readonly #defaults: Record<string, string | null> = { tabindex: '0' };

  /** @internal Whether it may start now. */
  protected get ready(): boolean {
    return !!this.hub && !this.disabled;
  }

  /** @internal */
  protected get inPanel(): boolean {
    return !!closest(this, PANEL);
  }

  /** @internal Its controllers find the port ready for the new document. */
  override connectedCallback(): void {
    if (this.ownerDocument.defaultView) this.port.hub = routingHubOf(this.ownerDocument);
    super.connectedCallback();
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

  /** @internal Makes `codes` the keys that it holds down. */
  protected emitKeys(cause: Cause, codes: readonly string[]): void {
    const { port, emitTarget, repeat } = this;
    this.#keys.hold(codes, cause, { hub: port.hub, element: this, target: emitTarget, repeat });
  }

  /** @internal */
  protected output(cause: Cause, _codes: readonly string[]): void {
    if (cause === 'start') vibrate(this);
  }

  /**
   * @internal Sets a state, or an attribute that the author has not. Roles given through `ElementInternals` would
   * be tidier, but testing tools cannot see them.
   */
  suggest(attributes: Record<string, string | null>): void {
    for (const [name, value] of Object.entries(attributes)) {
      const now = this.getAttribute(name);
      // A clone, or markup from a server, arrives with what we wrote on the original.
      const state = value && /^(true|false)$/.test(value);
      if (now !== null && now !== this.#defaults[name] && !state) continue;
      this.#defaults[name] = value;
      if (value === null) this.removeAttribute(name);
      else if (value !== now) this.setAttribute(name, value);
    }
  }
}
