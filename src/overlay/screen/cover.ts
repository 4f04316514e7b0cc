import type { Hub } from '../../coordinator/hub.js';
import type { Probe } from '../../coordinator/lanes/probe.js';
import { isInside, styleOf } from '../../platform/tree.js';

/** The overlay's own `z-index`, where it is fixed to the screen. */
const OVERLAY_Z_INDEX = 1000;

function isAboveOverlay(element: Element): boolean {
  const { zIndex, backgroundColor } = styleOf(element);
  const isBanner = +zIndex > OVERLAY_Z_INDEX && backgroundColor !== 'rgba(0, 0, 0, 0)';
  return isBanner || element.matches('dialog,:popover-open');
}

/**
 * What is seen above an overlay at a probe, and so keeps a pointer from its buttons and zones.
 * Everything else is beneath it, whatever the browser's hit test says.
 */
export function coverAt(_hub: Hub, overlay: Element, { path }: Probe): Element | undefined {
  return path.find((element) => !isInside(overlay, element) && isAboveOverlay(element));
}
