export type { StickVisibility } from './stick-controller.js';
