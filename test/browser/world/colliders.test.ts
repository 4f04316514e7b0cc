import { RgHitEvent } from '../../../src/entries/world.js';
import { captureWarnings, expect, finger, frames, input, listen } from '../../support/index.js';
import { mount, mouse, needs, pointers, record } from '../../support/index.js';
import { downs, expectNear, full, HUD, leftWall, MIDDLE, pan } from '../../support/world.js';
import { panel, project, sphere, targets, world } from '../../support/world.js';

const PRESS =
  'rg-pointerdown rg-press rg-release rg-pointerup rg-pointercancel rg-click rg-contextmenu';
const DOWN = ['rg-pointerdown', 'rg-press'];
const UP = ['rg-release', 'rg-pointerup'];
const CANCEL = ['rg-pointercancel', 'rg-release'];
const AWAY: [number, number] = [700, 60];

/** A world with a ball of radius 1 at the origin, whose events of the given types are logged. */
async function withBall(types: string, html = world()) {
  const elements = await mount(html);
  await mouse.move([790, 590]);
  const shape = sphere([0, 0, 0], 1);
  const remove = elements.w.addCollider('ball', shape);
  const ball = elements.w.object('ball');
  return { ...elements, shape, remove, ball, log: record(ball, types) } as any;
}

/** A tap that is quick however slow the machine is. */
function quickTap(on: Element, clientX: number, clientY: number, toX = clientX) {
  const init = { clientY, pointerType: 'touch', pointerId: 77, bubbles: true };
  const events = [
    new PointerEvent('pointerdown', { ...init, clientX, buttons: 1 }),
    new PointerEvent('pointermove', { ...init, clientX: toX, buttons: 1, button: -1 }),
    new PointerEvent('pointerup', { ...init, clientX: toX }),
  ];
  for (const event of events) on.dispatchEvent(event);
}

for (const pointer of pointers) {
  describe(`a ${pointer.type} on a collider`, () => {
    it('presses and clicks it, unseen by the page', async () => {
      const { root, ball, log } = await withBall(PRESS);
      const page = targets(root, 'pointerdown pointerup mousedown touchstart touchend click');
      await pointer.tap(project(0.6, 0, 0.8));
      await frames(2);
      expect([log.types, page]).to.eql([[...DOWN, ...UP, 'rg-click'], []]);
      for (const event of log.events) {
        expect([
          event instanceof RgHitEvent,
          event.control === ball,
          event.key,
          event.device,
        ]).to.eql([true, true, 'ball', pointer.type]);
        expectNear(
          [...event.position, ...event.normal, event.distance],
          [0.6, 0, 0.8, 0.6, 0, 0.8, 4.14],
          0.02,
        );
        expectNear(event.screenPosition, project(0.6, 0, 0.8), 1);
      }
    });

    it('gets its Up far away, with deltas and the last hit, and no click', async () => {
      const { log } = await withBall('rg-pointerdown rg-pointermove rg-pointerup rg-click');
      await pointer.drag(MIDDLE, AWAY);
      await pointer.up();
      const [move, up] = log.events.slice(-2);
      expect([move.screenDelta, up.type, up.screenPosition]).to.eql([
        [300, -240],
        'rg-pointerup',
        AWAY,
      ]);
      expectNear(up.position, [0, 0, 1], 1e-3);
    });

    it('does not click what an orbit from empty space ends on', async () => {
      const { root, log } = await withBall(PRESS);
      const page = targets(root, 'pointerdown pointerup');
      await pointer.drag(AWAY, MIDDLE);
      await pointer.up();
      expect([log.types, page]).to.eql([[], ['pointerdown@canvas', 'pointerup@canvas']]);
    });
  });
}

describe('a collider', () => {
  it('is inert without a listener for a press, or while disabled, and hides what is behind it', async () => {
    const { w } = await withBall('rg-click', world() + HUD);
    const log = downs();
    w.addCollider('wall', leftWall());
    const wall = w.object('wall');
    record(wall, 'rg-pointerenter rg-pointermove rg-tap');
    const listening = new AbortController();
    for (const change of [
      () => {},
      () => wall.addEventListener('rg-dblclick', () => {}, { signal: listening.signal }),
      () => (wall.enabled = false),
      () => (wall.enabled = true),
      () => listening.abort(),
    ]) {
      change();
      await mouse.tap([370, 300]);
    }
    expect(log.join(' ')).to.equal(
      'deferred:stick collider:wall deferred:stick collider:wall deferred:stick',
    );
  });

  it('is double-clicked', async () => {
    const { w, canvas } = await mount(world());
    w.addCollider('twice', sphere([0, 0, 0], 1));
    const log = record(w.object('twice'), 'rg-click rg-dblclick');
    for (const x of [390, 410]) quickTap(canvas, x, 300);
    expect(log.types).to.eql(['rg-click', 'rg-click', 'rg-dblclick']);
  });

  it('is not clicked if something has come before it by the Up', async () => {
    const { w, log } = await withBall(PRESS);
    await mouse.down([370, 300]);
    w.addCollider('wall', leftWall());
    await mouse.up();
    expect(log.types).to.eql([...DOWN, ...UP]);
  });

  it('is cancelled as it is removed, even by its own listener, and nothing else starts', async () => {
    const { ball, remove, stick, log } = await withBall(PRESS, world() + HUD);
    listen(ball, 'rg-press', remove);
    await mouse.drag(MIDDLE, AWAY);
    expect([log.types, log.events[2].reason, stick.active, ball.pressed]).to.eql([
      [...DOWN, ...CANCEL],
      'removed',
      false,
      false,
    ]);
  });

  it('is entered and left within a frame as it, the camera or the page moves', async () => {
    const { w, ball, shape, remove, log } = await withBall(
      'rg-pointerenter rg-pointerleave',
      `${world()}<p style="height: 900px"></p>`,
    );
    w.style.width = '800px';
    await mouse.move([600, 300]);
    for (const [change, type] of [
      [() => ((shape.center[0] = 2), w.invalidate()), 'enter'],
      [() => pan(w, 2), 'leave'],
      [() => pan(w, 0), 'enter'],
      [() => (ball.enabled = false), 'leave'],
      [() => (ball.enabled = true), 'enter'],
      [() => (scrollTo(0, 200), frames()), 'leave'],
      [() => (scrollTo(0, 0), frames()), 'enter'],
      [remove, 'leave'],
    ] as any) {
      await change();
      await frames();
      expect([log.take(), ball.hovered], `${change}`).to.eql([
        [`rg-pointer${type}`],
        type === 'enter',
      ]);
    }
  });

  it('that replaces the hovered one gets the click, without a move', async () => {
    const { w, remove, log } = await withBall('rg-pointerenter rg-click');
    await mouse.move(MIDDLE);
    const key = {};
    const other = record(w.object(key), 'rg-click');
    remove();
    w.addCollider(key, sphere([0, 0, 0], 1));
    await mouse.tap(MIDDLE);
    expect([log.types, other.types]).to.eql([['rg-pointerenter'], ['rg-click']]);
  });

  it('reports a new hit when the camera moves under a pointer that holds it', async () => {
    const { w, log } = await withBall('rg-press rg-pointermove');
    await mouse.down(MIDDLE);
    log.take();
    pan(w, 0.6);
    await frames(3);
    expect(log.types).to.eql(['rg-pointermove']);
    expectNear(log.events[0].position, [0.6, 0, 0.8], 1e-3);
  });

  it('gets the wheel, and may keep it from the page', async () => {
    const { canvas, ball, log } = await withBall('rg-wheel');
    const page = record(canvas, 'wheel');
    await mouse.move(MIDDLE);
    await mouse.wheel(0, 100);
    listen(ball, 'rg-wheel', (event) => event.preventDefault());
    await mouse.wheel(0, 100);
    expect([log.events.map(({ deltaY }) => deltaY > 0), page.types]).to.eql([
      [true, true],
      ['wheel'],
    ]);
  });

  it('is tapped through the stick, but not by a swipe, behind a panel or out of reach', async () => {
    const { w, canvas, hud, log } = await withBall(
      'rg-tap',
      world(panel('a', 'position="-1.5 0 2"')) + HUD,
    );
    quickTap(canvas, 420, 300, 460);
    quickTap(canvas, 380, 300);
    expect(log.types).to.eql([]);
    quickTap(canvas, 420, 300);
    hud.remove();
    quickTap(canvas, 420, 300);
    w.maxDistance = 3;
    quickTap(canvas, 420, 300);
    expect(log.types).to.eql(['rg-tap', 'rg-tap']);
  });

  it('takes focus off a control in a panel', async () => {
    const { b } = await withBall(
      'rg-press',
      world(panel('a', 'position="3 0 0"', full('button', 'b'))),
    );
    b.focus();
    await mouse.tap(MIDDLE);
    expect(b.matches(':focus')).to.equal(false);
  });

  needs('mouseButtons').it('is captured by each mouse button on its own', async () => {
    const { w, log } = await withBall(PRESS);
    w.addCollider('other', sphere([3, 2.4, 0], 1));
    const other = record(w.object('other'), PRESS);
    await mouse.drag(MIDDLE, AWAY);
    await mouse.press(2);
    await mouse.release(2);
    expect([log.types, other.types]).to.eql([
      DOWN,
      ['rg-pointerdown', 'rg-pointerup', 'rg-contextmenu'],
    ]);
  });

  needs('touch').it('is never hovered by a finger', async () => {
    const { log } = await withBall('rg-pointerenter rg-click');
    await finger().tap(MIDDLE);
    expect(log.types).to.eql(['rg-click']);
  });

  needs('touchCancel').it('is not clicked by a touch that the system cancels', async () => {
    const { log } = await withBall(PRESS);
    await finger().down(MIDDLE);
    await input('touchCancel');
    expect(log.types).to.eql([...DOWN, ...CANCEL]);
  });
});

describe('a picker', () => {
  it('is asked only for events that need it', async () => {
    const { w } = await mount(world() + HUD);
    let calls = 0;
    const remove = w.addPicker(() => void calls++);
    await mouse.move([100, 100], [120, 100]);
    pan(w, 1);
    await frames(2);
    expect(calls).to.equal(0);
    await mouse.tap(MIDDLE);
    expect(calls).to.equal(0);
    record(w.object('thing'), 'rg-press');
    await mouse.drag(MIDDLE, [450, 300], [500, 300]);
    await mouse.up();
    expect(calls).to.equal(1);
    record(w.object('thing'), 'rg-pointerenter');
    await mouse.move([100, 100]);
    expect(calls).to.be.above(1);
    await frames(2);
    await mouse.down([100, 100]);
    calls = 0;
    await mouse.move([130, 100], [160, 100]);
    expect(calls, 'while the mouse works the stick').to.equal(0);
    await mouse.up();
    remove();
    calls = 0;
    await mouse.tap(MIDDLE);
    expect(calls).to.equal(0);
  });

  it('that throws is reported once, and other contacts go on', async () => {
    const warnings = captureWarnings();
    const { w, log } = await withBall('rg-click', world(panel('a', 'position="3 0 0"')) + HUD);
    const lanes = downs();
    w.addPicker(() => {
      w.invalidate();
      throw new Error('no physics yet');
    });
    await mouse.tap(MIDDLE);
    await mouse.tap([50, 50]);
    expect([log.types, lanes]).to.eql([['rg-click'], ['collider:ball', 'deferred:stick']]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('no physics yet');
  });

  it('is cancelled when it says that what is held has gone', async () => {
    const { w } = await mount(world());
    let there = true;
    w.addPicker(() => ({ key: 'part', groups: ['whole'], distance: 2, exists: () => there }));
    const log = record(w.object('whole'), PRESS);
    await mouse.down(MIDDLE);
    there = false;
    w.invalidate();
    expect([log.types, log.events[0].key]).to.eql([[...DOWN, ...CANCEL], 'part']);
  });
});
