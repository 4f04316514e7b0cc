import { adoptSheet } from '../platform/sheets.js';
import { html, LitElement } from 'lit';
import type { TemplateResult } from 'lit';
import type { Contact, PointerDevice } from '../core/contact.js';
import type { RgPointerEvent } from '../core/events.js';
import type { Verdict } from '../core/lane.js';
import { isolate } from '../core/isolate.js';
import type { Observer, PressTracer } from '../core/router.js';
import { boundsOf, regionOf, zonesOf } from '../coordinator/lanes/deferred-lane.js';
import { outcomeListenersOf } from '../coordinator/outcomes.js';
import type { OutcomeListener } from '../coordinator/outcomes.js';
import { routingHubOf } from '../coordinator/routing-hub.js';
import type { Hub } from '../coordinator/hub.js';
import { isReachable, targetOf } from '../platform/tree.js';
import { Log } from './log.js';
import type { LogEntry } from './log.js';
import { deviceOf, nameOf } from './names.js';
import { styles } from './styles.js';

/** Nothing announces that a region has moved, so they are measured this often, in ms. */
const REGION_INTERVAL = 250;
/** In px: a contact's tag goes this far above it, or near the top of the screen below it. */
const TAG_ABOVE = 72;
const TAG_BELOW = 36;
const DEVICES: PointerDevice[] = ['touch', 'pen', 'mouse'];

// Under a strict Content-Security-Policy every mark would lose its place, because the policy refuses
// the `style` attribute. So places are bound to the `style` property, which it allows.
const at = (x: number, y: number): string => `left:${x}px;top:${y}px;`;

/** The game keeps the keyboard. */
const keepFocus = (event: Event): void => event.preventDefault();

/**
 * A tool for debugging on the device itself. It shows who owns each contact. For the last five
 * presses, it shows why each lane took or passed the press, and what happened next. Its only input
 * is the button that hides its log.
 *
 * - It shows one document, so an iframe needs its own inspector. Screen readers skip it.
 * - It is drawn above a modal dialog or a fullscreen element, but its button is then inert.
 * - It measures the regions four times a second, and on each frame that has input. Remove it before
 *   you profile your game.
 * - If your Content-Security-Policy lists `trusted-types`, add Lit's policy, `lit-html`.
 *
 * @tag rg-inspector
 * @csspart log - The list of the last presses.
 * @csspart fold - The button that hides and shows the log.
 * @csspart region - The outline of a stick's region or of an overlay's zone.
 * @csspart contact - The ring around a contact that is down.
 */
export class RgInspector extends LitElement {
  #hub: Hub | undefined;
  #stop: (() => void) | undefined;
  #log: Log | undefined;
  #folded = false;
  #frame = 0;
  /** Something may have entered the top layer since we did. */
  #buried = true;

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#hub || !this.isConnected || !this.ownerDocument.defaultView) return;
    const hub = routingHubOf(this.ownerDocument);
    this.#hub = hub;
    this.#log = new Log(hub);
    const { router, view } = hub;
    const listening = new AbortController();
    const options = { capture: true, passive: true, signal: listening.signal };
    const timer = view.setInterval(this.#redraw, REGION_INTERVAL);
    // After a move into an iframe it would have no styles, because a constructed sheet belongs to
    // one document. So it adopts a sheet of its present document, in place of Lit's own.
    adoptSheet(this.shadowRoot!, styles.cssText);
    hub.join(this, { kind: 'inspector' });
    router.tracers.add(this.#trace);
    router.observers.add(this.#observe);
    router.followers.add(this.#follow);
    router.pressTracers.add(this.#tracePress);
    outcomeListenersOf(hub).add(this.#note);
    view.addEventListener('rg-start', this.#hearStart, options);
    view.addEventListener('click', this.#hearClick, options);
    view.addEventListener('scroll', this.#redraw, options);
    // A dialog that opens in a shadow root would cover the inspector, because its `toggle` event does
    // not leave that root. It also takes the focus, so `focusin` raises the inspector too.
    for (const type of ['toggle', 'focusin', 'fullscreenchange']) {
      view.addEventListener(type, this.#raise, options);
    }
    this.#raise();
    this.#stop = () => {
      listening.abort();
      view.clearInterval(timer);
      view.cancelAnimationFrame(this.#frame);
      router.tracers.delete(this.#trace);
      router.observers.delete(this.#observe);
      router.followers.delete(this.#follow);
      router.pressTracers.delete(this.#tracePress);
      outcomeListenersOf(hub).delete(this.#note);
      hub.leave(this);
    };
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.#hub = undefined;
    this.#stop = undefined;
    this.#frame = 0;
  }

  /** Waits for the frame, so that measuring regions forces no layout inside an input event. */
  readonly #redraw = (): void => {
    this.#frame ||= this.#hub!.view.requestAnimationFrame(() => {
      this.#frame = 0;
      this.requestUpdate();
    });
  };

  readonly #raise = (): void => {
    this.#buried = true;
    this.#redraw();
  };

  readonly #trace = (contact: Contact, verdicts: Verdict[]): void => {
    if (contact.owner === this.renderRoot.querySelector('button')) return;
    isolate(() => this.#log!.routed(contact, verdicts));
    this.#raise();
  };

  readonly #observe: Observer = (phase, contact, reason) => {
    if (reason) this.#log!.canceled(contact, reason);
    else if (phase === 'up') this.#log!.lifted(contact);
    this.#redraw();
  };

  readonly #note: OutcomeListener = (contact, phrase, subject) => {
    isolate(() => this.#log!.noted(contact, phrase, subject));
    this.#redraw();
  };

  readonly #follow = (contact: Contact): void => {
    this.#log!.moved(contact);
    this.#redraw();
  };

  readonly #tracePress: PressTracer = (contact, ending) => {
    this.#log!.pressEnded(contact, ending);
    this.#redraw();
  };

  readonly #hearStart = (event: Event): void => {
    this.#log!.started(event as RgPointerEvent);
    this.#redraw();
  };

  readonly #hearClick = (event: MouseEvent): void => {
    // A click without a count comes from a key or a script.
    if (event.detail) this.#log!.clicked(targetOf(event));
    this.#redraw();
  };

  readonly #toggleLog = (): void => {
    this.#folded = !this.#folded;
    this.requestUpdate();
  };

  #renderRegions(hub: Hub): TemplateResult[] {
    const regions = new Map<Element, string[]>();
    for (const zone of zonesOf(hub)) {
      if (!isReachable(zone.element)) continue;
      const region = regionOf(zone.element);
      const devices = DEVICES.filter((device) => zone.accepts(device));
      const limit = devices.length < DEVICES.length ? ` (${devices.join(', ') || 'off'})` : '';
      const name = nameOf(hub, zone.owner ?? zone.element) + limit;
      regions.set(region, [...(regions.get(region) ?? []), name]);
    }
    return [...regions].flatMap(([region, names]) => {
      const { left, top, right, bottom } = boundsOf(hub, region);
      if (left >= right || top >= bottom) return [];
      const box = `${at(left, top)}width:${right - left}px;height:${bottom - top}px`;
      return html`<div part="region" .style=${box}><span>${names.join(', ')}</span></div>`;
    });
  }

  #renderContact(hub: Hub, contact: Contact): TemplateResult {
    const { clientX, clientY, dead, lane, owner, anchor, ours, grip } = contact;
    const holder = owner ?? anchor;
    const name = dead ? 'cancelled' : holder ? nameOf(hub, holder) : 'the page';
    // The tag is above the finger, where there is room, and slides so as to stay on the screen.
    const shift = (-100 * clientX) / hub.view.innerWidth;
    const tagY = clientY < TAG_ABOVE ? clientY + TAG_BELOW : clientY - TAG_ABOVE;
    const tag = `${at(clientX, tagY)}translate:${shift}%`;
    const tone = dead ? 'cancelled' : ours && !grip ? 'consumed' : holder ? 'took' : 'passed';
    return html`
      <div part="contact" class=${tone} .style=${at(clientX, clientY)}></div>
      <span class="tag ${tone}" .style=${tag}>
        ${deviceOf(contact)} → ${name}${lane && ` · ${lane}`}
      </span>
    `;
  }

  #renderEntry({ number, title, steps, results, cancel }: LogEntry): TemplateResult {
    return html`
      <section>
        <header><b>${number}</b> ${title}</header>
        ${steps.map(
          ({ lane, outcome, detail }) => html`
            <p class=${outcome.replace(' ', '-')}>
              <span>${lane}</span> <strong>${outcome}</strong> <span>${detail}</span>
            </p>
          `,
        )}
        ${results.map((result) => html`<footer class="result">then: ${result}</footer>`)}
        ${cancel && html`<footer class="cancelled">cancelled: ${cancel}</footer>`}
      </section>
    `;
  }

  /** @internal */
  protected override render(): unknown {
    const hub = this.#hub;
    if (!hub) return undefined;
    const { entries } = this.#log!;
    // The log keeps to the half of the screen that the last Down was not in.
    const low = entries[0] && entries[0].y < hub.view.innerHeight / 2;
    const contacts = hub.router.contacts.filter(({ virtual, anchor }) => !virtual || anchor);
    return html`
      <div popover="manual" aria-hidden="true">
        <div inert>
          ${this.#renderRegions(hub)}
          ${entries.map(({ number, x, y }) => html`<b class="pin" .style=${at(x, y)}>${number}</b>`)}
          <div part="log" class=${low ? 'low' : ''} ?hidden=${this.#folded}>
            ${entries.map((entry) => this.#renderEntry(entry))}
            ${entries[0] ? '' : html`<section>Touch or click to see who gets it, and why.</section>`}
          </div>
          ${contacts.map((contact) => this.#renderContact(hub, contact))}
        </div>
        <button part="fold" tabindex="-1" @mousedown=${keepFocus} @click=${this.#toggleLog}>
          ${this.#folded ? 'Show log' : 'Hide log'}
        </button>
      </div>
    `;
  }

  /**
   * @internal A dialog that opens later would cover the inspector, because the top layer stacks in
   * order of arrival. So the inspector leaves the top layer and enters it again.
   */
  protected override updated(): void {
    const layer = this.renderRoot.querySelector<HTMLElement>('[popover]');
    if (!layer || !this.#buried) return;
    this.#buried = false;
    layer.togglePopover(false);
    layer.showPopover();
  }
}
