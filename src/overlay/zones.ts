import { binds } from '../actions/model/bindings.js';
import { LookZone } from '../controls/look-zone.js';
import type { Hub } from '../coordinator/hub.js';
import { zonesOf } from '../coordinator/lanes/deferred-lane.js';
import type { Zone } from '../coordinator/lanes/deferred-lane.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import { handToDeferred } from '../coordinator/pointers/hand-over.js';
import type { Contact, Device } from '../core/contact.js';
import type { Answer } from '../core/lane.js';
import type { Point } from '../core/space.js';
import { create } from '../elements/base/rg-element.js';
import { measure } from '../platform/measure.js';
import type { RgControl } from './control/control.js';
import { isInRect } from './layout/geometry.js';
import type { OverlayLayout, Rect, StickLayout, ZoneLayout } from './layout/types.js';
import { rectStyle } from './plain-button.js';
import { coverAt } from './screen/cover.js';
import type { RgTouchControls } from './touch-controls.js';

/** A part of the overlay, and the control that it drives. */
interface Area {
  control: RgControl;
  rect: Rect;
  /** Whether a point is in it, if that is not just whether it is in `rect`. */
  includes?: (point: Point) => boolean;
  /** See `Zone.isLast`. */
  isLast?: boolean;
  accepts(device: Device): boolean;
  offer(contact: Contact): Answer;
}

const ringAt = (sticks: readonly StickLayout[], [x, y]: Point): StickLayout | undefined =>
  sticks.find(({ cx, cy, radius }) => Math.hypot(x - cx, y - cy) <= radius);

/** Puts an overlay's stick and drag zones in the deferred lane. */
export class Zones {
  readonly #overlay: RgTouchControls;
  readonly #look = new LookZone();
  readonly #mouseLook = new LookZone();
  /** The inspector draws a zone's region, which is its element's parent. */
  readonly #regions: HTMLElement;
  #zones: Zone[] = [];
  #mouseDrag: RgControl | undefined;

  constructor(overlay: RgTouchControls) {
    this.#overlay = overlay;
    this.#regions = overlay.renderRoot.appendChild(create('span'));
  }

  /** Whether a device can start a stick or a drag in its own zone. */
  accepts(device: Device): boolean {
    const { show } = this.#overlay;
    if (device === 'mouse' && this.#mouseDrag) return false;
    return show === 'always' || (show === 'auto' && device === 'touch');
  }

  isMouseDrag({ device, owner }: Contact): boolean {
    return device === 'mouse' && owner === this.#mouseDrag;
  }

  /** Whether a contact in a zone may go on. */
  keeps(contact: Contact): boolean {
    return this.accepts(contact.device) || this.isMouseDrag(contact);
  }

  /** Gives the zones of a layout to the live controls. Of two that overlap, the first is asked first. */
  assign(hub: Hub, layout: OverlayLayout, live: RgControl[]): void {
    const { sticks } = layout;
    const controlOf = (zone: ZoneLayout | null): RgControl | undefined =>
      live.find(({ name }) => name === zone?.id);
    const [drag, pinch] = [controlOf(layout.drag), controlOf(layout.pinch)];
    const looker = drag ?? pinch;
    const mouseDrag = live.find(({ declared }) => binds(declared!.bindings.mouse, 'drag'));
    const stickAreas = sticks.map((stick) => this.#stickArea(controlOf(stick)!, stick, sticks));
    const areas = stickAreas.toReversed();
    this.#mouseDrag = mouseDrag;
    this.#look.use(drag?.gesture, pinch?.gesture);
    this.#mouseLook.use(mouseDrag?.gesture, undefined);
    if (looker) areas.push(...this.#lookAreas(hub, looker, pinch, layout, stickAreas));
    if (mouseDrag) {
      areas.push({
        control: mouseDrag,
        rect: { x: 0, y: 0, width: layout.width, height: layout.height },
        accepts: (device) => device === 'mouse',
        offer: (contact) => this.#mouseLook.offer(contact),
      });
    }
    this.clear(hub);
    this.#zones = areas.map((area) => this.#add(hub, area));
  }

  clear(hub: Hub): void {
    for (const zone of this.#zones.splice(0)) zonesOf(hub).delete(zone);
    this.#regions.replaceChildren();
  }

  #add(hub: Hub, area: Area): Zone {
    const { control, rect, includes = (point) => isInRect(rect, point) } = area;
    const element = create('div');
    const region = this.#regions.appendChild(create('div', {}, element));
    region.style.cssText = rectStyle(rect);
    const zone: Zone = {
      element,
      owner: control,
      whilePaused: control.whilePaused,
      isLast: area.isLast,
      accepts: (device) => area.accepts(device),
      locate: (probe: Probe) =>
        includes(this.#pointOf(probe.pointer))
          ? { cover: coverAt(hub, this.#overlay, probe) }
          : undefined,
      target: { offer: (contact) => (control.ready ? area.offer(contact) : 'pass') },
    };
    zonesOf(hub).add(zone);
    return zone;
  }

  #pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return measure(this.#overlay).toLocal(clientX, clientY) ?? [NaN, NaN];
  }

  /** All of a stick's ring starts it, in its zone or not. A fixed stick has nothing else. */
  #stickArea(control: RgControl, stick: StickLayout, sticks: readonly StickLayout[]): Area {
    return {
      control,
      rect: stick,
      includes: (point) => {
        const ring = ringAt(sticks, point);
        return ring ? ring === stick : control.mode !== 'fixed' && isInRect(stick, point);
      },
      accepts: (device) => this.accepts(device),
      offer: (contact) => {
        const answer = control.stick.offer(contact);
        // It is the control, not the zone, whose loss ends the contact.
        return typeof answer === 'object' ? { ...answer, anchor: control } : answer;
      },
    };
  }

  /** The drag zone, and with a pinch the rest of the screen, where its other finger may be. */
  #lookAreas(
    hub: Hub,
    looker: RgControl,
    pinch: RgControl | undefined,
    layout: OverlayLayout,
    sticks: readonly Area[],
  ): Area[] {
    const look = this.#look;
    const { safe } = layout;
    const rect = layout.drag ?? layout.pinch!;
    const landingOf = ({ downX, downY }: Contact): Point =>
      this.#pointOf({ clientX: downX, clientY: downY });
    const isSticks = (point: Point): boolean => sticks.some((stick) => stick.includes!(point));
    const isSpare = (point: Point): boolean =>
      isInRect(safe, point) && !isInRect(rect, point) && !isSticks(point);
    const isPagesFinger = (other: Contact): boolean =>
      other.device === 'touch' && !other.lane && !other.virtual && isSpare(landingOf(other));

    const offer = (contact: Contact): Answer => {
      const grip = look.offer(contact, !isSticks(landingOf(contact)));
      if (typeof grip !== 'object') return grip;
      const start = (): void => {
        grip.start(contact);
        const first = look.loneFinger === contact && hub.router.contacts.findLast(isPagesFinger);
        if (first) look.whileJoining(() => handToDeferred(hub, first));
      };
      return { ...grip, start };
    };
    const dragArea = { control: looker, rect, accepts: this.accepts.bind(this), offer };
    if (!pinch) return [dragArea];

    const hasPartner = (): boolean =>
      !!look.loneFinger && isInRect(rect, landingOf(look.loneFinger));
    const spareArea: Area = {
      control: pinch,
      rect: safe,
      isLast: true,
      includes: (point) => isSpare(point) && hasPartner(),
      accepts: (device) => device === 'touch' && this.accepts(device),
      offer: (contact) => look.offer(contact),
    };
    return [dragArea, spareArea];
  }
}
