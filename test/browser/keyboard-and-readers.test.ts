import { getCoordinator } from '../../src/entries/index.js';
import {
  centre,
  devtools,
  expect,
  frames,
  keyboard,
  listen,
  mount,
  mouse,
  needs,
  record,
  screenshot,
} from '../support/index.js';
import { expectNear, expectValue, game, padAt650x450, stickAt200x400 } from '../support/markup.js';

const LIFE = 'rg-start rg-change rg-end rg-cancel';
const slidersOf = (stick: Element) => [...stick.shadowRoot!.querySelectorAll('input')];
/** What a screen reader's increment does to a native slider. */
function step(slider: HTMLInputElement, steps: number) {
  slider.stepUp(steps);
  slider.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
}

needs('devtools').describe('the accessibility tree', () => {
  async function tree() {
    const nodes = await devtools('accessibilityTree');
    return nodes
      .filter(({ ignored, role }) => !ignored && /^(button|switch|group|slider)$/.test(role?.value))
      .map(({ role, name, properties }) => {
        const states = properties.filter((p) =>
          /^(disabled|pressed|checked|orientation)$/.test(p.name),
        );
        return [role.value, name.value, ...states.map((p) => `${p.name}=${p.value.value}`)].join(
          ' ',
        );
      })
      .sort();
  }

  it('has pressables as buttons, with their names and states', async () => {
    await mount(
      game(`<rg-pressable>Jump</rg-pressable><rg-pressable aria-label="Fire" disabled>x</rg-pressable>
      <rg-pressable toggle checked>Run</rg-pressable><rg-pressable toggle role="switch">Sound</rg-pressable>`),
    );
    expect(await tree()).to.eql([
      'button Fire disabled=true',
      'button Jump',
      'button Run pressed=true',
      'switch Sound checked=false',
    ]);
  });

  it('has a stick as a named group with a slider for each axis, also while it is not drawn', async () => {
    await mount(
      game(`<rg-joystick aria-label="Move" mode="dynamic" visibility="whenTouched"></rg-joystick>
      <rg-joystick axis="y" y-label="Throttle"></rg-joystick>`),
    );
    expect(await tree()).to.eql([
      'group Joystick',
      'group Move',
      'slider Left and right orientation=horizontal',
      'slider Throttle orientation=vertical',
      'slider Up and down orientation=vertical',
    ]);
  });
});

describe('roles and states', () => {
  it('stay true on a clone, and leave the author’s own alone', async () => {
    const { root, pad, own } = await mount(
      `${padAt650x450('toggle disabled')}<rg-pressable id="own" role="tab" tabindex="-1"></rg-pressable>`,
    );
    pad.checked = true;
    const clone = root.appendChild(pad.cloneNode());
    clone.disabled = false;
    expect([clone.ariaPressed, clone.ariaDisabled, clone.tabIndex]).to.eql(['false', null, 0]);
    const second = root.appendChild(clone.cloneNode());
    second.disabled = true;
    expect([second.tabIndex, own.role, own.tabIndex]).to.eql([-1, 'tab', -1]);
  });
});

describe('the keyboard', () => {
  it('stops once at each enabled control, with a visible ring', async () => {
    const { first, stick, pad } =
      await mount(`<input id="first">${stickAt200x400('visibility="whenTouched"')}
      <rg-joystick disabled></rg-joystick><rg-joystick devices="touch"></rg-joystick><rg-pressable disabled></rg-pressable>${padAt650x450()}`);
    first.focus();
    for (const [control, radius] of [
      [stick, 100],
      [pad, 50],
    ]) {
      await keyboard.press('Tab');
      expect(document.activeElement!.id).to.equal(control.id);
      const pixel = await screenshot();
      expectNear(pixel(centre(control, radius + 4)), [47, 140, 255], 10);
      expect(pixel(centre(control, radius - 15))).not.to.eql([255, 255, 255]);
    }
  });

  it('pushes a focused stick with the arrows, until they are released', async () => {
    const { stick } = await mount(stickAt200x400());
    const [log, keys] = [record(stick, 'rg-start rg-end rg-cancel'), record(window, 'keydown')];
    stick.focus();
    await keyboard.down('ArrowUp', 'ArrowLeft');
    expectValue(stick, -0.707, 0.707);
    await keyboard.up('ArrowUp');
    expectValue(stick, -1, 0);
    await keyboard.up('ArrowLeft');
    expect(log.events.map(({ type, device }) => `${type} ${device}`)).to.eql([
      'rg-start keyboard',
      'rg-end keyboard',
    ]);
    expect(keys.events.map((event) => event.defaultPrevented)).to.eql([true, true]);
  });

  it('lets go though the page stops the keyup', async () => {
    const { root, stick, pad } = await mount(stickAt200x400() + padAt650x450());
    listen(root, 'keyup', (event) => event.stopPropagation(), { capture: true });
    const log = record(root, 'rg-end rg-click');
    stick.focus();
    await keyboard.press('ArrowUp');
    pad.focus();
    await keyboard.press('Enter');
    expect(log.types).to.eql(['rg-end', 'rg-click']);
  });

  it('leaves the arrows to the page once the stick is scrolled out of view', async () => {
    const { stick } = await mount(`${stickAt200x400()}<div style="height:3000px"></div>`);
    const keys = record(window, 'keydown');
    stick.focus();
    scrollTo(0, 1000);
    await keyboard.down('ArrowLeft');
    expect([stick.active, keys.events[0].defaultPrevented]).to.eql([false, false]);
  });
});

describe('a screen reader', () => {
  it('sets each axis by its slider, and zeroes them with Escape', async () => {
    const { stick } = await mount(stickAt200x400('dead-zone=".5"'));
    const [x, y] = slidersOf(stick);
    x.focus();
    step(x, 5);
    y.focus();
    step(y, -10);
    expectValue(stick, 0.25, -0.5);
    await keyboard.press('Escape');
    expect([stick.valueX, stick.valueY, stick.active, x.value, y.value]).to.eql([
      0,
      0,
      false,
      '0',
      '0',
    ]);
  });

  it('can step a d-pad back to zero', async () => {
    const { stick } = await mount(stickAt200x400('directions="4"'));
    const [x] = slidersOf(stick);
    expect([1, -1, -1].map((steps) => (step(x, steps), stick.valueX))).to.eql([1, 0, -1]);
  });
});

describe('setValue', () => {
  it('starts, changes and ends, with the stick’s shape but no dead zone', async () => {
    const { stick } = await mount(stickAt200x400('dead-zone=".5"'));
    const log = record(stick, LIFE);
    expect(stick.setValue(' 0.25, 0 ')).to.equal(true);
    expect([stick.valueX, log.events[0].device, log.take()]).to.eql([
      0.25,
      'automation',
      ['rg-start', 'rg-change'],
    ]);
    for (const [options, x, y] of [
      [{}, 0.6, 0.8],
      [{ shape: 'square' }, 1, 1],
      [{ directions: 8 }, 0.707, 0.707],
      [{ axis: 'y' }, 0, 1],
    ] as const) {
      Object.assign(stick, options).setValue(3, 4);
      expectValue(stick, x, y);
    }
    log.take();
    stick.setValue('0 0');
    expect(log.types).to.eql(['rg-change', 'rg-end']);
  });

  it('throws on malformed input, and changes nothing', async () => {
    const { stick } = await mount(stickAt200x400());
    stick.setValue(0.5, 0);
    for (const bad of [
      [],
      [1],
      ['1'],
      ['1,'],
      [',1'],
      ['a,b'],
      ['1,2,3'],
      [NaN, 0],
      [0, Infinity],
      [null, null],
      [{}, 1],
    ]) {
      expect(() => stick.setValue(...bad)).to.throw(TypeError, 'two finite numbers');
    }
    expectValue(stick, 0.5, 0);
  });

  it('gives way to a pointer and to loss of focus, and is refused while it cannot be had', async () => {
    const { stick } = await mount(stickAt200x400());
    const log = record(stick, 'rg-start rg-cancel');
    stick.focus();
    stick.setValue(1, 0);
    stick.blur();
    stick.setValue(1, 0);
    await mouse.down([200, 350]);
    expect(log.events.map(({ reason, device }) => reason || device)).to.eql([
      'automation',
      'blur',
      'automation',
      'replaced',
      'mouse',
    ]);
    expect([stick.setValue(1, 0), stick.setValue(0, 0), stick.valueY]).to.eql([false, false, 0.5]);
    await mouse.up();
    getCoordinator().paused = true;
    expect(stick.setValue(1, 0)).to.equal(false);
    getCoordinator().paused = false;
    stick.disabled = true;
    expect([stick.setValue(1, 0), stick.valueX]).to.eql([false, 0]);
  });
});

needs('devtools').describe('user preferences', () => {
  it('with forced colours, the rims, the knob and a pressed state can be told from the page', async () => {
    const { stick, pad } = await mount(stickAt200x400() + padAt650x450('toggle'));
    await devtools('media', { 'forced-colors': 'active' });
    const off = await screenshot();
    pad.checked = true;
    const on = await screenshot();
    const marks = [
      off(centre(stick)),
      off(centre(stick, 99)),
      off(centre(pad, 49)),
      on(centre(pad, 0, 30)),
    ];
    for (const mark of marks) expect(Math.abs(mark[1] - off([400, 50])[1])).to.be.above(100);
    expect(off(centre(pad, 0, 30))).not.to.eql(marks[3]);
  });

  it('with reduced motion, nothing animates', async () => {
    const { stick, pad } = await mount(stickAt200x400('visibility="whenTouched"') + padAt650x450());
    await devtools('media', { 'prefers-reduced-motion': 'reduce' });
    const logs = [document, stick.shadowRoot].map((root) =>
      record(root, 'transitionrun animationstart'),
    );
    await mouse.drag(stick, pad);
    await mouse.up();
    await mouse.tap(pad);
    await frames(2);
    expect(logs.flatMap(({ types }) => types)).to.eql([]);
  });
});
