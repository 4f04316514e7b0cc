import '../../../src/entries/joystick.js';
import '../../../src/entries/pressable.js';
import {
  actions,
  afterTest,
  centre,
  edgesIn,
  expect,
  fakeGamepads,
  finger,
  frames,
  GAME,
  getCoordinator,
  keyboard,
  listen,
  mount,
  mouse,
  needs,
  record,
  sendKey,
  thumb,
  until,
} from './kit.js';

describe('actions with no element', () => {
  it('follow keys and a trigger, and rest once disposed', async () => {
    const game = actions();
    const pad = fakeGamepads().plug();
    await keyboard.down('d');
    await keyboard.press(' ');
    await pad.button(7, false, 0.05);
    expect(edgesIn(game.poll())).to.eql({
      move: { x: 1, y: 0 },
      jump: { held: false, presses: 1, releases: 1, value: 0 },
      gas: { held: false, presses: 0, releases: 0, value: 0.05 },
    });
    await pad.button(7, true, 0.5);
    expect(edgesIn(game.poll()).gas).to.eql({ held: true, presses: 1, releases: 0, value: 0.5 });
    game.dispose();
    await keyboard.press('a');
    const { move, gas } = game.poll();
    expect([move.x, gas.held, gas.value]).to.eql([0, false, 0]);
  });

  it('ask for no frame while nothing is held and no pad is connected', async () => {
    actions({ ...GAME, fire: { keys: 'f', turbo: 10 } });
    const pad = fakeGamepads().plug();
    await keyboard.press('f');
    pad.unplug();
    const { requestAnimationFrame } = window;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, requestAnimationFrame(callback));
    afterTest(() => (window.requestAnimationFrame = requestAnimationFrame));
    for (let i = 0; i < 3; i++) await new Promise((resolve) => requestAnimationFrame(resolve));
    expect(requests).to.equal(0);
  });

  it('do not press what a press makes live', async () => {
    const game = actions({
      enter: { keys: 'e', gamepad: 'west' },
      exit: { keys: 'e', gamepad: 'west', context: 'car' },
    });
    const pad = fakeGamepads().plug();
    await keyboard.down('e');
    await pad.button(2, true);
    game.context = 'car';
    sendKey('keydown', { code: 'KeyE', repeat: true });
    await frames(2);
    expect(game.poll().exit.presses).to.equal(0);
  });

  it('work during a pause only if they say so, so that Start can unpause', async () => {
    const game = actions({ ...GAME, pause: { gamepad: 'start', whilePaused: true } });
    const pad = fakeGamepads().plug();
    await pad.button(9, true);
    game.poll();
    getCoordinator().paused = true;
    await pad.button(0, true);
    expect(game.poll().pause.presses, 'it is still down').to.equal(0);
    await pad.button(9, false);
    await pad.button(9, true);
    const { pause, jump } = game.poll();
    expect([pause.presses, jump.presses]).to.eql([1, 0]);
  });

  it('emit each press of a turbo, and none after it is let go', async () => {
    const game = actions({ fire: { keys: 'f', emit: 'x', turbo: 30 } });
    const log = record(document, 'keydown keyup');
    const emitted = (type) => log.of(type).filter(({ code }) => code === 'KeyX').length;
    await keyboard.down('f');
    await until(() => emitted('keydown') >= 4);
    await keyboard.up('f');
    const { presses, releases } = game.poll().fire;
    expect(presses - emitted('keydown')).to.be.at.most(1);
    await until(() => emitted('keyup') === presses);
    expect([releases, emitted('keydown')]).to.eql([presses, presses]);
  });

  it('follow a drag of an unlocked mouse, unless it began on a control', async () => {
    const { range } = await mount('<input id="range" type="range">');
    const game = actions({ look: { kind: 'drag', mouse: 'drag' } });
    await mouse.drag(range, centre(range, 30, 0));
    await mouse.up();
    await mouse.drag([300, 300], [340, 280]);
    await mouse.up();
    await mouse.move([400, 400]);
    expect(game.poll().look).to.eql({ deltaX: 40, deltaY: -20 });
  });

  it('refuse bad arguments by name', async () => {
    expect(() => actions(null as any)).to.throw(TypeError, /needs an object such as/);
    expect(() => actions(GAME, { pad: 0 })).to.throw(
      TypeError,
      /pad must be any, none, or a player/,
    );
    expect(() => actions(GAME, { context: 'a b' })).to.throw(TypeError, /context must be one name/);
    const game = actions();
    expect(() => game.prompt('jmup')).to.throw(RangeError, /"jmup" is not one of move, jump, gas/);
    expect(() => game.attach('move', document.body)).to.throw(TypeError, /needs an <rg-joystick>/);
    expect(await game.rebind('jump', 'touch').catch(String)).to.match(
      /device must be one of keyboard/,
    );
  });
});

describe('an attached element', () => {
  const html = `<rg-joystick id="stick" dead-zone="0" shape="square"></rg-joystick><rg-pressable id="button">Go</rg-pressable>`;

  it('is one more source, until that is undone', async () => {
    const { stick, button } = await mount(html);
    const game = actions();
    game.attach('move', stick);
    const undo = game.attach('jump', button);
    await thumb.drag(stick, centre(stick, 56, -56));
    expect(game.poll().move).to.eql({ x: 1, y: 1 });
    await thumb.up();
    await thumb.down(button);
    await keyboard.press(' ');
    expect(game.poll().jump).to.include({ held: true, presses: 1 });
    undo();
    expect(edgesIn(game.poll())).to.deep.include({
      move: { x: 0, y: 0 },
      jump: { held: false, presses: 0, releases: 1, value: 0 },
    });
  });

  it('is let go when it is removed, or when the page keeps its release from us', async () => {
    const { stick, button } = await mount(html);
    const game = actions();
    game.attach('move', stick);
    game.attach('jump', button);
    stick.setValue(1, 0);
    stick.remove();
    expect(game.poll().move.x).to.equal(0);
    listen(window, 'rg-release', (event) => event.stopPropagation(), { capture: true });
    await thumb.tap(button);
    await frames(2);
    expect(game.poll().jump).to.include({ held: false, presses: 1, releases: 1 });
  });
});

describe('a keyboard as it really is', () => {
  const WITH_MODIFIERS = { ...GAME, run: { keys: 'ShiftLeft' }, crouch: { keys: 'ControlLeft' } };

  it('has a modifier up that a later key or mouse reports as up', async () => {
    const game = actions(WITH_MODIFIERS);
    for (const later of [() => keyboard.press('x'), () => mouse.move([50, 60])]) {
      sendKey('keydown', { key: 'Shift', code: 'ShiftLeft', shiftKey: true });
      expect(game.poll().run.held).to.equal(true);
      await later();
      expect(game.poll().run.held).to.equal(false);
    }
  });

  it("walks under a Ctrl that is bound, and leaves another Ctrl's shortcuts to the browser", () => {
    const game = actions(WITH_MODIFIERS);
    const outcomes = ['ControlRight', 'ControlLeft'].map((code) => {
      sendKey('keydown', { key: 'Control', code, ctrlKey: true });
      const { defaultPrevented } = sendKey('keydown', { code: 'KeyD', ctrlKey: true });
      const { x } = game.poll().move;
      sendKey('keyup', { key: 'Control', code });
      sendKey('keyup', { code: 'KeyD' });
      return [x, defaultPrevented];
    });
    expect(outcomes).to.eql([
      [0, false],
      [1, true],
    ]);
  });

  it('can have any real key bound', () => {
    const codes = ['IntlRo', 'MetaLeft', 'NumpadComma', 'AudioVolumeUp', 'F19'];
    const game = actions({ any: { keys: codes } });
    for (const code of codes) {
      const key = code.replace('Left', '');
      sendKey('keydown', { code, key, metaKey: key === 'Meta' });
      sendKey('keyup', { code, key });
    }
    expect(game.poll().any.presses).to.equal(codes.length);
  });
});

describe('gamepads as they really are', () => {
  it('take the lowest free number at their first use, and keep it until they go', async () => {
    const players = [1, 2].map((pad) => actions(GAME, { pad }));
    const xs = () => players.map((player) => player.poll().move.x);
    const pads = fakeGamepads();
    const [second, first] = [pads.plug(0), pads.plug(1)];
    await first.axes(-1, 0);
    await second.axes(1, 0);
    expect(xs()).to.eql([-1, 1]);
    first.unplug();
    expect(xs()).to.eql([0, 1]);
    await pads.plug(3).axes(-1, 0);
    expect(xs()).to.eql([-1, 1]);
  });

  it('work after a cancel, though a stick and a trigger are worn', async () => {
    const game = actions();
    const pad = fakeGamepads().plug(0, { axes: [0.25, 0, 0, 0] });
    await pad.button(7, false, 0.04);
    getCoordinator().cancelAll();
    expect(game.device).not.to.equal('gamepad');
    await pad.axes(1, 0);
    await pad.button(7, true);
    const { move, gas } = game.poll();
    expect([move.x, gas.held]).to.eql([1, true]);
  });

  it('with no mapping, read each axis and button from when it first moves', async () => {
    const game = actions();
    const pad = fakeGamepads().plug(0, { mapping: '', axes: [0, -1, 0, 0] });
    await pad.axes(1, -1);
    expect(game.poll().move).to.eql({ x: 1, y: 0 });
    await pad.axes(0, 0);
    await pad.axes(0, -1);
    expect(game.poll().move).to.eql({ x: 0, y: 1 });
  });

  it('drive nothing while the page has lost focus, but go on while a frame of it has focus', async () => {
    const { frame } = await mount('<iframe id="frame"></iframe>');
    const game = actions();
    const pad = fakeGamepads().plug();
    dispatchEvent(new Event('blur'));
    await pad.button(0, true);
    dispatchEvent(new Event('focus'));
    await frames(2);
    expect(game.poll().jump.presses).to.equal(0);
    frame.contentWindow.focus();
    afterTest(() => window.focus());
    await frames(2);
    await pad.axes(1, 0);
    expect(game.poll().move.x).to.equal(1);
  });
});

describe('the device in use', () => {
  it('gives the prompts, and is announced once as it changes', async () => {
    const game = actions({ ...GAME, fire: { mouse: 'left' } });
    const prompts = () => [
      game.device,
      ...['move', 'jump', 'fire'].map((name) => game.prompt(name)),
    ];
    await keyboard.press('x');
    const log = record(game, 'rg-device');
    expect(prompts()).to.eql(['keyboard', 'W A S D', 'Space', 'Left click']);
    const pad = fakeGamepads().plug(0, { id: 'DualSense (Vendor: 054c)' });
    await pad.axes(0, 0, 0.45, 0);
    expect(game.device, 'an unbound stick, pushed a little').to.equal('keyboard');
    await pad.axes(0, 0, 0.55, 0);
    await pad.button(3, true);
    expect(prompts()).to.eql(['gamepad', 'Left stick', '✕', '']);
    await mouse.move([70, 80]);
    expect([game.device, log.events.length]).to.eql(['keyboard', 2]);
  });

  it('names only the two keys that work a pinch', () => {
    const game = actions({ zoom: { kind: 'pinch', keys: 'Z Comma X Period' } });
    expect(game.prompt('zoom', 'keyboard')).to.equal('Z X');
  });

  needs('touch').it('is touch after a finger, whose prompt is the label', async () => {
    const game = actions();
    await finger().tap([300, 300]);
    expect([game.device, game.prompt('jump'), game.prompt('gas')]).to.eql(['touch', 'Leap', '']);
  });

  it("is not changed by another player's pad or keys", async () => {
    const [one, two] = [
      actions(GAME, { pad: 1 }),
      actions({ jump: { gamepad: 'south' } }, { pad: 2 }),
    ];
    const pads = fakeGamepads();
    await pads.plug(0).button(0, true);
    await keyboard.press('x');
    await pads.plug(1).button(0, true);
    expect(one.device).not.to.equal('gamepad');
    await keyboard.press('w');
    expect(two.device).to.equal('gamepad');
  });
});
