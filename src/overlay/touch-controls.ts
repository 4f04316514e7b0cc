import type { PolledState } from '../actions/model/action-state.js';
import { currentContext } from '../actions/model/declaration.js';
import { isRecord } from '../core/options.js';
import { padNumber } from '../controls/pad-choice.js';
import type { PadChoice } from '../controls/pad-choice.js';
import type {
  CheckedDeclaration,
  CheckedDeclarations,
  StatesOf,
} from '../actions/model/declaration-types.js';
import type { Hub } from '../coordinator/hub.js';
import { regionOf } from '../coordinator/lanes/deferred-lane.js';
import type { Member } from '../coordinator/members.js';
import { guardPlayAreas } from '../coordinator/pointers/play-area.js';
import { pointersOf } from '../coordinator/pointers/pointer-table.js';
import type { Contact } from '../core/contact.js';
import type { Listens } from '../core/events.js';
import { flag, oneOf, text } from '../core/parsers.js';
import { Actions } from '../actions/actions.js';
import type { DeviceUse } from '../actions/sources/player-devices.js';
import { create, RgElement } from '../elements/base/rg-element.js';
import { defineSettings, readOrWarn, selector } from '../elements/base/settings.js';
import { queryNear } from '../emit/hold-keys.js';
import { Game } from '../game/game.js';
import { GameWatch } from '../game/game-watch.js';
import { measure } from '../platform/measure.js';
import { isInside, isReachable, targetOf } from '../platform/tree.js';
import type { ControlEventMap, RgControl } from './control/control.js';
import { checkControlOptions } from './control/settings.js';
import type { ControlDeclaration, ControlOfKind, ControlOptions } from './control/options.js';
import { ControlList } from './control-list.js';
import type { RgControlsEditor } from './editor/controls-editor.js';
import { boardStyles } from './keyboard/board.js';
import type { OverlayLayout } from './layout/types.js';
import { OverlayView } from './overlay-view.js';
import { plainButtonStyles } from './plain-button.js';
import { styles } from './styles.js';
import { Subscriptions } from './subscriptions.js';
import type { Subscriber } from './subscriptions.js';

export type OverlayShow = 'auto' | 'always' | 'never';

export interface RgTouchControls {
  addEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
  removeEventListener: Listens<ControlEventMap & HTMLElementEventMap>;
}

/**
 * The touch overlay. It places its `<rg-control>` children on the screen, and their events bubble
 * through it. It covers its positioned ancestor. If it has none, it covers the visual viewport.
 *
 * @tag rg-touch-controls
 * @slot - The `<rg-control>` elements, and an optional `<rg-controls-editor>`.
 * @csspart fan - The fan button. It opens a sheet with the buttons that do not fit.
 * @csspart added - Each button that the player has added.
 * @csspart keyboard - Holds the keys of the drawn keyboard.
 * @csspart key - Each key of the drawn keyboard.
 * @csspart held - Each of those keys that is down.
 * @cssstate disabled - It is disabled.
 * @cssstate editing - Its editor is open.
 * @cssstate shown - It is drawing its controls.
 * @cssprop --rg-background - The background of its controls and its fan button.
 * @cssprop --rg-border-color - The colour of their borders.
 * @cssprop --rg-radius - The radius of their corners.
 * @cssprop --rg-accent - Their colour while they are held.
 * @cssprop --rg-focus-color - The colour of their focus ring.
 * @cssprop --rg-controls-scale - A factor for the radius of every button that has a named size.
 */
export class RgTouchControls extends RgElement {
  /** @internal */
  static override styles = [styles, plainButtonStyles, boardStyles];

  /** @internal */
  static override properties = {
    ...defineSettings(this, {
      show: oneOf('auto', 'always', 'never'),
      storageKey: text(),
      disabled: flag,
      leftHanded: flag,
      subscribedOnly: flag,
      fanLabel: text('More'),
      emitTarget: selector,
      fit: selector,
      mouseArea: selector,
    }),
    context: { noAccessor: true },
    pad: { noAccessor: true },
  };

  /**
   * With `auto`, the overlay is drawn while the last input was touch. With `always`, a mouse and a
   * pen can use its zones too.
   * @attr
   * @default 'auto'
   */
  declare show: OverlayShow;
  /**
   * The current context. A control works only while its own `context` list has this name.
   * @attr
   * @default 'default'
   */
  get context(): string {
    return this.actions.context;
  }

  set context(input: string) {
    this.actions.context = readOrWarn(this, 'context', currentContext, input) ?? this.context;
  }

  /**
   * Turns all controls off. They are not drawn, and take no input from any device.
   * @attr
   * @default false
   */
  declare disabled: boolean;
  /**
   * Mirrors the zones and the places. The player's own choice in the editor overrides it.
   * @attr left-handed
   * @default false
   */
  declare leftHanded: boolean;
  /**
   * A control is live only while it has an `emit`, or a listener from `subscribe()`.
   * @attr subscribed-only
   * @default false
   */
  declare subscribedOnly: boolean;
  /**
   * The name of the fan button, for screen readers.
   * @attr fan-label
   * @default 'More'
   */
  declare fanLabel: string;
  /**
   * A selector for the element that receives the emitted keys. A control's own `emit-target`
   * overrides it.
   * @attr emit-target
   * @default ''
   */
  declare emitTarget: string;

  /**
   * A selector for the game. On a touch screen, that element is scaled to fit the screen.
   * @attr
   * @default ''
   */
  declare fit: string;
  /**
   * A selector for an element. Over that element, `mouse` bindings of buttons also work while the
   * pointer is not locked.
   * @attr mouse-area
   * @default ''
   */
  declare mouseArea: string;
  /**
   * Which gamepad controls the overlay: `any`, `none`, or a player's number from 1.
   * @attr
   * @default 'any'
   */
  get pad(): PadChoice {
    return this.actions.pad;
  }

  set pad(input: PadChoice) {
    this.actions.pad = readOrWarn(this, 'pad', padNumber, input) ?? this.pad;
  }

  /**
   * The key in `localStorage` for the player's profile. If the overlay has an editor, the default
   * is `rg-controls:` followed by the path of the page, without `index.html`.
   * @attr storage-key
   * @default ''
   */
  declare storageKey: string;

  /**
   * The actions that its controls declare. Use it for prompts, rebinding and the player's profile.
   */
  readonly actions: Actions = new Actions();
  /** @internal */
  readonly controls: ControlList = new ControlList(this);
  /** @internal */
  readonly subscriptions = new Subscriptions((name) => this.controls.resolve(name));
  /** @internal */
  readonly view: OverlayView = new OverlayView(this);
  /** @internal Present while it is in a document. */
  game: Game | undefined;
  /** @internal The overlay's own code does not include the editor's. */
  editor: RgControlsEditor | undefined;
  #gameWatch: GameWatch | undefined;
  #connection: AbortController | undefined;
  /** Whether the last input was touch. */
  #touched: boolean | undefined;
  /** The same, but for any gamepad since. */
  #touchedBeforePad = false;
  /** The `mouseArea` that it has warned of. */
  #missingArea = '';

  constructor() {
    super();
    this.actions.set.isAvailable = () => this.#isAvailable();
    this.actions.findMouseArea = () => this.#findMouseArea();
    this.actions.set.contextWatchers.add(() => this.controls.resolveAll());
    this.actions.addEventListener('rg-profile', () => {
      this.view.profile = this.actions.profile;
      this.view.invalidate();
    });
  }

  /** Whether the overlay is drawing its controls. */
  get shown(): boolean {
    const isForced = this.show === 'always' || !!this.editor?.session;
    return isForced || (this.show === 'auto' && !!this.#touched);
  }

  /** @internal Whether the player uses touch, or a gamepad after touch. */
  get playedByTouch(): boolean {
    return this.show !== 'never' && (!!this.#touched || this.#touchedBeforePad);
  }

  /**
   * Creates one control, appends it and returns it. To remove the control, call its `remove()`.
   * @throws A `TypeError` if the name is missing or an option is not valid. Nothing is added then.
   */
  add<const Options extends ControlOptions>(
    options: Options & CheckedDeclaration<Options, ControlOfKind>,
  ): RgControl {
    checkControlOptions('add(options): ', options);
    return this.#append(options);
  }

  /**
   * Adds a control for each entry. The key of the entry is the name of the control. The controls
   * have actions only while the overlay is in a page.
   * @returns The overlay's `actions`, with the types of these controls.
   * @throws A `TypeError` that names the entry and the field that is not valid. Nothing is added
   * then.
   */
  declare<const Declarations extends Record<string, ControlDeclaration>>(
    declarations: Declarations & CheckedDeclarations<Declarations, ControlOfKind>,
  ): Actions<StatesOf<Declarations>> {
    if (!isRecord(declarations)) {
      throw new TypeError('declare needs an object such as { jump: { keys: "Space" } }.');
    }
    const all = Object.entries<unknown>(declarations).map(([name, given]) => {
      const where = `declare: ${name}: `;
      if (!isRecord(given)) throw new TypeError(`${where}expected an object of settings.`);
      if (given.name)
        throw new TypeError(
          `${where}name is not a setting here. The key of the entry is the name.`,
        );
      const options = { ...given, name };
      checkControlOptions(where, options);
      return options;
    });
    for (const options of all) this.#append(options);
    return this.actions as Actions<never>;
  }

  /**
   * Calls `listener` with the events of the control that has this name, even if that control is
   * added later.
   * @returns A function that ends the subscription.
   */
  subscribe(name: string, listener: Subscriber): () => void {
    return this.subscriptions.add(name, listener);
  }

  /**
   * Does the same as `actions.poll(seconds)`. In TypeScript, a type argument says which kind each
   * action is.
   */
  poll<States = Record<string, PolledState>>(seconds?: number): States {
    return this.actions.poll(seconds) as States;
  }

  /** Returns a copy of the positions and sizes of the controls, in the overlay's own pixels. */
  layout(): OverlayLayout {
    return this.view.measuredLayout();
  }

  /** Returns the ids of the pointers that its buttons and zones hold. */
  claimed(): number[] {
    return [...new Set(this.#claimed.map(({ pointerId }) => pointerId))];
  }

  /** Returns whether the overlay holds the primary pointer. */
  primaryClaimed(): boolean {
    return this.#claimed.some(({ primary }) => primary);
  }

  /** @internal Follows a change of its controls, before the next paint. */
  invalidate(): void {
    this.view.invalidate();
    this.#gameWatch?.invalidate();
  }

  /** @internal While the editor is open the game gets no input, and the controls are drawn for any device. */
  followEditor(): void {
    const isEditing = !!this.editor?.session;
    if (isEditing !== this.actions.set.suspended) {
      this.actions.set.suspended = isEditing;
      this.setState('editing', isEditing);
      if (isEditing) this.interrupt('disabled');
    }
    this.#show();
  }

  /** @internal An editor's changes are kept with no key from the author, under one for the page. */
  useStorage(): void {
    const view = this.hub?.view;
    if (!view) return;
    if (this.storageKey || !this.editor) return this.actions.useStorage(view, this.storageKey);
    const key = `rg-controls:${view.location.pathname.replace(/\/index\.html$/, '/')}`;
    // Version 0.2.0 stored under the path as it was written.
    this.actions.useStorage(view, key, key.replace(/\/$/, '/index.html'));
  }

  /** @internal */
  gameSightChanged(): void {
    this.controls.resolveAll();
  }

  /** @internal */
  usedMouseInFrame(): void {
    this.#used({ device: 'keyboard', isPlayers: true });
  }

  #append(options: object): RgControl {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return this.appendChild(Object.assign(create('rg-control'), Object.fromEntries(given)));
  }

  /** A game may make its canvas long after the page has loaded, so only a press shows that a name is wrong. */
  #findMouseArea(): Element | null {
    const { mouseArea } = this;
    const area = mouseArea ? queryNear(this, mouseArea) : null;
    if (mouseArea && !area && mouseArea !== this.#missingArea) {
      this.#missingArea = mouseArea;
      this.warn(`mouse-area must be a selector that matches an element, not "${mouseArea}".`);
    }
    return area;
  }

  get #claimed(): Contact[] {
    const isClaimed = ({ grip, owner }: Contact): boolean =>
      !!grip && isInside(owner as Element | null, this);
    return this.hub?.router.contacts.filter(isClaimed) ?? [];
  }

  /** Keys and gamepads work while the game can be reached, though CSS may hide the overlay itself. */
  #isAvailable(): boolean {
    return !this.hidden && isReachable(this.checkVisibility() ? this : regionOf(this));
  }

  #used({ device, event }: DeviceUse): void {
    const touched = device === 'touch';
    const touchedBeforePad = device === 'gamepad' && (!!this.#touched || this.#touchedBeforePad);
    if (touched === this.#touched && touchedBeforePad === this.#touchedBeforePad) return;
    if (!touched) {
      const isOwnKey = event?.type === 'keydown' && isInside(targetOf(event), this);
      const hasFinger = pointersOf(this.hub!).all.some((pointer) => pointer.device === 'touch');
      if (event?.isTrusted === false || isOwnKey || hasFinger) return;
    }
    this.#touched = touched;
    this.#touchedBeforePad = touchedBeforePad;
    this.#show();
  }

  #show(): void {
    this.setState('shown', this.shown);
    this.#gameWatch?.invalidate();
    this.view.redraw();
  }

  /** @internal */
  protected joinAs(hub: Hub): Member {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const game = new Game(hub, this, signal);
    this.game = game;
    this.useStorage();
    this.actions.connect(hub, signal, {
      used: (use) => this.#used(use),
      isOwnKey: (event) => [' ', 'Enter'].includes(event.key) && isInside(targetOf(event), this),
    });
    this.#touched ??= this.actions.device === 'touch';
    this.view.connect(game, signal);
    this.#gameWatch = new GameWatch(game, this, this.actions.set, signal);
    // One that is yet to be upgraded will find the overlay itself.
    type Child = Element & { joinOverlay?(): void };
    for (const child of this.querySelectorAll<Child>('rg-control,rg-controls-editor')) {
      child.joinOverlay?.();
    }
    this.#show();
    guardPlayAreas(hub);
    return {
      kind: 'overlay',
      surface: { space: () => measure(this).toLocal },
      playArea: () => (this.show === 'never' || game.isAway ? undefined : this),
      wrappable: true,
    };
  }

  /** @internal */
  protected leave(_hub: Hub): void {
    this.game = undefined;
    this.#gameWatch = undefined;
    // Its controls have yet to hear that they have left, and what they hold is cancelled now.
    for (const { port } of this.controls.all) port.leave();
    this.#connection!.abort();
  }

  /** @internal */
  protected override settingChanged(name: string): void {
    if (name === 'show') this.#show();
    else if (name === 'storageKey') this.useStorage();
    else this.controls.resolveAll();
  }
}
