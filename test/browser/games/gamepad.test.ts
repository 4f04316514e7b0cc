import {
  control,
  expect,
  fakeGamepads,
  frames,
  IN_STICK,
  mount,
  overlay,
  record,
  thumb,
  until,
} from './kit.js';

const pads = () => navigator.getGamepads().filter(Boolean) as Gamepad[];
const pressed = () =>
  pads().flatMap(({ buttons }) => buttons.flatMap((button, i) => (button.pressed ? i : [])));

describe('an emitted gamepad', () => {
  it('connects at rest on its first use, and goes with the overlay', async () => {
    const native = navigator.getGamepads;
    const { c, a } = await overlay(control('a', 'emit="pad-east"'));
    const log = record(window, 'gamepadconnected gamepaddisconnected');
    expect(navigator.getGamepads).to.equal(native);
    await thumb.down(a);
    await until(() => pressed().length);
    const [{ gamepad }] = log.events;
    expect([gamepad.mapping, gamepad.index, gamepad.buttons[1].pressed, pressed()]).to.eql([
      'standard',
      0,
      false,
      [1],
    ]);
    c.remove();
    expect([navigator.getGamepads, log.types]).to.eql([
      native,
      ['gamepadconnected', 'gamepaddisconnected'],
    ]);
  });

  it('is not plugged in again by a tap that was waiting when the overlay went', async () => {
    const native = navigator.getGamepads;
    const { c, a } = await overlay(control('a', 'emit="pad-south"'));
    a.click();
    a.click();
    c.remove();
    await frames(12);
    expect(navigator.getGamepads).to.equal(native);
  });

  it('has analogue sticks and a d-pad', async () => {
    await overlay(control('move', 'kind="stick" emit="pad-right-stick pad-dpad"'));
    await thumb.drag(IN_STICK, [150, 402]);
    await until(() => pressed().length);
    expect([pads()[0].axes.map((axis) => +axis.toFixed(2)), pressed()]).to.eql([
      [0, 0, 0, -0.5],
      [12],
    ]);
    await thumb.up();
    expect(pads()[0].axes).to.eql([0, 0, 0, 0]);
    await until(() => !pressed().length);
  });

  it('is listed beside a real one, and drives no control', async () => {
    fakeGamepads().plug(0);
    const { c, a } = await overlay(
      control('a', 'emit="pad-south"') + control('b', 'gamepad="south"'),
    );
    await thumb.down(a);
    await frames(3);
    expect([pads().map(({ index }) => index), c.poll().b.presses]).to.eql([[0, 1], 0]);
    c.remove();
  });

  it('lets a game that compares each sample with the last count quick taps, the first too', async () => {
    const { a } = await overlay(control('a', 'emit="pad-south"'));
    let count = 0;
    let was: boolean | undefined;
    const counts = (expected: number) => () => {
      const is = pads()[0]?.buttons[0].pressed;
      if (is && was === false) count++;
      was = is;
      return count === expected;
    };
    a.click();
    await until(counts(1));
    a.click();
    await until(counts(2));
  });

  it("of two overlays leaves the browser's own method, whichever goes first", async () => {
    const native = navigator.getGamepads;
    for (const order of ['ab', 'ba']) {
      const parts = await mount(
        ['a', 'b']
          .map((id) => `<rg-touch-controls>${control(id, 'emit="pad-south"')}</rg-touch-controls>`)
          .join(''),
      );
      for (const id of 'ab') parts[id].click();
      const counts = [pads().length];
      for (const id of order) {
        parts[id].parentNode.remove();
        counts.push(pads().length);
      }
      expect([counts, navigator.getGamepads]).to.eql([[2, 1, 0], native]);
    }
  });
});
