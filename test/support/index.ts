// Everything that a test in test/browser needs, in one import.
export { expect } from '@open-wc/testing';
export * from './fixture.js';
export * from './input.js';
export * from './record.js';
export * from './spy.js';
export * from './wait.js';
