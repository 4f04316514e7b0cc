import { actions, expect, fakeGamepads, GAME, keyboard, mount, mouse, record } from './kit.js';

const SHOOTER = { ...GAME, fire: { mouse: 'left' }, pause: { keys: 'Escape', gamepad: 'start' } };
const inputs = (game, name) => game.bindings(name, 'keyboard').map(({ input }) => input);

async function byKey(game, name, key, options?) {
  const bound = game.rebind(name, 'keyboard', options);
  await keyboard.press(key);
  return bound;
}

describe('a rebind', () => {
  it('takes a click, which the page and other actions do not get, but not one on a button', async () => {
    const { root, cancel } = await mount(
      '<p style="height: 400px"><button id="cancel">Cancel</button></p>',
    );
    const [game, other] = [actions(SHOOTER), actions(SHOOTER, { mouseArea: root })];
    const page = record(document, 'pointerdown pointerup click');
    const bound = game.rebind('jump', 'keyboard');
    await mouse.tap(cancel);
    await mouse.tap([300, 300]);
    expect([await bound, inputs(game, 'fire')]).to.eql(['mouse-left', ['Space']]);
    expect([page.events.length, other.poll().fire.presses]).to.eql([3, 0]);
    expect(game.profile.actions.jump).to.eql({ keys: '', mouse: 'left' });
  });

  it('is cancelled by Start on either device, which only its own action can have', async () => {
    const game = actions(SHOOTER);
    const pad = fakeGamepads().plug();
    const results = [];
    for (const asked of ['jump keyboard', 'jump gamepad', 'pause keyboard', 'pause gamepad']) {
      const bound = game.rebind(...asked.split(' '));
      for (const pressed of [true, false]) await pad.button(9, pressed);
      results.push(await bound);
    }
    expect([results, game.poll().pause.presses]).to.eql([[null, null, null, 'start'], 0]);
  });

  it('shares a key where the exchange would give away Escape, or give a stick the mouse', async () => {
    const game = actions(SHOOTER);
    await byKey(game, 'pause', 'g');
    await byKey(game, 'fire', 'w');
    expect(game.profile.actions).to.eql({
      pause: { keys: 'KeyG' },
      fire: { keys: 'KeyW', mouse: '' },
    });
    for (const name of ['pause', 'fire']) game.resetBindings(name);
    expect(game.profile).to.eql({ version: 1 });
  });

  it('asks about a conflict, and can be ended while it waits for the answer', async () => {
    const game = actions();
    const stop = new AbortController();
    const onConflict = (names) => (
      expect(names).to.eql(['gas']),
      stop.abort(),
      new Promise(() => {})
    );
    expect(await byKey(game, 'jump', 'g', { onConflict, signal: stop.signal })).to.equal(null);
    const refused = game.rebind('jump', 'keyboard', { onConflict: () => 'keep' }).catch(String);
    await keyboard.press('g');
    expect([await refused, game.profile]).to.eql([
      'TypeError: rebind: the answer must be one of swap, share, cancel, not "keep".',
      { version: 1 },
    ]);
    await byKey(game, 'jump', 'g', { index: 9, onConflict: async () => 'share' });
    expect([inputs(game, 'jump'), inputs(game, 'gas')]).to.eql([['Space', 'KeyG'], ['KeyG']]);
  });
});
