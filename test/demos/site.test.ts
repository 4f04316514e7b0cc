// Holds for every demo, so a new folder in demo/ is tested with no change here.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';

const demos = readdirSync('demo').filter((name) => existsSync(`demo/${name}/index.html`));

const withMockInspector = await serve('site', {
  '/lib/rg-inspector.min.js': `customElements.define('rg-inspector', class extends HTMLElement {})`,
});

inEachEngine('the demo site', (browser) => {
  it('links to every demo from its index', async () => {
    await browser.goto(site);
    const links = await browser.eval(() =>
      [...document.querySelectorAll('main li a')].map((link: any) => link.href),
    );
    assert.deepEqual(
      links,
      demos.map((name) => `${site}${name}/`),
    );
  });

  it('has a working stick on its index', async () => {
    await browser.goto(site);
    await browser.mouse.drag('rg-joystick', await browser.centre('rg-joystick', 90, 0));
    assert.match(
      await browser.eval(() => document.querySelector('.reading').textContent),
      /x 1\.00/,
    );
  });

  it('offers the package, the script to paste and the docs from its index', async () => {
    await browser.goto(site);
    const [, tarball] = /^npm install (\S+)$/.exec(
      await browser.read('install.querySelector("code").textContent'),
    )!;
    const [, script] = /src="(.+?)"/.exec(
      await browser.read('paste.querySelector("pre").textContent'),
    )!;
    const download = await browser.read('paste.querySelector("[download]").href');
    assert.ok(download.endsWith(`/${script}`));
    for (const address of [tarball, download]) assert.ok((await fetch(address)).ok, address);
    assert.equal(await browser.read('document.querySelector("nav a").href'), `${site}docs/`);
  });

  it('adds the inspector to a demo only when the address asks for it', async () => {
    const defined = () => !!document.querySelector('rg-inspector:defined');
    await browser.goto(`${withMockInspector}/arena/?inspect`);
    await browser.until(defined);
    await browser.goto(`${withMockInspector}/arena/`);
    assert.equal(await browser.eval(defined), false);
  });

  for (const path of ['', ...demos.map((name) => `${name}/`)]) {
    it(`loads /${path} from the site alone, passes axe-core, and fits 320 px`, async () => {
      await browser.goto(site + path);
      await browser.frames(2);
      const loaded = await browser.eval(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name, responseStatus }: any) => ({ name, responseStatus })),
      );
      assert.deepEqual(
        loaded.filter(
          ({ name, responseStatus }) => !name.startsWith(site) || responseStatus >= 400,
        ),
        [],
      );
      assert.ok(
        loaded.some(({ name }) => name.endsWith('/shared/inspect.js')),
        'no inspect.js',
      );
      assert.deepEqual(await accessibilityFaults(browser), []);
      if (!browser.can.touch) return;
      await browser.resize(320, 480);
      await browser.waitFor('document.documentElement.scrollWidth <= 320');
    });
  }
});
