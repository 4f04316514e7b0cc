import { adoptSheet } from '../../platform/sheets.js';
import { ReactiveElement } from '@lit/reactive-element';
import type { CSSResult } from '@lit/reactive-element';
import type { CancelReason } from '../../core/contact.js';
import { routingHubOf } from '../../coordinator/routing-hub.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';

export type { BubblingEventMap } from './bubbling.js';

/** Makes an element without parsing HTML, which a Trusted Types policy would refuse. */
export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Defines a tag, unless there is no DOM or another copy of the library already has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.document && !customElements.get(tag)) customElements.define(tag, element);
}

/** On a server, or before the tag is defined, frameworks write `dead-zone` as `deadzone`. */
const hyphenated = new Map<string, string>();

/** What our elements share: settings, styles, states, and a place with the coordinator. */
export abstract class RgElement extends ReactiveElement {
  /** @internal */
  static override get observedAttributes(): string[] {
    const names = super.observedAttributes;
    const aliasOf = (name: string): string => name.replaceAll('-', '');
    for (const name of names) hyphenated.set(aliasOf(name), name);
    return [...names, ...names.map(aliasOf), 'hidden', 'inert'];
  }

  /** @internal The coordinator of its document, while it is connected. */
  hub: Hub | undefined;
  /** @internal */
  override readonly renderRoot: ShadowRoot = this.attachShadow({ mode: 'open' });
  /** @internal Those that have been set. Looking for a missing key on an element itself is slow. */
  readonly settings: Record<string, unknown> = {};
  readonly #states = this.attachInternals().states;
  #untilDisconnected: AbortController | undefined;
  #isLeaving = false;
  /** A listener has put it back while it was leaving. It joins again once it has left. */
  #hasReturned = false;

  /** @internal For what it changes in the page around it. Ask for it only while it is connected. */
  get untilDisconnected(): AbortSignal {
    this.#untilDisconnected ??= new AbortController();
    return this.#untilDisconnected.signal;
  }

  /** @internal What it is to the coordinator. Called on each connection. */
  protected abstract joinAs(hub: Hub): Member;

  /** @internal Undoes `joinAs`, before its contacts are cancelled. */
  protected abstract leave(hub: Hub): void;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // Properties that were set before the tag was defined take effect now, not a tick later.
    if (!this.hasUpdated) this.performUpdate();
    this.#hasReturned = this.#isLeaving;
    if (this.hub || this.#isLeaving || !this.isConnected || !this.ownerDocument.defaultView) return;
    const hub = routingHubOf(this.ownerDocument);
    this.hub = hub;
    // A sheet belongs to one document, so Lit's own would be lost on a move into an iframe.
    for (const style of (this.constructor as typeof RgElement).elementStyles) {
      adoptSheet(this.renderRoot, (style as CSSResult).cssText);
    }
    hub.join(this, this.joinAs(hub));
  }

  /** @internal */
  override disconnectedCallback(): void {
    const { hub } = this;
    this.hub = undefined;
    this.#untilDisconnected?.abort();
    this.#untilDisconnected = undefined;
    super.disconnectedCallback();
    if (!hub) return;
    this.#isLeaving = true;
    this.leave(hub);
    this.#isLeaving = false;
    hub.leave(this);
    if (this.#hasReturned && this.isConnected) this.connectedCallback();
  }

  /** @internal `moveBefore` calls this in place of the two above, so what is held stays held. */
  connectedMoveCallback(): void {
    const member = this.hub?.members.get(this);
    if (!member) return;
    // It may be in another shadow root now.
    this.hub!.members.set(this, member);
    this.moved?.();
  }

  /** @internal It has a new place in the same document. */
  protected moved?(): void;

  /** @internal Leaves and joins afresh, for a move that changes what it belongs to. */
  protected reconnect(): void {
    this.disconnectedCallback();
    this.connectedCallback();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(hyphenated.get(name) ?? name, old, value);
    if ((name === 'hidden' || name === 'inert') && value !== null) this.interrupt('hidden');
  }

  /** @internal */
  override get hidden(): HTMLElement['hidden'] {
    return super.hidden;
  }

  /** @internal */
  override set hidden(value: HTMLElement['hidden']) {
    if (value) this.interrupt('hidden');
    super.hidden = value;
  }

  /** @internal Why a change of a setting takes control away, if it does. */
  protected cancelsOn(name: string, value: unknown): CancelReason | false {
    return name === 'disabled' && !!value && 'disabled';
  }

  /** @internal Applies a valid new value. */
  changeSetting(name: string, value: unknown, apply: () => void): void {
    const reason = this.cancelsOn(name, value);
    if (reason) this.interrupt(reason);
    apply();
    if (name === 'disabled') {
      this.toggleAttribute(name, value as boolean);
      this.setState(name, value);
    }
    this.settingChanged?.(name);
    // A listener of the cancel may have started something new.
    if (reason) this.interrupt(reason);
  }

  /** @internal Reacts to a setting at once, where Lit's update would be too late. */
  protected settingChanged?(name: string): void;

  /** @internal Cancels what it, or anything inside it, holds. */
  protected interrupt(reason: CancelReason): void {
    this.hub?.cancelInside(this, reason);
  }

  /** @internal */
  setState(name: string, on: unknown): void {
    if (on) this.#states.add(name);
    else this.#states.delete(name);
  }

  /** @internal */
  warn(message: string): void {
    const id = this.id && ` id="${this.id}"`;
    console.warn(`<${this.localName}${id}>: ${message}`);
  }
}
