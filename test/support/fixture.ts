// Gives each test a clean page, and fails it if the page had an error that it did not expect.
import { hubOf } from '../../src/coordinator/hub.js';
import { getCoordinator } from '../../src/entries/coordinator.js';
import { input } from './input.js';
import { frames } from './wait.js';

let cleanups: (() => unknown)[] = [];
let errors: unknown[] = [];
let errorsExpected = false;

/** Runs `cleanup` after the current test; the latest runs first. */
export const afterTest = (cleanup: () => unknown) => void cleanups.unshift(cleanup);

/**
 * Puts HTML in a positioned box that fills the 800 × 600 viewport, and waits until it is drawn.
 * Returns that box as `root`, and every element that has an id under that id.
 */
export async function mount(html: string): Promise<Record<string, any>> {
  const root = document.createElement('div');
  root.style.cssText = 'position: relative; height: 100vh';
  root.innerHTML = html;
  document.body.append(root);
  afterTest(() => root.remove());
  await frames();
  const named = [...root.querySelectorAll('[id]')].map((element) => [element.id, element]);
  return { root, ...Object.fromEntries(named) };
}

/** `addEventListener` until the end of the test. */
export function listen(
  target: EventTarget,
  type: string,
  listener: (event: any) => void,
  options?: AddEventListenerOptions,
) {
  target.addEventListener(type, listener, options);
  afterTest(() => target.removeEventListener(type, listener, options));
}

/** Allows uncaught errors in this test, and returns the list that they are added to. */
export function expectErrors() {
  errorsExpected = true;
  // In Chromium the runner hears of an error before we do, and would log it.
  const { error } = console;
  console.error = () => {};
  afterTest(() => (console.error = error));
  return errors;
}

/** Silences `console.warn` in this test, and returns the list that its messages are added to. */
export function captureWarnings() {
  const { warn } = console;
  const messages: string[] = [];
  console.warn = (...parts) => messages.push(parts.join(' '));
  afterTest(() => (console.warn = warn));
  return messages;
}

// Mocha's own handler would abandon the test in mid-gesture, while its input goes on arriving.
function collect(event: ErrorEvent | PromiseRejectionEvent) {
  errors.push('reason' in event ? event.reason : (event.error ?? event.message));
  event.stopImmediatePropagation();
  event.preventDefault();
}
addEventListener('error', (event) => event instanceof ErrorEvent && collect(event), true);
addEventListener('unhandledrejection', collect, true);

document.body.style.margin = '0';

afterEach(async function () {
  await input('reset');
  // WebKit's page never gets the focus back from a frame that is removed while it has it.
  window.focus();
  for (const cleanup of cleanups) await cleanup();
  // An emitted key outlasts its control, and would go up during the next test.
  getCoordinator().cancelAll();
  // One that has just gone up would make the next test's down wait.
  hubOf(document).parts.delete('input queue');
  getCoordinator().paused = false;
  getSelection()?.removeAllRanges();
  scrollTo(0, 0);
  const unexpected = errorsExpected ? [] : errors;
  [cleanups, errors, errorsExpected] = [[], [], false];
  // Throwing from a hook would skip the rest of the file.
  if (unexpected.length)
    this.test.error(
      new Error(
        `Uncaught in the page: ${unexpected.map((error: any) => `${error}\n${error?.stack}`).join('\n')}`,
      ),
    );
});
