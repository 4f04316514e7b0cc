// Makes sure that at least one browser is there for the tests.
import { spawnSync } from 'node:child_process';
import { installedEngines } from './programs.js';

const found = () => installedEngines().length > 0;
const apt = (...args) =>
  spawnSync('apt-get', args, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }).status === 0;

// Root means a container or CI. Anywhere else, installing software is the developer's decision.
if (!found() && process.getuid?.() === 0 && !process.env.NO_BROWSER_INSTALL) {
  console.log('No browser found; trying apt-get install chromium (NO_BROWSER_INSTALL=1 to skip).');
  if (apt('update')) apt('install', '-y', '--no-install-recommends', 'chromium');
}
if (!found()) {
  console.error(`The tests need Chrome, Chromium, Edge or Firefox, and none was found.
Install one (Debian: sudo apt-get install chromium), or set CHROMIUM_BIN or FIREFOX_BIN.`);
  process.exit(1);
}
