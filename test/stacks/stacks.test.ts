// Takes the packed library as a new user would. It needs the registry, so it is not part of `npm test`.
import { after, before, describe } from 'node:test';
import '../rig/ensure-browser.js';
import { check } from './checkers.js';
import { drive } from './frameworks.js';
import { hydrate } from './hydration.js';
import { play } from './r3f.js';
import { install, remove } from './workspace.js';

const MODES = ['development', 'production'];

before(install);
after(remove);

describe('plain TypeScript', () => check('plain'));

for (const framework of ['react', 'vue', 'svelte', 'angular']) {
  describe(framework, () => {
    check(framework);
    for (const mode of MODES) drive(framework, mode);
  });
}

describe('React Three Fiber', () => {
  check('r3f');
  for (const mode of MODES) play(mode);
});

describe('server rendering', () => {
  check('hydration');
  for (const mode of MODES) hydrate(mode);
});
