// The sources that a control itself has for its action: its button, its stick, and fingers in its zone.
import { AT_REST, HELD } from '../../actions/model/merge.js';
import type { Reading } from '../../actions/model/merge.js';
import type { Gesture } from '../../controls/look-zone.js';
import type { Cause } from '../../controls/report.js';
import { samePointer } from '../../core/contact.js';
import type { PointerFields } from '../../core/events.js';
import { StickController } from '../../elements/joystick/stick-controller.js';
import { ButtonController } from '../../elements/pressable/button-controller.js';
import { AimingFinger } from './aim.js';
import type { RgControl } from './control.js';

/** With no reading, the source has let go. */
function write(
  control: RgControl,
  source: object,
  reading: Reading | undefined,
  cause: Cause,
  fields: PointerFields,
  isCalledOff = false,
): void {
  const { device, reason } = fields;
  const origin = { source, device, cause, reason: reason || undefined, fields, isCalledOff };
  control.declared?.set(reading, origin);
}

export function createButton(control: RgControl): ButtonController {
  let checkedDrag = '';
  // The drag control may be added later than the button, so only a press shows that a name is wrong.
  const checkDrag = (): void => {
    const { drag, overlay } = control;
    if (!drag || drag === checkedDrag) return;
    checkedDrag = drag;
    const exists = overlay!.controls.all.some(({ name, kind }) => name === drag && kind === 'drag');
    if (!exists) control.warn(`drag must be the name of one drag control, not "${drag}".`);
  };
  /** The fingers on an aim control, by their fields. */
  const fingers = new WeakMap<PointerFields, AimingFinger>();
  const aim = (fields: PointerFields): void => {
    const reading = fingers.get(fields)?.moveTo(fields);
    const { holder } = button.press;
    // Of several fingers, the last to land aims. One that has just lifted has no holder after it.
    if (!reading || (holder && !samePointer(holder, fields))) return;
    if (control.declared?.hasSource(button)) write(control, button, reading, 'move', fields);
  };
  const button: ButtonController = new ButtonController(control, {
    repress: true,
    ready: () => control.isButton && control.ready,
    shown: () => control.view.isDrawnButton,
    pressed: () => control.pressed,
    slidesNear: (contact) => control.overlay!.view.buttons.slidesNear(contact),
    fires: (type) => type === 'rg-click' && control.toggle,
    dispatch: (event) => control.events.queue.send(event),
    changed(cause, fields) {
      if (cause !== 'start') {
        if (cause === 'end') aim(fields);
        return write(control, button, undefined, cause, fields, fingers.get(fields)?.isBack);
      }
      checkDrag();
      const radius = control.kind === 'aim' && control.view.place?.circle?.radius;
      if (radius && !button.press.holder?.virtual)
        fingers.set(fields, new AimingFinger(fields, radius));
      write(control, button, { ...HELD, realKeys: button.heldKeys }, cause, fields);
    },
    // One thumb can fire and aim.
    moved(fields) {
      aim(fields);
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
