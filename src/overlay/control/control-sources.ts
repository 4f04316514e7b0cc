// The sources that a control itself has for its action: its button, its stick, and fingers in its zone.
import { AT_REST, HELD } from '../../actions/model/merge.js';
import type { Reading } from '../../actions/model/merge.js';
import type { Gesture } from '../../controls/look-zone.js';
import type { Cause } from '../../controls/report.js';
import type { PointerFields } from '../../core/events.js';
import { StickController } from '../../elements/joystick/stick-controller.js';
import { ButtonController } from '../../elements/pressable/button-controller.js';
import type { RgControl } from './control.js';

/** With no reading, the source has let go. */
function write(
  control: RgControl,
  source: object,
  reading: Reading | undefined,
  cause: Cause,
  fields: PointerFields,
): void {
  const { device, reason } = fields;
  control.declared?.set(reading, { source, device, cause, reason: reason || undefined, fields });
}

export function createButton(control: RgControl): ButtonController {
  let checkedDrag = '';
  // The drag control may be added later than the button, so only a press shows that a name is wrong.
  const checkDrag = (): void => {
    const { drag, overlay } = control;
    if (!drag || drag === checkedDrag) return;
    checkedDrag = drag;
    const exists = overlay!.controls.all.some(({ name, kind }) => name === drag && kind === 'drag');
    if (!exists) control.warn(`drag must name one drag control, not "${drag}".`);
  };
  const button: ButtonController = new ButtonController(control, {
    repress: true,
    ready: () => control.kind === 'button' && control.ready,
    shown: () => control.view.isDrawnButton,
    pressed: () => control.pressed,
    slidesNear: (contact) => control.overlay!.view.buttons.slidesNear(contact),
    fires: (type) => type === 'rg-click' && control.toggle,
    dispatch: (event) => control.events.queue.send(event),
    changed(cause, fields) {
      const realKeys = button.heldKeys;
      if (cause === 'start') checkDrag();
      write(control, button, cause === 'start' ? { ...HELD, realKeys } : undefined, cause, fields);
    },
    // One thumb can fire and aim.
    moved(fields) {
      const aimed = control.overlay?.controls.liveNamed(control.drag);
      const { deltaX, deltaY } = fields;
      if (aimed?.kind === 'drag') aimed.gesture.move({ deltaX, deltaY, scale: 1 }, fields);
    },
  });
  return button;
}

export function createStick(control: RgControl): StickController {
  const controller: StickController = new StickController(control, {
    // The player's profile may change the dead zone, so these come from the action.
    options: {
      shape: 'circle',
      latch: 'none',
      holdDelay: 0,
      get axis() {
        return control.declared?.settings.axis ?? 'both';
      },
      get directions() {
        return control.declared?.settings.directions ?? 0;
      },
      get deadZone() {
        return control.declared?.settings.deadZone ?? 0;
      },
    },
    ready: () => control.kind === 'stick' && control.ready,
    mode: () => control.mode,
    region: () => control.view.region,
    pose: (own) => control.view.pose(own),
    fires: (type) => type === 'rg-tap',
    dispatch: (event) => control.events.queue.send(event),
    changed(cause, fields) {
      const { holder, value } = controller.stick;
      write(control, controller, holder && { ...value, held: false }, cause, fields);
    },
  });
  return controller;
}

/** Each finger is a source of its own, which is known by its fields. */
export const createGesture = (control: RgControl): Gesture => ({
  port: control.port,
  touched: (cause, fields) =>
    write(control, fields, cause === 'start' ? AT_REST : undefined, cause, fields),
  move: (step, fields) =>
    control.declared?.move(step, { source: fields, device: fields.device, cause: 'move', fields }),
  tap: (fields) => control.events.tapped(fields),
});
