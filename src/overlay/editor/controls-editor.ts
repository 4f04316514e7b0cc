import { html, render } from 'lit/html.js';
import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import { flag } from '../../core/parsers.js';
import { create, RgElement } from '../../elements/base/rg-element.js';
import { leaveSelfClosed } from '../../elements/base/self-closed.js';
import { defineSettings } from '../../elements/base/settings.js';
import { fixedOffset } from '../../game/viewport.js';
import { targetOf } from '../../platform/tree.js';
import { trueRectOf } from '../../platform/true-rect.js';
import type { OverlayLayout } from '../layout/types.js';
import { PlainButton, plainButtonStyles, rectStyle } from '../plain-button.js';
import type { RgTouchControls } from '../touch-controls.js';
import { handles, moveByKey } from './handles.js';
import { panel } from './panel.js';
import { Session } from './session.js';
import { shieldKeys, shieldPointers } from './shield.js';
import { stringsSetting } from './strings.js';
import type { EditorStrings } from './strings.js';
import { styles } from './styles.js';

/**
 * Lets the player move, size, fade and rebind the controls of the `<rg-touch-controls>` that it is
 * in. Unless it is `hidden`, it adds a `menu` button that opens it. What the player sets is the overlay's `actions.profile`.
 *
 * @tag rg-controls-editor
 * @fires {Event} rg-toggle - `open` has changed. A game may pause while it is true.
 * @slot - An icon, in place of the button's own.
 * @csspart button - The button that opens it.
 * @csspart panel - The box of its form.
 * @csspart done - The button that closes it.
 * @csspart handle - The outline over each control.
 * @csspart selected - The outline over the control that is being edited.
 * @cssstate open - It is open.
 * @cssprop --rg-background - The background of the button that opens it.
 * @cssprop --rg-border-color - The colour of that button's border.
 * @cssprop --rg-radius - The radius of that button's corners.
 * @cssprop --rg-accent - The colour of its sliders, and of the button that closes it.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgControlsEditor extends RgElement {
  /** @internal */
  static override styles = [plainButtonStyles, styles];

  /** @internal */
  static override properties = defineSettings(this, { open: flag, strings: stringsSetting });

  /**
   * Whether the player is editing. The game gets no input meanwhile.
   * @attr
   * @default false
   */
  declare open: boolean;
  /**
   * Its texts by name, such as `{"done": "Fertig"}`. Any that is left out stays in English.
   * @attr
   */
  declare strings: Partial<EditorStrings>;

  /** @internal */
  readonly button = new PlainButton('button', create('slot', {}, create('i')), () => {
    this.open = true;
  });
  readonly #dialog = create('dialog');
  #overlay: RgTouchControls | undefined;
  #connection: AbortController | undefined;
  /** @internal Present while it is open in an overlay. */
  session: Session | undefined;
  #scrolledTo = '';

  constructor() {
    super();
    const dialog = this.#dialog;
    this.renderRoot.append(this.button.element, dialog);
    shieldPointers(dialog);
    // Escape and a phone's back gesture close the dialog. An editor that was opened again at once
    // would close too, because browsers fire `close` in a later task. So the dialog is asked first.
    dialog.addEventListener('close', () => {
      if (!dialog.open && this.session) this.open = false;
    });
  }

  /** @internal */
  override connectedCallback(): void {
    if (!leaveSelfClosed(this)) super.connectedCallback();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if (name === 'hidden') this.#overlay?.followEditor();
  }

  /** @internal The name of its button, or `''` if that is not wanted. */
  get buttonLabel(): string {
    return this.hidden ? '' : this.#text.edit;
  }

  /** @internal Finds its overlay. One that is defined after it calls this. */
  joinOverlay(): void {
    const overlay = this.closest('rg-touch-controls');
    if (!this.hub || !overlay?.actions || this.#overlay) return;
    this.#overlay = overlay;
    this.button.connect(this.hub, () => 'rg-edit-controls', this.#connection!.signal);
    overlay.editor = this;
    overlay.useStorage();
    this.#followOpen();
  }

  /** @internal The overlay has been drawn. */
  drawn(layout: OverlayLayout): void {
    this.session?.follow(layout);
    this.#render();
    this.#closeIfUnseen();
  }

  get #text(): EditorStrings {
    return this.strings as EditorStrings;
  }

  #followOpen(): void {
    const overlay = this.#overlay;
    const isOpen = this.open && !!overlay;
    const changes = isOpen !== !!this.session;
    if (changes) {
      this.session?.stopListening();
      this.session = isOpen ? new Session(overlay) : undefined;
      this.setState('open', isOpen);
    }
    overlay?.followEditor();
    if (!changes) return;
    this.#showDialog();
    // A locked mouse could not reach the form.
    if (isOpen && this.ownerDocument.pointerLockElement) this.ownerDocument.exitPointerLock();
    this.dispatchEvent(new Event('rg-toggle', { bubbles: true, composed: true }));
  }

  /**
   * Opens the dialog, or closes it. An element that goes fullscreen would cover an open dialog,
   * because the top layer stacks in order of arrival. So the dialog always opens afresh.
   */
  #showDialog(): void {
    this.#dialog.close();
    if (this.session) this.#dialog.showModal();
    this.#closeIfUnseen();
  }

  /** A modal dialog that is not drawn would lock the page, with no way out on a phone. */
  #closeIfUnseen(): void {
    const dialog = this.#dialog;
    if (!dialog.open || dialog.checkVisibility({ visibilityProperty: true })) return;
    this.warn(
      'it cannot be open while its overlay is hidden. Use show="never" to hide the controls.',
    );
    dialog.close();
  }

  /** The player has finished one change, so the panel is free to move. */
  readonly #tidy = (): void => {
    this.session?.clearPanel();
    this.#render();
  };

  #render(): void {
    const session = this.session;
    if (!session?.panel) return;
    const dialog = this.#dialog;
    const { width, height } = session.layout;
    // The dialog is in the top layer, and lies exactly over the overlay.
    const box = trueRectOf(this.#overlay!);
    const [left, top] = fixedOffset(this.hub!.view, box);
    dialog.ariaLabel = this.#text.edit;
    dialog.style.cssText = `width:${width}px;height:${height}px;transform:translate(${left}px,${top}px) scale(${box.width / width})`;
    const close = (): void => {
      this.open = false;
    };
    const content = html`<div
        part="panel"
        class=${session.dragged ? 'dragging' : ''}
        .style=${rectStyle(session.panel)}
        @change=${this.#tidy}
      >
        ${panel(session, this.#text, this.renderRoot, close)}
      </div>
      ${handles(session, this.#overlay!.fanLabel, this.#tidy)}`;
    render(content, dialog);
    // The fields of a control that has just been selected come first.
    if (session.selected !== this.#scrolledTo) dialog.querySelector('.fields')!.scrollTop = 0;
    this.#scrolledTo = session.selected;
  }

  /** Takes every key while it is open. Arrows move the control whose handle has the focus. */
  #takeKey(event: KeyboardEvent): boolean {
    const session = this.session;
    const target = targetOf(event) as HTMLButtonElement | undefined;
    if (!session) return target === this.button.element && [' ', 'Enter'].includes(event.key);
    if (target?.matches('[part~=handle][value]') && event.key.startsWith('Arrow')) {
      session.select(target.value);
      if (moveByKey(session, event)) event.preventDefault();
      this.#tidy();
    }
    return true;
  }

  /** @internal */
  protected joinAs({ view, document }: Hub): Member {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const fullscreenChanged = (): void => {
      this.#showDialog();
      this.#render();
    };
    shieldKeys(view, (event) => this.#takeKey(event), signal);
    document.addEventListener('fullscreenchange', fullscreenChanged, { signal });
    if (!this.closest('rg-touch-controls')) this.warn('it must be in an <rg-touch-controls>.');
    this.joinOverlay();
    return { kind: 'control' };
  }

  /** @internal */
  protected leave(): void {
    const overlay = this.#overlay;
    this.#overlay = undefined;
    this.#followOpen();
    this.#connection!.abort();
    if (overlay?.editor === this) overlay.editor = undefined;
    overlay?.followEditor();
  }

  /** @internal */
  protected override moved(): void {
    this.reconnect();
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    // So that markup which says `open` stops saying so when the player has closed it.
    if (name === 'open' && !this.open) this.removeAttribute('open');
    this.#followOpen();
  }
}
