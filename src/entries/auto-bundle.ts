// What dist/rg-auto.min.js holds: the overlay and its editor, and what works out a game's controls.
import { AutoControls } from '../auto/auto-controls.js';
import type { Guess } from '../auto/choose/choose-controls.js';

export * from './touch-bundle.js';

/** A page that has the script twice gets one set of controls. */
const SHARED = Symbol.for('rg-controls auto');
const page = globalThis as { [SHARED]?: AutoControls };
if (globalThis.document) page[SHARED] ??= new AutoControls();

/** Reads the game, on any device, and says what controls it gets and why. */
export const detect = (): Promise<Guess> => page[SHARED]!.detect();
