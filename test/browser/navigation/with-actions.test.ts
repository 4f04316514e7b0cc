import {
  actions,
  button,
  buttons,
  expect,
  focused,
  frames,
  getCoordinator,
  keyboard,
  listen,
  mountMenu,
  PAD,
  record,
  sendKey,
} from './kit.js';

const GAME = {
  move: { kind: 'stick', keys: 'arrows', gamepad: 'left-stick dpad' },
  look: { kind: 'stick', gamepad: 'right-stick' },
  jump: { keys: 'Space Enter', gamepad: 'south' },
  pause: { gamepad: 'start', whilePaused: true },
};

/** A game with a closed dialog, whose first button closes it and ends the pause. */
async function game() {
  const page = await mountMenu(`<dialog id="menu">${buttons('resume quit')}</dialog>`);
  page.resume.onclick = () => {
    page.menu.close();
    getCoordinator().paused = false;
  };
  return { ...page, input: actions(GAME), clicks: record(page.menu, 'click') } as any;
}

describe('a menu beside actions', () => {
  for (const paused of [true, false]) {
    for (const choose of ['south', 'Space', 'Enter']) {
      it(`does not jump when ${choose} resumes a game that ${paused ? 'was' : 'was not'} paused`, async () => {
        const { menu, play, input } = await game();
        getCoordinator().paused = paused;
        menu.showModal();
        await play(choose);
        expect([menu.open, input.poll().jump.presses]).to.eql([false, 0]);
        await play(choose);
        expect(input.poll().jump.presses).to.equal(1);
      });
    }
  }

  it('keeps a direction that it has used from the game until that is released', async () => {
    const { menu, resume, pad, input } = await game();
    getCoordinator().paused = true;
    menu.showModal();
    await pad.axes(-1, 0);
    await keyboard.down('ArrowUp');
    resume.click();
    await frames(3);
    expect(input.poll().move).to.eql({ x: 0, y: 0 });
    await pad.axes(0, 0);
    await pad.axes(-1, 0);
    expect(input.poll().move).to.eql({ x: -1, y: 0 });
  });

  it('leaves to the game what it does not use', async () => {
    const { menu, pad, play, input } = await game();
    menu.showModal();
    await play('start');
    await pad.axes(0, 0, 1, 0);
    const { pause, look } = input.poll();
    expect([pause.presses, look.x]).to.eql([1, 1]);
  });

  it('does nothing with a button or a direction that was down when it appeared', async () => {
    const { menu, pad, clicks } = await game();
    await pad.button(PAD.south, true);
    await pad.axes(0, 1);
    await keyboard.down('ArrowDown');
    menu.showModal();
    sendKey('keydown', { key: 'ArrowDown', code: 'ArrowDown', repeat: true });
    await pad.button(PAD.south, false);
    expect([focused(), clicks.types]).to.eql(['resume', []]);
  });

  for (const key of ['Enter', ' ']) {
    it(`is not worked by the "${key}" that opened it, or by its repeats`, async () => {
      const { menu, clicks } = await game();
      listen(window, 'keydown', () => menu.showModal(), { once: true });
      await keyboard.down(key);
      const code = key === ' ' ? 'Space' : key;
      expect(sendKey('keydown', { key, code, repeat: true }).defaultPrevented).to.be.true;
      await keyboard.up(key);
      expect([menu.open, clicks.types]).to.eql([true, []]);
    });
  }

  it('leaves Space to a button outside it', async () => {
    const { outside, play } = await mountMenu(
      `<div id="menu">${button('a')}</div>${button('outside')}`,
    );
    const clicks = record(document, 'click');
    outside.focus();
    expect(await play('Space')).to.equal('outside');
    outside.blur();
    expect(await play('Space')).to.equal('a');
    expect(clicks.events.map(({ target }) => target.id)).to.eql(['outside']);
  });

  it('waits on the other device too, until Start cancels the rebind', async () => {
    const { menu, play, input } = await game();
    menu.showModal();
    const bound = input.rebind('jump', 'keyboard');
    expect(await play('down east start down')).to.equal('resume resume resume quit');
    expect(await bound).to.be.null;
  });

  for (const [device, name, binding] of [
    ['gamepad', 'down', 'dpad-down'],
    ['gamepad', 'east', 'east'],
    ['keyboard', 'ArrowDown', 'ArrowDown'],
    ['keyboard', 'Space', 'Space'],
  ]) {
    it(`yields ${name} to a rebind`, async () => {
      const { menu, play, input, clicks } = await game();
      menu.showModal();
      const bound = input.rebind('jump', device);
      expect(await play(name)).to.equal('resume');
      expect([await bound, menu.open, clicks.types]).to.eql([binding, true, []]);
      expect(await play('down')).to.equal('quit');
    });
  }
});
