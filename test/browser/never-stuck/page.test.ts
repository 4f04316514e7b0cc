// The page sees all of a contact or none of it, and goes on working beside a held control.
import {
  batch,
  expect,
  finger,
  frames,
  input,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  thumb,
  until,
} from '../../support/index.js';
import { box, coordinator, dispatch, game, pressable, stick, valueOf } from './game.js';

const TALL = '<div style="height: 3000px"></div>';

/** Whether the default of each such event was prevented. The event is then prevented anyway. */
function prevented(type: string) {
  const seen: boolean[] = [];
  listen(window, type, (event) => (seen.push(event.defaultPrevented), event.preventDefault()), {
    capture: true,
  });
  return seen;
}

describe('the page', () => {
  for (const pointer of pointers) {
    it(`keeps a ${pointer.type} that it has seen, through a cancel and across a stick`, async () => {
      const { stick: idle, page } = await game(stick());
      await pointer.down([300, 450]);
      coordinator.cancelAll();
      await pointer.move([175, 450]);
      expect(idle.active).to.equal(false);
      await pointer.up();
      const seen = page.events.filter(({ type }) => type.startsWith('pointer'));
      expect(seen.map(({ type, isTrusted }) => isTrusted && type)).to.eql([
        'pointerdown',
        'pointerup',
      ]);
    });

    for (const type of ['rg-offer', 'rg-start', 'rg-end']) {
      it(`sees nothing of a ${pointer.type} whose stick, our last element, goes in ${type}`, async () => {
        const { stick: held } = await mount(stick());
        const page = record(document, 'pointerdown pointerup mousedown mouseup touchend click');
        held.addEventListener(type, () => held.remove());
        await pointer.tap([175, 450]);
        await frames(2);
        expect([held.isConnected, page.types]).to.eql([false, []]);
      });
    }

    it(`sees one pointercancel, and no more, when a ${pointer.type}'s pressable is removed`, async () => {
      const { press, host } = await game(pressable());
      await pointer.down([650, 450]);
      const types = 'pointercancel pointerup mouseup touchmove touchend click';
      const logs = [press, host].map((node) => record(node, types));
      press.remove();
      await pointer.move([600, 300]);
      await pointer.up();
      for (const log of logs) expect(log.types).to.eql(['pointercancel']);
    });
  }

  it('gets its own mouse events while a stick is held', async () => {
    const { canvas, page } = await game(stick());
    await thumb.down([175, 450]);
    for (const type of ['mousedown', 'mouseup', 'click']) {
      canvas.dispatchEvent(new MouseEvent(type, { bubbles: true, detail: 1 }));
    }
    expect(page.types).to.eql(['mousedown', 'mouseup', 'click']);
  });

  needs('mouseButtons').it(
    'gets the end of a mouse whose second button pressed a control',
    async () => {
      const { stick: held, page } = await game(stick());
      await mouse.move([400, 200]);
      await mouse.press(1);
      await batch(['mouseMove', 175, 450], ['mouseDown', 0], ['mouseUp', 1]);
      expect(valueOf(held)).to.eql([0.5, 0]);
      await mouse.release(0);
      expect([page.of('pointerdown').length, page.of('pointerup').length]).to.eql([1, 1]);
      expect(page.of('click')).to.have.length(0);
    },
  );

  needs('touchTogether').it(
    'sees only its own of two fingers that change in one instant',
    async () => {
      const { stick: held } = await game(stick());
      const page = record(document, 'touchstart touchmove touchend');
      const lists: number[][] = [];
      for (const type of ['touchstart', 'touchmove', 'touchend']) {
        listen(document, type, (event) =>
          lists.push([...event.changedTouches].map((t) => t.clientY)),
        );
      }
      await input('touchTogether', 'down', [1, 150, 450], [2, 500, 200]);
      await input('touchTogether', 'move', [1, 175, 450], [2, 560, 200]);
      expect(valueOf(held)).to.eql([0.5, 0]);
      await input('touchTogether', 'up', [1, 175, 450], [2, 560, 200]);
      await until(() => page.of('touchend').length);
      expect(page.types).to.eql(['touchstart', 'touchmove', 'touchend']);
      expect([held.active, lists]).to.eql([false, [[200], [200], [200]]]);
    },
  );
});

describe('a held control', () => {
  it('lets its mouse select nothing and drag nothing', async () => {
    const text = `<p ${box(0, 0, 800, 600)}>${'<a>words</a> '.repeat(900)}</p>`;
    const { stick: held } = await mount(text + stick('mode="dynamic"'));
    await mouse.drag([200, 200], [300, 300], [500, 300]);
    expect([held.active, `${getSelection()}`]).to.eql([true, '']);
  });

  needs('mouseButtons').it('lets its mouse open no menu, and is not cancelled', async () => {
    const { stick: held } = await game(stick());
    const menus = prevented('contextmenu');
    await mouse.drag([150, 450], [400, 450]);
    await batch(['mouseDown', 2], ['mouseUp', 2]);
    await frames(2);
    expect([menus.includes(false), held.active]).to.eql([false, true]);
  });

  needs('mouseButtons').it('that is only latched leaves the page its menu', async () => {
    await game(stick('latch="x"'));
    const menus = prevented('contextmenu');
    await mouse.tap([175, 450]);
    await batch(['mouseMove', 500, 200], ['mouseDown', 2], ['mouseUp', 2]);
    await until(() => menus.length);
    expect(menus).to.eql([false]);
  });

  needs('touchScroll').it('does not scroll the page, even once it is cancelled', async () => {
    await game(pressable(), TALL);
    await finger().drag([650, 450], [650, 400], [650, 350]);
    coordinator.cancelAll();
    await finger().move([650, 250], [650, 100]);
    await frames(2);
    expect(scrollY).to.equal(0);
  });

  needs('touchScroll').it(
    'does not scroll the page if its press replaces what was touched',
    async () => {
      const { press } = await game(pressable('', `<b ${box(0, 0, 90, 90)}></b>`), TALL);
      press.addEventListener('rg-press', () => (press.textContent = 'Going'));
      await finger().drag([650, 450], [650, 400], [650, 300], [650, 200]);
      await frames(2);
      expect([scrollY, press.pressed]).to.eql([0, true]);
    },
  );

  for (const attributes of ['', 'hold-delay="1"']) {
    needs('touchScroll').it(`lets no two other fingers zoom ${attributes}`, async () => {
      const { stick: held } = await mount(stick(attributes));
      await finger(1).down([150, 450]);
      await until(() => held.active);
      await batch(['touchDown', 2, 400, 200], ['touchDown', 3, 450, 200]);
      await finger(3).move([520, 200], [620, 200], [750, 200]);
      await frames(2);
      expect([visualViewport!.scale, held.active]).to.eql([1, true]);
    });
  }

  it('is found by an event that is dispatched on the document', async () => {
    const { press } = await game(pressable());
    const clicks = record(press, 'click');
    dispatch(document, 'pointerdown', { clientX: 650, clientY: 450 });
    expect(press.pressed).to.equal(true);
    dispatch(document, 'pointerup', { clientX: 650, clientY: 450 });
    expect([press.pressed, clicks.types]).to.eql([false, ['click']]);
  });
});

needs('touch').describe('while a finger holds a stick, a tap of another', () => {
  const AT = box(400, 100, 100, 100);
  const NATIVE: Record<string, [html: string, worked: (element: any) => unknown]> = {
    button: [`<button id="it" ${AT}><b ${box(0, 0, 90, 90)}></b></button>`, () => true],
    link: [`<a id="it" href="#tapped" ${AT}></a>`, () => location.hash === '#tapped'],
    checkbox: [`<input id="it" type="checkbox" ${AT}>`, (input) => input.checked],
    label: [
      `<label id="it" for="c" ${AT}></label><input id="c" type="checkbox">`,
      (label) => label.control.checked,
    ],
    summary: [
      `<details><summary id="it" ${AT}></summary></details>`,
      (summary) => summary.parentNode.open,
    ],
    field: [`<input id="it" ${AT}>`, (input) => input.matches(':focus')],
  };
  const [hold, letGo] = [
    ['touchDown', 1, 175, 450],
    ['touchUp', 1],
  ] as const;
  const [land, lift] = [
    ['touchDown', 2, 450, 150],
    ['touchUp', 2],
  ] as const;

  async function tap(name: string, ...steps: any[]) {
    const [html, worked] = NATIVE[name];
    const { it: element } = await game(stick() + html);
    const clicks = record(element, 'click');
    await batch(...steps);
    await frames(3);
    expect([clicks.types, worked(element)]).to.eql([['click'], true]);
    history.replaceState(null, '', location.pathname + location.search);
  }

  for (const name of Object.keys(NATIVE)) it(`works a ${name}`, () => tap(name, hold, land, lift));
  it('clicks once if it landed first', () => tap('checkbox', land, hold, lift, letGo));
  it('clicks once if it lifted last', () => tap('checkbox', hold, land, letGo, lift));
  it('clicks once if it did both', () => tap('checkbox', land, hold, letGo, lift));
});
