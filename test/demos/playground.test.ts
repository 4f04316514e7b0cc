import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { outOfView, site } from '../support/site.js';

inEachEngine('the playground', (browser) => {
  const markup = async () => /<rg-joystick.*/.exec(await browser.read('markup.textContent'))![0];
  const focus = (selector: string) =>
    browser.read(`void document.querySelector('${selector}').focus()`);
  const choose = (options: Record<string, string>) =>
    browser.eval((options) => {
      for (const [name, value] of Object.entries(options)) {
        const field = document.querySelector(`form [name=${name}]`) as any;
        field.value = value;
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }
    }, options);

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
    assert.equal(
      await markup(),
      '<rg-joystick id="stick" mode="dynamic" aria-label="Move"></rg-joystick>',
    );
    await browser.mouse.drag(
      await browser.centre('#pad', -120, 0),
      await browser.centre('#pad', -120, -90),
    );
    assert.deepEqual(await browser.read('[valueY.textContent, direction.textContent]'), [
      '1.00',
      'up',
    ]);
    await browser.mouse.up();
    assert.match(await browser.read('events.textContent'), /^rg-end ← /);
  });

  it('writes HTML that makes the same stick, whatever is typed', async () => {
    await focus('[name=name]');
    await browser.eval(() => document.execCommand('insertText', false, '"><b>&amp;'));
    for (const selector of ['[name=disabled]', '[value=pen]']) {
      await focus(selector);
      await browser.keyboard.press(' ');
    }
    const copy = await browser.eval(() => {
      const pasted = document.createElement('div');
      pasted.innerHTML = document.querySelector('code').textContent;
      const { name, disabled, devices } = pasted.querySelector('rg-joystick') as any;
      return [name, disabled, devices];
    });
    assert.deepEqual(copy, ['"><b>&amp;', true, ['touch', 'mouse', 'keyboard']]);
    assert.deepEqual(await browser.read('[stick.name, stick.disabled, stick.devices]'), copy);
    await focus('[type=reset]');
    await browser.keyboard.press('Enter');
    await browser.until(() => !(window as any).stick.disabled);
    assert.equal(await markup(), '<rg-joystick id="stick" aria-label="Move"></rg-joystick>');
  });

  it('is worked by keyboard alone', async () => {
    await browser.keyboard.press('Tab', 'Tab', 'Tab');
    await browser.keyboard.down('ArrowRight');
    await browser.until(() => parseFloat(document.getElementById('rover').style.left) > 20);
    await browser.keyboard.up('ArrowRight');
    await browser.keyboard.press('Tab', 'Tab', 'Enter');
    assert.equal(
      await browser.read('`${getSelection()}`'),
      await browser.read('markup.textContent'),
    );
    assert.equal(await browser.read('document.activeElement.textContent'), 'Copied');
  });

  it('writes a snippet that gives a blank page the same stick', async () => {
    const look = `[getComputedStyle(stick).color, getComputedStyle(pad).backgroundColor,
      stick.offsetWidth, stick.mode, !!document.querySelector(stick.emitTarget)]`;
    await choose({ mode: 'dynamic', emit: 'wasd', 'emit-target': '#pad' });
    const expected = await browser.read(look);
    const blank = await serve('site', {
      '/': `<!doctype html>${await browser.read('markup.textContent')}`,
    });
    await browser.goto(blank);
    assert.deepEqual(await browser.read(look), expected);
    await browser.thumb.drag([100, 100], [200, 100]);
    assert.equal(await browser.read('stick.valueX'), 1);
  });

  it('shows travel beyond the rim', async () => {
    const radii = (count: number) => browser.centre('#stick', 56 * count, 0);
    await browser.thumb.drag('#stick', await radii(1), await radii(3));
    await browser.waitFor('Math.abs(travel.textContent - 3) < 0.02');
  });

  it('keeps Copy in sight on a small laptop, however many options are set', async () => {
    await browser.resize(1366, 650);
    await choose({ mode: 'following', axis: 'x', shape: 'square', name: 'steer '.repeat(40) });
    assert.deepEqual(await outOfView(browser, ['.code button', '[type=reset]', '#stick']), []);
  });
});
