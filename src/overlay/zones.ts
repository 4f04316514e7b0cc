import { binds } from '../actions/bindings.js';
import { LookZone } from '../controls/look-zone.js';
import type { Hub } from '../coordinator/hub.js';
import { zonesOf } from '../coordinator/lanes/deferred-lane.js';
import type { Zone } from '../coordinator/lanes/deferred-lane.js';
import type { Probe } from '../coordinator/lanes/probe.js';
import type { Contact, Device } from '../core/contact.js';
import type { Answer } from '../core/lane.js';
import type { Point } from '../core/space.js';
import { create } from '../elements/base/rg-element.js';
import { measure } from '../platform/measure.js';
import type { RgControl } from './control/control.js';
import type { Circle, OverlayLayout, Rect } from './layout/layout.js';
import { coverAt } from './screen/cover.js';

/** What the zones need of their overlay. */
export interface ZoneHost extends Element {
  readonly renderRoot: ShadowRoot;
  readonly show: 'auto' | 'always' | 'never';
}

/** A part of the overlay, and the control that it drives. */
interface Area {
  control: RgControl;
  rect: Rect;
  accepts(device: Device): boolean;
  offer(contact: Contact): Answer;
}

const contains = ({ x, y, width, height }: Rect, [atX, atY]: Point): boolean =>
  atX >= x && atY >= y && atX < x + width && atY < y + height;

/** Puts an overlay's stick and drag zones in the deferred lane. */
export class Zones {
  readonly #overlay: ZoneHost;
  readonly #look = new LookZone();
  readonly #mouseLook = new LookZone();
  /** The inspector draws a zone's region, which is its element's parent. */
  readonly #regions: HTMLElement;
  #zones: Zone[] = [];
  #mouseDrag: RgControl | undefined;

  constructor(overlay: ZoneHost) {
    this.#overlay = overlay;
    this.#regions = overlay.renderRoot.appendChild(create('span'));
  }

  /** Whether a device can start a stick or a drag in its own zone. */
  accepts(device: Device): boolean {
    const { show } = this.#overlay;
    if (device === 'mouse' && this.#mouseDrag) return false;
    return show === 'always' || (show === 'auto' && device === 'touch');
  }

  /** Whether a contact in a zone may go on. */
  keeps({ device, owner }: Contact): boolean {
    return this.accepts(device) || (device === 'mouse' && owner === this.#mouseDrag);
  }

  /** Gives the zones of a layout to the live controls. @param base Where the stick rests. */
  assign(hub: Hub, layout: OverlayLayout, live: RgControl[], base: Circle | undefined): void {
    const [stick, drag, pinch] = [layout.stick, layout.drag, layout.pinch].map((zone) =>
      live.find(({ name }) => name === zone?.id),
    );
    const looker = drag ?? pinch;
    const mouseDrag = live.find(({ driven }) => binds(driven.declared!.bindings.mouse, 'drag'));
    const accepts = (device: Device): boolean => this.accepts(device);
    const areas: Area[] = [];
    this.#mouseDrag = mouseDrag;
    this.#look.use(drag?.driven, pinch?.driven);
    this.#mouseLook.use(mouseDrag?.driven, undefined);
    if (stick) {
      const offer = (contact: Contact): Answer => this.#offerStick(stick, base!, contact);
      areas.push({ control: stick, rect: layout.stick!, accepts, offer });
    }
    if (looker) {
      const rect = layout.drag ?? layout.pinch!;
      areas.push({ control: looker, rect, accepts, offer: (contact) => this.#look.offer(contact) });
    }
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
    const { control, rect } = area;
    const element = create('div');
    const region = this.#regions.appendChild(create('div', {}, element));
    region.style.cssText = `left:${rect.x}px;top:${rect.y}px;width:${rect.width}px;height:${rect.height}px`;
    const zone: Zone = {
      element,
      owner: control,
      whilePaused: control.whilePaused,
      accepts: (device) => area.accepts(device),
      locate: (probe: Probe) =>
        contains(rect, this.#pointOf(probe.pointer))
          ? { cover: coverAt(hub, this.#overlay, probe) }
          : undefined,
      target: { offer: (contact) => (control.driven.ready ? area.offer(contact) : 'pass') },
    };
    zonesOf(hub).add(zone);
    return zone;
  }

  #pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return measure(this.#overlay).toLocal(clientX, clientY) ?? [NaN, NaN];
  }

  #offerStick(control: RgControl, { cx, cy, radius }: Circle, contact: Contact): Answer {
    const [x, y] = this.#pointOf(contact);
    if (control.mode === 'fixed' && !(Math.hypot(x - cx, y - cy) <= radius)) return 'pass';
    const answer = control.driven.stick.stick.offer(contact, control.mode);
    // It is the control, not the zone, whose loss ends the contact.
    return typeof answer === 'object' ? { ...answer, anchor: control } : answer;
  }
}
