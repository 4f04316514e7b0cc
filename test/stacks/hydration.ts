// A page that React renders on a server, and hydrates before or after the tags are defined.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, beforeEach, describe, it } from 'node:test';
import { serve } from '../support/e2e.js';
import { useBrowser } from './page.js';
import { build, folderOf, run } from './workspace.js';

export function hydrate(mode: string) {
  describe(`the ${mode} build`, () => {
    let origin: string;
    before(async () => {
      run(folderOf('hydration'), 'vite build --ssr server.tsx --outDir dist/server');
      const markup = run(folderOf('hydration'), 'node dist/server/server.js').trim();
      const site = build('hydration', mode);
      const shell = readFileSync(join(site, 'index.html'), 'utf8');
      origin = await serve(site, { '/': shell.replace('<div id="app">', (tag) => tag + markup) });
    });
    const { browser, complaints, shows } = useBrowser();
    beforeEach(() => browser.goto(origin));

    const define = () => browser.eval(() => window.define());
    async function hydrate(quiet: boolean) {
      await browser.eval((quiet) => window.hydrate(quiet), quiet);
      await browser.until(() => document.title === 'hydrated');
      await browser.frames(2);
    }
    async function works() {
      await browser.finger().drag('rg-joystick', await browser.centre('rg-joystick', 20, -42));
      await shows('0.50');
      assert.equal(await browser.eval(() => document.querySelector('#small').knobRatio), 0.3);
      assert.equal(await browser.eval(() => document.querySelector('rg-pressable').role), 'button');
    }

    it('hydrates in silence, and works, when the tags are defined afterwards', async () => {
      await hydrate(false);
      await define();
      await works();
    });

    it('hydrates in silence, and works, when the tags are defined first', async () => {
      await define();
      await hydrate(mode === 'development');
      await works();
    });

    if (mode === 'development') {
      it('without suppressHydrationWarning, only reports the attributes that we add', async () => {
        await define();
        await hydrate(false);
        const differences = complaints
          .splice(0)
          .join()
          .matchAll(/^[-+] {2,}([\w-]+)=/gm);
        const names = new Set([...differences].map(([, name]) => name.replace(/^aria-.*/, 'aria')));
        assert.deepEqual(names, new Set(['role', 'tabindex', 'aria', 'data-rg-set', 'slot']));
        await works();
      });
    }

    it('moves nothing when the tags are defined', async () => {
      // A panel in a world and an overlay's control are not drawn until they are placed.
      const boxes = () =>
        browser.eval(() =>
          [
            ...document.querySelectorAll('#app :not(rg-world rg-world-panel, rg-control, [slot])'),
          ].map((element) => [element.localName, element.getBoundingClientRect().toJSON()]),
        );
      const undefinedBoxes = await boxes();
      await define();
      await browser.frames(2);
      assert.deepEqual(await boxes(), undefinedBoxes);
    });
  });
}
