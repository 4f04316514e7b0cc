// Holds for every demo, so a new folder in demo/ is tested with no change here.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';

const demos = readdirSync('demo').filter((name) => existsSync(`demo/${name}/index.html`));

const withMockInspector = await serve('site', {
  '/lib/rg-inspector.min.js': `customElements.define('rg-inspector', class extends HTMLElement {})`,
});

const WRONG_ADDRESSES = ['/site/wrong', '/site/docs/wrong.html', '/site/arena/a/b/'];
const notFound = readFileSync('site/404.html', 'utf8');
const withWrongAddresses = await serve(
  '.',
  Object.fromEntries(WRONG_ADDRESSES.map((path) => [path, notFound])),
);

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
  });

  for (const [width, height] of [
    [360, 640],
    [1366, 650],
  ]) {
    it(`has the three ways in on its first screen, at ${width} × ${height}`, async (t) => {
      if (!browser.can.touch) return t.skip('no such window');
      await browser.resize(width, height);
      await browser.goto(site);
      assert.deepEqual(
        await browser.read(
          `[...ways.children].map((link) => [link.firstChild.textContent, link.href])`,
        ),
        [
          ['I have a game', `${site}docs/adding-touch.html`],
          ['I am writing a game', `${site}docs/actions.html`],
          ['I want UI in a 3D scene', `${site}docs/world.html`],
        ],
      );
      assert.deepEqual(await outOfView(browser, ['#ways', '.links']), []);
    });
  }

  it('leads back from a wrong address at any depth, under any path', async () => {
    const top = `${withWrongAddresses}/site/`;
    for (const path of WRONG_ADDRESSES) {
      await browser.goto(withWrongAddresses + path);
      await browser.waitFor(
        `[...document.links].join() === '${[top, `${top}#demos`, `${top}docs/`]}'`,
      );
    }
    assert.deepEqual(await accessibilityFaults(browser), []);
  });

  it('shows the list of demos at the address that each demo links to', async () => {
    for (const name of demos) {
      assert.match(readFileSync(`demo/${name}/index.html`, 'utf8'), /href="\.\.\/#demos"/, name);
    }
    await browser.goto(`${site}#demos`);
    await browser.waitFor('scrollY > 0');
    assert.deepEqual(await outOfView(browser, ['#demos', 'main li']), []);
  });

  it('keeps ?inspect into a demo and back, until it is turned off', async () => {
    const follow = async (selector: string) =>
      browser.goto(await browser.read(`document.querySelector('${selector}').href`));
    await browser.goto(`${withMockInspector}/`);
    await follow('#inspect a');
    await follow('main li a[href*=puzzle]');
    await browser.waitFor(`document.querySelector('rg-inspector')`);
    await follow('header a');
    assert.equal(await browser.read('location.href'), `${withMockInspector}/?inspect#demos`);
    await follow('#inspect a');
    await follow('main li a[href*=puzzle]');
    assert.equal(await browser.read('location.href'), `${withMockInspector}/puzzle/`);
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
