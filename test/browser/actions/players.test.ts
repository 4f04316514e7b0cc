import {
  actions,
  afterTest,
  expect,
  fakeGamepads,
  finger,
  frames,
  GAME,
  getCoordinator,
  keyboard,
  needs,
  record,
} from './kit.js';

const SONY = { id: 'Wireless Controller (Vendor: 054c)' };

async function tap(pad, button = 0) {
  await pad.button(button, true);
  await pad.button(button, false);
}

describe('players', () => {
  it('join by their first press, which counts, and keep their numbers through a sleep', async () => {
    const players = [1, 2].map((pad) => actions(GAME, { pad }));
    const logs = players.map((player) => record(player, 'rg-connect rg-disconnect'));
    const jumps = () => players.map((player) => player.poll().jump.presses);
    const pads = fakeGamepads();
    const [sony, other] = [pads.plug(0, SONY), pads.plug(1)];
    await frames(2);
    expect(players.map(({ connected }) => connected)).to.eql([false, false]);
    await tap(other);
    expect(jumps()).to.eql([1, 0]);
    await tap(sony);
    expect(jumps()).to.eql([0, 1]);
    for (const pad of [sony, other]) pad.unplug();
    await tap(pads.plug(0, SONY));
    expect([jumps(), players[1].padFamily]).to.eql([[0, 1], 'playstation']);
    players[1].pad = 'none';
    expect(logs.map(({ types }) => types.join(' ').replaceAll('rg-', ''))).to.eql([
      'connect disconnect',
      'connect disconnect connect disconnect',
    ]);
  });

  it('do not leave a woken pad with a number that nobody has', async () => {
    const game = actions(GAME, { pad: 1 });
    const pads = fakeGamepads();
    const both = [pads.plug(0), pads.plug(1, SONY)];
    for (const pad of both) await tap(pad);
    for (const pad of both) pad.unplug();
    await tap(pads.plug(0, SONY));
    expect(game.connected).to.equal(true);
  });

  it("are not joined by a stick inside its action's dead zone", async () => {
    const game = actions({ move: { ...GAME.move, deadZone: 0.7 } }, { pad: 1 });
    const pad = fakeGamepads().plug();
    await pad.axes(0.6, 0);
    expect([game.connected, game.device === 'gamepad']).to.eql([false, false]);
    await pad.axes(1, 0);
    expect([game.connected, game.poll().move.x]).to.eql([true, 1]);
  });
});

describe('rumble', () => {
  it("shakes the player's pad while that is in use, until control is lost", async () => {
    const shakes = [];
    const vibrationActuator = {
      playEffect: async (_, effect) => shakes.push(Object.values(effect).join()),
      reset: async () => shakes.push('stop'),
    };
    const [game, other] = [1, 2].map((pad) => actions(GAME, { pad }));
    await tap(fakeGamepads().plug(0, { vibrationActuator }));
    other.rumble();
    for (const stop of [
      () => getCoordinator().cancelAll(),
      () => dispatchEvent(new Event('pagehide')),
      () => (game.profile = { version: 1, vibration: false }),
    ]) {
      game.rumble({ weak: 0.5, duration: 60_000 });
      stop();
      expect(shakes.splice(0)).to.eql(['1,0.5,5000', 'stop']);
    }
    game.rumble();
    game.profile = null;
    await keyboard.press('x');
    game.rumble();
    expect(shakes).to.eql([]);
  });

  needs('touch').it('shakes the phone after a touch', async () => {
    const times = [];
    navigator.vibrate = (time) => !!times.push(time);
    afterTest(() => delete (navigator as any).vibrate);
    const game = actions();
    await finger().tap([300, 300]);
    game.rumble();
    game.dispose();
    game.rumble();
    expect(times).to.eql([100, 0]);
  });
});
