// Input and layouts that make no sense must give no exception and no NaN.
import { batch, can, expect, frames, listen, thumb } from '../../support/index.js';
import type { Step } from '../../support/devices.js';
import { box, coordinator, dispatch, game, pressable, stick, valueOf } from './game.js';
import { audit } from './audit.js';
import { mountFrame } from './places.js';

const SHAPES = {
  'of no size': 'width: 0; height: 0; min-width: 0; min-height: 0; padding: 0; border: 0',
  'of no width': 'width: 0; min-width: 0; padding: 0; border: 0',
  'seen edge-on': 'transform: rotateY(90deg)',
  'partly behind the eye': 'transform: perspective(20px) rotateY(80deg)',
  'scaled to nothing': 'transform: scale(0)',
};

describe('controls', () => {
  for (const [title, css] of Object.entries(SHAPES)) {
    it(`${title}, or in a host that is, stay finite and let go`, async () => {
      const modes = ['fixed', 'dynamic', 'following'];
      const parts = await game(
        modes.map((mode) => stick(`mode="${mode}"`, mode)).join('') + pressable(),
      );
      const controls = [...parts.host.children];
      const ledger = audit(window);
      for (const warped of [controls, [parts.host]]) {
        const before = warped.map(({ style }) => style.cssText);
        for (const { style } of warped) style.cssText += css;
        await thumb.drag([300, 200], [340, 220]);
        // No real pointer can hit these, but an event without coordinates goes by its target.
        controls.forEach((control, pointerId) => {
          dispatch(control, 'pointerdown', { pointerId: 900 + pointerId });
          dispatch(control, 'pointermove', {
            pointerId: 900 + pointerId,
            clientX: 700,
            clientY: 9,
          });
        });
        controls.forEach((control, id) => dispatch(control, 'pointerup', { pointerId: 900 + id }));
        await thumb.up();
        for (const mode of modes)
          expect(parts[mode].setValue(1, 0) && parts[mode].setValue(0, 0)).to.equal(true);
        warped.forEach(({ style }, index) => (style.cssText = before[index]));
      }
      expect([ledger.close(), coordinator.contacts]).to.eql([[], []]);
      expect(ledger.of(parts.press).tally.starts).to.equal(2);
    });
  }

  it('that collapse while they are held still let go', async () => {
    const { stick: held, host } = await game(stick('mode="following"'));
    const ledger = audit(window);
    await thumb.drag([300, 200], [325, 200]);
    host.style.transform = 'scale(0)';
    await thumb.move([500, 300]);
    await thumb.up();
    expect([ledger.close(), ledger.of(held).tally.starts]).to.eql([[], 1]);
  });

  for (const when of ['at any time', 'in their own event']) {
    it(`that are moved to another document ${when} let go, and work there`, async () => {
      const { body } = (await mountFrame()).contentDocument!;
      const { stick: held, root } = await game(stick('emit="wasd"'));
      root.style.cssText = 'position: fixed; inset: 0';
      const ledger = audit(held);
      const keys: string[] = [];
      for (const type of ['keydown', 'keyup']) listen(document, type, () => keys.push(type));
      if (when !== 'at any time')
        held.addEventListener('rg-change', () => body.append(held), { once: true });
      await thumb.down([190, 450]);
      body.append(held);
      expect([held.active, keys]).to.eql([false, ['keydown', 'keyup']]);
      await thumb.up();
      root.remove();
      await frames(2);
      await thumb.down([125, 450]);
      expect(valueOf(held)).to.eql([-0.5, 0]);
      document.implementation.createHTMLDocument().body.append(held);
      expect([held.setValue(1, 0), ledger.close()]).to.eql([false, []]);
    });
  }
});

describe('events', () => {
  for (const bad of [NaN, Infinity, undefined, 1e300]) {
    it(`at ${bad} leave every value finite`, async () => {
      const {
        stick: held,
        press,
        canvas,
      } = await game(stick() + pressable() + stick('mode="following"', 'free', 300));
      const ledger = audit(window);
      for (const target of [held, press, canvas]) {
        for (const pointerType of ['touch', 'mouse', undefined]) {
          // The constructor of a PointerEvent would refuse these; testing tools use plain events.
          for (const type of ['pointermove', 'pointerdown', 'pointermove', 'pointerup']) {
            const event = new Event(type, { bubbles: true, composed: true });
            target.dispatchEvent(Object.assign(event, { pointerType, clientX: bad, clientY: 450 }));
          }
        }
      }
      expect([ledger.close(), coordinator.contacts]).to.eql([[], []]);
      expect(ledger.of(held).tally.ends).to.be.above(0);
    });
  }

  it('of 20 fingers at once each find their own control', async () => {
    const places = Array.from({ length: 20 }, (_, i) => [(i % 5) * 150, Math.floor(i / 5) * 150]);
    const tags = places.map(([x, y], i) => {
      const tag = i % 2 ? 'rg-pressable' : 'rg-joystick';
      return `<${tag} ${box(x, y, 100, 100)}></${tag}>`;
    });
    const { host } = await game(tags.join(''));
    const ledger = audit(window);
    const held = () =>
      [...host.children].filter((control) => control.active ?? control.pressed).length;
    // Chromium's driver has 16 fingers; the rest are dispatched.
    const real = can.touch ? 16 : 0;
    const others = places
      .slice(real)
      .map(([x, y], i) => ({ pointerId: 900 + i, clientX: x + 70, clientY: y + 50 }));
    await batch(
      ...places.slice(0, real).map(([x, y], id): Step => ['touchDown', id, x + 70, y + 50]),
    );
    for (const init of others) dispatch(host, 'pointerdown', init);
    expect([held(), coordinator.contacts.length]).to.eql([20, 20]);
    await batch(['releaseAll']);
    for (const init of others) dispatch(host, 'pointerup', init);
    expect([held(), ledger.close()]).to.eql([0, []]);
  });
});
