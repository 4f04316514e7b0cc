import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { styleOf } from '../../platform/tree.js';
import { branchOf, levelOf } from './stacking.js';

const DIALOGS = 'dialog,:popover-open,[role=dialog],[role=alertdialog]';
/** How a computed colour with no opacity ends. */
const CLEAR = /^rgba\(.*, 0\)$|\/ 0\)$/;

function hasBackground(element: Element): boolean {
  const { backgroundColor, backgroundImage } = styleOf(element);
  const isPainted = !CLEAR.test(backgroundColor) || backgroundImage !== 'none';
  return isPainted && element.checkVisibility({ opacityProperty: true });
}

/**
 * The dialog or banner that is seen above an overlay at a probe, and so keeps a pointer from its
 * buttons and zones. Everything else is beneath it, whatever the browser's hit test says.
 */
export function coverAt(_hub: Hub, overlay: Element, { path }: Probe): Element | undefined {
  const branch = branchOf(path[0], overlay);
  const level = levelOf(overlay);
  const raised = branch.slice(0, branch.findLastIndex((step) => levelOf(step) > level) + 1);
  return branch.find((step) => step.matches(DIALOGS)) ?? raised.find(hasBackground);
}
