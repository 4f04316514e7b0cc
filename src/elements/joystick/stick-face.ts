export { StickView as StickFace } from './stick-view.js';
