// First: in Node, React Three Fiber `require`s three, which throws unless that has already run.
import 'three';
import './world.js';
import './world-panel.js';

export type {} from './react.js';
export { ConnectWorld } from '../adapters/r3f/connect-world.js';
export type { ConnectWorldProps } from '../adapters/r3f/connect-world.js';
export { WorldPanel } from '../adapters/r3f/world-panel.js';
export type { WorldPanelProps } from '../adapters/r3f/world-panel.js';
