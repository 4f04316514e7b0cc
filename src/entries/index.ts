export * from './coordinator.js';
export * from './interface-host.js';
export * from './scene.js';
export * from './world.js';
export * from './world-panel.js';
export * from './joystick.js';
export * from './pressable.js';
export * from './touch-controls.js';
