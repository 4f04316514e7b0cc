import type { Hub } from '../coordinator/hub.js';
import { create } from '../elements/base/rg-element.js';
import { isInside } from '../platform/tree.js';
import { buttonLane } from './button-lane.js';
import type { DrawnButton } from './button-lane.js';
import type { RgControl } from './control/control.js';
import type { ControlList } from './control-list.js';
import { FanButton } from './fan-button.js';
import type { GameController } from './game/game-controller.js';
import { layOut, stickBase } from './layout/layout.js';
import type { OverlayLayout } from './layout/layout.js';
import { SafeScreen } from './screen/safe-screen.js';
import { Zones } from './zones.js';
import type { ZoneHost } from './zones.js';

const NO_SCREEN = { width: 0, height: 0, safe: { x: 0, y: 0, width: 0, height: 0 }, scale: 1 };

/** A label that counts down moves nothing, and must not close the sheet. */
const shapeOf = (layout: OverlayLayout): string =>
  JSON.stringify(layout, (key, value: unknown) => key !== 'label' && value);

/** What the view needs of its overlay. */
export interface ViewHost extends ZoneHost {
  readonly shown: boolean;
  readonly fanLabel: string;
}

/** Puts an overlay's controls, zones and fan where the layout says. Changes are gathered, and drawn once. */
export class OverlayView {
  readonly #overlay: ViewHost;
  readonly #controls: Pick<ControlList, 'all'>;
  readonly #screen: SafeScreen;
  readonly #zones: Zones;
  readonly #fan = new FanButton(() => this.redraw());
  #hub: Hub | undefined;
  #measured = NO_SCREEN;
  #layout: OverlayLayout = layOut(NO_SCREEN, [], {});
  #drawnButtons: DrawnButton[] = [];
  #inSheet: RgControl[] = [];
  #isStale = false;

  constructor(overlay: ViewHost, controls: Pick<ControlList, 'all'>, game: GameController) {
    const root = overlay.renderRoot;
    this.#overlay = overlay;
    this.#controls = controls;
    this.#zones = new Zones(overlay);
    this.#screen = new SafeScreen(overlay, root, game);
    root.append(this.#fan.element, create('slot'));
  }

  /** Works until `signal` aborts. */
  connect(hub: Hub, signal: AbortSignal): void {
    const { router } = hub;
    const invalidate = (): void => this.invalidate();
    const drawnButtons = (): DrawnButton[] => {
      this.flush();
      return this.#drawnButtons;
    };
    const removeLane = router.addLane(buttonLane(hub, this.#overlay, drawnButtons));
    this.#hub = hub;
    router.pauseWatchers.add(invalidate);
    signal.addEventListener('abort', () => {
      this.#hub = undefined;
      router.pauseWatchers.delete(invalidate);
      removeLane();
      this.#zones.clear(hub);
    });
    this.#fan.connect(hub, this.#overlay, signal);
    this.#screen.watch(hub, () => this.#measure(), signal);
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
    const controls = this.#controls.all;
    const live = controls.filter((control) => control.live);
    this.#arrange(live);
    if (this.#hub) this.#draw(this.#hub, controls, live);
  }

  /** A copy of the layout, for the screen as it is now. This forces layout. */
  measuredLayout(): OverlayLayout {
    this.#measure();
    const layout = structuredClone(this.#layout);
    if (layout.fan) layout.fan.open = this.#fan.open;
    return layout;
  }

  #measure(): void {
    const measured = this.#hub ? this.#screen.measure(this.#hub) : this.#measured;
    if (JSON.stringify(measured) !== JSON.stringify(this.#measured)) this.invalidate();
    this.#measured = measured;
    this.flush();
  }

  #arrange(live: RgControl[]): void {
    const buttons = live
      .filter(({ kind }) => kind === 'button')
      .map(({ name, label, action, priority, size, group }) => {
        return { id: name, label: label || name, action: action || name, priority, size, group };
      });
    const [stick, drag, pinch] = ['stick', 'drag', 'pinch'].map(
      (wanted) => live.find(({ kind }) => kind === wanted)?.name,
    );
    const before = shapeOf(this.#layout);
    this.#layout = layOut(this.#measured, buttons, { stick, drag, pinch });
    if (shapeOf(this.#layout) !== before || !this.#overlay.shown) this.#fan.open = false;
  }

  #draw(hub: Hub, controls: RgControl[], live: RgControl[]): void {
    const { shown, fanLabel } = this.#overlay;
    const { safe, buttons, fan, stick, drag, pinch } = this.#layout;
    const sheet = fan && this.#fan.open ? fan.buttons : [];
    const circles = new Map([...buttons, ...sheet].map((button) => [button.id, button]));
    const base = stick
      ? stickBase(safe, stick.x + stick.width / 2, stick.y + stick.height / 2)
      : undefined;
    const isAwake = ({ whilePaused }: RgControl): boolean => whilePaused || !hub.router.paused;
    const wasInSheet = this.#inSheet;
    this.#drawnButtons = [];
    this.#inSheet = [];
    this.#zones.assign(hub, this.#layout, live, base);
    for (const control of controls) {
      const name = control.live ? control.name : undefined;
      const zone = [stick, drag, pinch].find((rect) => rect && rect.id === name) ?? undefined;
      const button = shown && name ? circles.get(name) : undefined;
      // A stick keeps its box while the overlay is hidden, since the first touch measures it.
      const circle = zone && zone === stick ? base : button;
      const drawn = shown && !!circle && isAwake(control);
      control.put({ circle, zone, safe, drawn });
      if (button && drawn) this.#drawnButtons.push({ element: control, circle: button });
      if (button && sheet.includes(button)) this.#inSheet.push(control);
    }
    const fanCircle = shown && fan && live.some(isAwake) ? fan : undefined;
    this.#fan.draw(fanCircle, fanLabel);
    if (fanCircle) this.#drawnButtons.push({ element: this.#fan.element, circle: fanCircle });
    const folded = wasInSheet.filter((control) => !circles.has(control.name));
    hub.router.cancel('hidden', (contact) => {
      const owner = contact.owner as RgControl | null;
      if (contact.virtual || !isInside(owner, this.#overlay)) return false;
      return folded.includes(owner!) || (!shown && !this.#zones.keeps(contact));
    });
  }
}
