import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import type { TemplateResult } from 'lit/html.js';
import type { BindableDevice } from '../../actions/model/bindings.js';
import type { RgControl } from '../control/control.js';
import { usableScale } from '../layout/layout.js';
import type { Circle } from '../layout/types.js';
import { LEAST_OPACITY } from '../styles.js';
import type { Session } from './session.js';
import type { EditorStrings } from './strings.js';

type Content = TemplateResult | (TemplateResult | '')[] | '';
type Range = readonly [min: number, max: number, step: number];

const SIZES: Range = [0.5, 2, 0.05];
const SPEEDS: Range = [0.2, 3, 0.05];
const DEAD_ZONES: Range = [0, 0.6, 0.01];
const TURBO_RATES: Range = [0, 30, 1];
const FRACTIONS: Range = [0, 1, 0.01];

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A range of whole steps shows its number, and any other a percentage. */
function slider(
  label: string,
  [min, max, step]: Range,
  value: number,
  set: (value: number) => void,
): TemplateResult {
  const text = step < 1 ? `${Math.round(value * 100)}%` : `${value}`;
  return html`<label>
    ${label}
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext=${text}
      .value=${live(`${value}`)}
      @input=${(event: Event) => set(inputOf(event).valueAsNumber)}
    />
    <small aria-hidden="true">${text}</small>
  </label>`;
}

const checkbox = (label: string, checked: boolean, set: (value: boolean) => void): TemplateResult =>
  html`<label>
    ${label}
    <input
      type="checkbox"
      .checked=${live(checked)}
      @input=${(event: Event) => set(inputOf(event).checked)}
    />
  </label>`;

function placeFields(session: Session, text: EditorStrings, circle: Circle): Content {
  const { x, y, width, height } = session.layout.safe;
  // The ends of a slider are where the control touches the edges, so that every step moves it.
  const along = (label: string, axis: 'cx' | 'cy', start: number, length: number) => {
    const [first, span] = [start + circle.radius, length - 2 * circle.radius];
    return slider(label, FRACTIONS, (circle[axis] - first) / span || 0, (fraction) =>
      session.move({ ...circle, [axis]: first + fraction * span }),
    );
  };
  return [
    slider(text.controlSize, SIZES, session.scale, (scale) =>
      session.edit([...session.placePath, 'scale'], scale, 1),
    ),
    along(text.across, 'cx', x, width),
    along(text.down, 'cy', y, height),
  ];
}

function actionFields(session: Session, text: EditorStrings, control: RgControl): Content {
  const { actions } = session;
  const { kind, name, emit } = control;
  const declared = control.declared!;
  const { settings, declaration } = declared;
  const setter = (field: string, usual: unknown) => (value: unknown) =>
    session.edit(['actions', actions.set.profileNameOf(declared), field], value, usual);
  const binding = (device: BindableDevice, request: string): TemplateResult => {
    const bound = actions.prompt(name, device) || text.unbound;
    return html`<button class="row" @click=${() => session.rebind(device)}>
      ${text[device]}
      <kbd aria-live="polite">${session.listening === device ? request : bound}</kbd>
    </button>`;
  };
  const { isButton } = control;
  const isSteered = kind === 'stick' || kind === 'drag';
  const looks = kind === 'drag' || emit.includes('mouse-look');
  return [
    looks ? slider(text.lookSpeed, SPEEDS, settings.sensitivity, setter('sensitivity', 1)) : '',
    isSteered ? checkbox(text.invertX, settings.invertX, setter('invertX', false)) : '',
    isSteered ? checkbox(text.invertY, settings.invertY, setter('invertY', false)) : '',
    isButton
      ? slider(text.turbo, TURBO_RATES, settings.turbo, setter('turbo', declaration.turbo))
      : slider(
          text.deadZone,
          DEAD_ZONES,
          settings.deadZone,
          setter('deadZone', declaration.deadZone),
        ),
    binding('keyboard', isButton ? text.pressKey : text.pressKeys),
    binding('gamepad', isButton ? text.pressButton : text.moveStick),
  ];
}

function sharedFields(session: Session, text: EditorStrings, view: Window): Content {
  const { document, navigator } = view;
  const vibrates = session.controls.some(({ haptic }) => haptic);
  const { opacity = 1, scale, vibration = vibrates } = session.profile;
  const { authoredLeftHanded } = session;
  const { leftHanded = authoredLeftHanded } = session.profile;
  const setter = (field: string, usual: unknown) => (value: unknown) =>
    session.edit([field], value, usual);
  const toggleFullscreen = (): Promise<void> =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return [
    slider(text.opacity, [LEAST_OPACITY, 1, 0.05], opacity, setter('opacity', 1)),
    slider(text.size, SIZES, usableScale(scale), setter('scale', 1)),
    checkbox(text.leftHanded, leftHanded, setter('leftHanded', authoredLeftHanded)),
    'vibrate' in navigator
      ? checkbox(text.vibration, vibration, setter('vibration', vibrates))
      : '',
    document.fullscreenEnabled
      ? html`<button aria-pressed=${!!document.fullscreenElement} @click=${toggleFullscreen}>
          ${text.fullscreen}
        </button>`
      : '',
  ];
}

function profileFields(session: Session, text: EditorStrings, root: ParentNode): Content {
  const field = (): HTMLTextAreaElement => root.querySelector('textarea')!;
  const exportProfile = (): void => {
    field().value = JSON.stringify(session.actions.profile);
    field().focus();
    field().select();
  };
  return html`<textarea
      aria-label=${text.profile}
      placeholder=${text.profile}
      spellcheck="false"
    ></textarea>
    <div class="buttons">
      <button @click=${exportProfile}>${text.export}</button>
      <button @click=${() => session.import(field().value)}>${text.import}</button>
    </div>`;
}

function status({ importFault, actions }: Session, text: EditorStrings): string {
  const { profileStatus } = actions;
  if (importFault) return text.notImported.replace('{cause}', () => importFault);
  if (actions.isProfileFull) return text.full;
  if (profileStatus === 'unavailable' || profileStatus === 'refused') return text[profileStatus];
  return importFault === '' ? text.imported : '';
}

/** The editor's form. */
export function panel(
  session: Session,
  text: EditorStrings,
  root: ShadowRoot,
  close: () => void,
): TemplateResult {
  const { controls, selected, circle, undoable } = session;
  const control = controls.find(({ name }) => name === selected);
  const view = root.ownerDocument.defaultView!;
  const undo = (): void => {
    // This button is about to go, and focus must not fall out of the dialog.
    root.querySelector<HTMLElement>('.buttons button')!.focus();
    session.undo();
  };
  const option = (value: string, label: string): TemplateResult =>
    html`<option value=${value} .selected=${value === selected}>${label}</option>`;
  return html`<div class="buttons">
      <button @click=${() => session.replace(null)}>${text.reset}</button>
      ${undoable ? html`<button @click=${undo}>${text.undo}</button>` : ''}
      <button part="done" autofocus @click=${close}>${text.done}</button>
    </div>
    <p role="status">${status(session, text)}</p>
    <div class="fields">
      ${control ? '' : html`<p>${text.help}</p>`}
      <label>
        ${text.control}
        <select
          aria-label=${text.control}
          @input=${(event: Event) => session.select(inputOf(event).value)}
        >
          ${option('', text.choose)}
          ${controls.map(({ name, label }) => option(name, label || name))}
        </select>
      </label>
      ${circle ? placeFields(session, text, circle) : ''}
      ${control ? actionFields(session, text, control) : ''}
      <hr />
      ${sharedFields(session, text, view)}
      <hr />
      ${profileFields(session, text, root)}
    </div>`;
}
