import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';

inEachEngine('the robot page', (browser) => {
  // In the page, `rover` is the robot, and `heard` lists the commands that it has received.
  const HALT = { speed: 0, turn: 0 };

  /** Timers fire in order, so any that was set before this one, for no longer, has had its turn. */
  const outlastHoldDelay = () =>
    browser.read('new Promise((resolve) => setTimeout(resolve, drive.holdDelay + 50, 0))');

  async function push(pointer, stick: string, dx: number, dy: number) {
    await pointer.down(`#${stick}`);
    await browser.waitFor(`${stick}.active`);
    await pointer.move(await browser.centre(`#${stick}`, dx, dy));
  }

  beforeEach(async () => {
    await browser.goto(`${site}robot/`);
    await browser.eval(`async () => {
      const { rover } = await import('${site}robot/main.js');
      const receive = rover.receive.bind(rover);
      Object.assign(window, { rover, heard: [] });
      rover.receive = (command) => receive(command, heard.push(command));
    }`);
  });

  it('repeats its command under a still pointer, and ends with one stop', async () => {
    await push(browser.mouse, 'drive', 0, -100);
    await browser.waitFor(
      'heard.filter(({ speed }) => speed === 0.3).length > 5 && rover.y > 1.25',
    );
    await browser.mouse.up();
    const count = await browser.read('heard.length');
    await outlastHoldDelay();
    assert.deepEqual(await browser.read('[heard.length, heard.at(-1)]'), [count, HALT]);
  });

  it('keeps the throttle where it is left, which moves nothing by itself', async () => {
    await push(browser.mouse, 'throttle', 0, -70);
    await browser.mouse.up();
    assert.deepEqual(await browser.read('[throttle.valueY, heard]'), [1, []]);
    await push(browser.mouse, 'drive', 0, -100);
    await browser.waitFor('rover.command.speed === 1.5');
    await browser.blurAndRefocus();
    assert.deepEqual(await browser.read('[throttle.valueY, heard.at(-1)]'), [0, HALT]);
  });

  it('never raises the limit by itself, and has no setting slower than zero', async () => {
    const { thumb } = browser;
    const limit = async () => (await browser.frames(2), browser.read('limit.textContent'));
    await push(thumb, 'throttle', 0, 70);
    await thumb.up();
    assert.equal(await limit(), '0.30 m/s');
    await thumb.down('#throttle');
    await browser.waitFor('throttle.active');
    await thumb.up();
    assert.equal(await limit(), '0.30 m/s');
    await browser.blurAndRefocus();
    assert.equal(await limit(), '0.30 m/s');
    await thumb.tap('#faster');
    await browser.waitFor('limit.textContent === "0.60 m/s"');
    await thumb.tap('#stop');
    assert.equal(await limit(), '0.30 m/s');
  });

  it('dims Faster and Slower whenever they would do nothing', async () => {
    const dimmed = (ids: string) =>
      browser.waitFor(`[faster, slower]
        .filter((button) => button.ariaDisabled === 'true' && getComputedStyle(button).opacity < 0.6)
        .map(({ id }) => id).join(' ') === '${ids}'`);
    await dimmed('slower');
    await browser.mouse.tap('#faster');
    await dimmed('');
    for (let step = 0; step < 3; step++) await browser.mouse.tap('#faster');
    await dimmed('faster');
    await browser.mouse.tap('#stop');
    await dimmed('faster slower');
    await browser.mouse.tap('#faster');
    assert.equal(await browser.read('throttle.valueY'), 0);
    await browser.mouse.tap('#rearm');
    await dimmed('slower');
  });

  it('reads no speed against a wall', async () => {
    await browser.read('rover.y = 4.15');
    await push(browser.thumb, 'drive', 0, -100);
    await browser.waitFor(
      'state.textContent === "At the wall" && speed.textContent === "0.00 m/s"',
    );
    assert.equal(await browser.read('rover.command.speed'), 0.3);
  });

  for (const [width, height] of [
    [390, 720],
    [375, 553],
    [320, 480],
    [667, 330],
    [844, 340],
  ]) {
    it(`shows the map, the sticks and the hint on arrival at ${width} × ${height}`, async (t) => {
      if (!browser.can.touch) return t.skip('no phone');
      await browser.resize(width, height);
      const needed = ['#map', '#speed', '#faster', '#slower', '#throttle', '#drive', '#hint'];
      assert.deepEqual(await outOfView(browser, needed, 'footer'), []);
      await push(browser.finger(), 'drive', 0, -90);
      await browser.waitFor('rover.command.speed === 0.3');
    });
  }

  it('stops as a second finger lands on Stop, and stays so under the first', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await push(browser.finger(1), 'drive', 0, -100);
    await browser.waitFor('rover.command.speed');
    await browser.finger(2).down('#stop');
    assert.deepEqual(await browser.read('[drive.active, heard.splice(0).at(-1)]'), [false, HALT]);
    await browser.finger(2).up();
    await browser.finger(2).tap('#rearm');
    await browser.waitFor('!drive.disabled');
    await browser.finger(1).move(await browser.centre('#drive', 20, -90));
    await outlastHoldDelay();
    assert.deepEqual(await browser.read('heard'), []);
  });

  it('scrolls under a swipe that starts on the drive stick', async (t) => {
    if (!browser.can.touchScroll) return t.skip('no touch scrolling');
    await browser.resize(390, 844);
    // On a busy machine the first move may come late, which would be a rest.
    await browser.read('drive.holdDelay *= 6');
    const [x, y] = await browser.centre('#drive');
    await browser.finger(1).drag([x, y], [x, y - 30], [x, y - 90], [x, y - 150]);
    await browser.waitFor('scrollY > 50');
    await outlastHoldDelay();
    assert.deepEqual(await browser.read('heard'), []);
  });

  it('ignores a palm', async (t) => {
    if (!browser.can.touchRadius) return t.skip('no contact size');
    await browser.finger(1).down('#drive', { radius: 45 });
    await outlastHoldDelay();
    await browser.finger(1).move(await browser.centre('#drive', 60, 0));
    assert.deepEqual(await browser.read('[drive.active, heard]'), [false, []]);
  });

  it('is driven by keyboard alone, and never by tabbing', async () => {
    const { keyboard } = browser;
    await keyboard.press('Tab', 'Tab', 'Enter', 'Tab');
    await keyboard.down('ArrowDown');
    await keyboard.press('Tab');
    await keyboard.up('ArrowDown');
    assert.deepEqual(await browser.read('[document.activeElement.id, heard]'), ['drive', []]);
    await keyboard.down('ArrowUp');
    await browser.waitFor('rover.command.speed > 0.5');
    await keyboard.press('Tab');
    assert.deepEqual(await browser.read('[document.activeElement.id, heard.at(-1)]'), [
      'stop',
      HALT,
    ]);
    await keyboard.up('ArrowUp');
    await keyboard.down(' ');
    await browser.waitFor('state.textContent === "Stopped"');
    assert.deepEqual(await accessibilityFaults(browser), []);
  });
});
