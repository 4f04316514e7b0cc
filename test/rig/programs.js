// Finds the browsers: by environment variable, else on PATH or in the usual install locations.
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

export const engines = ['chromium', 'firefox', 'webkit'];

const windows = (path) =>
  ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((root) => process.env[root])
    .map((root) => join(process.env[root], path));

/** For each environment variable: names to look for on PATH, and absolute paths. */
const PROGRAMS = {
  CHROMIUM_BIN: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ...windows('Google/Chrome/Application/chrome.exe'),
    ...windows('Microsoft/Edge/Application/msedge.exe'),
  ],
  FIREFOX_BIN: [
    'firefox-esr',
    'firefox',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...windows('Mozilla Firefox/firefox.exe'),
  ],
  WEBKIT_DRIVER_BIN: ['WebKitWebDriver'],
  XVFB_BIN: ['Xvfb'],
};

function locate(variable) {
  if (process.env[variable]) return process.env[variable];
  const dirs = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return PROGRAMS[variable]
    .flatMap((name) => (isAbsolute(name) ? name : dirs.map((dir) => join(dir, name))))
    .find(existsSync);
}

export function find(variable) {
  const found = locate(variable);
  if (!found) throw new Error(`${PROGRAMS[variable][0]} not found; install it or set ${variable}`);
  return found;
}

/** The engines whose programs are on this machine. */
export function installedEngines() {
  const needs = {
    chromium: ['CHROMIUM_BIN'],
    firefox: ['FIREFOX_BIN'],
    webkit: ['WEBKIT_DRIVER_BIN', 'XVFB_BIN'],
  };
  return engines.filter((engine) => needs[engine].every(locate));
}

/** The engines to test in: those that ENGINES lists, else the first that is installed. */
export function chosenEngines() {
  const chosen =
    process.env.ENGINES?.toLowerCase().match(/[^\s,]+/g) ?? installedEngines().slice(0, 1);
  const unknown = chosen.find((engine) => !engines.includes(engine));
  if (unknown) throw new Error(`ENGINES names "${unknown}"; choose from ${engines.join(', ')}`);
  return chosen;
}
