import '../../src/entries/index.js';
import {
  captureWarnings,
  expect,
  frames,
  keyboard,
  mount,
  record,
  thumb,
  until,
} from '../support/index.js';
import { expectValue, game, padAt650x450, stickAt200x400 } from '../support/markup.js';

describe('under a CSS reset, a pressable', () => {
  const RESET = '*,::before,::after{box-sizing:border-box;margin:0;padding:0;border:0 solid}';
  const OWN = '.tight{padding:3px}';
  const PAGES = {
    'with no layers': OWN + RESET,
    'in Tailwind’s layers': `@layer theme,base,utilities;@layer base{${RESET}}@layer utilities{${OWN}}`,
    'in a layer named reset': `@layer reset{${RESET}}@layer components{${OWN}}`,
  };
  for (const [title, css] of Object.entries(PAGES)) {
    it(`keeps its padding, and the page’s own still wins: ${title}`, async () => {
      const { root, plain, tight } = await mount(
        '<rg-pressable id="plain">A</rg-pressable><rg-pressable id="tight" class="tight"></rg-pressable>',
      );
      const { padding } = getComputedStyle(plain);
      root.insertAdjacentHTML('afterbegin', `<style>${css}</style>`);
      expect(parseFloat(padding)).to.be.above(10);
      expect([plain, tight].map((pad) => getComputedStyle(pad).padding)).to.eql([padding, '3px']);
    });
  }
});

describe('a control’s own attributes', () => {
  const CONTROLS = `${stickAt200x400()}${padAt650x450('toggle')}
    <rg-touch-controls show="always"><rg-control id="jump" name="jump" label="Jump"></rg-control></rg-touch-controls>`;
  const attributesOf = (element: Element) =>
    ['role', 'tabindex', 'aria-label', 'aria-pressed'].map((name) => element.getAttribute(name));

  it('come back after a morph has stripped them', async () => {
    const { stick, pad, jump } = await mount(CONTROLS);
    await until(() => jump.role);
    for (const control of [stick, pad, jump]) {
      const before = attributesOf(control);
      for (const name of control.getAttributeNames()) {
        if (/^(role|tabindex|aria-|data-)/.test(name)) control.removeAttribute(name);
      }
      await Promise.resolve();
      expect(attributesOf(control)).to.eql(before);
    }
  });

  it('keep focus, and a key that is held, through a morph', async () => {
    const { stick, pad } = await mount(CONTROLS);
    for (const [control, key] of [
      [stick, 'ArrowUp'],
      [pad, 'Enter'],
    ]) {
      control.focus();
      await keyboard.down(key);
      control.removeAttribute('tabindex');
      await frames(2);
      expect(control.matches(':focus:is(:state(active),:state(pressed))')).to.equal(true);
      await keyboard.up(key);
      expect(control.active ?? control.pressed).to.equal(false);
    }
  });

  it('give way to the author’s, and return when those go', async () => {
    const { stick } = await mount(CONTROLS);
    stick.ariaLabel = 'Move';
    stick.tabIndex = -1;
    stick.axis = 'x';
    await frames(1);
    expect(attributesOf(stick)).to.eql(['group', '-1', 'Move', null]);
    stick.removeAttribute('aria-label');
    await until(() => stick.ariaLabel === 'Joystick');
  });

  it('follow the settings of a clone', async () => {
    const { root, jump, pad } = await mount(CONTROLS);
    await until(() => jump.ariaLabel);
    const duck = Object.assign(jump.cloneNode(), { id: '', name: 'duck', label: 'Duck' });
    jump.after(duck);
    await until(() => duck.ariaLabel === 'Duck');
    const plain = root.appendChild(Object.assign(pad.cloneNode(), { toggle: false }));
    expect(plain.ariaPressed).to.equal(null);
  });
});

describe('self-closed tags', () => {
  it('are named, and the controls after them work where they were meant to be', async () => {
    const warnings = captureWarnings();
    const { host, pad } = await mount(
      game(`<rg-joystick id="a" /><rg-joystick id="b" />${padAt650x450()}<p id="after"></p>`),
    );
    expect([...host.children].map(({ id }) => id)).to.eql(['a', 'b', 'pad', 'after']);
    expect(warnings).to.have.length(2);
    expect(warnings[0]).to.contain('write </rg-joystick>');
    await thumb.down([650, 450]);
    expect(pad.pressed).to.equal(true);
  });

  it('are not suspected where a control is meant to be in another', async () => {
    const warnings = captureWarnings();
    const { inner, handle } =
      await mount(`<rg-pressable id="outer">Sword <rg-pressable id="inner">Drop</rg-pressable></rg-pressable>
      <rg-joystick id="stick"><rg-pressable id="handle" slot="knob"></rg-pressable></rg-joystick>`);
    expect([warnings, inner.parentNode.id, handle.parentNode.id]).to.eql([[], 'outer', 'stick']);
  });
});

('moveBefore' in Element.prototype ? describe : describe.skip)('moveBefore', () => {
  it('keeps a hold, and a later removal is heard in the new place', async () => {
    const { root, host, stick, other } = await mount(
      `${game(stickAt200x400())}<rg-interface-host id="other"></rg-interface-host>`,
    );
    const log = record(other, 'rg-cancel');
    await thumb.down(stick);
    root.moveBefore(host, null);
    other.moveBefore(stick, null);
    await thumb.move([250, 400]);
    expectValue(stick, 0.5, 0);
    stick.remove();
    expect(log.types).to.eql(['rg-cancel']);
  });
});

describe('a pressable that emits', () => {
  it('holds several keys, and repeats the last', async () => {
    const { pad } = await mount(padAt650x450('emit="ShiftLeft, f" repeat="20"'));
    const log = record(window, 'keydown keyup');
    await thumb.down(pad);
    await until(() => log.events.some(({ repeat }) => repeat));
    await thumb.up();
    await until(() => log.of('keyup').length === 2);
    const downs = log.of('keydown').map(({ code }) => code);
    expect(downs.slice(0, 3)).to.eql(['ShiftLeft', 'KeyF', 'KeyF']);
  });
});
