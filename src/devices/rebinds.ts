import { sharedPart } from '../coordinator/hub.js';

/** The rebinds that are waiting for an input. While there is one, menus do nothing on any device. */
export const rebindsOf = sharedPart('rebinds', () => new Set<object>());
