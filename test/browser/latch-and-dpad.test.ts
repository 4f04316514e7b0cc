import '../../src/entries/joystick.js';
import {
  captureWarnings,
  centre,
  expect,
  mount,
  record,
  screenshot,
  thumb,
  until,
} from '../support/index.js';
import { expectNear, expectValue, stickAt200x400 } from '../support/markup.js';

async function throttleAt(y: number, attributes = '') {
  const { stick } = await mount(stickAt200x400(`latch="y" ${attributes}`));
  await thumb.down(stick);
  await until(() => stick.active);
  await thumb.move([200, y]);
  await thumb.up();
  return stick;
}

describe('a latched stick', () => {
  for (const attributes of ['', 'hold-delay="20"', 'mode="dynamic"', 'dead-zone=".2"']) {
    it(`resumes from a touch anywhere on its resting knob, with "${attributes}"`, async () => {
      const stick = await throttleAt(460, attributes);
      const { valueY } = stick;
      const log = record(stick, 'rg-change');
      expectNear(centre(stick.shadowRoot.querySelector('[part=knob]')), [200, 460], 1);
      await thumb.down([215, 480]);
      await until(() => stick.active);
      expectValue(stick, 0, valueY);
      expect(log.types).to.eql([]);
      await thumb.move([215, 420]);
      expectValue(stick, 0, 0);
    });
  }

  it('resumes from the half of a knob that rests outside its base', async () => {
    const stick = await throttleAt(250);
    await thumb.down([200, 280]);
    expect(stick.active).to.equal(true);
    expectValue(stick, 0, 1);
  });

  it('jumps to a touch beside its knob', async () => {
    const stick = await throttleAt(460);
    await thumb.down([200, 350]);
    expectValue(stick, 0, 0.5);
  });

  it('reshapes its resting value at once', async () => {
    const stick = await throttleAt(460);
    const log = record(stick, 'rg-start rg-change rg-end rg-cancel');
    stick.directions = 4;
    expect([stick.valueY, log.take()]).to.eql([-1, ['rg-change']]);
    stick.shape = 'square';
    expect(log.take()).to.eql([]);
    stick.axis = 'x';
    expect([stick.valueY, log.take()]).to.eql([0, ['rg-change']]);
    stick.disabled = true;
    expect(log.take()).to.eql([]);
  });
});

describe('a held stick', () => {
  it('follows a new axis at once, and stays held', async () => {
    const { stick } = await mount(stickAt200x400());
    await thumb.down([230, 360]);
    stick.axis = 'x';
    expect(stick.active).to.equal(true);
    expectValue(stick, 0.3, 0);
  });

  it('has a travel that goes on past the rim', async () => {
    const { stick } = await mount(stickAt200x400());
    await thumb.drag(stick, [350, 400]);
    const log = record(stick, 'rg-change');
    await thumb.move([500, 400]);
    expect([stick.travel, log.types]).to.eql([3, []]);
    await thumb.up();
    expect(stick.travel).to.equal(0);
  });

  it('has the middle of its box as its centre, under uneven borders', async () => {
    const { stick } = await mount(stickAt200x400());
    stick.style.border = 'solid';
    stick.style.borderWidth = '0 0 30px 40px';
    await thumb.down([250, 375]);
    expectValue(stick, 0.5, 0.25);
  });
});

describe('a dead zone', () => {
  it('above 1 is refused', async () => {
    const warnings = captureWarnings();
    const { stick } = await mount('<rg-joystick id="stick" dead-zone="15"></rg-joystick>');
    stick.deadZone = '150%';
    expect([stick.deadZone, warnings.length]).to.eql([0.12, 2]);
    expect(warnings[0]).to.contain('such as 15%');
  });
});

describe('a d-pad', () => {
  const ARMS = { up: [0, -30], left: [-30, 0], down: [0, 30], right: [30, 0] } as const;
  async function litArms(stick: Element) {
    const pixel = await screenshot();
    const isLit = ([x, y]: readonly number[]) => pixel(centre(stick, x, y))[0] < 80;
    return Object.keys(ARMS).filter((side) => isLit(ARMS[side]));
  }

  it('lights the arms of the direction that is held', async () => {
    const { stick } = await mount(stickAt200x400('directions="8"'));
    expect(await litArms(stick)).to.eql([]);
    await thumb.down([250, 350]);
    expect(await litArms(stick)).to.eql(['up', 'right']);
    await thumb.move([100, 400]);
    expect(await litArms(stick)).to.eql(['left']);
    await thumb.up();
    expect(await litArms(stick)).to.eql([]);
  });

  it('has the arms of its axis, and is a stick again in another mode', async () => {
    const { stick } = await mount(stickAt200x400('directions="4" axis="x"'));
    const drawn = () =>
      [...stick.shadowRoot.querySelectorAll('[part~=arm],[part=knob]')]
        .filter((part) => part.checkVisibility())
        .map((part) => part.part.value);
    expect([drawn(), stick.matches(':state(dpad)')]).to.eql([['arm left', 'arm right'], true]);
    stick.mode = 'dynamic';
    expect([drawn(), stick.matches(':state(dpad)')]).to.eql([['knob'], false]);
  });
});
