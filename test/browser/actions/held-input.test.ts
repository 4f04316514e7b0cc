import { hubOf } from '../../../src/coordinator/hub.js';
import { gamepadsOf } from '../../../src/devices/gamepads.js';
import { keyboardOf } from '../../../src/devices/keyboard.js';
import { control, MOVE, overlay } from '../overlay/kit.js';
import {
  actions,
  afterTest,
  expect,
  fakeGamepads,
  frames,
  GAME,
  getCoordinator,
  keyboard,
  mount,
  sendKey,
  until,
} from './kit.js';

describe('an action that becomes live', () => {
  it('at once follows held keys and a held stick, unless it is a button', async () => {
    const game = actions();
    const pad = fakeGamepads().plug();
    await keyboard.down('w', ' ');
    getCoordinator().paused = true;
    game.poll();
    getCoordinator().paused = false;
    const { move, jump } = game.poll();
    expect([move.y, jump.held]).to.eql([1, false]);
    game.context = 'menu';
    await keyboard.up('w');
    await pad.axes(-1, 0);
    game.context = 'default';
    expect(game.poll().move).to.eql({ x: -1, y: 0 });
  });

  it("follows them in another context's control, and once a dialog that outlived the pause has closed", async () => {
    const car = control('move', 'kind="stick" keys="wasd" context="car"');
    const { c, menu } = await overlay(MOVE + car, undefined, '<dialog id="menu"></dialog>');
    await keyboard.down('d');
    c.context = 'car';
    expect(c.poll().move.x).to.equal(1);
    getCoordinator().paused = true;
    menu.showModal();
    getCoordinator().paused = false;
    expect(c.poll().move.x).to.equal(0);
    menu.close();
    await until(() => c.poll().move.x === 1);
  });

  it('ignores a key that a text field took', async () => {
    const { field } = await mount('<input id="field">');
    const game = actions(GAME, { context: 'chat' });
    await keyboard.down('d');
    field.focus();
    await keyboard.down('w');
    field.blur();
    game.context = 'default';
    expect(game.poll().move).to.eql({ x: 1, y: 0 });
  });
});

describe('what is claimed', () => {
  it('of the keyboard drives nothing until it is released, though the claimer has gone', async () => {
    const { watchers } = keyboardOf(hubOf(document));
    const claimer = { claims: () => true, down: () => watchers.delete(claimer) };
    watchers.add(claimer);
    const game = actions();
    await keyboard.down('w');
    for (const paused of [true, false]) getCoordinator().paused = paused;
    expect(game.poll().move.y).to.equal(0);
    await keyboard.up('w');
    await keyboard.down('w');
    expect(game.poll().move.y).to.equal(1);
  });

  it('of a pad does likewise, and the rest of the pad works', async () => {
    const game = actions();
    const pad = fakeGamepads().plug();
    const claim = new AbortController();
    afterTest(() => claim.abort());
    await pad.axes(1, 0);
    const claimer = { claims: () => ['south', 'left-stick'], read() {} };
    gamepadsOf(hubOf(document)).watch(claimer, claim.signal);
    await pad.axes(0, 1);
    for (const button of [0, 7]) await pad.button(button, true);
    const { move, jump, gas } = game.poll();
    expect([move.y, jump.presses, gas.presses]).to.eql([0, 0, 1]);
    claim.abort();
    await frames(2);
    for (const paused of [true, false]) getCoordinator().paused = paused;
    expect(game.poll().move.y).to.equal(0);
    await pad.axes(0, 0);
    await pad.axes(0, 1);
    expect(game.poll().move.y).to.equal(-1);
  });
});

describe('a chord', () => {
  const CHORDS = {
    both: { keys: 'KeyQ+KeyW', gamepad: 'l1+r2' },
    first: { keys: 'KeyQ', gamepad: 'l1' },
    last: { keys: 'KeyW', gamepad: 'r2' },
    move: GAME.move,
  };
  const held = (poll) => Object.keys(poll).filter((name) => poll[name].held || poll[name].y);

  it('of keys keeps its last key from other buttons, but not from a stick', async () => {
    const game = actions(CHORDS);
    await keyboard.down('q', 'w');
    expect(held(game.poll())).to.eql(['both', 'first', 'move']);
    await keyboard.up('q');
    expect(game.poll().both.clicks).to.equal(1);
    await keyboard.down('q');
    expect(held(game.poll())).to.eql(['both', 'move']);
  });

  it('of a pad does too, with a slow trigger or with both parts at once', async () => {
    const game = actions(CHORDS);
    const pad = fakeGamepads().plug();
    await pad.button(4, true);
    await pad.button(7, false, 0.05);
    await pad.button(7, true, 0.6);
    expect(held(game.poll())).to.eql(['both', 'first']);
    for (const pressed of [false, true])
      await Promise.all([4, 7].map((at) => pad.button(at, pressed)));
    expect(held(game.poll())).to.eql(['both']);
  });
});

describe('a key that the system reports oddly', () => {
  const altGraph = () => {
    sendKey('keydown', { key: 'Control', code: 'ControlLeft', ctrlKey: true });
    sendKey('keydown', { key: 'AltGraph', code: 'AltRight', modifierAltGraph: true });
  };
  const letGo = () => {
    sendKey('keyup', { key: 'Control', code: 'ControlLeft', modifierAltGraph: true });
    sendKey('keyup', { key: 'AltGraph', code: 'AltRight' });
  };

  it('is one key if it is AltGr, for a rebind too', async () => {
    const game = actions({ ...GAME, crouch: { keys: 'ControlLeft' }, alt: { keys: 'AltRight' } });
    altGraph();
    sendKey('keydown', { code: 'KeyD', ctrlKey: true, modifierAltGraph: true });
    const { crouch, alt, move } = game.poll();
    expect([crouch.presses, crouch.clicks, alt.held, move.x]).to.eql([0, 0, true, 1]);
    letGo();
    const bound = game.rebind('jump', 'keyboard');
    altGraph();
    letGo();
    expect(await bound).to.equal('AltRight');
  });

  it('is a whole tap each time if it is Caps Lock on a Mac', () => {
    Object.defineProperty(navigator, 'platform', { value: 'MacIntel', configurable: true });
    afterTest(() => delete (navigator as any).platform);
    const game = actions({ walk: { keys: 'CapsLock' } });
    for (const type of ['keydown', 'keyup']) {
      sendKey(type, { key: 'CapsLock', code: 'CapsLock' });
      expect(game.poll().walk).to.include({ held: false, presses: 1, clicks: 1 });
    }
  });
});
