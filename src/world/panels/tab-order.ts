// Nothing says when the page's CSS turns a panel away, so we look as Tab is pressed.
import { sharedPart } from '../../coordinator/hub.js';
import type { Hub } from '../../coordinator/hub.js';
import { centreOf, measure } from '../../platform/measure.js';
import { PANEL } from '../../platform/tree.js';
import type { RgWorldPanel } from './world-panel.js';

/** Focus has moved within this many ms of the key, though not always in the same task. */
const FOCUS_TIME = 100;

function isTurnedAway(panel: RgWorldPanel): boolean {
  const { toLocal } = measure(panel);
  const [x, y] = centreOf(panel);
  const [centre, right, below] = [toLocal(x, y), toLocal(x + 1, y), toLocal(x, y + 1)];
  if (!centre || !right || !below) return false;
  const winding =
    (right[0] - centre[0]) * (below[1] - centre[1]) -
    (right[1] - centre[1]) * (below[0] - centre[0]);
  if (winding >= 0) return false;
  // A panel that is only mirrored reads backwards too, but is drawn, and so can be hit.
  panel.setState('_probed', true);
  const drawn = (panel.getRootNode() as Document).elementsFromPoint(x, y).includes(panel);
  panel.setState('_probed', false);
  return !drawn;
}

function listenForTab(hub: Hub): void {
  let skipped: RgWorldPanel[] = [];
  let timer: ReturnType<typeof setTimeout>;
  const restore = (): void => {
    clearTimeout(timer);
    for (const panel of skipped.splice(0)) panel.setState('_skipped', false);
  };
  const skip = ({ key }: KeyboardEvent): void => {
    if (key !== 'Tab') return;
    restore();
    skipped = ([...hub.members.keys()] as RgWorldPanel[]).filter(
      (panel) =>
        panel.localName === PANEL && !panel.placement && !panel.doubleSided && isTurnedAway(panel),
    );
    for (const panel of skipped) panel.setState('_skipped', true);
    if (skipped[0]) timer = setTimeout(restore, FOCUS_TIME);
  };
  hub.listeners.whileActive((listen) => listen(hub.view, 'keydown', skip));
}

/** Keeps Tab out of panels that are outside a world, and face away. */
export const skipTurnedPanels = sharedPart('turned panels', listenForTab);
