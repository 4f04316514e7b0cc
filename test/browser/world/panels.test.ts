import { getCoordinator } from '../../../src/entries/coordinator.js';
import {
  captureWarnings,
  engine,
  expect,
  finger,
  frames,
  listen,
  mount,
} from '../../support/index.js';
import { mouse, needs, pointers, record, until } from '../../support/index.js';
import { box, downs, expectNear, full, HUD, leftWall, MIDDLE } from '../../support/world.js';
import { onPanel, pan, panel, sphere, targets, world } from '../../support/world.js';

const LEFT: [number, number] = [330, 300];
const RIGHT: [number, number] = [470, 300];
const CONTACT = 'pointerdown pointerup click';
const contactOn = (id: string) => CONTACT.split(' ').map((type) => `${type}@${id}`);

for (const pointer of pointers) {
  describe(`a ${pointer.type} in a world`, () => {
    it('goes to screen UI, the nearest panel, a collider, then the stick', async () => {
      const { w } = await mount(
        world(
          panel('a', 'position="0 0 1" scale=".5"', full('rg-pressable', 'near')) +
            panel('b', '', full('button', 'far')),
        ) +
          `${HUD}<rg-interface-host><button id="top" ${box(380, 280, 40, 40)}></button></rg-interface-host>`,
      );
      const log = downs();
      w.addCollider('ball', sphere([0, 0, -4], 4));
      w.object('ball').addEventListener('rg-press', () => {});
      for (const x of [400, 460, 530, 600, 780]) await pointer.tap([x, 300]);
      expect(log).to.eql([
        'screen:top',
        'world-ui:near',
        'world-ui:far',
        'collider:ball',
        'deferred:stick',
      ]);
    });

    it('skips farther panels and colliders from a bare part of a panel', async () => {
      const { root, w, hud } = await mount(
        world(
          panel('a', 'position="0 0 1"', '<p>Text</p>') + panel('b', '', full('button', 'far')),
        ) + HUD,
      );
      const [log, page] = [downs(), targets(root, CONTACT)];
      w.addCollider('ball', sphere([0, 0, -4], 3));
      w.object('ball').addEventListener('rg-press', () => {});
      await pointer.tap(LEFT);
      hud.remove();
      await pointer.tap(RIGHT);
      await until(() => page.length > 2);
      expect([log, page]).to.eql([['deferred:stick', 'page'], contactOn('canvas')]);
    });

    it('reaches the canvas, whole, where a collider is before a panel', async () => {
      const { root, w, check } = await mount(
        world(panel('a', '', full('input', 'check', 'type="checkbox"'))),
      );
      const page = targets(root, CONTACT);
      w.addCollider('wall', leftWall());
      await pointer.tap(LEFT);
      await until(() => page.length > 2);
      expect([page.splice(0), check.checked, check.matches(':focus')]).to.eql([
        contactOn('canvas'),
        false,
        false,
      ]);
      const moves = targets(root, 'pointermove');
      await pointer.down([300, 250]);
      moves.length = 0;
      await pointer.move(RIGHT);
      await pointer.up();
      expect([moves, page.splice(0).slice(0, 2)]).to.eql([
        ['pointermove@canvas'],
        contactOn('canvas').slice(0, 2),
      ]);
      await pointer.tap([500, 350]);
      await until(() => check.checked);
      expect(page).to.eql(contactOn('check'));
    });

    it('clicks once in a panel, though an ancestor captures it', async () => {
      const { root, w, check } = await mount(
        world(
          panel(
            'a',
            'rotation="0 20 0"',
            `<rg-pressable id="p" ${box(0, 0, 100, 200)}></rg-pressable>
            <button id="b" ${box(100, 0, 100, 200)}></button>
            <label id="label" ${box(200, 0, 100, 200)}><input id="check" type="checkbox"></label>`,
          ),
        ),
      );
      listen(w, 'pointerdown', ({ pointerId }) => w.setPointerCapture(pointerId));
      const log = targets(root, 'click');
      for (const at of [[300, 300], MIDDLE, [500, 340]]) await pointer.tap(at as any);
      await until(() => check.checked);
      await frames(2);
      expect(log).to.eql(['click@p', 'click@b', 'click@label', 'click@check']);
    });

    it('is captured on the extended plane, and holds its last point past the horizon', async () => {
      const { p } = await mount(world(panel('a', 'rotation="0 65 0"', full('rg-pressable', 'p'))));
      const at = (x, y) => onPanel(x, y, [0, 0, 0], [0, 65, 0]);
      const log = record(p, 'rg-pointermove rg-pointerup rg-click');
      await pointer.drag(at(150, 100), at(-60, 30));
      const { x, y, deltaX, deltaY } = log.events.at(-1);
      expectNear([x, y, deltaX, deltaY], [-60, 30, -210, -70], 2);
      await pointer.move([790, 300]);
      await pointer.up();
      const up = log.events.at(-1);
      expect([up.type, up.x, up.y, up.deltaX]).to.eql(['rg-pointerup', x, y, 0]);
    });

    it('follows the camera and the panel while it is still, even out of view', async () => {
      const { w, a, s } = await mount(
        world(
          panel(
            'a',
            '',
            `<rg-joystick id="s" dead-zone="0" ${box(50, 0, 200, 200)}></rg-joystick>`,
          ),
        ),
      );
      const log = record(s, 'rg-end rg-cancel');
      await pointer.down(MIDDLE);
      for (const [change, value] of [
        [() => pan(w, 0.5), [0.5, 0]],
        [() => (a.position = '0.5 -0.25 0'), [0, 0.25]],
        [() => pan(w, 30, -0.25), [1, 0]],
      ] as any) {
        change();
        await frames(2);
        expectNear([s.valueX, s.valueY], value, 0.02);
      }
      await pointer.up();
      await frames();
      expect([log.types, s.checkVisibility({ visibilityProperty: true })]).to.eql([
        ['rg-end'],
        false,
      ]);
    });

    // Chromium's emulated pen moves no slider, in a panel or out.
    (pointer.type === 'pen' ? it.skip : it)('drags a native slider', async () => {
      const { range } = await mount(
        world(panel('a', 'rotation="0 -25 0"', full('input', 'range', 'type="range"'))),
      );
      const at = (x) => onPanel(x, 100, [0, 0, 0], [0, -25, 0]);
      await pointer.drag(at(150), at(200), at(250), at(296));
      await pointer.up();
      await until(() => range.value > 90);
    });
  });
}

describe('a panel in a world', () => {
  it('takes no input out of reach, and still shields what is behind it', async () => {
    const { root, w, a } = await mount(
      world(
        panel('a', '', full('button', 'near')) +
          panel('b', 'position="0 0 -1" max-distance="9"', full('button', 'far')),
        'max-distance="4"',
      ),
    );
    const log = targets(root, 'click');
    for (const change of [
      () => {},
      () => (a.maxDistance = 6),
      () => (a.hidden = true),
      () => (w.cameraPosition = '0 0 9'),
    ]) {
      change();
      await frames(2);
      await mouse.tap(MIDDLE);
    }
    expect(log).to.eql(['click@canvas', 'click@near', 'click@far', 'click@canvas']);
  });

  it('obeys data-hit-test, disabled and inert', async () => {
    const { a, inner } = await mount(
      world(
        panel('a', 'position="0 0 1"', full('div', 'inner')) +
          panel('b', '', full('button', 'far')),
      ) + HUD,
    );
    const log = downs();
    for (const [element, name, value, owner] of [
      [a, 'data-hit-test', 'opaque', 'world-ui:a'],
      [a, 'data-hit-test', 'translucent', 'world-ui:far'],
      [a, 'data-hit-test', 'hover', 'deferred:stick'],
      [a, 'disabled', '', 'world-ui:far'],
      [a, 'inert', '', 'world-ui:far'],
      [inner, 'data-hit-test', 'opaque', 'world-ui:inner'],
      [inner, 'role', 'button', 'world-ui:inner'],
    ]) {
      element.setAttribute(name, value);
      await mouse.tap(MIDDLE);
      element.removeAttribute(name);
      expect(log.splice(0), `${name}=${value}`).to.eql([owner]);
    }
  });

  it('is blocked by a collider that comes, and freed by one that goes, just before a click', async () => {
    const { root, w } = await mount(world(panel('a', '', full('button', 'b'))));
    const log = targets(root, 'mousedown click');
    let distance: number | undefined;
    // It changes without `invalidate()`, so that no hover test comes between.
    w.addPicker(({ direction }) =>
      distance && direction[0] < -0.1 && direction[0] > -0.2 ? { key: 1, distance } : null,
    );
    await mouse.move(LEFT);
    for (distance of [1, undefined]) {
      await mouse.tap(LEFT);
      await frames(2);
    }
    expect(log).to.eql(['mousedown@canvas', 'click@canvas', 'mousedown@b', 'click@b']);
  });

  it('is hovered only where no collider is before it, as things move under a still mouse', async () => {
    const { w, b } = await mount(world(panel('a', '', full('button', 'b'))));
    await mouse.move(RIGHT);
    await until(() => b.matches(':hover[data-rg-hover]'));
    w.addCollider('wall', leftWall());
    await mouse.move(LEFT);
    expect(b.matches('[data-rg-hover]')).to.equal(false);
    // WebKit works out `:hover` only when the mouse moves.
    if (engine === 'webkit') await mouse.move([331, 300]);
    await until(() => !b.matches(':hover'));
    pan(w, 1);
    await frames(2);
    expect(b.matches('[data-rg-hover]')).to.equal(true);
    if (engine === 'webkit') await mouse.move(LEFT);
    await until(() => b.matches(':hover'));
  });

  it('is hovered while another is dragged, with leave before enter', async () => {
    const { root, p, q } = await mount(
      world(
        panel('a', 'position="-1.6 0 0"', full('rg-pressable', 'p')) +
          panel('b', 'position="1.6 0 0"', full('rg-pressable', 'q')),
      ),
    );
    const log: string[] = [];
    for (const type of ['rg-pointerenter', 'rg-pointerleave']) {
      listen(root, type, ({ target }) => log.push(`${type}@${target.id}`), { capture: true });
    }
    await mouse.move([400, 20]);
    log.length = 0;
    await mouse.drag(LEFT, RIGHT);
    expect(log).to.eql(['rg-pointerenter@p', 'rg-pointerleave@p', 'rg-pointerenter@q']);
    expect([p.pressed, q.pressed, q.hovered]).to.eql([true, false, true]);
  });

  it('leaves the wheel to the camera, unless it scrolls or a pressable keeps it', async () => {
    const { canvas, p, list } = await mount(
      world(
        panel(
          'a',
          '',
          `<rg-pressable id="p" ${box(0, 0, 150, 200)}></rg-pressable>
          <div id="list" data-hit-test="opaque" ${box(150, 0, 150, 200, 'overflow: auto')}><p style="height: 900px"></p></div>`,
        ),
      ),
    );
    const zooms = record(canvas, 'wheel');
    await mouse.move(LEFT);
    await mouse.wheel(0, 100);
    expect(zooms.take()).to.eql(['wheel']);
    listen(p, 'rg-wheel', (event) => event.preventDefault());
    await mouse.wheel(0, 100);
    await mouse.move(RIGHT);
    await mouse.wheel(0, 100);
    await until(() => list.scrollTop > 0);
    expect(zooms.take()).to.eql([]);
  });

  it('reports a Down on its button as handled, and one on a bare part as not', async () => {
    await mount(world(panel('a', '', `<button ${box(0, 0, 150, 200)}></button>`)));
    const log = record(getCoordinator(), 'rg-route');
    await mouse.tap(LEFT);
    await mouse.tap(RIGHT);
    expect(log.events.filter(({ phase }) => phase === 'down').map(({ handled }) => handled)).to.eql(
      [true, false],
    );
  });

  it('does nothing while the game is paused', async () => {
    const { root } = await mount(world(panel('a', '', full('button', 'b'))));
    const log = targets(root, CONTACT);
    getCoordinator().paused = true;
    await mouse.tap(MIDDLE);
    expect(log).to.eql([]);
  });

  it('makes a dynamic stick fixed, with one warning', async () => {
    const warnings = captureWarnings();
    const { s } = await mount(
      world(
        panel(
          'a',
          '',
          `<rg-joystick id="s" mode="dynamic" dead-zone="0" ${box(0, 0, 100, 100)}></rg-joystick>`,
        ),
      ),
    );
    await mouse.down(onPanel(75, 50));
    expectNear([s.valueX, s.valueY], [0.5, 0], 0.03);
    expect(warnings).to.have.length(1);
  });

  it('measures a control whose panel reaches behind the camera', async () => {
    const { p } = await mount(
      world(
        panel('a', 'position="0 -1 3" rotation="-90 0 0" scale="4"', full('rg-pressable', 'p')),
      ),
    );
    const log = record(p, 'rg-press');
    await mouse.tap([500, 400]);
    expectNear([log.events[0].localX, log.events[0].localY], [175, 25], 1);
  });

  needs('touch').it('gives a second finger its click while the first walks', async () => {
    const { root, stick } = await mount(
      world(panel('a', 'rotation="10 30 0"', full('button', 'b'))) + HUD,
    );
    const log = targets(root, 'click');
    await finger(1).drag([100, 500], [100, 400]);
    await finger(2).tap(MIDDLE);
    await frames(2);
    expect([log, stick.valueY]).to.eql([['click@b'], 1]);
  });

  it('lets its dialog be clicked where it is drawn, under a crosshair too', async () => {
    const { root, dialog, ok } = await mount(
      world(
        panel(
          'a',
          '',
          '<dialog id="dialog" style="margin: 20px"><button id="ok">OK</button></dialog>',
        ),
        'pointer="crosshair"',
      ),
    );
    const log = targets(root, 'click');
    await mouse.move([700, 500]);
    dialog.showModal();
    await frames();
    await mouse.tap(ok);
    expect(log).to.eql(['click@ok']);
  });
});

describe("a panel that the page's CSS places", () => {
  const tilted = `<rg-world-panel id="a" ${box(250, 200, 300, 200, 'transform: perspective(500px) rotateY(65deg)')}>
    ${full('rg-pressable', 'p')}</rg-world-panel>`;
  const at = (x, y) => onPanel(x, y, [0, 0, 0], [0, 65, 0]);

  it('captures on its extended plane, and holds its last point past the horizon', async () => {
    const { p } = await mount(tilted);
    const [lanes, log] = [downs(), record(p, 'rg-pointermove')];
    await mouse.drag(at(150, 100), at(-60, 30), [790, 300]);
    expectNear([log.events.at(-1).x, log.events.at(-1).y], [-60, 30], 2);
    expect(lanes).to.eql(['world-ui:p']);
  });

  it("is only content inside a world's panel, and is blocked with it", async () => {
    const inner = `<rg-world-panel id="inner">${full('button', 'b')}</rg-world-panel>`;
    const { w, b } = await mount(world(panel('a', 'position=".5 0 0"', inner)));
    const log = downs();
    expectNear([b.getBoundingClientRect().x, b.getBoundingClientRect().y], [300, 200], 1);
    w.addCollider('wall', leftWall());
    await (pointers[1] ?? mouse).tap(LEFT);
    await mouse.tap(RIGHT);
    expect(log).to.eql(['page', 'world-ui:b']);
  });
});
