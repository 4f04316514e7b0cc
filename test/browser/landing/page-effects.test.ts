// What a control's Down does to the page around it, and what the page does to a Down.
import {
  afterTest,
  expect,
  finger,
  frames,
  listen,
  mouse,
  needs,
  pointers,
  record,
  thumb,
  until,
} from '../../support/index.js';
import { box, game, pressable, stick, valueOf } from '../never-stuck/game.js';
import { canTakeOver, lockPointer } from '../never-stuck/places.js';

const isOpen = (popover: Element) => popover.matches(':popover-open');
const TIP = `<div id="tip" popover ${box(0, 0, 80, 40)}>Tip</div>`;

for (const pointer of pointers) {
  describe(`a ${pointer.type}'s Down`, () => {
    for (const mode of ['fixed', 'dynamic']) {
      it(`on a ${mode} stick closes a popover, in a shadow root too`, async () => {
        const { app } = await game(stick(`mode="${mode}"`), '<div id="app"></div>');
        app.attachShadow({ mode: 'open' }).innerHTML = TIP;
        const tip = app.shadowRoot.firstChild;
        tip.showPopover();
        await pointer.down([150, 450]);
        expect(isOpen(tip)).to.equal(false);
      });
    }

    it('leaves open the popover that its stick is in, and a manual one', async () => {
      const {
        menu,
        note,
        stick: held,
      } = await game(
        '',
        `<div id="menu" popover ${box(0, 0, 400, 600)}>${stick()}</div><p id="note" popover="manual"></p>`,
      );
      menu.showPopover();
      note.showPopover();
      await pointer.down([160, 450]);
      expect([isOpen(menu), isOpen(note), held.active]).to.eql([true, true, true]);
    });

    it('on a pressable that toggles a popover opens it, and closes it', async () => {
      const { press, tip } = await game(pressable(), TIP);
      listen(press, 'click', () => tip.togglePopover());
      const states = [];
      for (let tap = 0; tap < 2; tap++) {
        await pointer.tap(press);
        await frames(2);
        states.push(isOpen(tip));
      }
      expect(states).to.eql([true, false]);
    });

    it('takes the keyboard back from a frame beside the game', async () => {
      const { advert } = await game(
        stick(),
        `<iframe id="advert" ${box(500, 0, 200, 100)}></iframe>`,
      );
      advert.contentWindow.focus();
      await until(() => document.activeElement === advert);
      await pointer.tap([150, 450]);
      expect(document.activeElement).to.equal(document.body);
    });
  });
}

describe('during a view transition', function () {
  async function transition() {
    const style = document.head.appendChild(document.createElement('style'));
    style.textContent = '::view-transition-group(root) { animation-duration: 600s }';
    const running = document.startViewTransition();
    afterTest(() => (running.skipTransition(), style.remove(), running.finished));
    await running.ready;
    return running;
  }

  for (const mode of ['fixed', 'dynamic']) {
    it(`a ${mode} stick starts, and goes on afterwards`, async () => {
      const { stick: held } = await game(stick(`mode="${mode}"`));
      const running = await transition();
      await thumb.drag([150, 450], [175, 450]);
      expect(valueOf(held)).to.eql([0.5, 0]);
      running.skipTransition();
      await running.finished;
      await thumb.move([200, 450]);
      expect(valueOf(held)).to.eql([1, 0]);
    });
  }

  it('a pressable clicks once, though a dynamic stick is beneath it', async () => {
    const { press } = await game(stick('mode="dynamic"') + pressable());
    const log = record(press, 'rg-press click');
    await transition();
    await thumb.tap(press);
    await frames(2);
    expect(log.types).to.eql(['rg-press', 'click']);
  });
});

describe('the wheel', () => {
  it('can be kept from the page by what is hovered, and scrolls elsewhere', async () => {
    const { press } = await game(pressable(), '<div style="height: 3000px"></div>');
    listen(press, 'rg-wheel', (event) => event.preventDefault());
    const log = record(press, 'rg-wheel');
    await mouse.move([300, 300], press);
    await mouse.wheel(0, 100);
    await frames(3);
    expect([log.types, scrollY]).to.eql([['rg-wheel'], 0]);
    await mouse.move([300, 100]);
    await mouse.wheel(0, 100);
    await until(() => scrollY >= 90);
  });
});

(canTakeOver ? needs('touch').describe : describe.skip)('under pointer lock', () => {
  it('fingers walk, press and reach the page where they are', async () => {
    const { stick: held, press, canvas } = await game(stick() + pressable());
    const log = record(canvas, 'pointerdown pointerup');
    const clicks = record(press, 'click');
    await lockPointer(canvas);
    await finger(1).drag([150, 450], [200, 450]);
    await finger(2).tap(press);
    await finger(3).tap([400, 100]);
    await frames(2);
    expect([valueOf(held), clicks.types]).to.eql([[1, 0], ['click']]);
    expect(log.events.map(({ type, clientX }) => `${type} ${clientX}`)).to.eql([
      'pointerdown 400',
      'pointerup 400',
    ]);
  });

  it('a finger that was down before the lock goes on, and outlasts it', async () => {
    const { stick: held, canvas } = await game(stick());
    await finger().drag([150, 450], [175, 450]);
    await lockPointer(canvas);
    await finger().move([150, 400]);
    await until(() => held.valueY === 1);
    document.exitPointerLock();
    await until(() => !document.pointerLockElement);
    await finger().move([100, 450]);
    await until(() => held.valueX === -1);
    await finger().up();
    expect(held.active).to.equal(false);
  });
});
