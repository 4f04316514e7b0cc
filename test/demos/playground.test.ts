import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { site } from '../support/site.js';

inEachEngine('the playground', (browser, engine) => {
  const read = (source: string) => browser.eval(`() => (${source})`);
  const markup = async () => (await read('markup.textContent')).replace(/\s+/g, ' ');
  const focus = (selector: string) => read(`void document.querySelector('${selector}').focus()`);

  beforeEach(() => browser.goto(`${site}playground/`));

  it('has a field for every setting of the stick, which starts at its default', async () => {
    const wrong = await browser.eval(() => {
      const Stick = customElements.get('rg-joystick') as any;
      const stick = new Stick();
      const data = new FormData(document.forms[0]);
      return [...Stick.elementProperties].flatMap(([property, { attribute }]) => {
        if (!attribute) return [];
        const field = document.querySelector(`form [name=${attribute}]`) as any;
        const shown = data.getAll(attribute).join() || field?.placeholder || '';
        return field && shown === `${stick[property] === false ? '' : stick[property]}`
          ? []
          : attribute;
      });
    });
    assert.deepEqual(wrong, []);
  });

  it('applies an option at once, and shows the values and the events', async () => {
    await focus('[name=mode]');
    await browser.keyboard.press('ArrowDown');
    assert.equal(await markup(), '<rg-joystick mode="dynamic" aria-label="Move" ></rg-joystick>');
    await browser.mouse.drag(
      await browser.centre('#pad', -120, 0),
      await browser.centre('#pad', -120, -90),
    );
    assert.deepEqual(await read('[valueY.textContent, direction.textContent]'), ['1.00', 'up']);
    await browser.mouse.up();
    assert.match(await read('events.textContent'), /^rg-end ← /);
  });

  it('writes HTML that makes the same stick, whatever is typed', async () => {
    await focus('[name=name]');
    await browser.eval(() => document.execCommand('insertText', false, '"><b>&amp;'));
    for (const selector of ['[name=disabled]', '[value=pen]']) {
      await focus(selector);
      await browser.keyboard.press(' ');
    }
    const copy = await browser.eval(() => {
      document.body.insertAdjacentHTML('beforeend', document.querySelector('code').textContent);
      const { name, disabled, devices } = document.body.lastElementChild as any;
      return [name, disabled, devices];
    });
    assert.deepEqual(copy, ['"><b>&amp;', true, ['touch', 'mouse', 'keyboard']]);
    assert.deepEqual(await read('[stick.name, stick.disabled, stick.devices]'), copy);
    await focus('[type=reset]');
    await browser.keyboard.press('Enter');
    await browser.until(() => !(window as any).stick.disabled);
    assert.equal(await markup(), '<rg-joystick aria-label="Move"></rg-joystick>');
  });

  it('is worked by keyboard alone', async () => {
    await browser.keyboard.press('Tab', 'Tab');
    await browser.keyboard.down('ArrowRight');
    await browser.until(() => parseFloat(document.getElementById('rover').style.left) > 20);
    await browser.keyboard.up('ArrowRight');
    await browser.keyboard.press('Tab', 'Enter');
    await browser.until(() => !!document.getElementById('copied').textContent);
    assert.equal(await read('`${getSelection()}`'), await read('markup.textContent'));
    if (engine === 'chromium') assert.equal(await read('copied.textContent'), 'Copied.');
  });
});
