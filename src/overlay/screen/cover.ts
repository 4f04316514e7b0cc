import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { DIALOGS, hasBackground, levelOf } from '../../game/banners.js';
import { branchOf } from './stacking.js';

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
