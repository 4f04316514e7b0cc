import type { Hub } from '../../coordinator/hub.js';
import type { Member } from '../../coordinator/members.js';
import { flag } from '../../core/parsers.js';
import { create, RgElement } from '../../elements/base/rg-element.js';
import { leaveSelfClosed } from '../../elements/base/self-closed.js';
import { defineSettings } from '../../elements/base/settings.js';
import { navigate } from '../../navigation/navigate.js';
import { targetOf } from '../../platform/tree.js';
import { boardStyles } from '../keyboard/board.js';
import type { OverlayLayout } from '../layout/types.js';
import { PlainButton, plainButtonStyles } from '../plain-button.js';
import type { RgTouchControls } from '../touch-controls.js';
import { DoubleTaps } from './double-taps.js';
import { EditorDialog } from './editor-dialog.js';
import { releaseHeldInput, restGamepads, returnFocus } from './hand-over.js';
import { History } from './history.js';
import { Session } from './session.js';
import { shieldKeys } from './shield.js';
import { stringsSetting } from './strings.js';
import type { EditorStrings } from './strings.js';
import { buttonStyles } from './styles/button.js';
import { dialogStyles } from './styles/dialog.js';
import { dockStyles } from './styles/dock.js';
import { fieldStyles } from './styles/fields.js';
import { handleStyles } from './styles/handles.js';
import { settingsStyles } from './styles/settings.js';

/**
 * Lets the player move, size, hide, add and rebind the controls of the `<rg-touch-controls>` that it is
 * in. It adds a `menu` button that opens it, unless it is `hidden`. The changes go into the overlay's `actions.profile`.
 *
 * @tag rg-controls-editor
 * @fires {Event} rg-toggle - `open` has changed. A game may pause while it is true.
 * @slot - An icon, in place of the button's own.
 * @csspart button - The button that opens it.
 * @csspart panel - The dock, and the box of the settings.
 * @csspart done - The button that closes it.
 * @csspart handle - The outline over each control.
 * @csspart selected - The outline over the control that is being edited.
 * @csspart keyboard - Holds the keys from which the player chooses a new button.
 * @csspart key - Each of those keys.
 * @cssstate open - It is open.
 * @cssprop --rg-background - The background of the button that opens it.
 * @cssprop --rg-border-color - The colour of that button's border.
 * @cssprop --rg-radius - The radius of that button's corners.
 * @cssprop --rg-accent - The colour of its switches, and of the button that closes it.
 * @cssprop --rg-focus-color - The colour of the focus ring.
 */
export class RgControlsEditor extends RgElement {
  /** @internal */
  static override styles = [
    plainButtonStyles,
    boardStyles,
    buttonStyles,
    dialogStyles,
    handleStyles,
    fieldStyles,
    dockStyles,
    settingsStyles,
  ];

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
  readonly button: PlainButton = new PlainButton('button', create('slot', {}, create('i')), () => {
    this.#isOpenedByPage = false;
    this.open = true;
  });
  /** @internal */
  readonly doubleTaps: DoubleTaps = new DoubleTaps();
  /** @internal Present while it is open in an overlay. */
  session: Session | undefined;
  readonly #dialog: EditorDialog = new EditorDialog(this);
  /** It outlasts a session, so that "Undo" works after the editor was closed. */
  #history = new History();
  /** The profile that the history is of: that of these actions, under this storage key. */
  #historyOf: [overlay?: WeakRef<RgTouchControls>, storageKey?: string] = [];
  #overlay: RgTouchControls | undefined;
  #connection: AbortController | undefined;
  /** Aborts when it closes. */
  #opening: AbortController | undefined;
  #isOpenedByPage = true;
  #shieldedKeys = new Set<string>();

  constructor() {
    super();
    this.renderRoot.append(this.button.element, this.#dialog.element);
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
    return this.hidden ? '' : this.strings.edit!;
  }

  /** @internal Finds its overlay. One that is defined after it calls this. */
  joinOverlay(): void {
    const overlay = this.closest('rg-touch-controls');
    if (!this.hub || !overlay?.actions || this.#overlay) return;
    this.#overlay = overlay;
    this.button.connect(this.hub, () => 'rg-edit-controls', this.#connection!.signal);
    // After the overlay's own lane, so that it is asked before that.
    this.doubleTaps.connect(this.hub, this, this.#connection!.signal);
    overlay.editor = this;
    overlay.useStorage();
    this.#followOpen();
  }

  /** @internal The overlay has been drawn. */
  drawn(layout: OverlayLayout): void {
    this.session?.follow(layout);
    this.#dialog.draw();
  }

  #followOpen(): void {
    const overlay = this.#overlay;
    const { session } = this;
    const isOpen = this.open && !!overlay;
    if (isOpen === !!session) return overlay?.followEditor();
    this.doubleTaps.ignoreNext();
    this.setState('open', isOpen);
    if (session) this.#end(session);
    else this.#begin(overlay!);
    this.dispatchEvent(new Event('rg-toggle', { bubbles: true, composed: true }));
  }

  #begin(overlay: RgTouchControls): void {
    const { game, actions, pad } = overlay;
    this.#opening = new AbortController();
    const { signal } = this.#opening;
    const session = new Session(this, overlay, this.#historyFor(overlay));
    if (game) {
      releaseHeldInput(game, this.#shieldedKeys);
      restGamepads(game, signal, this.#connection!.signal);
    }
    this.session = session;
    overlay.followEditor();
    this.#dialog.show();
    // A locked mouse could not reach the editor.
    if (this.ownerDocument.pointerLockElement) this.ownerDocument.exitPointerLock();
    if (signal.aborted) return;
    const stopNavigating = navigate(this.#dialog.element, { pad: pad === 'none' ? 'any' : pad });
    signal.addEventListener('abort', stopNavigating);
    // Look speed and the names of a pad's buttons depend on the device.
    actions.addEventListener('rg-device', () => overlay.view.invalidate(), { signal });
  }

  #end(session: Session): void {
    const { overlay } = session;
    const wasOpenedByPage = this.#isOpenedByPage;
    this.#isOpenedByPage = true;
    this.session = undefined;
    session.endDrag();
    session.stopListening();
    session.history.endRun();
    this.#opening!.abort();
    this.#dialog.show();
    overlay.followEditor();
    if (overlay.game) returnFocus(overlay.game, overlay, wasOpenedByPage);
  }

  /** One player's changes must not be undone into another's profile. */
  #historyFor(overlay: RgTouchControls): History {
    const [former, storageKey] = this.#historyOf;
    if (former?.deref() !== overlay || storageKey !== overlay.storageKey) {
      this.#history = new History();
    }
    this.#historyOf = [new WeakRef(overlay), overlay.storageKey];
    return this.#history;
  }

  /** Takes every key while it is open, and otherwise those that press its button. */
  #takeKey(event: KeyboardEvent): boolean {
    if (this.session) this.#dialog.takeKey(event);
    const isOnButton = targetOf(event) === this.button.element;
    return !!this.session || (isOnButton && [' ', 'Enter'].includes(event.key));
  }

  /** @internal */
  protected joinAs({ view, document }: Hub): Member {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#shieldedKeys = shieldKeys(view, (event) => this.#takeKey(event), signal);
    document.addEventListener('fullscreenchange', () => this.#dialog.show(), { signal });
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
