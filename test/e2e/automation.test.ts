// Runs the Playwright code of docs/automation.md.
import assert from 'node:assert/strict';
import { after, before, beforeEach, describe, it } from 'node:test';
import { chromium, type Browser, type Page } from 'playwright-core';
import { chosenEngines, find } from '../rig/programs.js';
import { serve } from '../support/e2e.js';

declare const RgControls: any;

const GAME = `<script src="rg-controls.min.js"></script>
<rg-interface-host>
  <rg-joystick id="move" aria-label="Move"></rg-joystick>
  <rg-pressable id="jump">Jump</rg-pressable>
  <p role="status" id="doing">standing</p>
</rg-interface-host>
<script>
  move.addEventListener('rg-change', (event) => {
    doing.textContent = event.direction ? 'walking ' + event.direction : 'standing';
  });
  jump.addEventListener('rg-press', () => (doing.textContent = 'jumping'));
</script>
`;
const FRENCH = `<div lang="fr">
  <rg-joystick aria-label="Marcher" x-label="Gauche et droite" y-label="Haut et bas"></rg-joystick>
  <rg-touch-controls fan-label="Autres actions">
    <rg-control name="jump" label="Sauter"></rg-control>
  </rg-touch-controls>
</div>
`;
const origin = await serve('dist', {
  '/': `<!doctype html>${GAME}`,
  '/french': `<!doctype html><script src="rg-controls.min.js"></script>${FRENCH}`,
});

describe('Playwright', { skip: !chosenEngines().includes('chromium') }, () => {
  let browser: Browser;
  let page: Page;

  before(async () => {
    browser = await chromium.launch({ executablePath: find('CHROMIUM_BIN') });
    page = await browser.newPage();
  });
  beforeEach(() => page.goto(origin));
  after(() => browser?.close());

  it('plays a game by role', async () => {
    const status = page.getByRole('status');

    await page.getByRole('button', { name: 'Jump' }).click();
    assert.equal(await status.textContent(), 'jumping');

    const stick = page.getByRole('group', { name: 'Move' });
    await stick.focus();
    await page.keyboard.down('ArrowLeft');
    assert.equal(await status.textContent(), 'walking left');
    await page.keyboard.up('ArrowLeft');

    await stick.getByRole('slider', { name: 'Up and down' }).fill('0.5');
    assert.equal(await status.textContent(), 'walking up');
  });

  it('plays a game by perform', async () => {
    const perform = (request) =>
      page.evaluate((request) => RgControls.getCoordinator().perform(request), request);

    await perform({ id: 'jump', action: 'press' });
    assert.equal(await page.getByRole('status').textContent(), 'jumping');

    await perform({ id: 'move', action: 'setValue', value: '1,0' });
    assert.equal(await page.getByRole('status').textContent(), 'walking right');

    const [host] = await page.evaluate(() => RgControls.getCoordinator().snapshot());
    assert.equal(host.children[0].value, '1,0');

    await perform({ id: 'move', action: 'setValue', value: '0,0' });
    assert.equal(await page.getByRole('status').textContent(), 'standing');
  });

  it('drags a stick by its bounding box', async () => {
    const { x, y, width, height } = await page.getByRole('group', { name: 'Move' }).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height);
    assert.equal(await page.getByRole('status').textContent(), 'walking down');
    await page.mouse.up();
  });

  it('hears no English on a page that has replaced every string', async () => {
    await page.goto(`${origin}/french`);
    await page.evaluate(() => {
      const overlay = document.querySelector<any>('rg-touch-controls');
      overlay.show = 'always';
      for (let i = 0; i < 20; i++) overlay.add({ name: `${i}`, priority: 99 });
    });
    const names = (await page.locator('body').ariaSnapshot()).match(/(?<=\w ")[^"\d]+(?=")/g);
    assert.deepEqual(names.sort(), [
      'Autres actions',
      'Gauche et droite',
      'Haut et bas',
      'Marcher',
      'Sauter',
    ]);
  });
});
