// Finds the controls of a document. Ours describe themselves; the page's are read from their markup.
import type { Hub } from '../coordinator/hub.js';
import { CONTROLS, hasClickHandler, isWrapper } from '../coordinator/lanes/interactive.js';
import type { SemanticAction, Semantics } from '../coordinator/semantics.js';
import { childrenOf } from '../platform/accessible-name.js';
import { isReachable, isTextField, pathOf, semanticId } from '../platform/tree.js';

/** A host or a control that the walk has found, whether or not it is shown. */
export interface Entry {
  element: HTMLElement;
  /** What one of our controls says of itself. */
  semantics: Semantics | undefined;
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

/** Whether a role is named by its content, and worked by a press. */
export const isButtonLike = (role: string): boolean =>
  !HOLDS_VALUE.test(role) && !HOLDS_CONTROLS.test(role);

/** `joystick` is not an ARIA role, and marks our sticks alone. */
const givenRole = (element: Element): string | undefined =>
  element.role?.toLowerCase().match(/\b(?!joystick)\S+/)?.[0];

/** The role of one of the page's own controls, or undefined for any other element. */
function nativeRole(element: HTMLElement, wrappers: Set<Element>): string | undefined {
  if (!element.matches(CONTROLS) && (!isWrapper(element) || wrappers.has(element))) return;
  const implicit = IMPLICIT_ROLES.find(([, selector]) => element.matches(selector))?.[0];
  if (!implicit && !hasClickHandler(element) && element.matches(CONTAINERS)) return;
  return givenRole(element) ?? implicit ?? 'generic';
}

/** The author may have made a button of ours a switch or a tab. */
const controlRole = (element: Element, semantics?: Semantics): string | undefined =>
  semantics?.role === 'button' ? (givenRole(element) ?? 'button') : semantics?.role;

function isShown(element: Element, inDisabledHost: boolean, shown?: boolean): boolean {
  if (!(shown ?? element.ariaHidden !== 'true')) return false;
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
    const element = node as HTMLElement;
    const member = hub.members.get(element);
    if (member?.kind === 'inspector') return [];
    const semantics = member?.semantics?.();
    const role = member?.surface
      ? 'group'
      : member?.control
        ? controlRole(element, semantics)
        : nativeRole(element, wrappers);
    const id = semanticId(element);
    const disabled =
      around.disabled || element.matches(':disabled,:state(disabled),[aria-disabled=true i]');
    const absence = member?.kind === 'panel' ? 'in a world panel' : around.absence;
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
    // A host is behind a modal dialog of its own, whose controls are still in it.
    const shown =
      (member?.surface && children.some((child) => !child.absence)) ||
      isShown(element, around.disabled, semantics?.shown);
    const ids = [id, semantics?.alias].filter((text): text is string => !!text);
    return [
      {
        element,
        semantics,
        ids,
        role,
        disabled,
        absence: absence || (shown ? '' : 'hidden'),
        children,
      },
    ];
  }

  const entries = visit(hub.document.documentElement, { disabled: false, absence: '' });
  return { entries, labels };
}

export function actionsOf({ element, semantics, role, disabled }: Entry): SemanticAction[] {
  if (disabled) return [];
  const isField =
    isTextField(element) || element.matches('select,input:is([type=range],[type=color])');
  const actions: SemanticAction[] = [];
  // A combobox of ARIA alone is worked by its clicks.
  if (!isField && (isButtonLike(role) || role === 'combobox')) actions.push('press');
  if (semantics?.setValue ?? (isField && !element.matches('[readonly]'))) actions.push('setValue');
  if (isField || element.tabIndex >= 0 || element.hasAttribute('tabindex')) actions.push('focus');
  return actions;
}
