// For tests of the demos, which load the built site.
import { readFileSync } from 'node:fs';
import { serve, type Browser } from './e2e.js';

/** The address of the site's index. It is not at the root, since the site must work under any path. */
export const site = `${await serve('.')}/site/`;

const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** What axe-core finds wrong with the current page, one line for each element. */
export async function accessibilityFaults(browser: Browser): Promise<string[]> {
  await browser.eval(`() => { ${axe}\n }`);
  return browser.eval(async () => {
    const { violations } = await (window as any).axe.run();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });
}

/** Which of the elements that the selectors name are not wholly on screen, above `floor` if given. */
export const outOfView = (browser: Browser, selectors: string[], floor?: string) =>
  browser.eval(
    (selectors: string[], floor: string | null) => {
      const boxOf = (selector: string) => document.querySelector(selector)!.getBoundingClientRect();
      const lowest = floor ? boxOf(floor).top : innerHeight;
      return selectors.filter((selector) => {
        const { left, top, right, bottom, height } = boxOf(selector);
        return !height || left < 0 || top < 0 || right > innerWidth || bottom > lowest;
      });
    },
    selectors,
    floor ?? null,
  );

/** The editor ignores a tap for 500 ms after one in the same place has opened or closed a view. */
export async function pastDoubleTap(browser: Browser) {
  await browser.waitFor(`performance.now() > ${await browser.read('performance.now()')} + 500`);
}
