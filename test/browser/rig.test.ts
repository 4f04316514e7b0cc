// The other suites trust the rig, so it is checked here on plain HTML.
import {
  captureWarnings,
  centre,
  devtools,
  expect,
  expectErrors,
  finger,
  frames,
  keyboard,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  screenshot,
} from '../support/index.js';

const BOX =
  '<div id="box" style="width: 200px; height: 200px; background: #f00; touch-action: none"></div>';

describe('the test rig', () => {
  for (const pointer of pointers) {
    it(`drags with a trusted ${pointer.type} pointer`, async () => {
      const { box } = await mount(BOX);
      const log = record(box, 'pointerdown pointerup');
      await pointer.drag(box, [120, 110], [150, 130]);
      await pointer.up();
      expect(log.events.map((e) => [e.type, e.isTrusted, e.clientX, e.clientY])).to.eql([
        ['pointerdown', true, 100, 100],
        ['pointerup', true, 150, 130],
      ]);
    });
  }

  it('presses keys', async () => {
    const log = record(window, 'keydown keyup');
    await keyboard.press('w');
    expect(log.events.map((e) => `${e.type} ${e.code}`)).to.eql(['keydown KeyW', 'keyup KeyW']);
  });

  it('reads pixels', async () => {
    const { box } = await mount(BOX);
    const pixel = await screenshot();
    expect([pixel(centre(box)), pixel([400, 100])]).to.eql([
      [255, 0, 0],
      [255, 255, 255],
    ]);
  });

  it('reads what is on the page now, not an earlier frame', async () => {
    const { box } = await mount(BOX);
    box.style.willChange = 'transform';
    for (let turn = 1; turn <= 20; turn++) {
      box.style.translate = `${(turn % 2) * 400}px`;
      expect((await screenshot())(centre(box))).to.eql([255, 0, 0]);
    }
  });

  it('collects expected errors and warnings', async () => {
    const { box } = await mount(BOX);
    const [errors, warnings] = [expectErrors(), captureWarnings()];
    listen(box, 'pointerdown', () => {
      console.warn('careful');
      throw new Error('on purpose');
    });
    await mouse.tap(box);
    expect([errors.map(String), warnings]).to.eql([['Error: on purpose'], ['careful']]);
  });

  needs('touchRadius').it('gives a finger a size', async () => {
    const { box } = await mount(BOX);
    const log = record(box, 'pointerdown');
    await finger().down(box, { radius: 30 });
    expect(log.events[0].width).to.equal(60);
  });

  needs('devtools').describe('through DevTools', () => {
    it('emulates media features and the safe area', async () => {
      const { box } = await mount('<div id="box" style="height: env(safe-area-inset-top)"></div>');
      await devtools('media', { 'forced-colors': 'active' });
      await devtools('safeArea', { top: 44 });
      expect([matchMedia('(forced-colors)').matches, box.offsetHeight]).to.eql([true, 44]);
      await devtools('stopEmulating');
      expect([matchMedia('(forced-colors)').matches, box.offsetHeight]).to.eql([false, 0]);
    });

    it('counts layouts and listeners', async () => {
      const { box } = await mount(BOX);
      const [layouts, listeners] = [await devtools('layoutCount'), await devtools('listenerCount')];
      box.style.width = '10px';
      listen(document, 'click', () => {});
      await frames(2);
      expect(await devtools('layoutCount')).to.equal(layouts + 1);
      expect(await devtools('listenerCount')).to.eql({
        ...listeners,
        document: listeners.document + 1,
      });
    });

    it('collects garbage', async () => {
      const reference = new WeakRef({});
      await devtools('collectGarbage');
      expect(reference.deref()).to.equal(undefined);
    });

    it('reads the accessibility tree', async () => {
      await mount('<button>Jump</button>');
      const nodes = await devtools('accessibilityTree');
      expect(nodes.find((node) => node.role?.value === 'button').name.value).to.equal('Jump');
    });
  });
});
