// For tests of pages that have only `rg-auto.min.js`.
import type { Browser } from './e2e.js';

export const AUTO = '<script src="/dist/rg-auto.min.js"></script>';
export const CANVAS = '<canvas id="game" width="640" height="480"></canvas>';
export const OVERLAY = `document.querySelector('rg-touch-controls')`;

export const pageWith = (body: string) => `<!doctype html><head>${AUTO}</head><body>${body}</body>`;

/** The engine, and then each control as its kind (or `menu`) and what it emits. */
export async function detected(browser: Browser) {
  const { engine, controls } = await browser.read('RgControls.detect()');
  return `${engine}: ${controls.map(({ kind, at, emit }) => `${at ?? kind} ${emit}`).join(', ')}`;
}

/** Touches the top edge, as a player would to start, until the overlay is drawn with this control. */
export async function touchUntilShown(browser: Browser, name: string) {
  await browser.finger(1).tap([700, 3]);
  await browser.waitFor(`${OVERLAY}?.shown && document.querySelector('rg-control[name=${name}]')`);
  await browser.frames(3);
}
