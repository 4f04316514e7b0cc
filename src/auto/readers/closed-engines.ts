// Engines whose games need not be read, or cannot be.
import type { Reader } from './reader.js';

const ENGINES = [
  { engine: 'Unity', globals: ['createUnityInstance', 'UnityLoader'], hasUnknownKeys: true },
  { engine: 'Defold', globals: ['EngineLoader', 'GameArchiveLoader'], hasUnknownKeys: true },
  { engine: 'PICO-8', globals: ['p8_update_layout'], hasOwnTouch: true },
  { engine: 'Bitsy', globals: ['startExportedGame'], hasOwnTouch: true },
  { engine: 'PuzzleScript', globals: ['levelEditorOpened'], hasOwnTouch: true },
];

export const readClosedEngine: Reader = ({ notes: { view } }) => {
  const found = ENGINES.find(({ globals }) => globals.some((name) => Object.hasOwn(view, name)));
  return found && { ...found, uses: [] };
};
