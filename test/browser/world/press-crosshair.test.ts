import { actions, getCoordinator } from '../actions/kit.js';
import { afterTest, engine, expect, frames, keyboard, listen, mount } from '../../support/index.js';
import { mouse, record, until } from '../../support/index.js';
import { box, expectNear, HUD, pan, panel, sphere, targets, world } from '../../support/world.js';

/** Five controls in a row, one unit apart from x = 0 on. */
const ROW = `<rg-world-panel id="a" position="2 0 0" style="width: 500px; height: 100px">
  <button id="b" ${box(0, 0, 100, 100)}>B</button>
  <rg-pressable id="p" ${box(100, 0, 100, 100)}></rg-pressable>
  <label id="label" ${box(200, 0, 100, 100)}><input id="check" type="checkbox"></label>
  <button id="off" disabled ${box(300, 0, 100, 100)}>Off</button>
  <input id="field" ${box(400, 0, 100, 100)}>
</rg-world-panel>`;

describe('pressCrosshair', () => {
  it('clicks each control once, on release, and only a text field keeps the focus', async () => {
    const { root, w, check, field } = await mount(world(ROW));
    const log = targets(root, 'click');
    const focused: string[] = [];
    for (const x of [0, 1, 2, 3, 4]) {
      pan(w, x);
      const before = log.length;
      const release = w.pressCrosshair();
      expect(log.length).to.equal(before);
      release();
      release();
      focused.push(document.activeElement!.id);
    }
    await keyboard.press('k');
    expect(log).to.eql(['click@b', 'click@p', 'click@label', 'click@check', 'click@field']);
    expect([focused, check.checked, field.value]).to.eql([['', '', '', '', 'field'], true, 'k']);
  });

  it("clicks once when a real pointer's own event releases it", async () => {
    const { w, b, use } = await mount(
      world(ROW) + `<rg-pressable id="use" ${box(0, 0, 99, 99)}></rg-pressable>`,
    );
    const log = record(b, 'click');
    await mouse.down(use);
    listen(use, 'rg-release', w.pressCrosshair());
    await mouse.up();
    await frames(2);
    expect(log.types).to.eql(['click']);
  });

  it("gives a native control the mouse's events", async () => {
    const { w, b } = await mount(world(ROW));
    const log = record(b, 'pointerdown mousedown pointerup mouseup click');
    w.pressCrosshair()();
    expect(log.types).to.eql(['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']);
    expect(log.events[0]).to.include({ pointerType: 'mouse', buttons: 1, clientX: 400 });
  });

  it('clicks and taps objects, and nothing behind them or out of reach', async () => {
    const { root, w } = await mount(world(ROW));
    const clicks = targets(root, 'click');
    const remove = w.addCollider('ball', sphere([0, 0, 2], 0.1));
    const taps = record(w.object('ball'), 'rg-tap');
    w.pressCrosshair()();
    const log = record(w.object('ball'), 'rg-press rg-click');
    w.pressCrosshair()();
    remove();
    w.maxDistance = 1;
    w.pressCrosshair()();
    expect([taps.types, log.types, clicks]).to.eql([['rg-tap'], ['rg-press', 'rg-click'], []]);
  });

  it('pushes a stick in a panel as the camera turns', async () => {
    const { w, s } = await mount(
      world(
        panel('a', '', `<rg-joystick id="s" dead-zone="0" ${box(50, 0, 200, 200)}></rg-joystick>`),
      ),
    );
    const release = w.pressCrosshair();
    pan(w, 0.5);
    await frames(2);
    expectNear([s.valueX, s.valueY], [0.5, 0], 0.02);
    release();
    expect(s.active).to.be.false;
  });

  it('does nothing where nothing takes it', async () => {
    const { w, canvas, stick } = await mount(world('') + HUD);
    const input = actions({ fire: { mouse: 'left' } });
    if (engine !== 'webkit') {
      listen(window, 'keydown', () => canvas.requestPointerLock(), { once: true });
      await keyboard.press('l');
      await until(() => document.pointerLockElement);
      afterTest(() => (document.exitPointerLock(), until(() => !document.pointerLockElement)));
    }
    const page = record(document, 'pointerdown mousedown click');
    const release = w.pressCrosshair();
    expect(stick.active).to.be.false;
    release();
    expect([page.types, input.poll().fire.presses]).to.eql([[], 0]);
    w.remove();
    w.pressCrosshair()();
  });

  const LOSSES = {
    'the crosshair has left': ({ w }) => pan(w, 9),
    'cancelAll()': () => getCoordinator().cancelAll(),
    'a pause': () => Object.assign(getCoordinator(), { paused: true }, { paused: false }),
    'a blur': () => dispatchEvent(new Event('blur')),
    'the panel was hidden': async ({ a }) => {
      a.style.display = 'none';
      await frames(3);
      a.style.display = '';
      await frames(2);
    },
    'the world was removed': ({ w }) => w.remove(),
  };
  for (const [loss, lose] of Object.entries(LOSSES)) {
    for (const [x, id] of ['b', 'p'].entries()) {
      it(`does not click #${id} after ${loss}`, async () => {
        const elements = (await mount(world(ROW))) as any;
        const log = record(elements[id], 'click');
        pan(elements.w, x);
        const release = elements.w.pressCrosshair();
        await lose(elements);
        release();
        expect([log.types, elements.p.pressed, getCoordinator().contacts]).to.eql([[], false, []]);
      });
    }
  }

  it('gives way to a second press, which the first release does not end', async () => {
    const { w, p } = await mount(world(ROW));
    const log = record(p, 'rg-press rg-release click');
    pan(w, 1);
    const [first, second] = [w.pressCrosshair(), w.pressCrosshair()];
    first();
    expect(p.pressed).to.be.true;
    second();
    expect(log.types).to.eql(['rg-press', 'rg-release', 'rg-press', 'rg-release', 'click']);
  });
});
