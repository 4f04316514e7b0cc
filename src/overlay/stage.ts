import { LookZone } from '../controls/look-zone.js';
import { layOut, stickBase } from './layout/layout.js';
import type { Circle, OverlayLayout, Rect } from './layout/layout.js';
import type { Contact, Device } from '../core/contact.js';
import type { Answer } from '../core/lane.js';
import { zonesOf } from '../coordinator/lanes/deferred-lane.js';
import type { Zone } from '../coordinator/lanes/deferred-lane.js';
import type { Hub } from '../coordinator/hub.js';
import { measure } from '../platform/measure.js';
import { SafeScreen } from './screen/safe-screen.js';
import { create } from '../elements/base/rg-element.js';
import type { RgControl } from './control/control.js';
import type { RgTouchControls } from './touch-controls.js';

const NO_SCREEN = { width: 0, height: 0, safe: { x: 0, y: 0, width: 0, height: 0 }, scale: 1 };

/** A label that counts down moves nothing, and must not close the sheet. */
const shapeOf = (layout: OverlayLayout): string =>
  JSON.stringify(layout, (key, value: unknown) => key !== 'label' && value);

/** Puts an overlay's controls, zones and fan where the layout says. */
export class Stage {
  readonly screen: SafeScreen;
  /** A toggle whose `checked` is whether the sheet is open. */
  readonly fan = create('rg-control', { part: 'fan', toggle: '' }, '•••');
  layout: OverlayLayout = layOut(NO_SCREEN, [], {});
  readonly #overlay: RgTouchControls;
  readonly #look = new LookZone();
  readonly #zones: [stick: Zone, look: Zone];
  /** The controls that the two zones drive. */
  #owners: (RgControl | undefined)[] = [];
  #base: Circle | undefined;
  #measured = NO_SCREEN;
  #inputs = '';
  #inSheet: RgControl[] = [];

  constructor(overlay: RgTouchControls) {
    const root = overlay.renderRoot;
    const zone = (offer: (contact: Contact) => Answer): Zone => ({
      // A zone's region is its element's parent.
      element: root.appendChild(create('div')).appendChild(create('div')),
      target: { offer },
      accepts: (device) => this.#accepts(device),
    });
    this.#overlay = overlay;
    this.#zones = [
      zone((contact) => this.#offerStick(contact)),
      zone((contact) => (this.#owners[1]?.driver.usable() ? this.#look.offer(contact) : 'pass')),
    ];
    this.screen = new SafeScreen(overlay, root);
    this.fan.live = true;
    this.fan.onFlip = () => this.draw();
    root.append(this.fan, create('slot'));
  }

  #accepts(device: Device): boolean {
    const { show } = this.#overlay;
    return show === 'always' || (show === 'auto' && device === 'touch');
  }

  #first(kind: string): RgControl | undefined {
    return this.#overlay.liveControls.find((control) => control.kind === kind);
  }

  #offerStick(contact: Contact): Answer {
    const control = this.#owners[0]!;
    if (control.mode === 'fixed') {
      const { cx, cy, radius } = this.#base!;
      const [x = NaN, y = NaN] =
        measure(this.#overlay).toLocal(contact.clientX, contact.clientY) ?? [];
      if (!(Math.hypot(x - cx, y - cy) <= radius)) return 'pass';
    }
    const grip = control.driver.stick.direct.offer(contact, control.mode);
    if (typeof grip !== 'object') return grip;
    return {
      ...grip,
      start() {
        // It is the control, not the zone, whose loss ends the contact.
        contact.anchor = control;
        grip.start(contact);
      },
    };
  }

  /** Gives the zones to the live controls. */
  assign(hub: Hub): void {
    const [stick, drag, pinch] = ['stick', 'drag', 'pinch'].map((kind) => this.#first(kind));
    this.#look.use(drag?.driver, pinch?.driver);
    this.#owners = [stick, drag ?? pinch];
    this.#zones.forEach((zone, i) => {
      zone.owner = this.#owners[i];
      zonesOf(hub)[zone.owner ? 'add' : 'delete'](zone);
    });
  }

  leave(hub: Hub): void {
    for (const zone of this.#zones) zonesOf(hub).delete(zone);
  }

  /** Follows the screen. This forces layout. */
  measure(): void {
    const { hub } = this.#overlay;
    if (hub) this.#measured = this.screen.measure(hub);
    if (this.arrange()) this.draw();
  }

  /** Lays out again if the screen or the controls have changed, and says whether they have. */
  arrange(): boolean {
    const buttons = this.#overlay.liveControls
      .filter(({ kind }) => kind === 'button')
      .map(({ name, label, action, priority, size, group }) => {
        return { id: name, label: label || name, action: action || name, priority, size, group };
      });
    const [stick, drag, pinch] = ['stick', 'drag', 'pinch'].map((kind) => this.#first(kind)?.name);
    const inputs = [this.#measured, buttons, { stick, drag, pinch }] as const;
    if (this.#inputs === (this.#inputs = JSON.stringify(inputs))) return false;
    const before = shapeOf(this.layout);
    this.layout = layOut(...inputs);
    if (shapeOf(this.layout) !== before) this.fan.checked = false;
    return true;
  }

  draw(): void {
    const { controls, shown } = this.#overlay;
    const { safe, buttons, fan, stick, drag, pinch } = this.layout;
    const open = this.fan.checked && shown;
    const circles = [...buttons, ...(open && fan ? fan.buttons : [])];
    const wasInSheet = this.#inSheet;
    const hidden: RgControl[] = [];
    this.#inSheet = [];
    this.#base = stick
      ? stickBase(safe, stick.x + stick.width / 2, stick.y + stick.height / 2)
      : undefined;
    [stick, drag ?? pinch].forEach((rect: Rect | null, i) => {
      const { x = 0, y = 0, width = 0, height = 0 } = rect ?? {};
      const { style } = this.#zones[i]!.element.parentElement!;
      style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    });
    for (const control of controls) {
      const named = ({ id }: { id: string }): boolean => control.live && id === control.name;
      const zone = [stick, drag, pinch].find((rect) => rect && named(rect)) ?? undefined;
      const button = shown ? circles.find(named) : undefined;
      // A stick keeps its box while the overlay is hidden, since the first touch measures it.
      const circle = zone === stick ? this.#base : button;
      control.put({ circle, zone, safe, drawn: shown && !!circle });
      if (button && !buttons.includes(button)) this.#inSheet.push(control);
      if (!button && wasInSheet.includes(control)) hidden.push(control);
    }
    this.fan.put({ circle: (shown && fan) || undefined, safe, drawn: shown && !!fan });
    this.#overlay.hub?.router.cancel(
      'hidden',
      ({ owner, virtual, device }) =>
        !virtual &&
        (hidden.includes(owner as RgControl) ||
          (!shown && !this.#accepts(device) && this.#overlay.owns(owner))),
    );
  }
}
