import {
  box,
  can,
  control,
  emitted,
  expect,
  finger,
  frames,
  getCoordinator,
  IN_DRAG,
  IN_STICK,
  listen,
  LOOK,
  MOVE,
  needs,
  overlay,
  record,
  thumb,
  until,
} from './kit.js';

const TAP = 'pointerdown touchstart pointerup touchend mousemove mousedown mouseup click';
/** Long enough for a tap that was passed on to have clicked. */
const settle = () => frames(15);

describe('a tap in a zone', () => {
  it('reaches what is beneath after the lift, as one ordinary tap', async () => {
    const { again } = await overlay(
      MOVE + LOOK,
      undefined,
      `<div id="again" ${box(100, 400, 100, 100)}></div>`,
    );
    const log = emitted(again, TAP);
    const clicks = record(document, 'click');
    await thumb.tap(IN_STICK);
    const click = await log.next('click');
    expect(log.types()).to.eql(TAP.split(' ').filter((type) => can.touch || !/touch/.test(type)));
    expect([click.clientX, click.pageY, click.detail]).to.eql([150, 450, 1]);
    const [down, up] = [await log.next('mousedown'), await log.next('mouseup')];
    expect([down.buttons, up.buttons]).to.eql([1, 0]);
    expect(up.timeStamp - down.timeStamp).to.be.at.least(48);
    await settle();
    expect(clicks.events).to.have.length(1);
  });

  it('is kept by a push, and by preventing rg-tap', async () => {
    const { look } = await overlay(MOVE + LOOK);
    const log = emitted(document, TAP);
    listen(look, 'rg-tap', (event) => event.preventDefault());
    await thumb.drag(IN_STICK, [220, 450]);
    await thumb.up();
    await thumb.tap(IN_DRAG);
    await settle();
    expect(log.types()).to.eql([]);
  });

  it("is kept by a fixed stick's ring", async () => {
    const { move } = await overlay(control('move', 'kind="stick" mode="fixed" directions="4"'));
    const log = emitted(document, TAP);
    const taps = record(move, 'rg-tap');
    await thumb.tap(move);
    await settle();
    expect([taps.types, log.types()]).to.eql([['rg-tap'], []]);
  });

  it('can be captured and released, and leaves the platform as it was', async () => {
    const { canvas } = await overlay(LOOK);
    const native = Element.prototype.setPointerCapture;
    const captured: boolean[] = [];
    listen(canvas, 'pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
    listen(canvas, 'pointerup', ({ pointerId }) => {
      captured.push(canvas.hasPointerCapture(pointerId));
      canvas.releasePointerCapture(pointerId);
    });
    const log = emitted(canvas, 'click');
    await thumb.tap(IN_DRAG);
    await log.next('click');
    expect([captured, Element.prototype.setPointerCapture]).to.eql([[true], native]);
  });

  it('finds a canvas in a shadow root, and gives it focus', async () => {
    const { player } = await overlay(
      LOOK,
      undefined,
      `<div id="player" ${box(400, 0, 400, 400)}></div>`,
    );
    const root = player.attachShadow({ mode: 'open' });
    root.innerHTML = '<canvas tabindex="-1" width="400" height="400"></canvas>';
    const log = emitted(root.firstChild, 'click');
    await thumb.tap(IN_DRAG);
    await log.next('click');
    expect(root.activeElement).to.equal(root.firstChild);
  });

  for (const [during, ending] of [
    ['pointerdown', can.touch ? 'pointercancel touchcancel' : 'pointercancel'],
    ['mousedown', 'mouseup'],
  ]) {
    it(`is let go at once, and does not click, if it is cancelled after ${during}`, async () => {
      const { canvas } = await overlay(LOOK);
      const log = emitted(canvas, `${TAP} pointercancel touchcancel`);
      const atCancel = new Promise((resolve) => {
        listen(canvas, during, () =>
          queueMicrotask(() => {
            log.clear();
            getCoordinator().cancelAll();
            resolve(log.types().join(' '));
          }),
        );
      });
      await thumb.tap(IN_DRAG);
      expect(await atCancel).to.equal(ending);
      await settle();
      expect(log.types().join(' ')).to.equal(ending);
    });
  }

  needs('touch').it(
    'lists its finger, and sends no mouse if the game handles touches',
    async () => {
      const { canvas } = await overlay(LOOK);
      const log = emitted(canvas, TAP);
      listen(canvas, 'touchstart', (event) => event.preventDefault());
      await finger().tap(IN_DRAG);
      const [start, end] = [await log.next('touchstart'), await log.next('touchend')];
      expect([
        start.touches[0].pageX,
        end.touches.length,
        end.changedTouches.item(0).clientY,
      ]).to.eql([500, 0, 200]);
      await settle();
      expect(log.types()).to.eql(['pointerdown', 'touchstart', 'pointerup', 'touchend']);
    },
  );

  it('takes turns with a control that presses the same mouse button', async () => {
    const { canvas, fire } = await overlay(MOVE + control('fire', 'emit="mouse-left"'));
    const log = emitted(canvas, 'mousedown mouseup');
    listen(canvas, 'mousedown', () => fire.click(), { once: true });
    await thumb.tap(IN_STICK);
    await until(() => log.types().length === 4);
    expect(log.types()).to.eql(['mousedown', 'mouseup', 'mousedown', 'mouseup']);
  });

  needs('touch').it('only clicks while another control holds a mouse button down', async () => {
    const { canvas, fire } = await overlay(MOVE + control('fire', 'emit="mouse-left"'));
    const log = emitted(canvas, 'mousedown mouseup click');
    await finger(1).down(fire);
    await finger(2).tap(IN_STICK);
    await log.next('click');
    expect(log.types()).to.eql(['mousedown', 'click']);
  });
});
