import { chooseControls } from '../../../src/auto/choose/choose-controls.js';
import type { Evidence } from '../../../src/auto/evidence.js';

/** Each control as its kind (or `menu`) and what it emits. */
export const controlsFor = (evidence: Partial<Evidence>) =>
  chooseControls({ engine: 'plain', uses: [], ...evidence }).controls.map(
    ({ kind, at, emit, axis }) => `${at ?? kind} ${emit}${axis ? ` on ${axis}` : ''}`,
  );
