import { afterTest, engine, expect, frames, keyboard, listen, mount } from '../../support/index.js';
import { mouse, needs, record, until } from '../../support/index.js';
import { box, downs, expectNear, full, HUD, pan, panel } from '../../support/world.js';
import { sphere, targets, world } from '../../support/world.js';

const CORNER: [number, number] = [60, 60];
/** Six controls in a row, one unit apart from x = 0 on. */
const ROW = `<rg-world-panel id="a" position="2.5 0 0" style="width: 600px; height: 100px">
  <button id="b" ${box(0, 0, 100, 100)}>B</button>
  <input id="check" type="checkbox" ${box(100, 0, 100, 100)}>
  <a id="link" href="#door" ${box(200, 0, 100, 100)}>Door</a>
  <label id="label" for="check" ${box(300, 0, 100, 100)}>Check</label>
  <rg-pressable id="p" ${box(400, 0, 100, 100)}></rg-pressable>
  <input id="field" ${box(500, 0, 100, 100)}>
</rg-world-panel>`;

const click = async () => (await mouse.press(0), mouse.release(0));

async function lock(element: Element) {
  listen(window, 'keydown', () => element.requestPointerLock(), { once: true });
  await keyboard.press('l');
  await until(() => document.pointerLockElement);
  afterTest(() => (document.exitPointerLock(), until(() => !document.pointerLockElement)));
  await frames(2);
}

// WebKit locks the pointer, but its driver's buttons then never reach the page.
const describeLocked = engine === 'webkit' ? describe.skip : describe;

const WAYS: [title: string, attributes: string, locks?: (elements) => Element][] = [
  ['a crosshair', 'pointer="crosshair"'],
  ['a pointer that is locked to the canvas', '', ({ canvas }) => canvas],
];

for (const [title, attributes, locks] of WAYS) {
  async function aimed(content: string, after = '') {
    const elements = await mount(world(content, attributes) + after);
    await mouse.move([70, 70], CORNER);
    if (locks) await lock(locks(elements));
    return elements;
  }

  (locks ? describeLocked : describe)(title, () => {
    it('hovers and clicks each control at the centre, once', async () => {
      const { root, w, check, field, ...rest } = await aimed(ROW);
      const log = targets(root, 'click');
      afterTest(() => history.replaceState(null, '', location.pathname + location.search));
      const checked: boolean[] = [];
      for (const [x, id] of ['b', 'check', 'link', 'label', 'p', 'field'].entries()) {
        pan(w, x);
        await frames(2);
        const hovered = [...root.querySelectorAll('[data-rg-hover],:state(hovered)')];
        expect(hovered.map(({ id }) => id)).to.eql([id]);
        await click();
        await until(() => log.length);
        await frames();
        expect(log.splice(0)).to.eql([`click@${id}`, ...(id === 'label' ? ['click@check'] : [])]);
        checked.push(check.checked);
      }
      await keyboard.press('h', 'i');
      expect([checked, location.hash, field.value, rest.p.pressed]).to.eql([
        [false, true, true, false, false, false],
        '#door',
        'hi',
        false,
      ]);
    });

    it('leaves no button with the focus for Space to click, and gives it back to the canvas', async () => {
      const { root, w, canvas } = await aimed(ROW);
      canvas.tabIndex = 0;
      canvas.focus();
      for (const x of [0, 1, 3]) {
        pan(w, x);
        await frames(2);
        await click();
        await frames();
        expect(document.activeElement!.id).to.equal('canvas');
      }
      const log = targets(root, 'click');
      await keyboard.press(' ');
      expect(log).to.eql([]);
    });

    it('pushes a stick in a panel by turning, and never starts a deferred one', async () => {
      const { w, s, stick } = await aimed(
        panel('a', '', `<rg-joystick id="s" dead-zone="0" ${box(50, 0, 200, 200)}></rg-joystick>`),
        HUD,
      );
      await mouse.press(0);
      pan(w, 0.5);
      await frames(2);
      expectNear([s.valueX, s.valueY], [0.5, 0], 0.02);
      await mouse.release(0);
      pan(w, 9);
      const page = targets(w, 'pointerdown');
      await mouse.press(0);
      expect([s.active, stick.active, page]).to.eql([false, false, ['pointerdown@canvas']]);
    });

    it('presses a collider, while the game still gets the movement', async () => {
      const { w } = await aimed('');
      w.addCollider('ball', sphere([0, 0, 0], 1));
      const log = record(w.object('ball'), 'rg-pointerenter rg-press rg-click');
      const page = record(document, 'pointerdown mousedown pointermove mousemove click');
      await frames(2);
      await mouse.press(0);
      if (!locks) await mouse.move([90, 90]);
      await mouse.release(0);
      expect(log.types).to.eql(['rg-pointerenter', 'rg-press', 'rg-click']);
      expectNear(
        [...log.events[2].screenPosition, ...log.events[2].position],
        [400, 300, 0, 0, 1],
        0.01,
      );
      if (!locks) expect(page.types).to.eql(['pointermove', 'mousemove']);
      expect(page.types.filter((type) => !type.endsWith('move'))).to.eql([]);
    });

    it('scrolls a list with the wheel', async () => {
      const { list } = await aimed(
        panel(
          'a',
          '',
          `<div id="list" data-hit-test="opaque" ${box(0, 0, 300, 200, 'overflow: auto')}><p style="height: 900px"></p></div>`,
        ),
      );
      await mouse.wheel(0, 100);
      await until(() => list.scrollTop > 0);
    });

    needs('mouseButtons').it('has a capture for each button', async () => {
      const { w, p } = await aimed(ROW);
      const log = targets(w, 'click');
      pan(w, 4);
      await mouse.press(2);
      const up = record(p, 'rg-pointerup');
      pan(w, 0);
      await click();
      await until(() => log.length);
      await mouse.release(2);
      expect([log, up.events.map(({ button }) => button)]).to.eql([['click@b'], [2]]);
    });
  });
}

describe('a crosshair', () => {
  it('leaves screen UI to the cursor, but not a panel', async () => {
    const { root, other } = await mount(
      world(panel('a', 'position="-3 2 0"', full('button', 'other')), 'pointer="crosshair"') +
        `<rg-interface-host><button id="menu" ${box(700, 0, 100, 100)}></button></rg-interface-host>`,
    );
    const log = targets(root, 'click');
    await mouse.tap([750, 50]);
    await mouse.tap(CORNER);
    expect([log, other.matches('[data-rg-hover],:focus')]).to.eql([
      ['click@menu', 'click@canvas'],
      false,
    ]);
  });

  it('gives the cursor back when it is turned off', async () => {
    const { w, b } = await mount(world(ROW, 'pointer="crosshair"'));
    await mouse.move([500, 300]);
    expect(b.matches('[data-rg-hover]')).to.equal(true);
    w.pointer = 'cursor';
    await frames(2);
    expect(w.querySelector('[data-rg-hover]').id).to.equal('check');
  });
});

describeLocked('pointer lock', () => {
  it('aims when it is to the world, or to anything if the world has a crosshair', async () => {
    const { w } = await mount(world(ROW));
    const log = downs();
    await mouse.move([70, 70], CORNER);
    await lock(w);
    await click();
    await lock(document.body);
    await until(() => document.pointerLockElement === document.body);
    await click();
    w.pointer = 'crosshair';
    await click();
    expect(log).to.eql(['world-ui:b', 'page', 'world-ui:b']);
  });

  it('leaves a text field and the aim as it ends', async () => {
    const { canvas, field, b } = await mount(world(ROW));
    await mouse.move([70, 70], CORNER);
    await lock(canvas);
    field.focus();
    expect([field.matches(':focus'), b.matches('[data-rg-hover]')]).to.eql([true, true]);
    document.exitPointerLock();
    await until(() => !field.matches(':focus') && !b.matches('[data-rg-hover]'));
  });
});
