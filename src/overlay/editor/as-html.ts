// "Copy as HTML": the tags that draw an overlay as the player has it, with no profile.
import { ownField } from '../../actions/profile/profile.js';
import { kebabCase } from '../../core/parsers.js';
import type { RgControl } from '../control/control.js';
import { ALL_SETTINGS } from '../control/settings.js';
import { positionText, rounded } from '../layout/editing.js';
import { distance, orientationOf } from '../layout/geometry.js';
import { layOut } from '../layout/layout.js';
import type { Circle, ControlRequest } from '../layout/types.js';
import { LEAST_OPACITY } from '../styles.js';
import { circlesIn } from './session.js';
import type { Session } from './session.js';

type Values = Record<string, unknown>;
type Placing = Partial<Pick<ControlRequest, 'at' | 'size'>>;

/** In px. */
const SAME = 0.1;
const OVERLAY_DEFAULTS: Values = {
  id: '',
  show: 'auto',
  context: 'default',
  fit: '',
  emitTarget: '',
  mouseArea: '',
  pad: 'any',
  storageKey: '',
  subscribedOnly: false,
  fanLabel: 'More',
};

/**
 * Gives a position and a size to the controls of a context that need one to be where they are. The
 * others keep laying themselves out, on any screen.
 */
function placeContext(session: Session, context: string, placings: Map<string, Placing>): void {
  const { overlay, profile, leftHanded } = session;
  const { view } = overlay;
  const { safe } = session.layout;
  const controls = overlay.controls.placedIn(context);
  const layout = view.layOut(controls);
  const wanted = circlesIn({ ...layout, fan: null });
  const pin = (circle: Circle & { id: string }): unknown =>
    placings.set(circle.id, {
      at: positionText(circle, safe, leftHanded),
      size: `${rounded(2 * circle.radius)}px`,
    });
  const isEdited = ({ id }: { id: string }): boolean =>
    !!ownField(profile.controls, id)?.[orientationOf(safe)]?.at;
  wanted.filter(isEdited).forEach(pin);
  // A control that gets a position leaves its slot to the next, which then needs one too.
  for (let round = 0; round < wanted.length; round++) {
    const requests = view.requestsOf(controls).map((it) => ({ ...it, ...placings.get(it.id) }));
    const drawn = circlesIn(layOut(view.screen, requests, { leftHanded }));
    const isAstray = (circle: (typeof wanted)[number]): boolean => {
      const found = drawn.find(({ id }) => id === circle.id);
      return !found || distance(found, circle) + Math.abs(found.radius - circle.radius) > SAME;
    };
    const astray = wanted.filter(isAstray);
    if (!astray.length) return;
    astray.forEach(pin);
  }
}

/** Makes an element in a document that runs nothing, with the values that are not defaults. */
function tagOf(
  page: Document,
  name: string,
  values: Values,
  defaultOf: (key: string) => unknown,
): Element {
  const element = page.createElement(name);
  for (const [key, value] of Object.entries(values)) {
    if (value === (defaultOf(key) ?? '')) continue;
    element.setAttribute(kebabCase(key), value === true ? '' : `${value as string}`);
  }
  return element;
}

const valuesOf = (source: object, keys: string[]): Values =>
  Object.fromEntries(keys.map((key) => [key, (source as Values)[key]]));

function controlTag(page: Document, control: RgControl, placing: Placing | undefined): Element {
  const values = {
    ...valuesOf(control, ['name', ...Object.keys(ALL_SETTINGS), 'hidden']),
    ...valuesOf(control.declared!.settings, ['keys', 'mouse', 'gamepad', 'turbo', 'deadZone']),
    ...placing,
    class: control.className,
    ariaLabel: [control.label, control.name].includes(control.ariaLabel!)
      ? ''
      : (control.ariaLabel ?? ''),
  };
  const usual: Values = { hidden: false, visibility: control.isDpad ? 'always' : undefined };
  const tag = tagOf(page, 'rg-control', values, (key) => usual[key] ?? ALL_SETTINGS[key]?.initial);
  tag.append(...[...control.childNodes].map((node) => page.importNode(node, true)));
  return tag;
}

export function overlayAsHtml(session: Session): string {
  const { overlay, editor, profile, leftHanded } = session;
  const page = overlay.ownerDocument.implementation.createHTMLDocument();
  const controls = overlay.controls.all;
  const placings = new Map<string, Placing>();
  for (const control of controls) {
    if (session.isHidden(control)) placings.set(control.name, { at: 'none' });
  }
  // A control of several contexts has one place, and the context in view decides it.
  for (const context of [...session.contexts, session.context]) {
    placeContext(session, context, placings);
  }
  const { opacity = 1 } = profile;
  const values = {
    ...valuesOf(overlay, Object.keys(OVERLAY_DEFAULTS)),
    leftHanded: leftHanded || '',
    class: overlay.className,
    style: opacity < 1 ? `opacity: ${Math.max(opacity, LEAST_OPACITY)}` : '',
  };
  const tag = tagOf(page, overlay.localName, values, (key) => OVERLAY_DEFAULTS[key]);
  const tags = controls.map((control) => controlTag(page, control, placings.get(control.name)));
  for (const child of [...tags, page.importNode(editor, true)]) {
    child.removeAttribute('open');
    tag.append('\n  ', child);
  }
  tag.append('\n');
  return tag.outerHTML;
}
