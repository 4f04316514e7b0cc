import '../../../src/entries/world.js';
import '../../../src/entries/world-panel.js';
import {
  control,
  expect,
  getCoordinator,
  keyboard,
  listen,
  MOVE,
  overlay,
  record,
  thumb,
  until,
} from './kit.js';

const JUMP = control('jump', 'keys="space, k"');
const REST = { x: 0, y: 0 };
const key = (type: string, init: KeyboardEventInit) =>
  document.body.dispatchEvent(
    new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init }),
  );
const keyLog = (target: EventTarget = document) => {
  // A key of the last test may still be waiting to be seen.
  getCoordinator().cancelAll();
  const { events } = record(target, 'keydown keyup');
  return () =>
    events
      .filter(({ repeat }) => !repeat)
      .map(({ type, code, isTrusted }) => `${isTrusted ? 'real ' : ''}${type} ${code}`);
};

describe('keys on the overlay', () => {
  it('push a stick from several sets, with diagonals of length 1, even while it is hidden', async () => {
    const { c } = await overlay(control('move', 'kind="stick" keys="wasd arrows"'), 'show="never"');
    await keyboard.down('w', 'ArrowRight');
    const { x, y } = c.poll().move;
    expect([x, y].map((value) => value.toFixed(3))).to.eql(['0.707', '0.707']);
    await keyboard.down('a');
    expect(c.poll().move).to.eql({ x: 0, y: 1 });
  });

  it('hold a button, with a finger, until the last of them lets go', async () => {
    const { jump } = await overlay(JUMP);
    const log = record(jump, 'rg-press rg-release');
    await keyboard.down(' ', 'k');
    await keyboard.up(' ');
    await thumb.down(jump);
    await keyboard.up('k');
    expect(log.events.map(({ device }) => device)).to.eql(['keyboard']);
    await thumb.up();
    expect(log.types).to.eql(['rg-press', 'rg-release']);
  });

  it('take a stick from a finger only while they push further', async () => {
    const { move } = await overlay(MOVE);
    const log = record(move, 'rg-change');
    await thumb.drag([150, 450], [198, 450]);
    await keyboard.down('a');
    await thumb.move([174, 450]);
    await keyboard.up('a');
    expect(log.events.map(({ valueX }) => valueX)).to.eql([0.5, -1, 0.25]);
  });

  it('drive a stick that has no zone, a drag and a pinch', async () => {
    const { c } = await overlay(
      MOVE +
        control('aim', 'kind="stick" keys="i j k l"') +
        control('look', 'kind="drag" keys="arrows"') +
        control('zoom', 'kind="pinch" keys="arrows"'),
    );
    const log = record(c, 'rg-change');
    await keyboard.down('l', 'ArrowUp');
    await until(() => log.events.length > 6);
    const { aim, look, zoom } = c.poll();
    expect([aim.x, look.deltaX, look.deltaY < 0, zoom.scale > 1]).to.eql([1, 0, true, true]);
  });

  it('are released by code, whatever Shift has made of the key', async () => {
    const { c } = await overlay(MOVE);
    await keyboard.down('a', 'Shift');
    expect(c.poll().move.x).to.equal(-1);
    key('keyup', { key: 'A', code: 'KeyA', shiftKey: true });
    expect(c.poll().move).to.eql(REST);
  });

  for (const stop of ['stopPropagation', 'stopImmediatePropagation']) {
    it(`are released though the page calls ${stop}`, async () => {
      const { move } = await overlay(MOVE);
      listen(document, 'keyup', (event) => event[stop](), { capture: true });
      await keyboard.down('a');
      expect(move.valueX).to.equal(-1);
      await keyboard.up('a');
      await until(() => move.valueX === 0);
    });
  }

  it('stay silent after a cancel until pressed afresh, even two that added up to nothing', async () => {
    const { c } = await overlay(MOVE);
    await keyboard.down('a', 'd');
    c.poll();
    getCoordinator().cancelAll();
    key('keydown', { code: 'KeyD', repeat: true });
    await keyboard.up('a');
    expect(c.poll().move).to.eql(REST);
    await keyboard.down('w');
    expect(c.poll().move).to.eql({ x: 0, y: 1 });
  });

  it('drive nothing with Ctrl or Meta, or when stopped on the way, and Meta lets go', async () => {
    const { c } = await overlay(MOVE);
    key('keydown', { code: 'KeyW', ctrlKey: true });
    key('keydown', { code: 'KeyA', metaKey: true });
    expect(c.poll().move).to.eql(REST);
    key('keydown', { code: 'KeyS' });
    expect(c.poll().move.y).to.equal(-1);
    key('keydown', { key: 'Meta', code: 'MetaLeft', metaKey: true });
    listen(document.body, 'keydown', (event) => event.stopPropagation());
    await keyboard.down('d');
    expect(c.poll().move).to.eql(REST);
  });

  it('are text in a field: in the page, a shadow root or a panel', async () => {
    const { c, plain, host, code } = await overlay(
      MOVE,
      undefined,
      `<input id="plain"><p id="host"></p>
      <rg-world style="height: 200px"><rg-world-panel><input id="code"></rg-world-panel></rg-world>`,
    );
    const log = record(c, 'rg-change');
    const inner = host
      .attachShadow({ mode: 'open' })
      .appendChild(document.createElement('textarea'));
    for (const field of [plain, inner, code]) {
      field.focus();
      await keyboard.press(...'wasd');
      expect(field.value).to.equal('wasd');
    }
    expect(log.types).to.eql([]);
  });

  it('do not scroll the page, but reach its listeners unprevented and work a focused button', async () => {
    const { button } = await overlay(JUMP, undefined, '<button id="button">Go</button>');
    const seen: boolean[] = [];
    listen(window, 'keydown', (event) => seen.push(event.defaultPrevented));
    const log = record(window, 'keydown click');
    await keyboard.press(' ', 'x');
    expect(log.events.map(({ defaultPrevented }) => defaultPrevented)).to.eql([true, false]);
    button.focus();
    await keyboard.press(' ');
    expect([seen, log.of('click').length]).to.eql([[false, false, false], 1]);
  });
});

describe('keys that the overlay emits', () => {
  it('follow a stick in eight directions once it is past a wobble', async () => {
    await overlay(control('move', 'kind="stick" emit="arrows"'));
    const keys = keyLog();
    await thumb.drag([150, 450], [175, 450]);
    expect(keys()).to.eql([]);
    await thumb.move([230, 450], [230, 370], [70, 450], [150, 450]);
    await until(() => keys().length === 6);
    expect(keys().join()).to.equal(
      'keydown ArrowRight,keydown ArrowUp,keyup ArrowUp,keyup ArrowRight,keydown ArrowLeft,keyup ArrowLeft',
    );
  });

  it("go to the control's target, else the overlay's", async () => {
    const { a, b } = await overlay(
      control('a', 'emit="a" emit-target="#one"') + control('b', 'emit="b"'),
      'show="always" emit-target="#two"',
      '<p id="one"></p><p id="two"></p>',
    );
    const log = record(document, 'keydown');
    a.click();
    b.click();
    await until(() => log.events.length === 2);
    expect(log.events.map(({ target, key }) => `${target.id} ${key}`)).to.eql(['one a', 'two b']);
  });

  it('drive no control, and release none that a real key holds', async () => {
    const { a, b } = await overlay(control('a', 'emit="f"') + control('b', 'keys="f"'));
    const keys = keyLog();
    await thumb.down(a);
    expect(b.pressed).to.equal(false);
    await keyboard.down('f');
    await thumb.up();
    await until(() => keys().includes('keyup KeyF'));
    expect(b.pressed).to.equal(true);
  });

  it('stand in for a real key, but never double it', async () => {
    await overlay(control('move', 'kind="stick" keys="wasd arrows" emit="arrows"'));
    const keys = keyLog();
    await keyboard.press('ArrowUp');
    await keyboard.down('a');
    expect(keys()).to.eql(['real keydown ArrowUp', 'real keyup ArrowUp', 'keydown ArrowLeft']);
  });

  it('take over when the real key lifts before the finger', async () => {
    const { fire } = await overlay(control('fire', 'keys="f" emit="f"'));
    const keys = keyLog();
    await keyboard.down('f');
    await thumb.down(fire);
    await keyboard.up('f');
    expect(keys()).to.eql(['real keydown KeyF', 'real keyup KeyF', 'keydown KeyF']);
  });
});
