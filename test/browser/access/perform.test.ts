import { getCoordinator } from '../../../src/entries/index.js';
import { expect, input, mount, mouse, record } from '../../support/index.js';

const perform = (id, action, value?) => getCoordinator().perform({ id, action, value });
const OVERLAY = `<rg-touch-controls id="pad" show="always"><rg-control name="move" kind="stick"></rg-control>
  <rg-control id="leap" name="jump"></rg-control><rg-control name="cast" disabled></rg-control></rg-touch-controls>`;

describe('perform', () => {
  it('presses a pressable as a screen reader does', async () => {
    const { p } = await mount('<rg-pressable id="p" automation-id="go">Go</rg-pressable>');
    const log = record(p, 'rg-pointerdown rg-press rg-release rg-click click');
    expect(perform('go', ' Press ')).to.be.true;
    expect(log.types).to.eql(['rg-press', 'rg-release', 'rg-click', 'click']);
    expect(log.events[0].device).to.equal('automation');
  });

  it('presses native controls, in SVG and in a shadow root too', async () => {
    const { root, box, kit } = await mount(`<input id="box" type="checkbox"><x-kit id="kit"></x-kit>
      <svg><circle id="dot" role="button" r="9" /></svg>`);
    kit.attachShadow({ mode: 'open' }).innerHTML = '<button id="button">Buy</button>';
    const log = record(root, 'click');
    for (const id of ['box', 'dot', 'kit']) perform(id, 'press');
    expect(log.events).to.have.length(3);
    expect(box.checked).to.be.true;
  });

  it('holds a stick until it is set to zero, or control is lost', async () => {
    const { s } = await mount('<rg-joystick id="s"></rg-joystick>');
    const log = record(s, 'rg-start rg-change rg-end rg-cancel');
    perform('s', 'setValue', '1, 0');
    perform('s', 'setValue', '0,0');
    perform('s', 'setValue', '0,-1');
    expect(s.valueY).to.equal(-1);
    await input('blurAndRefocus');
    expect(log.types.join(' ')).to.equal(
      'rg-start rg-change rg-change rg-end rg-start rg-change rg-change rg-cancel',
    );
  });

  it('drives the overlay by name or by id', async () => {
    const { pad } = await mount(OVERLAY);
    perform('jump', 'press');
    perform('leap', 'press');
    perform('move', 'setValue', '0.5,0');
    const { move, jump } = pad.poll();
    expect(move).to.eql({ x: 0.5, y: 0 });
    expect(jump).to.include({ held: false, presses: 2, releases: 2, clicks: 2 });
    expect(() => perform('move', 'setValue', 'left')).to.throw(TypeError);
    getCoordinator().cancelAll();
    expect(pad.poll().move).to.eql({ x: 0, y: 0 });
    expect(() => perform('cast', 'press')).to.throw('"cast" is disabled');
  });

  it('says false when a pointer or a pause is in the way', async () => {
    const { s } = await mount(`<rg-joystick id="s"></rg-joystick>${OVERLAY}`);
    await mouse.drag(s, [300, 56]);
    expect(perform('s', 'setValue', '-1,0')).to.be.false;
    expect(s.valueX).to.equal(1);
    getCoordinator().paused = true;
    expect([perform('move', 'setValue', '1,0'), perform('jump', 'press')]).to.eql([false, false]);
  });

  it('moves focus, which cancels what a focused stick was set to', async () => {
    const { s, b } = await mount('<rg-joystick id="s"></rg-joystick><button id="b">B</button>');
    perform('s', 'focus');
    perform('s', 'setValue', '1,0');
    perform('b', 'focus');
    expect(document.activeElement === b).to.be.true;
    expect(s.valueX).to.equal(0);
  });

  for (const [html, given, held, bad] of [
    ['<input id="x">', '<b> ', '<b> '],
    ['<textarea id="x"></textarea>', '', ''],
    ['<input id="x" type="range" max="10">', 7, '7', 'loud'],
    ['<input id="x" type="number" value="1">', ' 2.5 ', '2.5', 'two'],
    ['<input id="x" type="date">', '2020-02-29', '2020-02-29', '2021-02-29'],
    ['<input id="x" type="color">', '#FF8800', '#ff8800', 'nope'],
    ['<select id="x"><option>A<option value="b">Bee<option disabled>C</select>', 'Bee', 'b', 'C'],
  ] as any[][]) {
    it(`fills ${html}`, async () => {
      const { root, x } = await mount(html);
      const log = record(root, 'input change');
      perform('x', 'setValue', given);
      if (bad) expect(() => perform('x', 'setValue', bad)).to.throw(RangeError, bad);
      expect([x.value, ...log.types]).to.eql([held, 'input', 'change']);
    });
  }

  it('goes around a setter that a framework has put on a field, and keeps text as text', async () => {
    const { x, chat } = await mount('<input id="x"><p id="chat" contenteditable>Hi</p>');
    Object.defineProperty(x, 'value', { set: () => expect.fail(), configurable: true });
    perform('x', 'setValue', 'Ada');
    perform('chat', 'setValue', '<b>Yo</b>');
    delete x.value;
    expect([x.value, chat.textContent]).to.eql(['Ada', '<b>Yo</b>']);
  });

  it('takes the one that is shown of two with an id', async () => {
    const { root } = await mount('<button id="x" hidden>A</button><button id="x">B</button>');
    const log = record(root.lastChild, 'click');
    perform('x', 'press');
    expect(log.types).to.eql(['click']);
  });

  it('names the cause when it cannot act, and changes nothing', async () => {
    const { root, s } = await mount(`<rg-joystick id="s"></rg-joystick><input id="fixed" readonly>
      <button automation-id="twin">A</button><button id="twin">B</button>
      <rg-pressable id="off" disabled>Off</rg-pressable><button id="gone" hidden>Gone</button>
      <rg-interface-host disabled><button id="under">Under</button></rg-interface-host>
      <rg-world-panel><button id="far">Far</button></rg-world-panel>`);
    s.setValue(0, 1);
    const log = record(root, 'click input rg-change rg-press');
    for (const [id, action, value, kind, message] of [
      ['nope', 'press', undefined, RangeError, 'unknown id "nope"'],
      ['gone', 'press', undefined, RangeError, 'hidden'],
      ['far', 'press', undefined, RangeError, 'world panel'],
      ['twin', 'press', undefined, RangeError, 'ambiguous id "twin"'],
      ['off', 'press', undefined, RangeError, 'disabled'],
      ['under', 'focus', undefined, RangeError, 'disabled'],
      [
        's',
        'press',
        undefined,
        RangeError,
        'unsupported action "press": "s" supports setValue, focus',
      ],
      ['fixed', 'setValue', 'a', RangeError, 'unsupported action'],
      ['s', 'setValue', undefined, TypeError, 'needs a value'],
      ['s', 'setValue', '1,2,3', TypeError, 'two finite numbers'],
      ['', 'press', undefined, TypeError, '{id, action}'],
    ] as any[][]) {
      expect(() => perform(id, action, value)).to.throw(kind, message);
    }
    expect(() => getCoordinator().perform(null as any)).to.throw(TypeError, '{id, action}');
    expect([s.valueY, log.types]).to.eql([1, []]);
  });
});
