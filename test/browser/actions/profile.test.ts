import { control, overlay } from '../overlay/kit.js';
import {
  actions,
  captureWarnings,
  expect,
  fakeGamepads,
  GAME,
  keyboard,
  mount,
  record,
  until,
} from './kit.js';

const STORED = { storageKey: 'game' };

describe('rebinding', () => {
  it('takes the next key, which drives nothing and which the page does not hear', async () => {
    const [game, other] = [actions(GAME, STORED), actions()];
    const page = record(document, 'keydown');
    const changes = record(game, 'rg-profile');
    const rebound = game.rebind('jump', 'keyboard');
    await keyboard.press('g');
    expect([await rebound, page.types, changes.events.length]).to.eql(['KeyG', [], 1]);
    expect([game.poll().jump.presses, other.poll().gas.presses]).to.eql([0, 0]);
    const later = actions(GAME, STORED);
    await keyboard.down(' ');
    expect([later.prompt('jump', 'keyboard'), later.poll().gas.held]).to.eql(['G', true]);
  });

  it('takes four different keys for a stick', async () => {
    const game = actions();
    const rebound = game.rebind('move', 'keyboard');
    await keyboard.press('i', 'i', 'j', 'k', 'g');
    expect(await rebound).to.equal('KeyI KeyJ KeyK KeyG');
    expect(game.profile.actions.gas).to.eql({ keys: 'KeyD' });
  });

  it("takes a button or a stick of the player's own pad, which drives nothing until it is used afresh", async () => {
    const game = actions({ ...GAME, aim: { kind: 'stick', gamepad: 'right-stick' } }, { pad: 1 });
    const pads = fakeGamepads();
    const [own, others] = [pads.plug(0), pads.plug(1)];
    await own.button(3, true);
    const button = game.rebind('jump', 'gamepad');
    await others.button(1, true);
    await own.button(7, true);
    const stick = game.rebind('move', 'gamepad');
    await own.axes(0, 0, 1, 0);
    expect([await button, await stick]).to.eql(['r2', 'right-stick']);
    const { jump, gas, move, aim } = game.poll();
    expect([jump.presses, gas.presses, move.x, aim.x]).to.eql([0, 0, 0, 0]);
    expect(game.profile.actions.aim).to.eql({ gamepad: 'left-stick' });
  });

  it('gives null and changes nothing after Escape, the signal, another call or dispose', async () => {
    const game = actions();
    const controller = new AbortController();
    const escaped = game.rebind('jump', 'gamepad');
    await keyboard.press('Escape');
    const aborted = game.rebind('jump', 'keyboard', controller);
    controller.abort();
    const [replaced, disposed] = [game.rebind('gas', 'keyboard'), game.rebind('move', 'keyboard')];
    await keyboard.press('i');
    game.dispose();
    expect(await Promise.all([escaped, aborted, replaced, disposed])).to.eql([
      null,
      null,
      null,
      null,
    ]);
    expect(game.profile).to.eql({ version: 1 });
  });

  it('warns, gives null and changes nothing if the profile has no room', async () => {
    const warnings = captureWarnings();
    const game = actions(GAME, STORED);
    game.profile = { version: 1, note: 'x'.repeat(65_500) };
    const stored = localStorage.game;
    const rebound = game.rebind('jump', 'keyboard');
    await keyboard.press('k');
    expect([await rebound, game.prompt('jump', 'keyboard')]).to.eql([null, 'Space']);
    expect(localStorage.game === stored).to.equal(true);
    expect(warnings).to.eql(['rebind: nothing changed. The profile would be over 64 KB.']);
  });

  it("works on an overlay's controls, by their action", async () => {
    const { c } = await overlay(control('a', 'action="fire" keys="f"') + control('b', 'keys="g"'));
    const rebound = c.actions.rebind('fire', 'keyboard');
    await keyboard.press('g');
    await rebound;
    await keyboard.press('f');
    expect([c.poll().b.presses, c.actions.profile.actions]).to.eql([
      1,
      { fire: { keys: 'KeyG' }, b: { keys: 'KeyF' } },
    ]);
  });
});

describe('a profile', () => {
  it('is a copy, and a bad one changes nothing', () => {
    const game = actions(GAME, STORED);
    game.profile = ' {"version": 1, "actions": {"jump": {"keys": "k"}}} ';
    game.profile.actions.jump.keys = 'KeyZ';
    const stored = localStorage.game;
    for (const bad of [{ version: 2 }, '{', { version: 1, actions: { move: { keys: 'Space' } } }]) {
      expect(() => (game.profile = bad)).to.throw(TypeError, /The profile is refused/);
    }
    expect([game.prompt('jump', 'keyboard'), localStorage.game]).to.eql(['K', stored]);
    game.profile = null;
    expect(game.prompt('jump', 'keyboard')).to.equal('Space');
  });

  it('lets go of a key that it unbinds', async () => {
    const game = actions();
    await keyboard.down(' ', 'g');
    game.profile = { version: 1, actions: { jump: { keys: 'KeyK' } } };
    const { jump, gas } = game.poll();
    expect([jump.held, gas.held]).to.eql([false, true]);
  });

  it('follows another tab', async () => {
    const { frame } = await mount('<iframe id="frame" srcdoc="Another tab"></iframe>');
    await until(() => frame.contentDocument.body?.textContent);
    const game = actions(GAME, STORED);
    const changes = record(game, 'rg-profile');
    frame.contentWindow.localStorage.game = '{"version":1,"actions":{"jump":{"keys":"KeyK"}}}';
    await until(() => changes.events.length);
    expect(game.prompt('jump', 'keyboard')).to.equal('K');
  });

  it('that is stored and cannot be read gets one warning, and the defaults work', async () => {
    const warnings = captureWarnings();
    localStorage.game = '{"version":7}';
    const game = actions(GAME, STORED);
    await keyboard.press(' ');
    expect([game.profile, game.profileStatus, game.poll().jump.presses]).to.eql([
      { version: 1 },
      'refused',
      1,
    ]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/version, 7, is later/);
  });
});
