import { getCoordinator } from '../../src/entries/index.js';
import {
  afterTest,
  batch,
  expect,
  finger,
  frames,
  keyboard,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  thumb,
  until,
} from '../support/index.js';
import { at, game, heard, padAt650x450, stickAt200x400 } from '../support/markup.js';

const LIFE =
  'rg-pointerdown rg-press rg-release rg-pointerup rg-pointercancel rg-click click rg-contextmenu';
const CLICK = ['rg-pointerdown', 'rg-press', 'rg-release', 'rg-pointerup', 'rg-click', 'click'];

describe('a pressable', () => {
  before(() => mouse.move([5, 5]));

  for (const pointer of pointers) {
    it(`is pressed, released and clicked once by a ${pointer.type}`, async () => {
      const { pad } = await mount(game(padAt650x450()));
      const log = record(pad, LIFE);
      const states: boolean[] = [];
      for (const type of ['rg-press', 'rg-release'])
        listen(pad, type, () => states.push(pad.pressed, pad.matches(':state(pressed)')));
      await pointer.tap(pad);
      await frames(3);
      expect([log.types, states]).to.eql([CLICK, [true, true, false, false]]);
      expect(log.events[0].device).to.equal(pointer.type);
    });

    it(`clicks only if a ${pointer.type} lifts on it, and stays pressed meanwhile`, async () => {
      const { root, pad, next } = await mount(
        game(`${padAt650x450()}<rg-pressable id="next" ${at(400, 400, 100, 100)}></rg-pressable>`),
      );
      const log = record(root, 'rg-click click');
      await pointer.drag(pad, next);
      expect([pad.pressed, next.pressed]).to.eql([true, false]);
      await pointer.up();
      await pointer.drag(pad, next, pad);
      await pointer.up();
      expect(heard(log)).to.equal('rg-click@pad click@pad');
    });
  }

  it('fires cancel and then release on a loss', async () => {
    const { pad } = await mount(padAt650x450());
    const log = record(pad, LIFE);
    await thumb.down(pad);
    getCoordinator().cancelAll();
    await thumb.up();
    expect(log.types).to.eql(['rg-pointerdown', 'rg-press', 'rg-pointercancel', 'rg-release']);
    expect(log.events[3]).to.include({ canceled: true, reason: 'requested' });
  });

  needs('mouseButtons').it('reports other buttons without a press, and opens no menu', async () => {
    const { pad } = await mount(padAt650x450());
    const [log, menus] = [record(pad, LIFE), record(window, 'contextmenu', { capture: true })];
    await mouse.move(pad);
    for (const button of [1, 2]) await batch(['mouseDown', button], ['mouseUp', button]);
    expect(log.events.map(({ type, button }) => `${type} ${button}`)).to.eql([
      'rg-pointerdown 1',
      'rg-pointerup 1',
      'rg-pointerdown 2',
      'rg-pointerup 2',
      'rg-contextmenu 2',
    ]);
    expect(menus.events.filter((event) => !event.defaultPrevented)).to.eql([]);
  });

  needs('devtools').it('reports the menu key', async () => {
    const { pad } = await mount(padAt650x450());
    const log = record(pad, LIFE);
    pad.focus();
    await keyboard.press('ContextMenu');
    await until(() => log.events.length);
    expect(log.events.map(({ type, device }) => [type, device])).to.eql([
      ['rg-contextmenu', 'keyboard'],
    ]);
  });

  for (const key of ['Enter', ' ']) {
    it(`is worked by the "${key}" key, without scrolling`, async () => {
      const { pad } = await mount(`${padAt650x450()}<div style="height:3000px"></div>`);
      const [log, keys] = [record(pad, LIFE), record(window, 'keydown')];
      pad.focus();
      await keyboard.down(key);
      pad.dispatchEvent(
        new KeyboardEvent('keydown', { key, repeat: true, bubbles: true, cancelable: true }),
      );
      expect([pad.pressed, keys.events.every((event) => event.defaultPrevented)]).to.eql([
        true,
        true,
      ]);
      await keyboard.up(key);
      expect([log.types, log.events[0].device]).to.eql([CLICK, 'keyboard']);
    });
  }

  it('is worked by click(), and by the bare click of a screen reader', async () => {
    const { root, pad } = await mount(padAt650x450());
    const log = record(root, LIFE);
    for (const click of [pad.click, HTMLElement.prototype.click]) {
      click.call(pad);
      expect(log.take()).to.eql(['rg-press', 'rg-release', 'rg-click', 'click']);
    }
  });

  it('passes modifier keys on in its standard click', async () => {
    const { pad } = await mount(padAt650x450());
    const log = record(pad, 'click');
    for (const type of ['pointerdown', 'pointerup'])
      pad.dispatchEvent(new PointerEvent(type, { shiftKey: true, bubbles: true }));
    pad.click();
    expect(log.events.map(({ shiftKey }) => shiftKey)).to.eql([true, false]);
  });

  it('flips checked on each activation of a toggle, before listeners hear of it', async () => {
    const { pad } = await mount(padAt650x450('toggle'));
    const seen: unknown[] = [];
    listen(pad, 'rg-click', () =>
      seen.push([pad.checked, pad.ariaPressed, pad.matches(':state(checked)')]),
    );
    await thumb.tap(pad);
    await thumb.drag(pad, [300, 300]);
    await thumb.up();
    pad.click();
    expect(seen).to.eql([
      [true, 'true', true],
      [false, 'false', false],
    ]);
  });

  it('vibrates on a press, as a stick does on its start', async () => {
    const { pad, stick } = await mount(padAt650x450('haptic="15"') + stickAt200x400('haptic="25"'));
    const calls: number[] = [];
    Object.defineProperty(navigator, 'vibrate', {
      configurable: true,
      value: (ms: number) => calls.push(ms),
    });
    afterTest(() => delete (navigator as any).vibrate);
    await thumb.tap(pad);
    await thumb.drag(stick, [250, 400]);
    expect(calls).to.eql([15, 25]);
  });
});

describe('a double click', () => {
  /** Stops the clock, so that a slow machine cannot break a pair. Returns what moves it on. */
  function stopClock() {
    let now = performance.now();
    performance.now = () => now;
    afterTest(() => delete (performance as any).now);
    return (ms: number) => (now += ms);
  }
  const ROW = `${padAt650x450('automation-id="cell"')}<rg-pressable ${at(400, 400, 100, 100)}></rg-pressable>
    <button id="button" ${at(200, 400, 100, 100)}></button>`;

  it('follows every second activation within 500 ms', async () => {
    const { root, pad } = await mount(ROW);
    const wait = stopClock();
    wait(501);
    const log = record(root, 'click rg-dblclick');
    for (let i = 0; i < 4; i++) await thumb.tap([450, 450]);
    expect(log.take().join(' ')).to.equal('click click rg-dblclick click click rg-dblclick');
    for (const ms of [0, 501, 499]) {
      wait(ms);
      pad.click();
    }
    expect(log.take().join(' ')).to.equal('click click click rg-dblclick');
  });

  it('survives replacement, but not another activation in between', async () => {
    const { root, pad, button } = await mount(ROW);
    stopClock()(501);
    const log = record(root, 'rg-dblclick');
    for (const place of [pad, [450, 450], pad, button, pad]) await thumb.tap(place);
    expect(log.types).to.eql([]);
    pad.replaceWith(pad.cloneNode());
    await thumb.tap([650, 450]);
    expect(log.types).to.eql(['rg-dblclick']);
  });
});

describe('a control in a pressable', () => {
  const NESTED =
    game(`<rg-pressable id="outer" ${at(100, 100, 500, 300)}><b id="text" ${at(300, 20, 50, 50)}>Text</b>
    <rg-pressable id="inner" ${at(20, 20, 100, 100)}></rg-pressable><button id="button" ${at(150, 20, 100, 100)}></button></rg-pressable>`);

  it('owns its Down, and its events bubble', async () => {
    const { outer, inner, button, text } = await mount(NESTED);
    const log = record(outer, 'rg-press click');
    for (const target of [inner, button, text]) await thumb.tap(target);
    button.focus();
    await keyboard.press('Enter');
    expect(heard(log)).to.equal(
      'rg-press@inner click@inner click@button rg-press@outer click@outer click@button',
    );
  });

  it('does not activate the outer one when the mouse strays off it', async () => {
    const { outer, inner, button } = await mount(NESTED);
    const log = record(outer, 'rg-click');
    for (const target of [inner, button]) {
      await mouse.drag(target, [300, 300]);
      await mouse.up();
    }
    expect(log.types).to.eql([]);
  });
});

describe('sliding', () => {
  const pad = (id: string, x: number, slide = 'slide') =>
    `<rg-pressable id="${id}" ${slide} ${at(x, 100, 90, 90)}></rg-pressable>`;

  it('rolls a contact over gaps to the next pressable that has slide, and to no other', async () => {
    const { root, a, b, plain, off } = await mount(
      game(pad('a', 0) + pad('b', 150) + pad('plain', 300, '') + pad('off', 450, 'slide disabled')),
    );
    const log = record(root, 'rg-pointerdown rg-pointerup rg-click');
    await thumb.drag(a, [120, 150], b, plain, off);
    expect([a.pressed, b.pressed, getCoordinator().contacts[0].owner]).to.eql([false, true, b]);
    await thumb.up();
    await thumb.drag(plain, b);
    expect(heard(log).replaceAll('rg-pointer', '')).to.equal('down@a up@a down@b up@b down@plain');
  });
});

needs('touchScroll').describe('a pressable in a scrolling box', () => {
  const list = (rows: number, more = '') =>
    game(`<div id="list" data-hit-test="opaque" ${at(100, 100, 300, 400, 'overflow:auto')}>
      ${'<rg-pressable style="display:flex;height:80px">Row</rg-pressable>'.repeat(rows)}${more}</div>`);
  const upwards = (x: number, y: number) =>
    finger().drag([x, y], [x, y - 30], [x, y - 90], [x, y - 150]);

  it('keeps a touch that moves across the box’s axis, and clicks on a tap', async () => {
    const { root } = await mount(list(20));
    const log = record(root, 'rg-pointercancel click');
    await finger().drag([150, 300], [180, 300], [260, 305], [260, 200]);
    await finger().up();
    await finger().tap([150, 300]);
    await frames(3);
    expect(log.types).to.eql(['click']);
  });

  it('keeps any touch if the box does not overflow, or if it is fixed', async () => {
    const {
      root,
      list: box,
      pad,
    } = await mount(list(4, padAt650x450()) + '<div style="height:3000px"></div>');
    pad.style.position = 'fixed';
    const log = record(root, 'rg-pointercancel');
    await upwards(200, 380);
    await finger().up();
    box.style.height = '100px';
    await upwards(650, 450);
    expect([log.types, pad.pressed]).to.eql([[], true]);
  });

  it('lets a touch along the axis scroll the box, and is cancelled', async () => {
    const { root, list: box } = await mount(list(20));
    const log = record(root, LIFE);
    await upwards(200, 450);
    await until(() => box.scrollTop > 50);
    await finger().up();
    expect(log.types).to.eql(['rg-pointerdown', 'rg-press', 'rg-pointercancel', 'rg-release']);
  });
});
