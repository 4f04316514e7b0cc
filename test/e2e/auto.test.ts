import assert from 'node:assert/strict';
import { it } from 'node:test';
import { tapControl } from '../demos/kit.js';
import { AUTO, CANVAS, detected, OVERLAY, pageWith, touchUntilShown } from '../support/auto.js';
import { inEachEngine, serve } from '../support/e2e.js';
import { IS_FITTED } from '../support/fit.js';

const KEYS = `var got = []; addEventListener('keyup', () => {}); addEventListener('keydown', (e) => {
  got.push(e.code); if (e.code === 'ArrowLeft') x--; if (e.code === 'ArrowRight') x++; if (e.code === 'KeyX') x = 0;
}); var x = 0;`;
const FOUND = 'plain: stick arrows, button KeyX';
const game = (more = '') =>
  pageWith(`${CANVAS}<script src="/keys.js"></script><script>${more}</script>`);

const elsewhere = await serve('dist', { '/keys.js': KEYS });
const origin = await serve('.', {
  '/keys.js': KEYS,
  '/late.js': `addEventListener('keydown', (e) => { if (['KeyQ', 'KeyE', 'KeyF', 'KeyG', 'KeyP'].some((code) => code === e.code)) x++ })`,
  '/huge.js': `/*${' '.repeat(8_100_000)}*/ addEventListener('keydown', (e) => e.code === 'KeyH')`,
  '/': game(),
  '/twice': game().replace(AUTO, AUTO + AUTO),
  '/frame': pageWith('<iframe src="/bare" width="660" height="500"></iframe>'),
  '/bare': game().replace(AUTO, ''),
  '/foreign': pageWith(`${CANVAS}<script src="${elsewhere}/keys.js"></script>`),
  '/huge': game() + '<script src="/huge.js"></script>',
  '/traps': game(`var calls = 0; function Event() {} fetch = () => calls++;
    for (const name of ['Phaser', 'gdjs', 'vm', 'Input', 'other']) Object.defineProperty(window, name, { enumerable: true, get: () => calls++ });`),
  '/named': pageWith(
    `${CANVAS}<script>function Input() {} Input.keyMapper = { 88: '<b onclick=x>' }</script>`,
  ),
  '/lock': game(`game.onclick = () => game['request' + 'PointerLock'](); var turned = 0;
    onmousemove = (e) => document.pointerLockElement && (turned += e.movementX);`),
  '/sound': game(`var sound = new AudioContext(), muted = new AudioContext();
    muted.suspend();`),
  '/unlock': game(
    `const unlock = () => {}; for (const type of ['touchstart', 'touchend', 'click']) addEventListener(type, unlock);`,
  ),
  '/one-pointer':
    game(`for (const type of ['mousedown', 'mousemove']) game.addEventListener(type, (e) => e.pageX);
    for (const type of ['touchstart', 'touchend']) game.addEventListener(type, (e) => e.targetTouches[0]);`),
  '/swipes': game(
    `game.ontouchstart = (e) => (x = e.touches[0].clientX); game.ontouchend = () => x++;`,
  ),
  '/buttons': `${game()}<button id="a">Left</button><button id="b">Right</button><script>
    for (const button of [a, b]) for (const type of ['pointerdown', 'pointerup']) button.addEventListener(type, () => x++)</script>`,
  '/clicks': pageWith(
    `<canvas id="game" width="300" height="200"></canvas><script>game.onclick = () => {}</script>`,
  ),
  '/own': `${game()}<rg-touch-controls><rg-control name="mine" emit="KeyZ"></rg-control></rg-touch-controls>`,
});

const REQUESTS = `performance.getEntriesByType('resource').filter((one) => one.initiatorType === 'fetch').length`;

inEachEngine('one tag', (browser, engine) => {
  const byTouch = { skip: engine === 'webkit' && 'no touch' };
  const onPhone = { skip: engine !== 'chromium' && 'no way to be a phone' };
  const open = async (path: string, control: string) => {
    await browser.goto(origin + path);
    await touchUntilShown(browser, control);
  };
  const circles = async () => {
    const { buttons, sticks } = await browser.read(`${OVERLAY}.layout()`);
    return [...buttons, ...sticks].map(({ id, cx, cy, radius }) =>
      [id, ...[cx, cy, radius].map(Math.round)].join(),
    );
  };

  for (const path of ['/', '/twice', '/frame', '/foreign', '/unlock']) {
    it(`finds the keys of ${path}`, async () => {
      await browser.goto(origin + path);
      assert.equal(await detected(browser), FOUND);
      assert.ok((await browser.read(`document.querySelectorAll('rg-touch-controls').length`)) < 2);
    });
  }

  it('stands down for touch controls, and for a game of clicks', async () => {
    for (const path of engine === 'chromium'
      ? ['/swipes', '/buttons', '/clicks']
      : ['/buttons', '/clicks']) {
      await browser.goto(origin + path);
      assert.equal(await detected(browser), 'plain: ', path);
    }
  });

  it('keeps the controls of a game that only takes a finger for its mouse', async () => {
    await browser.goto(`${origin}/one-pointer`);
    assert.equal(
      await detected(browser),
      'plain: stick arrows, drag mouse-point mouse-left, button KeyX',
    );
  });

  it('skips a script that is too large, and says so', async () => {
    await browser.goto(`${origin}/huge`);
    assert.equal(await detected(browser), FOUND);
    assert.match(
      await browser.read('RgControls.detect().then(({ reasons }) => reasons.at(-1))'),
      /huge\.js was skipped/,
    );
  });

  it("sends nothing, and calls none of the game's getters or replacements", async () => {
    await browser.goto(`${origin}/traps`);
    assert.equal(await detected(browser), FOUND);
    assert.deepEqual(await browser.read('[calls, got]'), [0, []]);
  });

  it('keeps the name of an action as text', byTouch, async () => {
    await open('/named', 'KeyX');
    assert.deepEqual(
      await browser.read(
        `((control) => [control.label, !!control.shadowRoot.querySelector('b'), control.children.length])(document.querySelector('rg-control'))`,
      ),
      ['<b onclick=x>', false, 0],
    );
  });

  it("adds nothing to a page's own overlay, and takes its patches off", byTouch, async () => {
    await open('/own', 'mine');
    await browser.waitFor(`/native code/.test(addEventListener)`);
    assert.equal(await browser.read(`document.querySelectorAll('rg-control').length`), 1);
  });

  it(
    'brings look and fire when the game asks for the lock, and grants that request',
    byTouch,
    async () => {
      await open('/lock', 'KeyX');
      await browser.finger(1).tap([200, 100]);
      await browser.waitFor(
        `document.pointerLockElement === game && document.querySelector('[emit=mouse-left]')`,
      );
      await browser.finger(1).drag([450, 150], [520, 150]);
      await browser.waitFor('turned > 0');
    },
  );

  for (const profile of [{}, { leftHanded: true, scale: 1.2 }]) {
    it(
      `moves no control once one is used, with the profile ${JSON.stringify(profile)}`,
      byTouch,
      async (t) => {
        t.after(() => browser.read('localStorage.clear()'));
        await open('/', 'KeyX');
        await browser.read(
          `${OVERLAY}.actions.profile = ${JSON.stringify({ version: 1, ...profile })}`,
        );
        await tapControl(browser, 'KeyX');
        const before = await circles();
        await browser.read(
          `void document.head.append(Object.assign(document.createElement('script'), { src: '/late.js' }))`,
        );
        await browser.waitFor(`document.querySelector('[name=KeyP]')`);
        const after = await circles();
        assert.equal(after.length, before.length + 5);
        assert.deepEqual(
          before.filter((circle) => !after.includes(circle)),
          [],
        );
      },
    );
  }

  it('fits a game on a phone, but not one of clicks that fits already', onPhone, async () => {
    const { page } = browser.raw;
    const desktop = page.viewport();

    await page.setViewport({ width: 844, height: 390, isMobile: true, hasTouch: true });
    await browser.goto(origin);
    await browser.waitFor(IS_FITTED);
    await browser.goto(`${origin}/clicks`);
    await detected(browser);
    assert.equal(await browser.read(`${OVERLAY}.fit`), '');
    await page.setViewport(desktop);
  });

  it(
    'starts held sound at a tap on a control, but not what the game has stopped',
    onPhone,
    async () => {
      await browser.goto(`${origin}/sound`);
      await browser.waitFor(`document.querySelector('[name=KeyX]')`);
      await browser.frames(3);
      assert.equal(await browser.read('sound.state'), 'suspended');
      await tapControl(browser, 'KeyX');
      await browser.waitFor(`sound.state === 'running'`);
      assert.deepEqual(await browser.read('[muted.state, sound instanceof AudioContext]'), [
        'suspended',
        true,
      ]);
    },
  );
});

inEachEngine(
  'one tag, with no touch screen',
  (browser) => {
    it('reads and shows nothing until the first touch', async () => {
      await browser.goto(origin);
      await browser.mouse.tap([100, 100]);
      await browser.keyboard.press('x');
      await browser.frames(20);
      assert.deepEqual(await browser.read(`[${REQUESTS}, ${OVERLAY}]`), [0, null]);
      if (!browser.can.touch) return;
      await touchUntilShown(browser, 'KeyX');
      assert.equal(await browser.read(REQUESTS), 1);
    });
  },
  { hasTouch: false },
);
