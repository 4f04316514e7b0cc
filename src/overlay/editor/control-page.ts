// The settings of the selected control.
import { html } from 'lit/html.js';
import type { BindableDevice } from '../../actions/model/bindings.js';
import type { RgControl } from '../control/control.js';
import { bindingTexts, rebind, requestFor, setActionField } from './action-edits.js';
import { button, percents, stepper, toggle } from './fields.js';
import type { Content } from './fields.js';
import { SIZES } from './general-page.js';
import { nudgeSelected, removeKey, selectedScale, setHidden, sizeSelected } from './place-edits.js';
import type { Session } from './session.js';
import { fill, titleOf } from './strings.js';

const SPEEDS = [...percents(20, 150, 10), ...percents(175, 300, 25)];
const DEAD_ZONES = percents(0, 60, 5);
const TURBO_RATES = [0, 2, 4, 6, 8, 10, 15, 20, 30];
/** How many pixels an arrow on the page moves a control. */
const NUDGE = 16;

export const controlSize = (session: Session, caption?: string): Content =>
  stepper(session, {
    label: session.text.controlSize,
    caption,
    steps: SIZES,
    value: selectedScale(session),
    set: (scale) => sizeSelected(session, scale),
  });

/** "Hide" or "Show" for a control of the author's, and "Remove" for one that the player has added. */
export function presenceButton(session: Session, control: RgControl): Content {
  const { text, overlay, view } = session;
  const isHidden = session.isHidden(control);
  if (!isHidden && overlay.view.addedKeys.has(control)) {
    return button(text.remove, () => removeKey(session, control));
  }
  const flip = (): void => {
    setHidden(session, control, !isHidden);
    session.show(view, view === 'stage' ? '' : control.name);
  };
  if (control.at === 'none') return '';
  return button(isHidden ? fill(text.show, { name: titleOf(control) }) : text.hide, flip);
}

function arrows(session: Session): Content {
  const { text } = session;
  const arrow = (label: string, sign: string, x: number, y: number): Content =>
    html`<button aria-label=${label} @click=${() => nudgeSelected(session, x * NUDGE, y * NUDGE)}>
      ${sign}
    </button>`;
  return html`<div class="buttons" dir="ltr">
    <div class="buttons" role="group" aria-label=${text.across}>
      ${arrow(text.moveLeft, '←', -1, 0)}${arrow(text.moveRight, '→', 1, 0)}
    </div>
    <div class="buttons" role="group" aria-label=${text.down}>
      ${arrow(text.moveUp, '↑', 0, -1)}${arrow(text.moveDown, '↓', 0, 1)}
    </div>
  </div>`;
}

/** Sets a field, or removes it if the value is what it would be anyway. */
const setter =
  (session: Session, usual: unknown, ...field: string[]) =>
  (value: unknown): void =>
    setActionField(session, field, value === usual ? undefined : value);

function buttonFields(session: Session, control: RgControl): Content {
  const { text } = session;
  const { settings, declaration } = control.declared!;
  const { latch, turbo } = settings;
  const mayLatch = control.kind === 'button' && !control.toggle;
  if (control.opensKeyboard) return '';
  return [
    mayLatch ? toggle(text.latch, latch, () => setter(session, false, 'latch')(!latch)) : '',
    stepper(session, {
      label: text.turbo,
      steps: [...TURBO_RATES, declaration.turbo],
      value: turbo,
      shown: turbo ? `${turbo}` : text.off,
      set: setter(session, declaration.turbo, 'turbo'),
    }),
  ];
}

/** Look speed and inversion are for the device that the player is using. */
function steeringFields(session: Session, { declared, kind, emit }: RgControl): Content {
  const { text } = session;
  const { device } = session.actions;
  const { settings, declaration } = declared!;
  const look = declared!.lookOn(device);
  const setLook = (field: keyof typeof look) =>
    setter(session, settings[field], 'on', device, field);
  const inversion = (field: 'invertX' | 'invertY'): Content =>
    toggle(text[field], look[field], () => setLook(field)(!look[field]));
  const speed = stepper(session, {
    label: text.lookSpeed,
    steps: SPEEDS,
    value: look.sensitivity,
    set: setLook('sensitivity'),
  });
  return [
    kind === 'drag' || emit.includes('mouse-look') ? speed : '',
    stepper(session, {
      label: text.deadZone,
      steps: [...DEAD_ZONES, declaration.deadZone],
      value: settings.deadZone,
      set: setter(session, declaration.deadZone, 'deadZone'),
    }),
    kind === 'pinch' ? '' : [inversion('invertX'), inversion('invertY')],
  ];
}

function bindingRows(session: Session, control: RgControl, device: BindableDevice): Content {
  const { text, listening } = session;
  const texts = bindingTexts(session, control, device);
  return (texts.length ? texts : [text.unbound]).map((bound, index) => {
    const id = `${device}-${index}`;
    const label = index ? `${text[device]} ${index + 1}` : text[device];
    const isWaiting = listening?.device === device && listening.index === index;
    return html`<div class="binding">
      <button class="row" aria-describedby=${id} @click=${() => rebind(session, device, index)}>
        ${label}
      </button>
      <kbd id=${id} class=${isWaiting ? 'waiting' : ''} aria-live="polite"
        >${isWaiting ? text[requestFor(control, device)] : bound}</kbd
      >
    </div>`;
  });
}

export const controlPage = (session: Session, control: RgControl): Content => [
  session.circle ? [controlSize(session), arrows(session)] : '',
  control.isButton ? buttonFields(session, control) : steeringFields(session, control),
  bindingRows(session, control, 'keyboard'),
  bindingRows(session, control, 'gamepad'),
  presenceButton(session, control),
];
