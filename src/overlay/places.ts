// Between an overlay's controls and the pure layout: what they ask for, and what each gets.
import type { RgControl } from './control/control.js';
import type { Place } from './control/control-view.js';
import { EDITOR_BUTTON } from './layout/layout.js';
import { nearestClear } from './layout/nearest-clear.js';
import type { Circle, ControlRequest, OverlayLayout } from './layout/types.js';

/** The room that a drag's hint needs, and where in its zone's height it would best be. */
const HINT_RADIUS = 40;
const HINT_HEIGHT = 0.36;

export function requestOf(control: RgControl): ControlRequest {
  const { name, label, action, priority, size, group, isDpad } = control;
  const kind = control.kind === 'aim' ? 'button' : control.kind;
  const named = { id: name, label: label || name, action: action || name };
  return { ...named, kind, priority, size, group, at: control.usableAt, dpad: isDpad };
}

/** The editor's button comes after the author's own `menu` buttons. */
export const editorRequest = (label: string): ControlRequest => ({
  id: EDITOR_BUTTON,
  kind: 'button',
  label,
  action: '',
  priority: Number.MAX_SAFE_INTEGER,
  size: 'small',
  group: '',
  at: 'menu',
});

function dragHint({ drag, buttons, sticks, fan }: OverlayLayout): Circle | undefined {
  const { x, y, width, height } = drag!;
  const wanted = { cx: x + width / 2, cy: y + height * HINT_HEIGHT, radius: HINT_RADIUS };
  const folding = fan ? [fan, ...(fan.open ? fan.buttons : [])] : [];
  return nearestClear(wanted, [...buttons, ...sticks, ...folding], drag!);
}

/** What a layout has for each name. A button of a closed sheet has nothing. */
export function placesIn(layout: OverlayLayout): Map<string, Partial<Place>> {
  const { buttons, fan, sticks, drag, pinch } = layout;
  const places = new Map<string, Partial<Place>>();
  for (const button of [...buttons, ...(fan?.open ? fan.buttons : [])]) {
    places.set(button.id, { circle: button });
  }
  for (const stick of sticks) places.set(stick.id, { circle: stick, zone: stick, hint: stick });
  if (drag) places.set(drag.id, { zone: drag, hint: dragHint(layout) });
  if (pinch) places.set(pinch.id, { zone: pinch });
  return places;
}
