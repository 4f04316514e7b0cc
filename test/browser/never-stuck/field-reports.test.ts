// Faults that people have met in other libraries of this kind.
import type { Step } from '../../support/devices.js';
import {
  batch,
  centre,
  expect,
  finger,
  frames,
  input,
  mount,
  mouse,
  needs,
  pointers,
  record,
  thumb,
  until,
} from '../../support/index.js';
import { box, coordinator, dispatch, game, LIFE, pressable, stick, valueOf } from './game.js';

describe('after an interruption', () => {
  for (const [title, step] of [
    ['the system cancels the touch', 'touchCancel'],
    ['the tab is left', 'blurAndRefocus'],
  ]) {
    needs(step === 'touchCancel' ? step : 'touch').it(
      `the next drag works once ${title}`,
      async () => {
        const { stick: held } = await game(stick());
        const log = record(held, LIFE);
        await finger().drag([150, 450], [190, 450]);
        await batch([step], ['releaseAll']);
        expect([valueOf(held), log.types]).to.eql([
          [0, 0],
          ['rg-start', 'rg-cancel'],
        ]);
        await finger().drag([150, 450], [125, 450]);
        expect(valueOf(held)).to.eql([-0.5, 0]);
      },
    );
  }

  it('a mouse whose Up was eaten lets go on its next move', async () => {
    const { stick: held } = await game(stick());
    await mouse.drag([150, 450], [190, 450]);
    const [{ pointerId }] = coordinator.contacts;
    dispatch(document, 'pointermove', {
      pointerType: 'mouse',
      pointerId,
      buttons: 0,
      clientX: 195,
      clientY: 450,
    });
    expect([valueOf(held), held.active]).to.eql([[0, 0], false]);
  });

  for (const mode of ['fixed', 'dynamic']) {
    it(`a hidden ${mode} stick leaves its place to what is beneath`, async () => {
      const { stick: held, canvas } = await game(stick(`mode="${mode}"`));
      const logs = [record(held, LIFE), record(canvas, 'pointerdown pointerup')];
      held.hidden = true;
      await frames();
      await thumb.tap([150, 450]);
      expect(logs.map(({ types }) => types)).to.eql([[], ['pointerdown', 'pointerup']]);
    });
  }

  needs('touch').it('30 quick taps among other fingers all end', async () => {
    const { stick: held } = await game(stick() + pressable());
    const log = record(held, LIFE);
    const taps: Step[] = Array(15)
      .fill([
        ['touchDown', 1, 175, 450],
        ['touchUp', 1],
      ])
      .flat();
    await batch(['touchDown', 2, 650, 450], ...taps, ['touchDown', 3, 400, 100], ...taps, [
      'releaseAll',
    ]);
    expect(log.types).to.eql(Array(30).fill(['rg-start', 'rg-end']).flat());
    await finger().drag([150, 450], [125, 450]);
    expect(valueOf(held)).to.eql([-0.5, 0]);
  });
});

needs('touch').describe('fingers do not interfere:', () => {
  it('of two sticks, only the lifted one ends', async () => {
    const { stick: left, right } = await game(stick() + stick('', 'right', 600));
    await batch(['touchDown', 1, 175, 450], ['touchDown', 2, 625, 450], ['touchUp', 1]);
    expect([left.active, valueOf(right)]).to.eql([false, [-0.5, 0]]);
  });

  it('one drags the canvas, and then another takes the stick', async () => {
    const { stick: held, canvas } = await game(stick());
    await finger(1).drag([600, 400], [600, 350], [600, 300]);
    await finger(2).drag([150, 450], [175, 450]);
    const moves = record(canvas, 'pointermove');
    await finger(1).move([600, 200]);
    expect([valueOf(held), moves.events.at(-1).clientY]).to.eql([[0.5, 0], 200]);
  });

  it("one taps buttons in the region of the other's stick", async () => {
    const button = `<button id="native" ${box(400, 100, 100, 100)}></button>`;
    const {
      stick: held,
      native,
      press,
      page,
    } = await game(stick('mode="dynamic"') + pressable() + button);
    await finger(1).drag([200, 200], [225, 200]);
    for (const target of [press, native]) await finger(2).tap(target);
    await frames(2);
    expect(page.of('click').map(({ target }) => target.id)).to.eql(['press', 'native']);
    expect(valueOf(held)).to.eql([0.5, 0]);
  });

  it("a pressable stays pressed when its sibling stick's finger lifts", async () => {
    const { press } = await game(`<div>${stick()}${pressable()}</div>`);
    await batch(['touchDown', 1, 175, 450], ['touchDown', 2, 650, 450], ['touchUp', 1]);
    expect(press.pressed).to.equal(true);
  });

  it('a dynamic stick that is grabbed again at once starts from zero there', async () => {
    const { stick: held } = await game(stick('mode="dynamic"'));
    await batch(
      ['touchDown', 1, 200, 200],
      ['touchMove', 1, 240, 200],
      ['touchUp', 1],
      ['touchDown', 1, 500, 300],
    );
    expect([held.active, valueOf(held)]).to.eql([true, [0, 0]]);
    await finger().move([500, 275]);
    expect(valueOf(held)).to.eql([0, 0.5]);
  });
});

describe('coordinates are right', () => {
  const SIZE = 'width: 100px; height: 100px';

  it('at once after the device is turned', async () => {
    const corner = `position: fixed; right: 40px; bottom: 40px; ${SIZE}`;
    const { held } = await mount(
      `<rg-joystick id="held" dead-zone="0" style="${corner}"></rg-joystick>`,
    );
    await thumb.tap(held);
    await input('resize', 600, 800);
    await thumb.down(centre(held, 25));
    await frames(2);
    expect(valueOf(held)).to.eql([0.5, 0]);
  });

  it('for the second stick in a wrapper with padding and margin', async () => {
    const { second } =
      await mount(`<div style="display: flex; gap: 30px; margin: 0 37px; padding: 53px">
      <rg-joystick></rg-joystick><rg-joystick id="second" dead-zone="0" style="${SIZE}"></rg-joystick></div>`);
    await thumb.down(second);
    expect([second.active, second.valueX, second.valueY]).to.eql([true, 0, 0]);
  });

  it('in a fixed layer after the page has scrolled', async () => {
    const { stick: held } = await mount(`<div style="height: 3000px"></div>
      <rg-interface-host style="position: fixed">${stick()}</rg-interface-host>`);
    await thumb.tap(held);
    scrollTo(0, 700);
    await frames(2);
    await thumb.down([150, 425]);
    expect(valueOf(held)).to.eql([0, 0.5]);
  });
});

describe('the right layer:', () => {
  needs('touch').it('a long press gives no menu and no selection', async () => {
    const text = `<p ${box(0, 0, 800, 300)}>${'words '.repeat(400)}</p>`;
    const { stick: held, press } = await game(text + stick('mode="dynamic"') + pressable());
    const menus = record(window, 'contextmenu', { capture: true });
    await batch(['touchDown', 1, 200, 100], ['touchDown', 2, 650, 450]);
    // The browser's own long press is a matter of time.
    await new Promise((resolve) => setTimeout(resolve, 800));
    expect(menus.events.filter((event) => !event.defaultPrevented)).to.have.length(0);
    expect([`${getSelection()}`, held.active, press.pressed]).to.eql(['', true, true]);
  });

  for (const pointer of pointers) {
    it(`a dialog that opens under a resting ${pointer.type} is not clicked`, async () => {
      const { dialog, press } = await game(
        pressable(),
        `<dialog id="dialog" ${box(550, 350, 200, 200)}><button ${box(0, 0, 200, 200)}></button></dialog>`,
      );
      const log = record(dialog, 'pointerup mouseup click');
      await pointer.down(press);
      dialog.showModal();
      await until(() => !press.pressed);
      await pointer.up();
      await frames(3);
      expect(log.types).to.eql([]);
    });

    it(`a tap of a ${pointer.type} gives one press, one release and one click`, async () => {
      const { press, page } = await game(pressable());
      const log = record(press, 'rg-press rg-release click');
      await pointer.tap(press);
      // Mouse events that stand in for that tap would come before those of this one.
      await mouse.tap([300, 100]);
      await until(() => page.of('click').some(({ target }) => target.id === 'canvas'));
      expect(log.types).to.eql(['rg-press', 'rg-release', 'click']);
    });
  }
});

describe('directions:', () => {
  it('sliding over a d-pad releases each key before the next goes down', async () => {
    await game(stick('directions="4" emit="arrows"'));
    const { events } = record(document, 'keydown keyup');
    const keys = () => events.filter(({ repeat }) => !repeat);
    await thumb.drag([110, 450], [150, 410], [190, 450]);
    await until(() => keys().length === 5);
    expect(keys().map(({ type, code }) => `${type} ${code}`)).to.eql([
      'keydown ArrowLeft',
      'keyup ArrowLeft',
      'keydown ArrowUp',
      'keyup ArrowUp',
      'keydown ArrowRight',
    ]);
  });

  it('a sweep 2 px above the centre is never up', async () => {
    const { stick: held } = await game(stick());
    held.deadZone = null;
    const log = record(held, 'rg-direction');
    await thumb.drag(
      [110, 448],
      ...[130, 143, 146, 150, 154, 157, 170].map((x) => [x, 448] as [number, number]),
    );
    expect(log.events.map(({ direction }) => direction)).to.eql(['left', '', 'right']);
  });
});
