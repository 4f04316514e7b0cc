import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';
import { boxOf, PHONES } from './kit.js';
import { phoneCheck, TITLES, type CheckName } from './phone-check-kit.js';

const NAMES = Object.keys(TITLES) as CheckName[];

inEachEngine('the page for a real phone', (browser, engine) => {
  const page = phoneCheck(browser);
  const report = (): Promise<string> => browser.read('report.textContent');

  it('passes each check that is done as it asks, and gives a result to copy', async (t) => {
    if (engine === 'chromium') {
      t.after(() => browser.raw.page.setViewport({ width: 800, height: 600, hasTouch: true }));
      await browser.raw.page.setViewport({
        width: 360,
        height: 640,
        isMobile: true,
        hasTouch: true,
      });
    }
    const skipped: CheckName[] = browser.can.touch ? [] : ['twoThumbs', 'secondFinger'];
    await page.load();
    await browser.thumb.tap('#start');
    for (const name of NAMES) {
      await page.reach(name);
      if (skipped.includes(name)) await browser.thumb.tap('#skip');
      else await page.perform(name);
      const { verdict, note } = await page.verdictOf(name);
      assert.equal(verdict, skipped.includes(name) ? 'SKIP' : 'PASS', `${name}: ${note}`);
    }

    const text = await report();
    assert.ok(
      text.includes(`${10 - skipped.length} passed, 0 failed, ${skipped.length} skipped`),
      text,
    );
    assert.ok(text.includes(`Input: ${browser.thumb.type}\n`), text);
    assert.ok(text.includes(await browser.read('navigator.userAgent')), text);
    await browser.thumb.tap('.code button');
    await browser.waitFor('String(getSelection()) === report.textContent');
    assert.deepEqual(await accessibilityFaults(browser), []);

    const requests = `performance.getEntriesByType('resource').map(({ name }) => name)`;
    const isOwnFile = (name: string) => name.startsWith(site) && /\.(js|css|svg)$/.test(name);
    assert.deepEqual(
      (await browser.read(requests)).filter((name) => !isOwnFile(name)),
      [],
    );
    assert.equal(
      await browser.read(`fetch(location).then(() => 'sent', () => 'refused')`),
      'refused',
    );
  });

  it("takes the person's word for a failure, outlasts a reload, and repeats what did not pass", async () => {
    await page.skipTo('zoneTap');
    await page.perform('zoneTap');
    await page.reach('twoThumbs');
    await browser.thumb.tap('#broken');
    await page.reach('secondFinger');
    await browser.read('void setTimeout(() => location.reload())');
    const isReloaded = () =>
      browser.waitFor(`!window.lastPressMs && /^3 of/.test(window.title?.textContent)`);
    await isReloaded().catch(isReloaded);
    for (const name of NAMES.slice(2)) {
      await page.reach(name);
      await browser.read('skip.click()');
    }
    await browser.waitFor(`summary.textContent === '1 passed, 1 failed, 8 skipped'`);
    assert.match(await report(), /^FAIL Two thumbs: The person said that it does not work\.$/m);
    await browser.read('retry.click()');
    await page.reach('twoThumbs');
  });

  it('asks again, and judges nothing, if the finger had lifted before the interruption', async () => {
    await page.skipTo('switchingApps');
    await browser.thumb.tap('[name=jump]');
    await browser.blurAndRefocus();
    await browser.waitFor(`instruction.textContent.startsWith('Try again')`);
  });

  if (engine !== 'chromium') return;
  for (const [width, height] of [...PHONES, [320, 480]]) {
    it(`keeps what it asks for in sight, and clear of the controls, at ${width} × ${height}`, async () => {
      await browser.resize(width, height);
      await page.skipTo('zoneTap');
      for (const name of NAMES) {
        await page.reach(name);
        if (name !== 'fittedGame') {
          const parts =
            await browser.read(`[...stage.querySelectorAll('.target, rg-control:not([kind=drag])')]
            .map((part) => part.matches('.target') ? '.target' : '[name=' + part.name + ']')`);
          assert.deepEqual(await outOfView(browser, ['#instruction', '#skip', ...parts]), [], name);
          const { top } = await boxOf(browser, '#stage');
          for (const part of parts)
            assert.ok((await boxOf(browser, part)).top >= top, `${name}: ${part}`);
        }
        await browser.read('skip.click()');
      }
    });
  }
});
