import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, site } from '../support/site.js';

inEachEngine('the robot page', (browser) => {
  // These take source text, in which `rover` is the robot, `heard` lists the commands that it has
  // received, and an element's id names it.
  const read = (source: string) => browser.eval(`() => (${source})`);
  const until = (source: string) => browser.until(`() => !!(${source})`);
  const HALT = { speed: 0, turn: 0 };

  /** Timers fire in order, so any that was set before this one, for no longer, has had its turn. */
  const outlastHoldDelay = () =>
    read('new Promise((resolve) => setTimeout(resolve, drive.holdDelay + 50, 0))');

  async function push(pointer, stick: string, dx: number, dy: number) {
    await pointer.down(`#${stick}`);
    await until(`${stick}.active`);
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
    await until('heard.filter(({ speed }) => speed === 0.6).length > 5 && rover.y > 1.25');
    await browser.mouse.up();
    const count = await read('heard.length');
    await outlastHoldDelay();
    assert.deepEqual(await read('[heard.length, heard.at(-1)]'), [count, HALT]);
  });

  it('keeps the throttle where it is left, which moves nothing by itself', async () => {
    await push(browser.mouse, 'throttle', 0, -70);
    await browser.mouse.up();
    assert.deepEqual(await read('[throttle.valueY, heard]'), [1, []]);
    await push(browser.mouse, 'drive', 0, -100);
    await until('rover.command.speed === 1.5');
    await browser.blurAndRefocus();
    assert.deepEqual(await read('[throttle.valueY, heard.at(-1)]'), [0, HALT]);
  });

  it('stops as a second finger lands on Stop, and stays so under the first', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await push(browser.finger(1), 'drive', 0, -100);
    await until('rover.command.speed');
    await browser.finger(2).down('#stop');
    assert.deepEqual(await read('[drive.active, heard.splice(0).at(-1)]'), [false, HALT]);
    await browser.finger(2).up();
    await browser.finger(2).tap('#rearm');
    await until('!drive.disabled');
    await browser.finger(1).move(await browser.centre('#drive', 20, -90));
    await outlastHoldDelay();
    assert.deepEqual(await read('heard'), []);
  });

  it('scrolls under a swipe that starts on the drive stick', async (t) => {
    if (!browser.can.touchScroll) return t.skip('no touch scrolling');
    await browser.resize(390, 844);
    // On a busy machine the first move may come late, which would be a rest.
    await read('drive.holdDelay *= 6');
    const [x, y] = await browser.centre('#drive');
    await browser.finger(1).drag([x, y], [x, y - 30], [x, y - 90], [x, y - 150]);
    await until('scrollY > 50');
    await outlastHoldDelay();
    assert.deepEqual(await read('heard'), []);
  });

  it('ignores a palm', async (t) => {
    if (!browser.can.touchRadius) return t.skip('no contact size');
    await browser.finger(1).down('#drive', { radius: 45 });
    await outlastHoldDelay();
    await browser.finger(1).move(await browser.centre('#drive', 60, 0));
    assert.deepEqual(await read('[drive.active, heard]'), [false, []]);
  });

  it('is driven by keyboard alone, and never by tabbing', async () => {
    const { keyboard } = browser;
    await keyboard.press('Tab', 'Tab', 'Enter', 'Tab');
    await keyboard.down('ArrowDown');
    await keyboard.press('Tab');
    await keyboard.up('ArrowDown');
    assert.deepEqual(await read('[document.activeElement.id, heard]'), ['drive', []]);
    await keyboard.down('ArrowUp');
    await until('rover.command.speed > 0.7');
    await keyboard.press('Tab');
    assert.deepEqual(await read('[document.activeElement.id, heard.at(-1)]'), ['stop', HALT]);
    await keyboard.up('ArrowUp');
    await keyboard.down(' ');
    await until('state.textContent === "Stopped"');
    assert.deepEqual(await accessibilityFaults(browser), []);
  });
});
