import {
  afterTest,
  box,
  captureWarnings,
  control,
  emitted,
  engine,
  expect,
  fakeGamepads,
  finger,
  frames,
  IN_DRAG,
  IN_STICK,
  keyboard,
  listen,
  mount,
  needs,
  overlay,
  record,
  thumb,
  until,
} from './kit.js';

const LOOKS = control('look', 'kind="drag" emit="mouse-look"');
const sum = (events: any[], field: string) => events.reduce((all, event) => all + event[field], 0);

describe('an emitted mouse button', () => {
  it("goes down at the game's centre, and clicks", async () => {
    const { canvas, fire } = await overlay(control('fire', 'emit="mouse-left"'));
    const types = 'pointerenter mouseenter pointerdown mousedown pointerup mouseup click';
    const log = emitted(canvas, `${types} dblclick`);
    fire.click();
    await log.next('click');
    expect(log.types()).to.eql(types.split(' '));
    const { clientX, offsetY, buttons, pointerType } = await log.next('pointerdown');
    expect([clientX, offsetY, buttons, pointerType]).to.eql([400, 300, 1, 'mouse']);
    fire.click();
    fire.click();
    await log.next('dblclick');
  });

  it('joins another as a chord, with an emitted Shift', async () => {
    const { canvas, both } = await overlay(
      control('both', 'emit="ShiftLeft Mouse-Left, mouse-right"'),
    );
    const log = emitted(canvas, 'pointerdown pointermove mousedown contextmenu');
    both.click();
    expect(
      log
        .events()
        .map(({ type, button, buttons, shiftKey }) => [type, button, buttons, shiftKey].join()),
    ).to.eql([
      'pointerdown,0,1,true',
      'mousedown,0,1,true',
      'pointermove,2,3,true',
      'mousedown,2,3,true',
      'contextmenu,2,3,true',
    ]);
  });

  it('turns the wheel a notch for each press', async () => {
    const { canvas, up, down } = await overlay(
      control('up', 'emit="wheel-up"') + control('down', 'emit="wheel-down"'),
    );
    const log = emitted(canvas, 'wheel');
    up.click();
    down.click();
    await until(() => log.events().length === 2);
    expect(log.events().map(({ deltaY, wheelDelta }) => [deltaY, wheelDelta])).to.eql([
      [-100, 120],
      [100, -120],
    ]);
  });

  it('is heard under the older name of the wheel too, unless the wheel is prevented', async () => {
    const { canvas, down } = await overlay(control('down', 'emit="wheel-down"'));
    const log = emitted(canvas, 'wheel mousewheel DOMMouseScroll');
    down.click();
    const [, older] = log.events();
    expect([older.type, older.wheelDelta ?? older.detail]).to.eql(
      engine === 'firefox' ? ['DOMMouseScroll', 3] : ['mousewheel', -120],
    );
    log.clear();
    listen(canvas, 'wheel', (event) => event.preventDefault());
    down.click();
    await log.next('wheel');
    expect(log.types()).to.eql(['wheel']);
  });
});

describe('an emitted cursor', () => {
  it('follows a finger, and a tap that pressed its button is not sent again', async () => {
    const { canvas } = await overlay(control('aim', 'kind="drag" emit="mouse-point mouse-left"'));
    const log = emitted(canvas, 'mousedown mouseup');
    await thumb.drag(IN_DRAG, [620, 260]);
    await thumb.up();
    await thumb.tap([400, 100]);
    await until(() => log.events().length === 4);
    await frames(15);
    expect(
      log.events().map(({ type, clientX, clientY }) => `${type} ${clientX} ${clientY}`),
    ).to.eql(['mousedown 500 200', 'mouseup 620 260', 'mousedown 400 100', 'mouseup 400 100']);
  });

  it('presses where each of two very quick taps landed', async () => {
    const { canvas } = await overlay(control('aim', 'kind="drag" emit="mouse-point mouse-left"'));
    const log = emitted(canvas, 'mousedown mouseup');
    for (const clientX of [400, 600]) {
      const init = { clientX, clientY: 100, pointerType: 'touch', pointerId: 7, bubbles: true };
      canvas.dispatchEvent(new PointerEvent('pointerdown', { ...init, buttons: 1 }));
      canvas.dispatchEvent(new PointerEvent('pointerup', init));
    }
    await until(() => log.events().length === 4);
    expect(log.events().map(({ clientX }) => clientX)).to.eql([400, 400, 600, 600]);
  });

  it('stays with an element that captures it', async () => {
    const { canvas } = await overlay(
      control('aim', 'kind="drag" emit="mouse-point mouse-left"'),
      undefined,
      `<div ${box(600, 0, 200, 300)}></div>`,
    );
    listen(canvas, 'pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
    const log = emitted(canvas, 'pointerup');
    await thumb.drag(IN_DRAG, [700, 200]);
    await thumb.up();
    expect((await log.next('pointerup')).clientX).to.equal(700);
  });

  it("is aimed by a stick, on a ring around the game's centre, and fires beyond a wobble", async () => {
    const { canvas } = await overlay(control('aim', 'kind="stick" emit="mouse-aim mouse-left"'));
    const log = emitted(canvas, 'mousemove mousedown');
    await thumb.drag(IN_STICK, [165, 450]);
    const right = await log.next('mousemove');
    expect([right.clientX, right.clientY, log.types().includes('mousedown')]).to.eql([
      610,
      300,
      false,
    ]);
    await thumb.move([150, 350]);
    const up = await log.next('mousedown');
    expect([up.clientX, up.clientY]).to.eql([400, 90]);
  });

  it('moves as far as a drag does', async () => {
    const { canvas } = await overlay(LOOKS);
    const log = emitted(canvas, 'mousemove');
    await thumb.drag(IN_DRAG, [530, 190], [560, 180]);
    const moves = log.events();
    expect([sum(moves, 'movementX'), sum(moves, 'movementY'), moves.at(-1).clientX]).to.eql([
      60, -20, 460,
    ]);
  });

  it('is moved by a stick in whole pixels, however slowly, until that is let go', async () => {
    const { canvas } = await overlay(control('look', 'kind="stick" emit="mouse-look" speed="20"'));
    const log = emitted(canvas, 'mousemove');
    await thumb.drag(IN_STICK, [150, 340]);
    await until(() => sum(log.events(), 'movementY') <= -2);
    expect(log.events().every(({ movementY }) => Number.isInteger(movementY))).to.equal(true);
    await thumb.up();
    log.clear();
    await frames(3);
    expect(log.types()).to.eql([]);
  });

  it('goes back to the centre with a stick, with no movement, once its button is up', async () => {
    const { canvas } = await overlay(control('look', 'kind="stick" emit="mouse-look mouse-right"'));
    const log = emitted(canvas, 'mousemove mouseup');
    await thumb.drag(IN_STICK, [250, 450]);
    await until(() => log.events().at(-1)?.clientX > 420);
    await thumb.up();
    await log.next('mouseup');
    const [up, back] = log.events().slice(-2);
    expect([up.type, up.clientX > 420]).to.eql(['mouseup', true]);
    expect(back).to.include({ clientX: 400, clientY: 300, movementX: 0, movementY: 0 });
  });

  needs('touch').it('is what raw and coalesced events tell of, and the finger is not', async () => {
    const { canvas } = await overlay(LOOKS);
    const types = ['pointerrawupdate', 'pointermove'];
    const heard: unknown[] = [];
    for (const type of types) {
      listen(canvas, type, (event) => {
        for (const { movementX, offsetX, pointerType } of event.getCoalescedEvents()) {
          heard.push([type, pointerType, movementX, offsetX]);
        }
      });
    }
    const atDocument = record(document, 'pointerrawupdate');
    await finger().drag(IN_DRAG, [530, 200]);
    expect(heard).to.eql(types.map((type) => [type, 'mouse', 30, 430]));
    expect(atDocument.events).to.have.length(1);
  });
});

needs('touch').describe('simulated pointer lock', () => {
  async function locked() {
    const parts = await overlay(LOOKS + control('pause', 'emit="Escape"'));
    const changes = record(document, 'pointerlockchange');
    listen(parts.canvas, 'click', () => parts.canvas.requestPointerLock());
    await finger().tap(IN_DRAG);
    await until(() => changes.take().length);
    return { ...parts, changes } as Record<string, any>;
  }

  it('is granted, freezes the cursor, and keeps taps from firing', async () => {
    const { canvas } = await locked();
    const log = emitted(canvas, 'mousemove mousedown');
    expect(document.pointerLockElement).to.equal(canvas);
    await finger().tap(IN_DRAG);
    await finger().drag(IN_DRAG, [560, 200]);
    await frames(10);
    expect(log.events().map(({ type, clientX, movementX }) => [type, clientX, movementX])).to.eql([
      ['mousemove', 500, 60],
    ]);
  });

  it('ends on an emitted Escape, as a real one does', async () => {
    const { pause, changes } = await locked();
    await finger().tap(pause);
    await until(() => changes.events.length);
    expect(document.pointerLockElement).to.equal(null);
  });

  it('ends when the overlay hides, and the platform is put back', async () => {
    const platform = () => [
      Element.prototype.requestPointerLock,
      document.exitPointerLock,
      Object.getOwnPropertyDescriptor(Document.prototype, 'pointerLockElement')!.get,
    ];
    const before = platform();
    const { c, changes } = await locked();
    c.show = 'never';
    await until(() => changes.events.length);
    expect([document.pointerLockElement, ...platform()]).to.eql([null, ...before]);
  });

  it('outlasts a change from touch to a pad, but not one to the keyboard', async () => {
    const pad = fakeGamepads().plug();
    const { c, canvas } = await locked();
    c.show = 'auto';
    await pad.button(0, true);
    expect([c.shown, document.pointerLockElement]).to.eql([false, canvas]);
    await keyboard.press('x');
    expect(document.pointerLockElement).to.equal(null);
  });

  it('is shared by two overlays, and lasts until both have gone', async () => {
    const request = Element.prototype.requestPointerLock;
    const { c, canvas } = await locked();
    const { root } = await mount(`<rg-touch-controls show="always">${LOOKS}</rg-touch-controls>`);
    c.remove();
    expect(document.pointerLockElement).to.equal(canvas);
    root.remove();
    expect([document.pointerLockElement, Element.prototype.requestPointerLock]).to.eql([
      null,
      request,
    ]);
  });

  it('passes feature tests in a browser that has none, while the overlay is hidden too', async () => {
    const { frame } = await mount('<iframe id="frame" width="800" height="600"></iframe>');
    const view = frame.contentWindow;
    const page = view.document;
    const names = Object.keys(view.Document.prototype).filter((name) => /pointerlock/i.test(name));
    for (const name of names) delete view.Document.prototype[name];
    delete view.Element.prototype.requestPointerLock;
    const { root } = await mount(`<rg-touch-controls show="never">${LOOKS}</rg-touch-controls>`);
    root.style.position = 'static';
    root.firstChild.emitTarget = 'iframe';
    await until(() => names.every((name) => name in page));
    let changes = 0;
    page.onpointerlockchange = () => changes++;
    await page.body.requestPointerLock();
    expect([page.pointerLockElement, changes]).to.eql([page.body, 1]);
    delete page.onpointerlockchange;
    root.remove();
    expect(names.filter((name) => name in page)).to.eql([]);
  });

  it('reaches a canvas that has kept its own copy of the method', async () => {
    const { c, canvas } = await overlay(LOOKS, 'show="never"');
    canvas.requestPointerLock = () => {};
    c.show = 'always';
    afterTest(() => document.exitPointerLock());
    await finger().tap([50, 50]);
    await canvas.requestPointerLock();
    expect(document.pointerLockElement).to.equal(canvas);
  });
});

it('an emit that does not suit its control gets one warning, and the others work', async () => {
  const warnings = captureWarnings();
  const { canvas, good } = await overlay(
    control('a', 'emit="mouse-look"') +
      control('b', 'kind="drag" emit="wasd"') +
      control('d', 'kind="stick" emit="mouse-lok"') +
      control('good', 'emit="mouse-left"'),
  );
  await frames(2);
  expect(warnings).to.have.length(3);
  for (const allowed of [/"a".*wheel-up/, /"b".*mouse-point/, /"d".*mouse-aim/]) {
    expect(warnings.join('\n')).to.match(allowed);
  }
  const log = emitted(canvas, 'click');
  good.click();
  await log.next('click');
});
