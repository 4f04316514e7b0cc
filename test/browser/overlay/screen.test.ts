import {
  afterTest,
  centre,
  control,
  devtools,
  expect,
  fakeGamepads,
  finger,
  frames,
  input,
  keyboard,
  LOOK,
  mount,
  mouse,
  MOVE,
  needs,
  overlay,
  record,
  screenshot,
  thumb,
  until,
} from './kit.js';

const JUMP = control('jump');
const inBox = (style: string) =>
  mount(`<div id="box" style="position: absolute; ${style}">
    <rg-touch-controls id="c" show="always">${MOVE + LOOK + JUMP}</rg-touch-controls></div>`);

describe("the overlay's box", () => {
  it('covers its positioned ancestor, in its own pixels under a transform', async () => {
    const { c, jump } = await inBox(
      'left: 100px; top: 50px; width: 1000px; height: 800px; transform: scale(0.5); transform-origin: 0 0',
    );
    expect(c.layout()).to.deep.include({
      width: 1000,
      height: 800,
      safe: { x: 0, y: 0, width: 1000, height: 800 },
    });
    expect(centre(jump)).to.eql([560, 410]);
    await thumb.drag([400, 100], [420, 100]);
    await thumb.up();
    await thumb.drag([200, 350], [224, 350]);
    const { move, look } = c.poll();
    expect([move.x, look.deltaX]).to.eql([0.5, 40]);
  });

  it('keeps its controls in the part that is on screen', async () => {
    const { c, jump } = await inBox('left: 0; top: 100px; width: 600px; height: 900px');
    expect(c.layout().safe).to.eql({ x: 0, y: 0, width: 600, height: 500 });
    scrollTo(0, 300);
    await until(() => c.layout().safe.y === 200);
    scrollTo(0, 200);
    await frames(2);
    expect(centre(jump)).to.eql([520, 520]);
  });

  it('follows its size and the scale property by itself', async () => {
    const { box, jump } = await inBox('left: 0; top: 0; width: 600px; height: 500px');
    box.style.width = '500px';
    await until(() => centre(jump)[0] === 420);
    box.style.setProperty('--rg-controls-scale', '1.5');
    await until(() => jump.offsetWidth === 168);
  });

  it('without a positioned ancestor, stays on the screen and above a later canvas', async () => {
    const { root, c, canvas, jump } = await overlay(JUMP);
    canvas.remove();
    root.remove();
    root.style.cssText = 'height: 3000px';
    root.insertAdjacentHTML(
      'beforeend',
      '<canvas style="position: fixed; inset: 0; width: 100%; height: 100%; z-index: 5"></canvas>',
    );
    document.body.append(root);
    scrollTo(0, 900);
    await input('resize', 700, 500);
    await until(() => centre(jump)[1] === visualViewport!.height - 80);
    await thumb.tap(jump);
    expect(c.poll().jump.presses).to.equal(1);
  });

  it('keeps above an on-screen keyboard', async () => {
    const { jump } = await overlay(JUMP);
    // No driver can raise one. This is all that a page sees of it.
    Object.defineProperty(visualViewport, 'height', { value: 350, configurable: true });
    afterTest(() => delete (visualViewport as any).height);
    visualViewport!.dispatchEvent(new Event('resize'));
    expect(centre(jump)).to.eql([720, 270]);
  });

  it('keeps on a zoomed screen where client coordinates follow the zoom, as in Safari', async () => {
    const { c } = await inBox('left: 0; top: 0; width: 1200px; height: 500px');
    // Panned 200 px, Safari reports that in `offsetLeft` and `scrollX`, and in no client coordinate.
    const zoomed = { width: 400, height: 300, scale: 2, offsetLeft: 200 };
    scrollTo(200, 0);
    for (const [name, value] of Object.entries(zoomed)) {
      Object.defineProperty(visualViewport, name, { value, configurable: true });
      afterTest(() => delete (visualViewport as any)[name]);
    }
    expect(c.layout().safe).to.eql({ x: 200, y: 0, width: 400, height: 300 });
  });

  needs('devtools').it(
    'keeps out of the safe-area insets, also when they change sides',
    async () => {
      const { c, jump } = await overlay(MOVE + JUMP);
      await devtools('safeArea', { right: 60, bottom: 30 });
      await until(() => `${centre(jump)}` === '660,490');
      await devtools('safeArea', { left: 60, bottom: 30 });
      await until(() => `${centre(jump)}` === '720,490');
      await finger(1).down([30, 450]);
      await finger(2).down([150, 585]);
      expect(c.claimed()).to.eql([]);
    },
  );

  it('works after a move into an iframe', async () => {
    const { c, jump, frame } = await overlay(
      JUMP,
      undefined,
      '<iframe id="frame" style="position: absolute; top: 0; width: 500px; height: 400px; border: 0"></iframe>',
    );
    await until(() => frame.contentDocument.readyState === 'complete');
    await frames(2);
    frame.contentDocument.body.append(c);
    await frames();
    expect(centre(jump)).to.eql([420, 320]);
    jump.click();
    expect(c.poll().jump.presses).to.equal(1);
  });
});

describe('showing the overlay', () => {
  it('never: draws nothing, and leaves every pointer to the page', async () => {
    const { c, canvas, jump } = await overlay(MOVE + JUMP);
    await thumb.down(jump);
    c.show = 'never';
    expect([jump.pressed, jump.role]).to.eql([false, null]);
    await thumb.up();
    const page = record(canvas, 'pointerdown');
    await thumb.tap([720, 520]);
    await thumb.tap([150, 450]);
    expect(page.events).to.have.length(2);
    expect((await screenshot())([720, 490])).to.eql([255, 255, 255]);
  });

  it('auto: leaves a mouse to the page', async () => {
    const { canvas } = await overlay(MOVE + LOOK + JUMP, '');
    const page = record(canvas, 'click');
    for (const at of [
      [150, 450],
      [500, 100],
      [720, 520],
    ] as any)
      await mouse.tap(at);
    expect(page.events).to.have.length(3);
  });

  needs('touch').it(
    'auto: appears on a touch, which works a zone but no hidden button',
    async () => {
      const { c, jump } = await overlay(LOOK + JUMP, '');
      await keyboard.press('x');
      await finger().drag([720, 520], [700, 520]);
      expect([c.shown, jump.role, jump.pressed, c.poll().look.deltaX]).to.eql([
        true,
        'button',
        false,
        -20,
      ]);
    },
  );

  needs('touch').it(
    'auto: hides on a key, a mouse or a gamepad, once no finger is down',
    async () => {
      const { c, jump } = await overlay(control('jump', 'emit="Space" gamepad="south"'), '');
      const pad = fakeGamepads().plug();
      let x = 0;
      const uses = [
        () => keyboard.press('x'),
        () => mouse.move([(x += 7), 33]),
        async () => (await pad.button(1, true), pad.button(1, false)),
      ];
      for (const use of uses) {
        await finger().down([100, 100]);
        await use();
        await finger().up();
        jump.click();
        await pad.axes(0.1, 0);
        expect(c.matches(':state(shown)')).to.equal(true);
        await use();
        expect([c.matches(':state(shown)'), jump.role]).to.eql([false, null]);
      }
    },
  );
});

describe('what the overlay costs', () => {
  function count(target: any, name: string, calls: string[]) {
    const original = target[name];
    target[name] = function (...args) {
      calls.push(name);
      return original.apply(this, args);
    };
    afterTest(() => (target[name] = original));
  }

  it('nothing while idle, and no DOM for a poll', async () => {
    const { c, jump } = await overlay(MOVE + LOOK + control('jump', 'gamepad="south"'));
    await thumb.tap(jump);
    await frames(3);
    const calls: string[] = [];
    for (const name of ['requestAnimationFrame', 'getComputedStyle']) count(window, name, calls);
    for (const name of [
      'getBoundingClientRect',
      'getAttribute',
      'querySelectorAll',
      'checkVisibility',
    ])
      count(Element.prototype, name, calls);
    c.poll();
    await frames(3);
    expect(calls).to.eql(Array(3).fill('requestAnimationFrame'));
  });

  it('no new layout for a change that moves nothing', async () => {
    const { c, jump } = await overlay(MOVE + JUMP);
    const calls: string[] = [];
    count(CSSStyleSheet.prototype, 'replaceSync', calls);
    jump.keys = 'Space';
    visualViewport!.dispatchEvent(new Event('resize'));
    c.layout();
    expect(calls).to.eql([]);
  });

  needs('devtools').it('no layout during a drag', async () => {
    const { fire } = await overlay(MOVE + LOOK + control('fire', 'drag="look"'));
    const starts = [[150, 450], [500, 200], centre(fire)] as [number, number][];
    for (const [i, [x, y]] of starts.entries()) await finger(i + 1).drag([x, y], [x + 5, y]);
    await frames(2);
    const before = await devtools('layoutCount');
    for (const [i, [x, y]] of starts.entries()) await finger(i + 1).move([x + 30, y], [x, y - 40]);
    await frames(2);
    expect(await devtools('layoutCount')).to.equal(before);
  });

  needs('devtools').it('nothing once it has been removed', async () => {
    await frames(2);
    const before = await devtools('listenerCount');
    const weak = await overlay(MOVE + JUMP).then(async ({ c, jump }) => {
      await finger().tap(jump);
      c.remove();
      return new WeakRef(c);
    });
    await finger().tap([5, 5]);
    await frames(3);
    await devtools('collectGarbage');
    expect([!!weak.deref(), await devtools('listenerCount')]).to.eql([false, before]);
  });
});
