// What dist/rg-touch-controls.min.js holds: all that a page needs to add touch to a finished game.
export * from './coordinator.js';
export * from './touch-controls.js';
// Last, so that the overlay is defined even on a page that refuses Lit's Trusted Types policy.
export * from './controls-editor.js';
