import { getCoordinator } from '../../src/entries/index.js';
import {
  afterTest,
  centre,
  expect,
  finger,
  frames,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  until,
} from '../support/index.js';
import { at, CANVAS, game, heard, padAt650x450, stickAt200x400 } from '../support/markup.js';

const DYNAMIC = stickAt200x400('mode="dynamic"');
const NATIVE =
  'pointerdown pointerup pointercancel mousedown mouseup touchstart touchmove touchend click auxclick dblclick';

describe('the coordinator', () => {
  for (const pointer of pointers) {
    it(`reports each step of a ${pointer.type} contact after its owner`, async () => {
      const { stick } = await mount(game(DYNAMIC));
      const coordinator = getCoordinator();
      const device = pointer.type;
      const steps: unknown[] = [];
      let known: unknown;
      listen(
        stick,
        'rg-start',
        () => (known = coordinator.pointers.find((p) => p.device === device)),
      );
      listen(coordinator, 'rg-route', ({ phase, handled, lane, owner }) => {
        if (handled) steps.push([phase, lane, owner.id, stick.active, coordinator.contacts.length]);
      });
      await pointer.drag([400, 200], [450, 200]);
      expect(known).to.include({ clientX: 400, clientY: 200, buttons: 1 });
      expect(coordinator.contacts[0]).to.include({
        device,
        button: 0,
        clientX: 450,
        lane: 'deferred',
        owner: stick,
      });
      await pointer.up();
      expect(steps).to.eql([
        ['down', 'deferred', 'stick', true, 1],
        ['move', 'deferred', 'stick', true, 1],
        ['up', 'deferred', 'stick', false, 0],
      ]);
    });
  }

  it('lists a mouse that only hovers', async () => {
    await mount(game(''));
    await mouse.move([123, 45]);
    expect(getCoordinator().pointers.find(({ device }) => device === 'mouse')).to.include({
      clientX: 123,
      clientY: 45,
      buttons: 0,
    });
    expect(getCoordinator().contacts).to.eql([]);
  });

  needs('touch').it('lists as touches the fingers that no lane took', async () => {
    const { button } = await mount(
      game(`${DYNAMIC}<button id="button" ${at(600, 0, 100, 100)}></button>`),
    );
    await finger(1).down([400, 200]);
    await finger(2).down(button);
    await finger(3).down([500, 300]);
    const { contacts, touches } = getCoordinator();
    expect(contacts.map(({ lane, owner }) => [lane, owner?.id ?? owner])).to.eql([
      ['deferred', 'stick'],
      ['screen', 'button'],
      [null, null],
    ]);
    expect(touches).to.eql([contacts[2]]);
  });

  it('stacks hosts as they are painted', async () => {
    const { root, host, pad } = await mount(
      `${game(padAt650x450())}<rg-interface-host>${padAt650x450('id="later"')}</rg-interface-host>`,
    );
    const log = record(root, 'rg-press');
    await mouse.tap(pad);
    host.style.zIndex = 1;
    await mouse.tap(pad);
    expect(heard(log)).to.equal('rg-press@later rg-press@pad');
  });
});

needs('touch').describe('a second finger', () => {
  it('is consumed by a held pressable or fixed stick', async () => {
    const { root, stick, pad } = await mount(
      game(stickAt200x400() + padAt650x450() + '<rg-joystick mode="dynamic"></rg-joystick>'),
    );
    await finger(1).down(pad);
    await finger(2).drag(stick, [250, 400]);
    const log = record(
      root,
      `rg-start rg-change rg-end rg-pointerdown rg-release rg-click pointerdown pointerup click`,
    );
    for (const target of [pad, stick]) await finger(3).tap(centre(target, -20, 20));
    expect([log.types, pad.pressed, stick.valueX]).to.eql([[], true, 0.5]);
  });

  it('is passed to the page by a held dynamic stick, without the first in its touches', async () => {
    const { canvas } = await mount(game(DYNAMIC));
    await finger(1).down([200, 200]);
    const log = record(canvas, 'pointerdown touchstart pointerup touchend');
    await finger(2).tap([500, 200]);
    expect(log.events.map((e) => [e.type, e.isTrusted, e.touches?.length])).to.eql([
      ['pointerdown', true, undefined],
      ['touchstart', true, 1],
      ['pointerup', true, undefined],
      ['touchend', true, 0],
    ]);
  });

  for (const [holder, point] of Object.entries({ stick: [400, 300], pressable: [650, 450] })) {
    it(`works each kind of native control once while a ${holder} is held`, async () => {
      const { root, box, labelled, details, field, ...named } = await mount(
        game(`${DYNAMIC}${padAt650x450()}
        <button id="button" ${at(0, 0, 90, 60)}><b id="bold">B</b></button><a id="link" href="#linked" ${at(100, 0, 90, 60)}>A</a>
        <input id="box" type="checkbox" ${at(200, 0, 60, 60)}><label id="label" for="labelled" ${at(300, 0, 90, 60)}>L</label>
        <input id="labelled" type="checkbox" ${at(400, 0, 60, 60)}><input id="field" ${at(600, 0, 90, 60)}>
        <details id="details" ${at(500, 0, 90, 60)}><summary id="summary">S</summary></details>`),
      );
      afterTest(() => history.replaceState(null, '', location.href.split('#')[0]));
      const log = record(root, 'click');
      await finger(1).down(point as [number, number]);
      for (const target of [named.bold, named.link, box, named.label, named.summary, field])
        await finger(2).tap(target);
      await frames(2);
      expect(heard(log)).to.equal(
        'click@bold click@link click@box click@label click@labelled click@summary click@field',
      );
      expect([location.hash, box.checked, labelled.checked, details.open]).to.eql([
        '#linked',
        true,
        true,
        true,
      ]);
      expect(document.activeElement!.id).to.equal('field');
      expect(getCoordinator().contacts).to.have.length(1);
    });
  }
});

describe('the page', () => {
  for (const pointer of pointers) {
    for (const mode of ['fixed', 'dynamic']) {
      it(`hears a ${pointer.type} on a ${mode} stick only where it is promised to`, async () => {
        const { stick } = await mount(game(stickAt200x400(`mode="${mode}"`)));
        const bubbling = record(window, NATIVE);
        const onDocument = record(document, NATIVE, { capture: true });
        const onWindow = record(window, 'pointerdown pointerup', { capture: true });
        await pointer.drag(stick, [500, 300]);
        await pointer.up();
        await pointer.tap(stick);
        await frames(2);
        expect(bubbling.types).to.eql([]);
        expect(onDocument.types.filter((type) => !type.startsWith('touch'))).to.eql([]);
        if (pointer.type === 'touch') expect(onDocument.of('touchend')).to.have.length(2);
        expect(onWindow.types).to.have.length(4);
      });
    }

    it(`hears a ${pointer.type} on a pressable as on a button`, async () => {
      const { root, pad } = await mount(game(padAt650x450()));
      const log = record(root, 'pointerdown pointerup click');
      await pointer.tap(pad);
      await frames(2);
      expect(heard(log)).to.equal('pointerdown@pad pointerup@pad click@pad');
    });
  }

  needs('touch').it(
    'hears a finger move after it has kept the end of another from us',
    async () => {
      const { stick, plain } = await mount(
        `${stickAt200x400()}<div id="plain" ${at(500, 0, 300, 600, 'touch-action:none')}></div>`,
      );
      listen(window, 'touchend', (event) => event.stopPropagation(), { capture: true });
      const log = record(plain, 'touchmove');
      await finger(1).drag(stick, [250, 400]);
      await finger(1).up();
      await finger(2).drag([600, 100], [600, 200], [600, 300]);
      await until(() => log.events.length);
      expect(log.events[0].defaultPrevented).to.equal(false);
    },
  );

  it('gets no selection or native drag from a held control', async () => {
    const { stick, pad } = await mount(`<p style="font-size:90px;margin:0">Some words to select</p>
      <div draggable="true" ${at(0, 300, 800, 300)}>${CANVAS}</div><rg-interface-host>${stickAt200x400('mode="dynamic"')}${padAt650x450()}</rg-interface-host>`);
    const log = record(document, 'dragstart');
    for (const from of [[20, 50], stick, pad]) {
      await mouse.drag(from, [300, 60], [500, 70]);
      expect(stick.active || pad.pressed).to.equal(true);
      await mouse.up();
    }
    expect([log.types, `${getSelection()}`]).to.eql([[], '']);
  });
});

needs('touchScroll').describe('a touch on a long page', () => {
  const LONG = '<div style="height:3000px"></div>';
  const swipe = (id: number, x: number, y: number) =>
    finger(id).drag([x, y], [x, y - 30], [x, y - 90], [x, y - 180]);

  it('does not scroll it from a stick, a pressable or a game’s canvas', async () => {
    const { stick, pad } = await mount(game(stickAt200x400() + padAt650x450()) + LONG);
    await swipe(1, 450, 400);
    await swipe(2, 200, 400);
    await swipe(3, 650, 450);
    await frames(2);
    expect([scrollY, visualViewport!.scale, stick.valueY, pad.pressed]).to.eql([0, 1, 1, true]);
  });

  it('scrolls it from a canvas that was given a touch-action', async () => {
    const { canvas } = await mount(game(stickAt200x400()) + LONG);
    canvas.style.touchAction = 'pan-y';
    await frames(2);
    await swipe(1, 450, 400);
    await until(() => scrollY > 50);
  });

  it('scrolls it through a stick that takes no touch', async () => {
    await mount(stickAt200x400('devices="mouse"') + LONG);
    await swipe(1, 200, 400);
    await until(() => scrollY > 50);
  });

  it('scrolls it from a stick with a hold delay, until the stick has started', async () => {
    const { stick } = await mount(stickAt200x400('hold-delay="20"') + LONG);
    await finger().down(stick);
    await until(() => stick.active);
    await finger().move([200, 370], [200, 300]);
    expect([scrollY, stick.valueY]).to.eql([0, 1]);
    await finger().up();
    stick.holdDelay = 60_000;
    await swipe(1, 200, 400);
    await until(() => scrollY > 50);
    expect(stick.active).to.equal(false);
  });
});
