import {
  afterTest,
  box,
  captureWarnings,
  centre,
  control,
  emitted,
  expect,
  finger,
  frames,
  IN_STICK,
  keyboard,
  mount,
  needs,
  overlay,
  record,
  thumb,
  until,
} from './kit.js';

const JUMP = control('jump', 'emit="Space"');
const WALK = control('move', 'kind="stick" emit="arrows"');
const bare = (page: string, controls = JUMP, attributes = '') =>
  mount(
    `${page}<rg-touch-controls id="c" show="always" ${attributes}>${controls}</rg-touch-controls>`,
  );

/** The element that gets a key when the button is tapped. */
async function keyTarget(jump: Element) {
  const targets: EventTarget[] = [];
  const log = emitted(window, 'keyup');
  addEventListener('keydown', (event) => targets.push(event.composedPath()[0]), { once: true });
  await frames(3);
  await thumb.tap(jump);
  await log.next('keyup');
  return targets[0];
}

describe('the game', () => {
  it('is the largest canvas, and takes focus from a button', async () => {
    const { jump, game, mute } = await bare(`<canvas tabindex="0" width="80" height="40"></canvas>
      <canvas id="game" tabindex="0"></canvas><button id="mute">Mute</button>
      <canvas tabindex="0" ${box(-9000, 0, 2000, 400)}></canvas>`);
    mute.focus();
    expect(await keyTarget(jump)).to.equal(game);
  });

  it('is found when a player makes it later, in a shadow root', async () => {
    const { jump, player } = await bare('<late-player id="player"></late-player>');
    customElements.define(
      'late-player',
      class extends HTMLElement {
        root = this.attachShadow({ mode: 'open' });
      },
    );
    await frames(2);
    player.root.innerHTML = '<div tabindex="-1"><canvas style="visibility: hidden"></canvas></div>';
    expect(await keyTarget(jump)).to.equal(player.root.firstChild);
  });

  it('keeps focus that is inside it, unless that is on a field', async () => {
    const { jump, board, cell, name } = await bare(
      `<div id="board" tabindex="0" ${box(0, 0, 400, 300)}><p id="cell" tabindex="-1">1</p><input id="name"></div>`,
      JUMP,
      'fit="#board"',
    );
    cell.focus();
    expect(await keyTarget(jump)).to.equal(cell);
    name.focus();
    expect(await keyTarget(jump)).to.equal(board);
  });

  it('may come long after the page has loaded, with no warning', async () => {
    const warnings = captureWarnings();
    const { root, jump } = await bare('', JUMP, 'fit="#board"');
    await frames(3);
    root.insertAdjacentHTML('afterbegin', '<div id="board" tabindex="0">Board</div>');
    expect(await keyTarget(jump)).to.equal(root.firstChild);
    expect(warnings).to.eql([]);
  });

  for (const [controls, attributes, warning] of [
    [JUMP, 'fit="#board"', /fit.*#board/],
    [control('jump', 'emit="mouse-left"'), 'emit-target="#board"', /emit-target.*#board/],
    [control('jump', 'drag="look aim"'), '', /drag.*look aim/],
  ] as const) {
    it(`gets one warning like ${warning}, at the first press`, async () => {
      const warnings = captureWarnings();
      const { jump } = await bare('<canvas></canvas>', controls, attributes);
      await frames(3);
      expect(warnings).to.eql([]);
      await thumb.tap(jump);
      await thumb.tap(jump);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
    });
  }

  it('gets the warning about fit at a press by a key too', async () => {
    const warnings = captureWarnings();
    await bare('', control('jump', 'keys="j"'), 'fit="#board"');
    await keyboard.press('j');
    expect(warnings).to.have.length(1);
  });

  it('is the canvas that has grown largest, and the next when that is removed', async () => {
    const { jump, first, second } = await bare(`<canvas id="first" tabindex="0"></canvas>
      <canvas id="second" tabindex="0" width="8" height="8"></canvas>`);
    expect(await keyTarget(jump)).to.equal(first);
    Object.assign(second, { width: 400, height: 300 });
    expect(await keyTarget(jump)).to.equal(second);
    second.remove();
    expect(await keyTarget(jump)).to.equal(first);
  });

  it('may have very few pixels, which CSS enlarges', async () => {
    const { jump, tiny } = await bare(`<canvas tabindex="0"></canvas>
      <canvas id="tiny" tabindex="0" width="16" height="16" style="width: 400px"></canvas>`);
    expect(await keyTarget(jump)).to.equal(tiny);
  });

  it('is not measured again for sprites that come and go', async () => {
    const { stage } = await bare(
      '<canvas></canvas><div id="stage" style="position: absolute"></div>',
    );
    await frames(4);
    const { getBoundingClientRect } = Element.prototype;
    let reads = 0;
    Element.prototype.getBoundingClientRect = function () {
      reads++;
      return getBoundingClientRect.call(this);
    };
    afterTest(() => (Element.prototype.getBoundingClientRect = getBoundingClientRect));
    for (let frame = 0; frame < 5; frame++) {
      stage.innerHTML = '<canvas width="16" height="16"></canvas>'.repeat(10);
      await frames(2);
    }
    expect(reads).to.equal(0);
  });

  it('lets the overlay rest while it is scrolled away, but not while it is hidden', async () => {
    const { c, canvas, jump } = await overlay(
      control('jump', 'keys="j"'),
      undefined,
      '<p style="height: 3000px"></p>',
    );
    scrollTo(0, 1000);
    await until(() => !jump.matches(':state(drawn)'));
    await keyboard.press('j');
    expect(c.poll().jump.presses).to.equal(0);
    scrollTo(0, 500);
    await until(() => jump.matches(':state(drawn)'));
    canvas.style.display = 'none';
    await frames(4);
    await keyboard.press('j');
    expect(c.poll().jump.presses).to.equal(1);
  });
});

describe('a game in a frame', () => {
  const PAGE = `<body style='margin: 0'><canvas width='700' height='500' style='display: block'></canvas>
    <input type='range' value='0' style='position: absolute; left: 0; top: 300px; width: 200px; margin: 0'>`;
  async function framed(controls: string) {
    const parts = await bare(
      `<iframe id="frame" ${box(40, 40, 720, 520, 'border: 10px solid')} srcdoc="${PAGE}"></iframe>`,
      controls,
    );
    // WebKitGTK would leave the keyboard with a frame that has been removed.
    afterTest(() => window.focus());
    await until(() => parts.frame.contentDocument.querySelector('input'));
    await until(() => parts.frame.contentDocument.readyState === 'complete');
    await frames(3);
    return { ...parts, inner: parts.frame.contentWindow } as Record<string, any>;
  }

  it('gets keys and taps, and sees nothing of a push', async () => {
    const { inner, jump } = await framed(WALK + JUMP);
    const [log, real] = [
      emitted(inner, 'keydown click'),
      record(inner.document, 'pointerdown pointermove'),
    ];
    await thumb.down(IN_STICK);
    real.take();
    await thumb.move([230, 450]);
    expect([(await log.next('keydown')).code, real.types]).to.eql(['ArrowRight', []]);
    await thumb.up();
    await thumb.tap(IN_STICK);
    const { clientX, clientY, target } = await log.next('click');
    expect([clientX, clientY, target.localName]).to.eql([100, 400, 'canvas']);
    log.clear();
    await thumb.tap(jump);
    expect((await log.next('keydown')).target).to.equal(inner.document.body);
  });

  needs('touch').it(
    'takes the focus without cancelling the finger that gave it, or another',
    async () => {
      const { c, inner, run, jump } = await framed(JUMP + control('run'));
      await finger(1).down(run);
      await finger(2).down(jump);
      await frames(4);
      expect([inner.document.hasFocus(), c.claimed().length]).to.eql([true, 2]);
    },
  );

  needs('touch').it('keeps its own slider under a zone', async () => {
    const { c, inner } = await framed(WALK);
    await finger().down([200, 358]);
    expect(c.claimed()).to.eql([]);
    await finger().up();
    await until(() => +inner.document.querySelector('input').value > 50);
  });

  it('gets the mouse and the gamepad, also after it has loaded another page', async () => {
    const { frame, fire } = await framed(control('fire', 'emit="mouse-left pad-south"'));
    for (const page of [`${PAGE}<p>`, `${PAGE}<br>`]) {
      frame.srcdoc = page;
      await new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
      const log = emitted(frame.contentWindow, 'mousedown mouseup gamepadconnected');
      await thumb.tap(centre(fire));
      const { clientX, clientY } = await log.next('mouseup');
      expect([clientX, clientY, log.types()]).to.eql([
        350,
        250,
        ['gamepadconnected', 'mousedown', 'mouseup'],
      ]);
    }
  });

  it('still drives the controls with real keys, once it has the focus', async () => {
    const { c, jump } = await framed(JUMP + control('run', 'keys="r"'));
    await thumb.tap(jump);
    await keyboard.down('r');
    expect(c.poll().run.held).to.equal(true);
    await keyboard.up('r');
    expect(c.poll().run.held).to.equal(false);
  });

  it('gets one warning if it is of another origin', async () => {
    const warnings = captureWarnings();
    const { frame } = await bare('<iframe id="frame" sandbox srcdoc="A game"></iframe>');
    await until(() => warnings.length);
    frame.width = '400';
    await frames(4);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/another origin.*frame's own page/);
  });
});
