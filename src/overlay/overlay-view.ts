import type { Profile } from '../actions/profile/profile.js';
import type { Hub } from '../coordinator/hub.js';
import type { Contact } from '../core/contact.js';
import type { Phase } from '../core/router.js';
import { create } from '../elements/base/rg-element.js';
import type { Game } from '../game/game.js';
import { isInside, semanticId } from '../platform/tree.js';
import { AddedKeys } from './added-keys.js';
import { DrawnButtons } from './drawn-buttons.js';
import type { RgControl } from './control/control.js';
import { DrawnKeyboard } from './keyboard/drawn-keyboard.js';
import { EDITOR_BUTTON, layOut } from './layout/layout.js';
import type { ControlRequest, OverlayLayout, Screen } from './layout/types.js';
import { editorRequest, placesIn, requestOf } from './places.js';
import { PlainButton } from './plain-button.js';
import { SafeScreen } from './screen/safe-screen.js';
import { LEAST_OPACITY } from './styles.js';
import type { RgTouchControls } from './touch-controls.js';
import { Zones } from './zones.js';

const NO_SCREEN = { width: 0, height: 0, safe: { x: 0, y: 0, width: 0, height: 0 }, scale: 1 };

/** A label that counts down moves nothing, and must not close the sheet. */
const shapeOf = (layout: OverlayLayout): string =>
  JSON.stringify(layout, (key, value: unknown) => key !== 'label' && key !== 'open' && value);

/** Puts an overlay's controls, zones and fan where the layout says. Changes are gathered, and drawn once. */
export class OverlayView {
  readonly buttons: DrawnButtons;
  readonly addedKeys: AddedKeys;
  profile: Partial<Profile> = {};
  readonly #overlay: RgTouchControls;
  readonly #screen: SafeScreen;
  readonly #zones: Zones;
  readonly #fan = new PlainButton('fan', '•••', () => this.#openSheet(!this.#isSheetOpen));
  /** Passes the player's opacity on to the fan and the controls. */
  readonly #content = create('span', {}, this.#fan.element, create('slot'));
  #measured: Screen = NO_SCREEN;
  #layout: OverlayLayout = layOut(NO_SCREEN, []);
  #isSheetOpen = false;
  /** Present while it is drawn in place of the controls. */
  #keyboard: DrawnKeyboard | undefined;
  /** The controls that are drawn in the sheet. */
  #inSheet = new Set<unknown>();
  #isStale = false;

  constructor(overlay: RgTouchControls) {
    const root = overlay.renderRoot;
    this.#overlay = overlay;
    this.buttons = new DrawnButtons(overlay);
    this.addedKeys = new AddedKeys(overlay, this.#content);
    this.#zones = new Zones(overlay);
    this.#screen = new SafeScreen(overlay, root);
    root.append(this.#content);
  }

  /** Works until `signal` aborts. */
  connect(game: Game, signal: AbortSignal): void {
    const { hub } = game;
    const { router } = hub;
    const invalidate = (): void => this.invalidate();
    const observe = (phase: Phase, contact: Contact): void => this.#observe(hub, phase, contact);
    const removeLane = router.addLane(this.buttons.laneIn(hub));
    router.pauseWatchers.add(invalidate);
    router.observers.add(observe);
    signal.addEventListener('abort', () => {
      router.pauseWatchers.delete(invalidate);
      router.observers.delete(observe);
      removeLane();
      this.#zones.clear(hub);
      this.#closeKeyboard();
    });
    this.#fan.connect(hub, () => `${semanticId(this.#overlay) || 'rg'}-fan`, signal);
    this.#screen.watch(game, () => this.#measure(), signal);
    this.#measure();
  }

  /** Lays out and draws again, before the next paint. */
  invalidate(): void {
    if (this.#isStale) return;
    this.#isStale = true;
    queueMicrotask(() => this.flush());
  }

  redraw(): void {
    this.#isStale = true;
    this.flush();
  }

  /** Lays out and draws now, if that is due. It measures nothing. */
  flush(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.addedKeys.follow(this.profile.addedKeys);
    const { shown } = this.#overlay;
    const opener = this.#keyboard?.opener;
    const mayType = shown && opener?.opensKeyboard && !opener.declared!.resting;
    if (!mayType) this.#closeKeyboard();
    this.#arrange();
    this.repaint();
  }

  /** Draws again, as it was last laid out. */
  repaint(): void {
    const { game, controls } = this.#overlay;
    if (this.#isStale) this.flush();
    else if (game) this.#draw(game.hub, controls.all, this.#placed);
  }

  /** The screen, as it was last measured. */
  get screen(): Screen {
    return this.#measured;
  }

  /** What some controls, and the editor's button, ask of the layout. */
  requestsOf(placed: RgControl[]): ControlRequest[] {
    const { disabled, editor, game } = this.#overlay;
    const requests = placed.map(requestOf);
    const hasButton = editor?.buttonLabel && !disabled && !game?.isAway;
    return hasButton ? [...requests, editorRequest(editor.buttonLabel)] : requests;
  }

  /** Where some controls would go. It changes nothing. */
  layOut(placed: RgControl[], profile = this.profile): OverlayLayout {
    const { leftHanded } = this.#overlay;
    return layOut(this.#measured, this.requestsOf(placed), { leftHanded, ...profile });
  }

  /** The editor can show the controls of any context. */
  get #placed(): RgControl[] {
    const { controls, context, editor } = this.#overlay;
    return controls.placedIn(editor?.session?.context ?? context);
  }

  /** A copy of the layout, for the screen as it is now. This forces layout. */
  measuredLayout(): OverlayLayout {
    this.#measure();
    return structuredClone(this.#layout);
  }

  /** Opens the drawn keyboard for a button, or closes it. The focus follows, if it was there. */
  toggleKeyboard(opener: RgControl): void {
    const { game } = this.#overlay;
    const hadFocus = this.#keyboard?.hasFocus ?? opener.matches(':focus-visible');
    const close = (): void => this.toggleKeyboard(opener);
    if (this.#keyboard) this.#closeKeyboard();
    else if (game) this.#keyboard = new DrawnKeyboard(opener, game, this.#content, close);
    this.redraw();
    if (hadFocus) (this.#keyboard ?? opener).focus();
  }

  #closeKeyboard(): void {
    const keyboard = this.#keyboard;
    this.#keyboard = undefined;
    keyboard?.remove();
  }

  #measure(): void {
    const { game, editor } = this.#overlay;
    const measured = game ? this.#screen.measure(game) : this.#measured;
    const hasChanged = JSON.stringify(measured) !== JSON.stringify(this.#measured);
    // An open editor lies over the overlay, and follows it when it only moves.
    if (hasChanged || editor?.session) this.invalidate();
    this.#measured = measured;
    this.flush();
  }

  #openSheet(isOpen: boolean): void {
    this.#isSheetOpen = isOpen;
    this.redraw();
  }

  /** Closes the sheet when the last of its buttons is let go, and at a Down in a zone while none is held. */
  #observe({ router }: Hub, phase: Phase, contact: Contact): void {
    if (!this.#isSheetOpen) return;
    const isOnSheet = ({ anchor }: Contact): boolean => this.#inSheet.has(anchor);
    if (router.contacts.some((other) => other.grip && isOnSheet(other))) return;
    const isReleased = phase !== 'down' && isOnSheet(contact);
    if (!isReleased && !(phase === 'down' && contact.lane === 'deferred')) return;
    if (isReleased && (contact.anchor as Element).matches(':focus')) this.#fan.element.focus();
    this.#openSheet(false);
  }

  #arrange(): void {
    const { shown, editor } = this.#overlay;
    const session = editor?.session;
    const layout = this.layOut(this.#placed);
    const { fan } = layout;
    if (!shown || session || shapeOf(layout) !== shapeOf(this.#layout)) {
      this.#isSheetOpen = false;
    }
    if (fan) fan.open = this.#isSheetOpen || fan.buttons.some(({ id }) => id === session?.selected);
    this.#layout = layout;
  }

  #draw(hub: Hub, controls: RgControl[], placed: RgControl[]): void {
    const { fanLabel, editor } = this.#overlay;
    const keyboard = this.#keyboard;
    const shown = this.#overlay.shown && !keyboard;
    const session = editor?.session;
    const layout = this.#layout;
    const { safe, fan } = layout;
    const places = placesIn(layout);
    const isEditing = !!session;
    const isAwake = ({ whilePaused }: RgControl): boolean =>
      whilePaused || isEditing || !hub.router.paused;
    const sheet = new Set<unknown>(fan?.buttons);
    const wasInSheet = this.#inSheet;
    this.#inSheet = new Set();
    this.buttons.clear();
    if (keyboard) this.#zones.clear(hub);
    else this.#zones.assign(hub, layout, placed);
    for (const [key, rect] of keyboard?.draw(safe) ?? []) this.buttons.add(key, rect);
    const hasPlace = new Set(placed);
    for (const control of controls) {
      const place = { ...(hasPlace.has(control) && places.get(control.name)) };
      const isVisible = shown && isAwake(control);
      const { isButton } = control;
      if (session?.dragged && control.name === session.selected) place.circle &&= session.dragged;
      // A stick keeps its box while the overlay is hidden, since the first touch measures it.
      const circle = shown || !isButton ? place.circle : undefined;
      const hint = isVisible ? place.hint : undefined;
      control.view.place = {
        ...place,
        circle,
        hint,
        safe,
        drawn: isVisible && !!circle,
        isEditing,
      };
      control.view.draw();
      if (circle && isButton && isVisible) this.buttons.add(control, circle);
      if (sheet.has(circle)) this.#inSheet.add(control);
    }

    const drawnFan = shown && fan && placed.some(isAwake) ? fan : undefined;
    this.#fan.draw(drawnFan, fanLabel, !!fan?.open);
    if (drawnFan) this.buttons.add(this.#fan.element, drawnFan);
    // The editor's button is a tab stop while the overlay is hidden too.
    const editCircle = keyboard ? undefined : places.get(EDITOR_BUTTON)?.circle;
    editor?.button.draw(editCircle, editor.buttonLabel, isEditing);
    editor?.button.element.classList.toggle('unseen', !shown);
    if (shown && editCircle) this.buttons.add(editor!.button.element, editCircle);
    const opacity = Math.max(this.profile.opacity ?? 1, LEAST_OPACITY);
    this.#content.style.setProperty('--_rg-opacity', `${opacity}`);
    editor?.drawn(layout);

    hub.router.cancel('hidden', (contact) => {
      const owner = contact.owner as RgControl | null;
      if (contact.virtual || !isInside(owner, this.#overlay)) return false;
      if (keyboard) return owner!.localName === 'rg-control';
      const isHidden = this.profile.controls?.[owner!.name]?.hidden;
      const needsPlace =
        isHidden || wasInSheet.has(owner) || owner!.kind === 'stick' || owner!.at === 'none';
      return (
        (needsPlace && !places.has(owner!.name) && !this.#zones.isMouseDrag(contact)) ||
        (!shown && !this.#zones.keeps(contact))
      );
    });
  }
}
