// The controls of a document as data. Elements are told apart by what they have, never by their
// class, since they may come from another copy of the library.
import { childrenOf, labelOf } from '../platform/accessible-name.js';
import type { Hub } from '../coordinator/hub.js';
import { CONTROLS, isWrapper } from '../coordinator/lanes/interactive.js';
import type { SemanticAction, SemanticNode } from '../coordinator/semantics.js';
import { isReachable, isTextField, PANEL, pathOf, semanticId } from '../platform/tree.js';

/** What our controls have, besides what any element has. */
export interface Control extends HTMLElement {
  setValue?(value: string): boolean;
  valueX?: number;
  valueY?: number;
  /** The rest are an overlay control's. */
  kind?: string;
  name?: string;
  label?: string;
  overlay?: { show: string };
  driver?: { usable(): boolean };
}

/** A host or a control that the walk has found, whether or not it is shown. */
export interface Entry {
  element: Control;
  /** The first is its id. `perform` also knows it by the others. */
  ids: string[];
  role: string;
  disabled: boolean;
  /** Why it is left out of a snapshot, if it is. */
  absence: '' | 'hidden' | 'in a world panel';
  children: Entry[];
}

type Surroundings = Pick<Entry, 'disabled' | 'absence'>;

/** The first that matches counts. */
const IMPLICIT_ROLES = Object.entries({
  link: 'a[href]',
  checkbox: 'input[type=checkbox]',
  radio: 'input[type=radio]',
  slider: 'input[type=range]',
  spinbutton: 'input[type=number]',
  searchbox: 'input[type=search]',
  button:
    'button,summary,input:is([type=button],[type=submit],[type=reset],[type=image],[type=file])',
  listbox: 'select:is([multiple],[size]:not([size="1"]))',
  combobox: 'select,input[list]',
  textbox: 'input,textarea,[contenteditable]:not([contenteditable=false i])',
});
/** These take a Down only so that nothing beneath them does, or on behalf of another element. */
const CONTAINERS = 'label,dialog,[popover],[data-hit-test]:not([role],[onclick],[tabindex])';
const HOLDS_VALUE = /^(joystick|slider|spinbutton|scrollbar|(text|search|list|combo)box)$/;
const HOLDS_CONTROLS = /^(group|menu|menubar|tree)$/;

/** The role of a host or a control, or undefined for any other element. */
function roleOf(hub: Hub, element: Control, wrappers: Set<Element>): string | undefined {
  const member = hub.members.get(element);
  // `joystick` is not an ARIA role, and marks our sticks alone.
  const given = element.role?.toLowerCase().match(/\b(?!joystick)\S+/)?.[0];
  if (member?.surface) return 'group';
  if (member?.control) {
    const { kind = element.setValue ? 'stick' : 'button' } = element;
    return kind === 'stick' ? 'joystick' : kind === 'button' ? (given ?? kind) : undefined;
  }
  if (!element.matches(CONTROLS) && (!isWrapper(element) || wrappers.has(element))) return;
  const implicit = IMPLICIT_ROLES.find(([, selector]) => element.matches(selector))?.[0];
  if (!implicit && !element.onclick && element.matches(CONTAINERS)) return;
  return given ?? implicit ?? 'generic';
}

function isShown(element: Control, role: string, inDisabledHost: boolean): boolean {
  // The overlay's stick is hidden from screen readers, but is there for as long as it has a zone.
  if (element.kind && role === 'joystick') {
    if (!element.offsetWidth || element.overlay?.show === 'never') return false;
  } else if (element.ariaHidden === 'true') return false;
  // A disabled host makes its content inert, but still shows it.
  return inDisabledHost
    ? element.checkVisibility({ visibilityProperty: true })
    : isReachable(element);
}

/** Walks the rendered tree once. It gathers `<label>`s too, as `input.labels` searches the page. */
export function survey(hub: Hub): { entries: Entry[]; labels: Map<Element, Element[]> } {
  const labels = new Map<Element, Element[]>();
  const wrappers = new Set(
    [...hub.members].flatMap(([element, { wrappable }]) => (wrappable ? pathOf(element) : [])),
  );

  function visit(node: Node, around: Surroundings): Entry[] {
    if (node.nodeType !== 1) return [];
    const element = node as Control;
    const member = hub.members.get(element);
    if (member?.kind === 'inspector') return [];
    const role = roleOf(hub, element, wrappers);
    const id = semanticId(element);
    const disabled =
      around.disabled || element.matches(':disabled,:state(disabled),[aria-disabled=true i]');
    const absence = element.localName === PANEL ? 'in a world panel' : around.absence;
    const inside: Surroundings = {
      disabled: member?.surface ? disabled : around.disabled,
      absence: absence || (element.ariaHidden === 'true' ? 'hidden' : ''),
    };
    const labelled = element.localName === 'label' && (node as HTMLLabelElement).control;
    if (labelled) labels.set(labelled, [...(labels.get(labelled) ?? []), element]);
    // A stick's two sliders are the stick.
    const nodes = role === 'joystick' ? [] : childrenOf(hub.members.closedRoots, element);
    const children = nodes.flatMap((child) => visit(child, inside));

    if (!role) {
      // Another library's button is a native one in a shadow root, and the id is on its host.
      const [only, second] = children;
      const wraps = only && !second && only.element.getRootNode() === element.shadowRoot;
      if (id && wraps && !member) only.ids.push(id);
      return children;
    }
    // The overlay's fan is its only control without a name, and is in its shadow root.
    const fan = element.kind && element.matches('[part=fan]');
    const name = fan
      ? `${semanticId((element.getRootNode() as ShadowRoot).host) || 'rg'}-fan`
      : member && element.kind && element.name;
    // A host is behind a modal dialog of its own, whose controls are still in it.
    const shown =
      (member?.surface && children.some((child) => !child.absence)) ||
      isShown(element, role, around.disabled);
    const ids = [id, name].filter((text): text is string => !!text);
    return [
      { element, ids, role, disabled, absence: absence || (shown ? '' : 'hidden'), children },
    ];
  }

  const entries = visit(hub.document.documentElement, { disabled: false, absence: '' });
  return { entries, labels };
}

export function actionsOf({ element, role, disabled }: Entry): SemanticAction[] {
  const field =
    isTextField(element) || element.matches('select,input:is([type=range],[type=color])');
  const able = {
    press: !field && !HOLDS_VALUE.test(role) && !HOLDS_CONTROLS.test(role),
    setValue: role === 'joystick' || (field && !element.matches('[readonly]')),
    focus: field || element.tabIndex >= 0 || element.hasAttribute('tabindex'),
  };
  // A widget of ARIA alone is worked by its clicks.
  able.press ||= role === 'combobox' && !field;
  return (Object.keys(able) as SemanticAction[]).filter((action) => able[action] && !disabled);
}

function valueOf({ element, role }: Entry): string | null {
  const input = element as HTMLInputElement;
  if (role === 'joystick') return `${element.valueX},${element.valueY}`;
  // A password that the user has revealed is a text field, and says what it is in this attribute.
  if (element.matches('input:is([type=password],[autocomplete*=password i])')) return null;
  if (element.matches('input:is([type=checkbox],[type=radio])')) {
    return input.indeterminate ? 'mixed' : `${input.checked}`;
  }
  if (role !== 'button' && element.matches('input,select,textarea')) return input.value;
  if (role === 'textbox') return element.innerText;
  const { ariaPressed, ariaChecked, ariaSelected, ariaValueNow, ariaExpanded } = element;
  return ariaPressed ?? ariaChecked ?? ariaSelected ?? ariaValueNow ?? ariaExpanded;
}

export function snapshot(hub: Hub): SemanticNode[] {
  const { entries, labels } = survey(hub);

  function describe(entry: Entry): SemanticNode[] {
    const { element, ids, role, disabled } = entry;
    const children = entry.children.flatMap(describe);
    if (entry.absence) return children;
    const base = role === 'joystick' && element.shadowRoot!.querySelector('[part=base]');
    const { x, y, width, height } = (base || element).getBoundingClientRect();
    const fromContent = !HOLDS_VALUE.test(role) && !HOLDS_CONTROLS.test(role);
    const label =
      labelOf(hub.members.closedRoots, element, fromContent, labels.get(element)) ||
      (base && (element.label || element.name)) ||
      '';
    const bounds = { x, y, width, height };
    const [value, actions] = [valueOf(entry), actionsOf(entry)];
    return [{ id: ids[0] ?? '', role, label, bounds, disabled, value, actions, children }];
  }

  return entries.flatMap(describe);
}
