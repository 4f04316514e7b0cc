import {
  afterTest,
  buttons,
  centre,
  control,
  expect,
  fanOf,
  finger,
  frames,
  getCoordinator,
  LOOK,
  MOVE,
  needs,
  overlay,
  record,
  screenshot,
  thumb,
} from './kit.js';

const at = ({ cx, cy }: any, dx = 0, dy = 0): [number, number] => [cx + dx, cy + dy];
const hintOf = (element: Element) => element.shadowRoot!.querySelector<HTMLElement>('[part=hint]')!;

describe('places in the overlay', () => {
  it('draws a button at its position and diameter, and follows a change of either', async () => {
    const { a } = await overlay(control('a', 'at=" Right 80px, bottom 120px" size="60"'));
    expect([...centre(a), a.offsetWidth, a.size]).to.eql([720, 480, 60, '60px']);
    Object.assign(a, { at: '0% 50%', size: '100px' });
    await frames(1);
    expect([...centre(a), a.offsetWidth]).to.eql([50, 300, 100]);
  });

  it('lets go of a control that loses its place', async () => {
    const { a } = await overlay(control('a'));
    await thumb.down(a);
    a.at = 'none';
    await frames(1);
    expect([a.pressed, a.role]).to.eql([false, null]);
  });

  it('gives a second stick its corner before the drag, and a third the zone around it', async () => {
    const gear = control('gear', 'kind="stick" at="50% 150px" size="80px"');
    const { c } = await overlay(MOVE + LOOK + control('aim', 'kind="stick"') + gear);
    await thumb.drag([500, 300], [500, 204]);
    expect([c.poll().aim.y, c.poll().look.deltaY]).to.eql([1, 0]);
    await thumb.up();
    await thumb.drag([450, 200], [470, 200]);
    expect(c.poll().gear.x).to.equal(0.5);
  });

  it('mirrors the zones for a left hand, unless the player has chosen the right', async () => {
    const { c } = await overlay(MOVE + LOOK, 'show="always" left-handed');
    await thumb.drag([700, 450], [604, 450]);
    expect([c.poll().move.x, c.layout().drag.x]).to.eql([-1, 0]);
    c.actions.profile = { version: 1, leftHanded: false };
    expect(c.layout().stick.x).to.equal(0);
  });

  it('shows a d-pad at rest, unless it is told not to', async () => {
    const { pad } = await overlay(control('pad', 'kind="stick" mode="fixed" directions="4"'));
    const base = pad.shadowRoot.querySelector('[part=base]');
    expect([getComputedStyle(base).opacity, pad.matches(':state(hint)')]).to.eql(['1', false]);
    pad.visibility = 'when-touched';
    expect(pad.visibility).to.equal('whenTouched');
    pad.visibility = null;
    expect(pad.visibility).to.equal('always');
  });

  it('shows where a stick and a drag are until each is moved', async () => {
    const { move, look } = await overlay(MOVE + control('look', 'kind="drag" label="Look"'));
    const hints = () => [move, look].map((each) => hintOf(each).checkVisibility());
    expect([hintOf(move).textContent, hintOf(look).textContent]).to.eql(['move', 'Look']);
    expect((await screenshot())([160, 350])).not.to.eql([255, 255, 255]);
    await thumb.tap([150, 450]);
    expect(hints()).to.eql([true, true]);
    await thumb.drag(centre(hintOf(look)), [600, 100]);
    await thumb.up();
    expect(hints()).to.eql([true, false]);
    await thumb.drag([150, 450], [200, 450]);
    await thumb.up();
    expect(hints()).to.eql([false, false]);
  });

  it('closes the sheet at a Down in a zone', async () => {
    const { c } = await overlay(LOOK + buttons(12));
    await thumb.tap(fanOf(c));
    await thumb.down([340, 40]);
    expect(c.layout().fan.open).to.equal(false);
  });

  for (const [markup, width] of [
    ['<svg viewBox="0 0 1 1"></svg>', 38.4],
    ['<svg width="24" height="24"></svg>', 38.4],
    ['<svg width="80" height="80"></svg>', 80],
    ['<svg style="width: 100%; height: 100%"></svg>', 80],
    ['Go<svg style="position: absolute; inset: 0; width: 100%; height: 100%"></svg>', 80],
  ] as const) {
    it(`draws ${markup} ${width} px across, in the middle of a button of 80`, async () => {
      const { a } = await overlay(
        `<rg-control id="a" name="a" size="small">${markup}</rg-control>`,
      );
      await frames(2);
      const svg = a.querySelector('svg');
      expect(svg.getBoundingClientRect().width).to.be.closeTo(width, 0.1);
      expect(centre(svg).map(Math.round)).to.eql(centre(a));
    });
  }
});

describe("the player's profile in the overlay", () => {
  it('fades the controls, but never to nothing', async () => {
    const { c, b00 } = await overlay(buttons(12));
    const opacities = async (opacity: number) => {
      c.actions.profile = { version: 1, opacity };
      await frames(1);
      return [b00, fanOf(c)].map((each) => getComputedStyle(each).opacity);
    };
    expect(await opacities(0.5)).to.eql(['0.5', '0.5']);
    expect(await opacities(0)).to.eql(['0.15', '0.15']);
  });

  it('turns vibration off, and on', async () => {
    const { c, a, b } = await overlay(control('a', 'haptic="40"') + control('b'));
    const times: unknown[] = [];
    navigator.vibrate = (time) => !!times.push(time);
    afterTest(() => delete (navigator as any).vibrate);
    for (const vibration of [undefined, false, true]) {
      c.actions.profile = { version: 1, vibration };
      await thumb.tap(a);
      await thumb.tap(b);
    }
    expect(times).to.eql([40, 40, 15]);
  });
});

describe('one thumb on two slide buttons', () => {
  const mountTwo = async () => {
    const elements = await overlay(control('run', 'slide') + control('jump', 'slide'));
    const log = record(elements.root, 'rg-press rg-release');
    const heard = () => log.events.map(({ type, name }) => `${type.slice(3)} ${name}`).join();
    // The circles are 12 px apart, with the middle of that here.
    return { ...elements, heard, between: [658, 520] as [number, number] };
  };

  it('rolls through both to the other, pressing each once', async () => {
    const { run, jump, heard, between } = await mountTwo();
    await thumb.drag(run, between);
    expect([run.pressed, jump.pressed]).to.eql([true, true]);
    await thumb.move(jump);
    expect(getCoordinator().contacts.map(({ owner }) => owner)).to.eql([jump]);
    await thumb.up();
    expect(heard()).to.equal('press run,press jump,release run,release jump');
  });

  it('holds both from its Down, and a cancel lets go of both', async () => {
    const { run, jump } = await mountTwo();
    jump.at = '602px 520px';
    run.at = '720px 520px';
    await thumb.down([667, 520]);
    expect([run.pressed, jump.pressed]).to.eql([true, true]);
    getCoordinator().cancelAll();
    expect([run.pressed, jump.pressed]).to.eql([false, false]);
  });

  it('keeps the first when the second is removed', async () => {
    const { run, jump, heard, between } = await mountTwo();
    await thumb.drag(run, between);
    jump.remove();
    expect([run.pressed, jump.pressed]).to.eql([true, false]);
    await thumb.up();
    expect(heard()).to.equal('press run,press jump,release jump,release run');
  });
});

needs('touch').describe('a finger beside a toggle', () => {
  it('flips it', async () => {
    const { c, a } = await overlay(LOOK + control('a', 'toggle'));
    await finger().tap(at(c.layout().buttons[0], 0, -65));
    expect(a.checked).to.equal(true);
  });
});
