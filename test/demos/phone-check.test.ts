import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';
import { boxOf, PHONES } from './kit.js';
import { AS_A_PHONE, phoneCheck, TITLES, type CheckName } from './phone-check-kit.js';

const NAMES = Object.keys(TITLES) as CheckName[];
const NEED_TWO_FINGERS: CheckName[] = ['twoThumbs', 'secondFinger'];

inEachEngine(
  'the page for a real phone',
  (browser, engine) => {
    const page = phoneCheck(browser);
    const report = (): Promise<string> => browser.read('report.textContent');

    /** Some browsers play nothing on a machine with no sound card. The check is then right to fail. */
    const canPlaySound = (): Promise<boolean> =>
      browser.eval(() => {
        const audio = new AudioContext();
        const started = audio.resume().then(
          () => true,
          () => false,
        );
        return Promise.race([started, new Promise((resolve) => setTimeout(resolve, 1000, false))]);
      });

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
      await page.load();
      await browser.thumb.tap('#start');
      const verdicts = { PASS: 0, FAIL: 0, SKIP: 0 };
      for (const name of NAMES) {
        await page.reach(name);
        const isSkipped = !browser.can.touch && NEED_TWO_FINGERS.includes(name);
        if (isSkipped) await browser.thumb.tap('#skip');
        else await page.perform(name);
        const { verdict, note } = await page.verdictOf(name);
        const isMute = name === 'sound' && verdict === 'FAIL' && !(await canPlaySound());
        if (!isMute) assert.equal(verdict, isSkipped ? 'SKIP' : 'PASS', `${name}: ${note}`);
        verdicts[verdict]++;
      }

      const text = await report();
      const { PASS, FAIL, SKIP } = verdicts;
      assert.ok(text.includes(`${PASS} passed, ${FAIL} failed, ${SKIP} skipped`), text);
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
      // Firefox would report the refusal as an error of the page.
      if (engine === 'firefox') return;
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
      await browser.waitFor(
        `skip.click(), summary.textContent === '1 passed, 1 failed, 8 skipped'`,
      );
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

    it('skips the fitted game where there is no touch screen', async () => {
      await page.skipTo('sound');
      await browser.read('window.matchMedia = matchMedia.bind(window, "not all"), skip.click()');
      assert.deepEqual(await page.verdictOf('fittedGame'), {
        verdict: 'SKIP',
        note: 'A game is fitted only on a touch screen.',
        devices: [],
      });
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
            assert.deepEqual(
              await outOfView(browser, ['#instruction', '#skip', ...parts]),
              [],
              name,
            );
            const { top } = await boxOf(browser, '#stage');
            for (const part of parts)
              assert.ok((await boxOf(browser, part)).top >= top, `${name}: ${part}`);
          }
          await browser.read('skip.click()');
        }
      });
    }
  },
  AS_A_PHONE,
);
