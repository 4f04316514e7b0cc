import type { Hub } from '../coordinator/hub.js';
import type { SemanticNode } from '../coordinator/semantics.js';
import { labelOf } from '../platform/accessible-name.js';
import { actionsOf, isButtonLike, survey } from './semantic-tree.js';
import type { Entry } from './semantic-tree.js';

function valueOf({ element, semantics, role }: Entry): string | null {
  const input = element as HTMLInputElement;
  if (semantics?.value !== undefined) return semantics.value;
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
    const { element, semantics, ids, role, disabled } = entry;
    const children = entry.children.flatMap(describe);
    if (entry.absence) return children;
    const { x, y, width, height } = (semantics?.box ?? element).getBoundingClientRect();
    const name = labelOf(hub.members.closedRoots, element, isButtonLike(role), labels.get(element));
    const label = name || (semantics?.label ?? '');
    const bounds = { x, y, width, height };
    const value = valueOf(entry);
    const actions = actionsOf(entry);
    return [{ id: ids[0] ?? '', role, label, bounds, disabled, value, actions, children }];
  }

  return entries.flatMap(describe);
}
