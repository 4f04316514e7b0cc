// What dist/rg-touch-controls.min.js holds: all that a page needs to add touch to a finished game.
export * from './controls-editor.js';
export * from './coordinator.js';
export * from './touch-controls.js';
