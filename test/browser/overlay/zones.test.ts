import '../../../src/entries/joystick.js';
import {
  can,
  centre,
  control,
  edgesIn,
  expect,
  finger,
  getCoordinator,
  listen,
  LOOK,
  mouse,
  MOVE,
  needs,
  overlay,
  record,
  screenshot,
  thumb,
  ZOOM,
} from './kit.js';

const NATIVE = 'pointerdown pointerup mousedown mouseup touchstart touchend click contextmenu';
const baseOf = (stick) => stick.shadowRoot.querySelector('[part=base]');

/** Dispatched, since a real tap on a busy machine may take longer than a tap may. */
function tap(clientX: number, clientY: number, pointerId = 9) {
  const init = { clientX, clientY, pointerId, pointerType: 'touch', bubbles: true };
  const [down, up] = ['pointerdown', 'pointerup'].map((type) => new PointerEvent(type, init));
  document.body.dispatchEvent(down);
  document.body.dispatchEvent(up);
}

describe("the overlay's stick", () => {
  it('starts from zero where it is touched, with a radius of 96 and no dead zone', async () => {
    const { c, move, root } = await overlay(MOVE);
    const page = record(root, NATIVE);
    const log = record(root, 'rg-start rg-change rg-direction rg-end');
    await thumb.down([150, 450]);
    expect(c.poll().move).to.eql({ x: 0, y: 0 });
    expect(getCoordinator().contacts[0]).to.include({ lane: 'deferred', owner: move });
    await thumb.move([156, 450], [150, 402]);
    expect(c.poll().move).to.eql({ x: 0, y: 0.5 });
    await thumb.up();
    const values = log.events.map(({ type, valueX, valueY }) => `${type} ${valueX} ${valueY}`);
    expect(values).to.eql(['rg-change 0.0625 0', 'rg-change 0 0.5', 'rg-change 0 0']);
    expect(log.events[1]).to.include({ control: move, name: 'move', x: 150, y: 402 });
    expect(page.types).to.eql([]);
  });

  it('once used, is drawn only while held, and whole even in a corner', async () => {
    const { move } = await overlay(MOVE);
    await thumb.drag([150, 450], [200, 450]);
    await thumb.up();
    expect((await screenshot())([160, 350])).to.eql([255, 255, 255]);
    await thumb.down([10, 590]);
    expect([move.valueX, move.valueY, ...centre(baseOf(move))]).to.eql([0, 0, 96, 504]);
    expect((await screenshot())([96, 440])).not.to.eql([255, 255, 255]);
  });

  it('takes its options', async () => {
    const { move } = await overlay(control('move', 'kind="stick" axis="x" dead-zone="0.5"'));
    await thumb.drag([150, 450], [222, 350]);
    expect([move.valueX, move.valueY]).to.eql([0.5, 0]);
    Object.assign(move, { axis: 'both', directions: 4 });
    await thumb.move([170, 350]);
    expect([move.valueX, move.valueY]).to.eql([0, 1]);
  });

  it('follows a finger no further than its zone', async () => {
    const { move } = await overlay(control('move', 'kind="stick" mode="following"'));
    await thumb.drag([150, 450], [600, 450], [368, 450]);
    expect([move.valueX, ...centre(baseOf(move))]).to.eql([0.5, 320, 450]);
  });

  it('when fixed, is taken only on its base', async () => {
    const { move, canvas } = await overlay(control('move', 'kind="stick" mode="fixed"'));
    const page = record(canvas, 'pointerdown');
    await thumb.tap([20, 580]);
    await thumb.down([208, 420]);
    expect([move.valueX, page.events.length]).to.eql([0.5, 1]);
  });

  it('drops at once when the children are replaced, and the new stick is at rest', async () => {
    const { c } = await overlay(MOVE);
    await thumb.drag([150, 450], [250, 450]);
    const log = record(c, 'rg-change');
    c.innerHTML = MOVE;
    expect(c.poll().move).to.eql({ x: 0, y: 0 });
    await thumb.move([260, 400]);
    expect(log.events.map(({ valueX, reason }) => [valueX, reason])).to.eql([[0, 'removed']]);
  });
});

describe("the overlay's zones", () => {
  it('leave the top left, and any zone without a control, to the page', async () => {
    const { canvas, c } = await overlay(MOVE);
    const page = record(canvas, 'pointerdown');
    for (const at of [
      [100, 235],
      [325, 450],
      [315, 245],
    ] as any)
      await thumb.tap(at);
    // A zone passes its taps on, as copies.
    const real = page.events.filter(({ isTrusted }) => isTrusted);
    expect(real.map(({ clientX }) => clientX)).to.eql([100, 325]);
    expect(c.layout()).to.include({ drag: null, pinch: null, fan: null });
  });

  it('leave the top left to a stick beneath', async () => {
    const { own } = await overlay(
      LOOK,
      undefined,
      '<rg-joystick id="own" mode="dynamic"></rg-joystick>',
    );
    await thumb.down([100, 100]);
    expect(own.active).to.equal(true);
  });

  it('lose to UI beneath them', async () => {
    const html =
      '<button id="under" style="position: absolute; inset: 300px 0 0; width: 100%">Go</button>';
    const { under } = await overlay(MOVE + LOOK, undefined, html);
    const log = record(under, 'click');
    await thumb.tap([150, 450]);
    await thumb.tap([500, 450]);
    expect(log.events).to.have.length(2);
  });

  it('lose to anything that is painted above the overlay', async () => {
    const html =
      '<p style="position: absolute; inset: 0; margin: 0; z-index: 5000; background: #fff">Banner</p>';
    const { c } = await overlay(MOVE, undefined, html);
    await thumb.down([150, 450]);
    expect(c.claimed()).to.eql([]);
  });

  it('report taps, and may be refused a contact', async () => {
    const { c, root, look } = await overlay(MOVE + LOOK + ZOOM);
    const log = record(root, 'rg-tap');
    tap(150, 450);
    tap(500, 100);
    await thumb.drag([500, 100], [540, 100]);
    await thumb.up();
    expect(log.events.map(({ target, x }) => `${target.id} ${x}`)).to.eql(['move 150', 'look 500']);
    listen(look, 'rg-offer', (event) => event.preventDefault());
    await thumb.down([500, 100]);
    expect(c.claimed()).to.eql([]);
  });

  it('report a drag in pixels with y down, once, also outside the zone', async () => {
    const { c, look } = await overlay(LOOK);
    const log = record(look, 'rg-change');
    await thumb.drag([500, 100], [520, 130], [200, 120]);
    expect(log.events.map(({ deltaX, deltaY }) => `${deltaX} ${deltaY}`)).to.eql([
      '20 30',
      '-320 -10',
    ]);
    expect([c.poll().look, c.poll().look]).to.eql([
      { deltaX: -300, deltaY: 20 },
      { deltaX: 0, deltaY: 0 },
    ]);
  });

  it('go to the first control of each kind', async () => {
    const { c, move } = await overlay(MOVE + control('other', 'kind="stick"'));
    expect(c.layout().stick.id).to.equal('move');
    move.disabled = true;
    await thumb.drag([150, 450], [250, 450]);
    expect(c.poll()).to.eql({ move: { x: 0, y: 0 }, other: { x: 1, y: 0 } });
  });

  it('open no menu and select nothing', async () => {
    const { root } = await overlay(
      LOOK + control('jump'),
      undefined,
      `<p style="position: absolute; inset: 0">${'word '.repeat(900)}</p>`,
    );
    const menus = record(window, 'contextmenu', { capture: true });
    const page = record(root, NATIVE);
    await mouse.drag([400, 100], [600, 200]);
    if (can.mouseButtons) await mouse.press(2);
    expect(`${getSelection()}`).to.equal('');
    expect(menus.events.every(({ defaultPrevented }) => defaultPrevented)).to.equal(true);
    expect(page.types).to.eql([]);
  });
});

needs('touch').describe('fingers on the overlay', () => {
  it('walk, look and fire at once, and are listed', async () => {
    const { c, fire, canvas } = await overlay(MOVE + LOOK + control('fire'));
    const downs = record(window, 'pointerdown', { capture: true });
    const page = record(canvas, 'pointerdown');
    await finger(1).down([100, 100]);
    await finger(2).drag([150, 450], [150, 300]);
    await finger(3).down(fire);
    await finger(4).drag([500, 200], [560, 230]);
    // The stick is busy, so this one is the page's.
    await finger(5).down([60, 540]);
    expect(edgesIn(c.poll())).to.eql({
      move: { x: 0, y: 1 },
      look: { deltaX: 60, deltaY: 30 },
      fire: { held: true, presses: 1, releases: 0, value: 1 },
    });
    expect(c.claimed()).to.eql(downs.events.slice(1, 4).map(({ pointerId }) => pointerId));
    expect([c.primaryClaimed(), page.events.length]).to.eql([false, 2]);
  });

  it('pinch, and the one that stays drags on without a jump', async () => {
    const { c, root, zoom } = await overlay(LOOK + ZOOM);
    const log = record(root, 'rg-change rg-tap');
    await finger(1).down([500, 150]);
    await finger(2).drag([600, 150], [700, 150]);
    await finger(1).move([400, 150]);
    expect(getCoordinator().contacts.every(({ owner }) => owner === zoom)).to.equal(true);
    expect(c.poll()).to.eql({ look: { deltaX: 0, deltaY: 0 }, zoom: { scale: 3 } });
    await finger(1).up();
    await finger(2).move([690, 150]);
    expect(c.poll()).to.eql({ look: { deltaX: -10, deltaY: 0 }, zoom: { scale: 1 } });
    expect(log.events.map(({ name, scale }) => `${name} ${scale}`)).to.eql([
      'zoom 2',
      'zoom 1.5',
      'look 1',
    ]);
  });

  it('pinch with one of them at the top left, which the page then loses', async () => {
    const { c, canvas } = await overlay(MOVE + LOOK + ZOOM);
    const page = record(canvas, 'pointerdown pointerup pointercancel click');
    await finger(1).drag([60, 100], [100, 100]);
    await finger(2).drag([400, 100], [700, 100]);
    expect(c.poll()).to.deep.include({ look: { deltaX: 0, deltaY: 0 }, zoom: { scale: 2 } });
    await finger(1).up();
    await finger(1).drag([100, 100], [400, 100]);
    expect(c.poll().zoom.scale).to.equal(0.5);
    await finger(1).up();
    await finger(2).up();
    expect(page.types).to.eql(['pointerdown', 'pointercancel']);
  });

  it("never pinch with one in a stick's zone, however close they land", async () => {
    const { c } = await overlay(MOVE + control('aim', 'kind="stick"') + LOOK + ZOOM);
    await finger(1).down([310, 300]);
    await finger(2).down([330, 300]);
    await finger(3).down([700, 450]);
    // The second stick is busy, so this one looks.
    await finger(4).drag([600, 300], [620, 300]);
    await finger(1).move([214, 300]);
    await finger(2).move([360, 300]);
    const { move, look, zoom } = c.poll();
    expect([move.x, look.deltaX, zoom.scale]).to.eql([-1, 50, 1]);
  });

  it('pinch without a drag control', async () => {
    const { c } = await overlay(ZOOM);
    await finger(1).drag([450, 150], [500, 150]);
    await finger(2).drag([700, 150], [600, 150]);
    expect([c.poll().zoom.scale, c.primaryClaimed()]).to.eql([0.5, true]);
  });

  it('go back to dragging when the pinch stops being live', async () => {
    const { c, zoom } = await overlay(LOOK + ZOOM);
    await finger(1).down([500, 150]);
    await finger(2).drag([600, 150], [700, 150]);
    zoom.disabled = true;
    await finger(1).move([480, 150]);
    expect(c.poll()).to.eql({ look: { deltaX: -20, deltaY: 0 }, zoom: { scale: 1 } });
  });

  it('may rest on a button and between the buttons for a long press', async () => {
    const { c, jump } = await overlay(
      LOOK + control('jump'),
      undefined,
      `<p style="position: absolute; inset: 0">${'word '.repeat(900)}</p>`,
    );
    const menus = record(window, 'contextmenu', { capture: true });
    for (const at of [jump, [660, 480]]) {
      await finger().down(at);
      // The browser's own clock decides what a long press is.
      await new Promise((resolve) => setTimeout(resolve, 800));
      expect([c.claimed().length, `${getSelection()}`]).to.eql([1, '']);
      await finger().up();
    }
    expect(menus.events.filter(({ defaultPrevented }) => !defaultPrevented)).to.eql([]);
  });

  needs('touchScroll').it('do not pan a long page from the canvas', async () => {
    const { c } = await overlay(MOVE + LOOK, '', '<div style="height: 3000px"></div>');
    await finger(1).drag([100, 220], [100, 150], [100, 20]);
    await finger(2).drag([150, 550], [150, 450], [150, 300]);
    expect([scrollY, c.poll().move.y]).to.eql([0, 1]);
  });
});
