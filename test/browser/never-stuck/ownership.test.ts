// A contact has one owner, whatever it crosses and whatever listeners do.
import {
  afterTest,
  expect,
  expectErrors,
  finger,
  frames,
  keyboard,
  listen,
  mouse,
  needs,
  pointers,
  record,
  thumb,
  until,
} from '../../support/index.js';
import { box, coordinator, dispatch, game, LIFE, pressable, stick, valueOf } from './game.js';
import {
  canTakeOver,
  enterFullscreen,
  leaveFullscreen,
  lockPointer,
  mountFrame,
} from './places.js';

const FRAME = `<iframe id="frame" srcdoc="A frame" ${box(300, 300, 250, 250, 'border: 0')}></iframe>`;
const loaded = (frame: HTMLIFrameElement) => until(() => frame.contentDocument?.body?.textContent);

describe('a capture', () => {
  for (const pointer of pointers) {
    it(`of a ${pointer.type} outlasts new children and a frame in its way`, async () => {
      const { press, frame } = await game(pressable('', `<b ${box(0, 0, 90, 90)}></b>`) + FRAME);
      await loaded(frame);
      const log = record(press, 'rg-pointerup rg-pointercancel rg-click');
      await pointer.down([650, 450]);
      press.innerHTML = '<i>Going</i>';
      press.className = 'held';
      press.style.top = '390px';
      await pointer.move([400, 450], [410, 450]);
      expect(press.pressed, log.events[0]?.reason).to.equal(true);
      await pointer.up();
      expect([press.pressed, log.types]).to.eql([false, ['rg-pointerup']]);
    });

    it(`of a ${pointer.type} outlasts the canvas that it landed on`, async () => {
      const { stick: held, canvas, page } = await game(stick('mode="dynamic"'));
      const onCanvas = record(canvas, 'touchmove touchend pointerup');
      await pointer.down([300, 200]);
      canvas.remove();
      await pointer.move([325, 200]);
      expect(valueOf(held)).to.eql([0.5, 0]);
      await pointer.up();
      expect([held.active, page.types, onCanvas.types]).to.eql([false, [], []]);
    });
  }

  needs('outsideViewport').it('goes on outside the window', async () => {
    const { stick: held } = await game(stick());
    await mouse.drag([150, 450], [-200, 450]);
    expect(valueOf(held)).to.eql([-1, 0]);
    await mouse.up();
    expect(held.active).to.equal(false);
  });

  it('keeps a mouse and a finger with the same id apart', async () => {
    const { stick: held, press } = await game(stick() + pressable());
    dispatch(held, 'pointerdown', { clientX: 175, clientY: 450 });
    dispatch(press, 'pointerdown', { pointerType: 'mouse' });
    dispatch(press, 'pointerup', { pointerType: 'mouse' });
    expect([valueOf(held), press.pressed]).to.eql([[0.5, 0], false]);
    dispatch(held, 'pointerup');
    expect(held.active).to.equal(false);
  });

  needs('mouseButtons').it('keeps two mouse buttons apart', async () => {
    const { stick: held, press, page } = await game(stick() + pressable());
    const log = record(press, 'rg-pointerdown rg-pointerup rg-press');
    await mouse.drag([150, 450], [650, 450]);
    await mouse.press(2);
    await mouse.release(0);
    expect([held.active, log.take()]).to.eql([false, ['rg-pointerdown']]);
    await mouse.release(2);
    expect([log.types, page.types, coordinator.contacts]).to.eql([['rg-pointerup'], [], []]);
  });

  it('is replaced by a repeated Down, and ignores a still move and a stray end', async () => {
    const { press } = await game(pressable());
    const log = record(press, 'rg-pointerdown rg-pointermove rg-pointerup rg-pointercancel');
    for (const phase of ['up', 'cancel', 'down', 'move', 'down', 'up', 'up', 'cancel']) {
      dispatch(press, `pointer${phase}`, { clientX: 650, clientY: 450 });
    }
    expect(log.events[1].reason).to.equal('replaced');
    expect(log.types).to.eql(['down', 'cancel', 'down', 'up'].map((phase) => `rg-pointer${phase}`));
  });

  needs('touch').it('cannot be stolen: a fixed stick consumes, a deferred one passes', async () => {
    const { stick: fixed, free, page } = await game(stick() + stick('mode="dynamic"', 'free', 600));
    await finger(1).down([175, 450]);
    await finger(2).tap([125, 450]);
    expect([valueOf(fixed), free.active, page.types]).to.eql([[0.5, 0], false, []]);
    await finger(2).down([400, 200]);
    await finger(3).tap([500, 100]);
    expect([valueOf(free), page.of('pointerup').length]).to.eql([[0, 0], 1]);
  });

  needs('touch').it(
    'that waits out a hold delay leaves the next finger to the next stick',
    async () => {
      const waiting = stick('mode="dynamic" hold-delay="600000"');
      const { free } = await game(waiting + stick('mode="dynamic"', 'free', 600));
      await finger(1).down([200, 200]);
      await finger(2).down([400, 200]);
      expect(free.active).to.equal(true);
    },
  );

  it('that is cancelled during its hold delay never starts', async () => {
    const { stick: first, later } = await game(
      stick('hold-delay="1"') + stick('hold-delay="2"', 'later', 600),
    );
    const log = record(first, LIFE);
    dispatch(first, 'pointerdown', { clientX: 150, clientY: 450 });
    coordinator.cancelAll();
    dispatch(later, 'pointerdown', { clientX: 650, clientY: 450, pointerId: 901 });
    await until(() => later.active);
    for (const pointerId of [900, 901]) dispatch(document, 'pointerup', { pointerId });
    expect(log.types).to.eql([]);
  });
});

describe('a listener', () => {
  const ACTS = {
    throws: () => {
      throw new Error('from the game');
    },
    'stops propagation': (event) => event.stopImmediatePropagation(),
    'removes its control': ({ control }) => control.remove(),
    'disables its control': ({ control }) => (control.disabled = true),
    'moves its control': ({ control }) => control.parentNode.append(control),
  };
  const TYPES =
    'offer start change direction end pointerdown press pointermove release pointerup click';

  for (const [title, act] of Object.entries(ACTS)) {
    it(`that ${title} in any event leaves nothing held and disturbs no other contact`, async () => {
      const errors = expectErrors();
      const {
        stick: one,
        press,
        other,
        host,
      } = await game(stick('emit="wasd"') + pressable('emit="KeyF"') + stick('', 'other', 300));
      const keys = record(document, 'keydown keyup');
      await thumb.down([375, 450]);
      for (const type of TYPES.split(' ')) {
        for (const [control, clientX] of [
          [one, 170],
          [press, 650],
        ]) {
          control.addEventListener(`rg-${type}`, act, { once: true });
          dispatch(control, 'pointerdown', { clientX, clientY: 450 });
          dispatch(document, 'pointermove', { clientX: clientX + 10, clientY: 450 });
          dispatch(document, 'pointerup', { clientX: clientX + 10, clientY: 450 });
          control.removeEventListener(`rg-${type}`, act);
          expect(control.active ?? control.pressed, type).to.equal(false);
          expect([valueOf(other), coordinator.contacts.length], type).to.eql([[0.5, 0], 1]);
          control.disabled = false;
          host.append(control);
        }
        // Emitted keys leave one at a time, so they are not left to pile up.
        await until(() => keys.of('keyup').length === keys.of('keydown').length);
      }
      expect(errors.length > 0).to.equal(title === 'throws');
    });
  }

  it('that cancels is heard in order by the listeners after it', async () => {
    const { stick: held, host } = await game(stick());
    held.addEventListener('rg-change', () => (held.disabled = true));
    const log = record(host, 'rg-change');
    await thumb.down([175, 450]);
    expect(log.events.map(valueOf)).to.eql([
      [0.5, 0],
      [0, 0],
    ]);
  });

  it('that cancels a Down does not put rg-route out of order', async () => {
    const { press } = await game(pressable());
    await mouse.move([650, 450]);
    press.addEventListener('rg-press', () => coordinator.cancelAll());
    const routes = record(coordinator, 'rg-route');
    await mouse.tap([650, 450]);
    const phases = routes.events.map(({ phase }) => phase).filter((phase) => phase !== 'move');
    expect(phases).to.eql(['down', 'cancel']);
  });

  it('that lets go inside rg-start still brings the reset', async () => {
    const { stick: held } = await game(stick());
    held.addEventListener('rg-start', () => held.setValue(0, 0));
    const log = record(held, 'rg-start rg-change rg-end');
    held.setValue(1, 0);
    expect(log.types).to.eql(['rg-start', 'rg-change', 'rg-end']);
  });

  needs('touch').it('that keeps a pointerup from us does not leave the finger held', async () => {
    // Before the first of our elements, so that it runs before our own listener. It must also
    // let the rig hear, which `touchend` does.
    await frames(2);
    listen(window, 'pointerup', (event) => event.stopImmediatePropagation(), { capture: true });
    const { stick: held } = await game(stick());
    const log = record(held, LIFE);
    await finger().tap([175, 450]);
    expect([log.types, coordinator.pointers.length]).to.eql([['rg-start', 'rg-cancel'], 0]);
  });
});

describe('a held control that is moved', () => {
  for (const [name, html, x, types] of [
    ['stick', stick(), 175, 'rg-change rg-cancel'],
    ['press', pressable(), 650, 'rg-pointercancel rg-release'],
  ] as const) {
    it(`tells each former ancestor of the ${name} once`, async () => {
      const parts = await game(
        `<div id="outer"><div id="inner">${html}</div></div><div id="away"></div>`,
      );
      const { inner, outer, away, host, [name]: control } = parts;
      await mouse.down([x, 450]);
      const logs = [control, inner, outer, host, window].map((node) => record(node, types));
      const targets = new Set();
      listen(outer, types.split(' ')[0], ({ target }) => targets.add(target.id));
      away.append(control);
      for (const log of logs) {
        expect(log.types.join(' ')).to.equal(types);
        expect(log.events.every((event) => event.control === control)).to.equal(true);
      }
      expect([...targets]).to.eql(['inner']);
    });
  }
});

describe('a control in a frame is let go when the frame is', () => {
  const LOSSES = {
    removed: (frame) => frame.remove(),
    'display: none': (frame) => (frame.style.display = 'none'),
    'visibility: hidden': (frame) => (frame.style.visibility = 'hidden'),
    inert: (frame) => (frame.inert = true),
  };
  for (const [title, lose] of Object.entries(LOSSES)) {
    it(title, async () => {
      const frame = await mountFrame();
      const held = frame.contentDocument!.body.appendChild(document.createElement('rg-joystick'));
      const log = record(held, LIFE);
      held.setValue(1, 0);
      lose(frame);
      await frames(2);
      expect([held.valueX, log.types]).to.eql([0, ['rg-start', 'rg-cancel']]);
    });
  }
});

describe('a hold is let go', () => {
  it('when focus leaves without a blur event, as it does from a child frame', async () => {
    const { stick: held } = await game(stick());
    held.setValue(1, 0);
    document.hasFocus = () => false;
    afterTest(() => delete (document as any).hasFocus);
    await frames(2);
    expect(held.active).to.equal(false);
  });

  (canTakeOver ? it : it.skip)('when something else goes fullscreen', async () => {
    const { stick: held, canvas } = await game(stick());
    held.setValue(1, 0);
    await enterFullscreen(canvas);
    const { active } = held;
    await leaveFullscreen();
    expect(active).to.equal(false);
  });

  (canTakeOver ? it : it.skip)(
    'when the mouse that holds it is locked, and then lifts',
    async () => {
      const { stick: held, canvas } = await game(stick());
      await mouse.down([175, 450]);
      await lockPointer(canvas);
      await mouse.up();
      expect([held.active, coordinator.contacts]).to.eql([false, []]);
    },
  );

  it('but a latched value outlasts a key that pushes nowhere', async () => {
    const { stick: held } = await game(stick('latch="x" axis="x"'));
    await thumb.tap([175, 450]);
    held.focus();
    await keyboard.press('ArrowUp');
    expect(valueOf(held)).to.eql([0.5, 0]);
  });
});
