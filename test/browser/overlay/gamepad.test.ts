import {
  control,
  edgesIn,
  expect,
  fakeGamepads,
  frames,
  getCoordinator,
  overlay,
  record,
  until,
} from './kit.js';

const MOVE = control('move', 'kind="stick" gamepad="left-stick dpad"');
const JUMP = control('jump', 'gamepad="South, r2"');

describe('a gamepad on the overlay', () => {
  it('holds a button with any of its inputs', async () => {
    const pad = fakeGamepads().plug();
    const { c, jump } = await overlay(JUMP, 'show="never"');
    const log = record(jump, 'rg-press rg-release');
    await pad.button(0, true);
    await pad.button(7, true);
    await pad.button(0, false);
    expect(edgesIn(c.poll()).jump).to.eql({ held: true, presses: 1, releases: 0, value: 1 });
    await pad.button(7, false);
    expect(log.events.map(({ type, device }) => `${type} ${device}`)).to.eql([
      'rg-press gamepad',
      'rg-release gamepad',
    ]);
  });

  it('pushes a stick past a radial dead zone, with y up, or from the d-pad', async () => {
    const { c, move } = await overlay(MOVE);
    const pad = fakeGamepads().plug();
    const log = record(move, 'rg-change');
    await pad.axes(0.1, 0.1);
    expect(log.types).to.eql([]);
    await pad.axes(0, -0.575);
    expect(c.poll().move.y).to.be.closeTo(0.5, 1e-6);
    move.deadZone = 0.6;
    await frames(2);
    expect(c.poll().move).to.eql({ x: 0, y: 0 });
    await pad.button(14, true);
    expect([c.poll().move, log.events.length]).to.eql([{ x: -1, y: 0 }, 3]);
  });

  it('emits keys by how far the stick itself has gone', async () => {
    await overlay(control('move', 'kind="stick" gamepad="left-stick" emit="wasd"'));
    const pad = fakeGamepads().plug();
    const log = record(document, 'keydown');
    await pad.axes(0.28, 0);
    expect(log.types).to.eql([]);
    await pad.axes(0.32, 0);
    expect(log.events.map(({ code }) => code)).to.eql(['KeyD']);
  });

  it('moves a drag at its speed', async () => {
    const { c, look } = await overlay(
      control('look', 'kind="drag" gamepad="right-stick" speed="300"'),
    );
    const pad = fakeGamepads().plug();
    const log = record(look, 'rg-change');
    // A clock that the test turns.
    let now = 0;
    performance.now = () => now;
    await pad.axes(0, 0, 0, 1);
    now = 200;
    await frames(2);
    delete (performance as any).now;
    expect(c.poll().look).to.eql({ deltaX: 0, deltaY: 60 });
    await pad.axes(0, 0, 0, 0);
    log.take();
    await frames(2);
    expect(log.types).to.eql([]);
  });

  it('cancels what it held when it is unplugged, and nothing of another pad', async () => {
    const { c, jump } = await overlay(MOVE + JUMP);
    const pads = fakeGamepads();
    const [first, second] = [pads.plug(0), pads.plug(1)];
    await first.axes(1, 0);
    await second.button(0, true);
    const log = record(c, 'rg-change rg-release');
    first.unplug();
    expect([c.poll().move.x, jump.pressed]).to.eql([0, true]);
    second.unplug();
    expect(log.events.map(({ name, canceled }) => `${name} ${canceled}`)).to.eql([
      'move true',
      'jump true',
    ]);
  });

  it('stays silent after a cancel until it has been let go', async () => {
    const { move, jump } = await overlay(MOVE + JUMP);
    const pad = fakeGamepads().plug();
    await pad.button(0, true);
    await pad.axes(1, 0);
    getCoordinator().cancelAll();
    await pad.axes(0.9, 0);
    expect([move.valueX, jump.pressed]).to.eql([0, false]);
    await pad.axes(0, 0);
    await pad.axes(-1, 0);
    expect(move.valueX).to.equal(-1);
  });

  it('is polled only while it and the overlay are connected', async () => {
    const pads = fakeGamepads();
    const { c } = await overlay(JUMP);
    const isPolled = async () => {
      const { reads } = pads;
      await frames(3);
      return pads.reads > reads;
    };
    expect(await isPolled()).to.equal(false);
    const pad = pads.plug();
    await until(() => pads.reads > 10);
    expect(await isPolled()).to.equal(true);
    pad.unplug();
    expect(await isPolled()).to.equal(false);
    pads.plug();
    c.remove();
    expect(await isPolled()).to.equal(false);
  });

  it('is not missed where the page may not read one', async () => {
    fakeGamepads();
    navigator.getGamepads = () => {
      throw new DOMException('Not allowed here', 'SecurityError');
    };
    const { c, jump } = await overlay(JUMP);
    jump.click();
    expect(c.poll().jump.presses).to.equal(1);
  });
});
