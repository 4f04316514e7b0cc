import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';
import { outOfView, site } from '../support/site.js';
import { boxOf, overlap, PHONES } from './kit.js';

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

  const snippet = (): Promise<string> => browser.read('markup.textContent');

  /** Does as the playground says, on a server that has nothing else and names no charset. */
  async function pasteIntoPage(...snippets: string[]) {
    const { href, textContent } = await browser.eval(() => {
      const { href, textContent } = document.querySelector('a[download]') as HTMLAnchorElement;
      return { href, textContent };
    });
    const body = `<!doctype html>${snippets.join('\n')}`;
    const origin = await serve('demo/shared', {
      '/': { body, headers: { 'content-type': 'text/html' } },
      [`/${textContent}`]: await (await fetch(href)).text(),
    });
    await browser.goto(origin);
  }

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
    assert.equal(await markup(), '<rg-joystick mode="dynamic" aria-label="Move"></rg-joystick>');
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
    assert.equal(await markup(), '<rg-joystick aria-label="Move"></rg-joystick>');
  });

  it('is worked by keyboard alone', async () => {
    await browser.keyboard.press('Tab', 'Tab', 'Tab');
    await browser.keyboard.down('ArrowRight');
    await browser.until(() => parseFloat(document.getElementById('rover').style.left) > 20);
    await browser.keyboard.up('ArrowRight');
    await browser.keyboard.press('Tab', 'Tab', 'Tab', 'Enter');
    assert.equal(
      await browser.read('`${getSelection()}`'),
      await browser.read('markup.textContent'),
    );
    assert.equal(await browser.read('document.activeElement.textContent'), 'Copied');
  });

  it('writes a snippet that gives a blank page the same stick, with the script that it links to', async () => {
    const look = `[...document.querySelectorAll('rg-joystick')].map((stick) => [
      getComputedStyle(stick).color, getComputedStyle(stick.parentNode).backgroundColor,
      stick.offsetWidth, stick.mode, !!document.querySelector(stick.emitTarget)])`;
    await choose({ mode: 'dynamic', emit: 'wasd', 'emit-target': '.stick-area' });
    const expected = await browser.read(look);
    await pasteIntoPage(await snippet());
    assert.deepEqual(await browser.read(look), expected);
    await browser.thumb.drag([100, 100], [200, 100]);
    assert.equal(await browser.read('document.querySelector("rg-joystick").valueX'), 1);
    const elsewhere = `performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith(origin))`;
    assert.deepEqual(await browser.read(elsewhere), []);
  });

  it('writes snippets that work side by side, the same one twice too', async () => {
    const plain = await snippet();
    await choose({ axis: 'y' });
    await pasteIntoPage(plain, plain, await snippet(), '<style>body { display: flex }</style>');
    await browser.read(
      'window.logged = [], void (console.log = (...values) => logged.push(values))',
    );
    for (const [index, value] of [
      [1, [1, 0]],
      [2, [-1, 0]],
      [3, [0, 1]],
    ] as const) {
      const stick = `div:nth-of-type(${index}) rg-joystick`;
      await browser.mouse.drag(stick, await browser.centre(stick, 60 * value[0], -60 * value[1]));
      assert.deepEqual(await browser.read('logged.splice(0)'), [value]);
      await browser.mouse.up();
      assert.deepEqual(await browser.read('logged.splice(0)'), [[0, 0]]);
    }
  });

  it('writes labels that read the same in a page with no charset', async () => {
    const label = 'Größe 移動 🐸';
    await choose({ 'aria-label': label });
    assert.match(await snippet(), /^[\n -~]+$/);
    await pasteIntoPage(await snippet());
    assert.equal(await browser.read('document.querySelector("rg-joystick").ariaLabel'), label);
  });

  for (const [width, height] of [[844, 390], ...PHONES]) {
    it(`has nothing over its code at ${width} × ${height}`, async (t) => {
      if (!browser.can.touch) return t.skip('no phone');
      await browser.resize(width, height);
      await browser.read(`document.querySelector('.code').scrollIntoView()`);
      const [code, bench] = [await boxOf(browser, '.code'), await boxOf(browser, '.bench')];
      assert.equal(overlap(code, bench), false);
      assert.ok(code.top > -1 && code.top < height - 150);
    });
  }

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
