import { createActions, getCoordinator } from '../../src/entries/index.js';
import {
  afterTest,
  captureWarnings,
  engine,
  expect,
  finger,
  frames,
  keyboard,
  listen,
  mount,
  needs,
  record,
  thumb,
  until,
} from '../support/index.js';
import { game, padAt650x450, stickAt200x400 } from '../support/markup.js';

const keyLog = (target: EventTarget = window) => {
  const log = record(target, 'keydown keyup');
  const story = () =>
    log.events
      .splice(0)
      .filter(({ repeat }) => !repeat)
      .map(({ type, code }) => `${type === 'keydown' ? '+' : '-'}${code}`)
      .join(' ');
  /** The story, once that many downs and ups have been sent. */
  const next = async (count: number) => {
    await until(() => log.events.filter(({ repeat }) => !repeat).length >= count);
    return story();
  };
  return { events: log.events, story, next };
};

describe('emit on a pressable', () => {
  it('sends what a real key does', async () => {
    const { pad } = await mount(padAt650x450());
    const fields = ({
      type,
      key,
      code,
      keyCode,
      which,
      location,
      shiftKey,
      bubbles,
      cancelable,
    }: KeyboardEvent) => ({
      type,
      key,
      code,
      keyCode,
      which,
      location,
      shiftKey,
      bubbles,
      cancelable,
    });
    const { events } = keyLog();
    for (const key of ['f', '7', ' ', 'ArrowLeft', 'Escape', ',', 'Shift']) {
      await keyboard.press(key);
      const real = events.splice(0).map(fields);
      pad.emit = real[0].code;
      pad.click();
      await until(() => events.length === 2);
      // WebKitGTK reports a modifier's state from before the event.
      const keep = (event: object) => (engine === 'webkit' ? { ...event, shiftKey: 0 } : event);
      expect(events.splice(0).map(fields).map(keep)).to.eql(real.map(keep));
    }
  });

  it('aims at emit-target, else a focused element that is no field, else the body', async () => {
    const { pad, field, board } = await mount(
      `${game(padAt650x450('emit="KeyF"'))}<input id="field"><div id="board" tabindex="-1"></div>`,
    );
    const { events } = keyLog();
    const target = () => {
      pad.click();
      getCoordinator().cancelAll();
      const [down, up] = events.splice(0);
      expect(up.target).to.equal(down.target);
      return down.target.id || down.target.localName;
    };
    board.focus({ preventScroll: true });
    const targets = [target()];
    field.focus({ preventScroll: true });
    targets.push(target());
    pad.focus();
    targets.push(target());
    pad.emitTarget = '#board';
    expect([...targets, target()]).to.eql(['board', 'body', 'body', 'board']);
  });

  it('keeps a quick tap down for 50 ms and a frame, so that a polling game sees it', async () => {
    const { pad } = await mount(padAt650x450('emit="Space"'));
    const { events } = keyLog();
    pad.click();
    let polls = 0;
    await until(() => events.length === 2 || !++polls);
    expect(polls).to.be.above(1);
    expect(events[1].timeStamp - events[0].timeStamp).to.be.at.least(48);
  });

  it('gives each of two quick taps its own keydown', async () => {
    const { pad } = await mount(padAt650x450('emit="Space"'));
    const keys = keyLog();
    pad.click();
    pad.click();
    await until(() => keys.events.length === 4);
    const times = keys.events.map(({ timeStamp }) => timeStamp);
    expect(keys.story()).to.equal('+Space -Space +Space -Space');
    for (const i of [1, 2, 3]) expect(times[i] - times[i - 1]).to.be.at.least(33);
  });

  it('sends the taps of several controls in order, and drops those that wait at a cancel', async () => {
    const { pad, other } = await mount(
      `${padAt650x450('emit="KeyA"')}<rg-pressable id="other" emit="KeyB">B</rg-pressable>`,
    );
    const keys = keyLog();
    for (const control of [pad, other, pad]) control.click();
    expect(await keys.next(6)).to.equal('+KeyA -KeyA +KeyB -KeyB +KeyA -KeyA');
    for (const control of [other, pad, other]) control.click();
    await until(() => keys.events.length);
    getCoordinator().cancelAll();
    expect(keys.story()).to.equal('+KeyB -KeyB');
    await frames(6);
    expect(keys.story()).to.equal('');
  });

  it('sends the up after the down, to every listener, if the first of them cancels', async () => {
    const { pad } = await mount(padAt650x450('emit="Space"'));
    listen(document, 'keydown', () => getCoordinator().cancelAll());
    const keys = keyLog();
    await thumb.down(pad);
    expect(keys.story()).to.equal('+Space -Space');
  });

  it('sends keypress for a character or Enter, unless the keydown is prevented', async () => {
    const { pad } = await mount(padAt650x450());
    const typed = record(window, 'keypress');
    listen(window, 'keydown', (event) => event.code === 'KeyP' && event.preventDefault());
    for (const code of ['KeyF', 'ArrowUp', 'Enter', 'KeyP', 'Space']) {
      pad.emit = code;
      pad.click();
      getCoordinator().cancelAll();
    }
    expect(typed.events.map(({ key, charCode, which }) => [key, charCode, which])).to.eql([
      ['f', 102, 102],
      ['Enter', 13, 13],
      [' ', 32, 32],
    ]);
  });

  it('repeats a held key after 300 ms, until it is let go', async () => {
    const { pad } = await mount(padAt650x450('emit="KeyF"'));
    const { events } = keyLog();
    const downs = record(window, 'pointerdown', { capture: true });
    await thumb.down(pad);
    await until(() => events.length > 3);
    expect(events.slice(0, 3).map(({ repeat }) => repeat)).to.eql([false, true, true]);
    expect(events[1].timeStamp - downs.events[0].timeStamp).to.be.at.least(295);
    getCoordinator().cancelAll();
    await frames(8);
    expect(events.at(-1).type).to.equal('keyup');
  });

  it('warns once of an emit-target that matches nothing, and sends its keys to the body', async () => {
    const { pad } = await mount(padAt650x450('emit="KeyF" emit-target="nothing"'));
    const [warnings, { events }] = [captureWarnings(), keyLog()];
    pad.click();
    pad.click();
    await until(() => events.length === 4);
    expect(warnings).to.have.length(1);
    expect(events.every(({ target }) => target === document.body)).to.equal(true);
  });

  needs('touch').it('shares a key that two controls hold', async () => {
    const { pad, stick } = await mount(padAt650x450('emit="KeyW"') + stickAt200x400('emit="wasd"'));
    const keys = keyLog();
    await finger(1).down(pad);
    await finger(2).drag(stick, [200, 300]);
    await finger(1).up();
    expect(keys.story()).to.equal('+KeyW');
    await finger(2).move(stick);
    expect(await keys.next(1)).to.equal('-KeyW');
  });

  it('drives no control of ours, and does not repeat the real key that holds it', async () => {
    const { pad, other } = await mount(
      `${padAt650x450('emit="Space"')}<rg-pressable id="other">Other</rg-pressable>`,
    );
    const [keys, log] = [keyLog(), record(other, 'rg-press')];
    pad.focus();
    await keyboard.press(' ');
    expect(keys.events.splice(0).map(({ isTrusted }) => isTrusted)).to.eql([true, true]);
    other.focus();
    await thumb.tap(pad);
    await until(() => keys.events.length === 2);
    expect([keys.story(), log.types]).to.eql(['+Space -Space', []]);
  });

  it('lets a key go where it went down, if a listener moves the control to another document', async () => {
    const { pad, frame } = await mount(
      `${padAt650x450('emit="Space"')}<iframe id="frame"></iframe>`,
    );
    const keys = keyLog();
    listen(pad, 'rg-press', () => frame.contentDocument.body.append(pad));
    pad.click();
    expect(keys.story()).to.equal('+Space -Space');
  });

  it('sends nothing while paused', async () => {
    const { pad } = await mount(padAt650x450('emit="Space"'));
    const keys = keyLog();
    getCoordinator().paused = true;
    await thumb.down(pad);
    expect([pad.pressed, keys.story()]).to.eql([true, '']);
  });
});

describe('emit on a stick', () => {
  it('holds keys in eight directions beyond 0.3 of its radius, releasing before it presses', async () => {
    const { stick } = await mount(stickAt200x400('emit="wasd"'));
    const keys = keyLog();
    await thumb.drag(stick, [225, 400]);
    expect(keys.story()).to.equal('');
    await thumb.move([240, 400], [260, 340], [200, 320], [120, 400], [140, 460]);
    expect(await keys.next(6)).to.equal('+KeyD +KeyW -KeyD -KeyW +KeyA +KeyS');
    let atCancel = '';
    listen(stick, 'rg-cancel', () => (atCancel = keys.story()));
    getCoordinator().cancelAll();
    expect(atCancel).to.equal('-KeyA -KeyS');
  });

  it('repeats the last key to go down, and the first again after a diagonal', async () => {
    await mount(stickAt200x400('emit="wasd"'));
    const { events } = keyLog();
    const repeated = async () => {
      events.length = 0;
      await until(() => events.filter(({ repeat }) => repeat).length > 1);
      return events.at(-1).code;
    };
    await thumb.drag([200, 400], [280, 400]);
    await thumb.move([260, 340]);
    expect(await repeated()).to.equal('KeyW');
    await thumb.move([280, 400]);
    expect(await repeated()).to.equal('KeyD');
  });

  it('holds nothing in a wide dead zone, and several sets beyond it', async () => {
    const { stick } = await mount(stickAt200x400('emit="arrows, i j k l" dead-zone=".6"'));
    const keys = keyLog();
    await thumb.drag(stick, [200, 350]);
    expect(keys.story()).to.equal('');
    await thumb.move([200, 320]);
    stick.emit = 'wasd';
    expect(await keys.next(5)).to.equal('+ArrowUp +KeyI -ArrowUp -KeyI +KeyW');
  });

  it('does not repeat the real arrow that pushes it', async () => {
    const { stick } = await mount(stickAt200x400('emit="arrows wasd"'));
    const keys = keyLog();
    stick.focus();
    await keyboard.down('ArrowUp');
    expect(keys.story()).to.equal('+KeyW +ArrowUp');
  });
});

describe('two codes in the emit of a stick', () => {
  const STICKS = {
    'rg-joystick': (more: string) => `<rg-joystick id="stick" ${more}></rg-joystick>`,
    'rg-control': (more: string) =>
      `<rg-touch-controls show="always"><rg-control id="stick" name="stick" kind="stick" ${more}></rg-control></rg-touch-controls>`,
  };

  /** The keys for a push up and to the left, and then for one down and to the right. */
  async function keysOf(stick: any) {
    const keys = keyLog();
    const story: string[] = [];
    for (const push of ['-1,1', '1,-1']) {
      stick.setValue(push);
      await until(() => keys.events.length);
      stick.setValue('0,0');
      story.push(await keys.next(2));
    }
    return story.join(' ');
  }

  for (const [tag, markup] of Object.entries(STICKS)) {
    it(`are the ends of the axis of an ${tag}, whichever is set first`, async () => {
      const warnings = captureWarnings();
      const { stick } = await mount(markup('emit="w, s" axis="y"'));
      expect(await keysOf(stick)).to.equal('+KeyW -KeyW +KeyS -KeyS');
      Object.assign(stick, { axis: 'both', emit: 'left right' });
      stick.axis = 'x';
      expect(await keysOf(stick)).to.equal('+ArrowLeft -ArrowLeft +ArrowRight -ArrowRight');
      expect(warnings).to.eql([]);
    });

    it(`get one warning on an ${tag} with no axis, and change nothing until it has one`, async () => {
      const warnings = captureWarnings();
      const { stick } = await mount(markup('emit="wasd"'));
      const keys = keyLog();
      stick.setValue(1, 0);
      stick.emit = 'KeyQ KeyE';
      await frames(2);
      stick.deadZone = 0.1;
      await frames(2);
      expect(await keys.next(1)).to.equal('+KeyD');
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(/emit must be .* not "KeyQ KeyE" with no axis/);
      stick.axis = 'x';
      expect(await keys.next(2)).to.equal('-KeyD +KeyE');
    });
  }

  it('are what the player is prompted with, and take part in an exchange of keys', async () => {
    const actions = createActions({
      steer: { kind: 'stick', axis: 'x', emit: 'KeyA KeyD' },
      jump: { keys: 'KeyJ' },
      horn: { keys: 'KeyW' },
    });
    afterTest(() => actions.dispose());
    async function rebind(name: any, ...keys: string[]) {
      const rebound = actions.rebind(name, 'keyboard');
      await keyboard.press(...keys);
      await rebound;
    }
    const prompts = () =>
      ['steer', 'jump', 'horn'].map((name: any) => actions.prompt(name, 'keyboard'));
    expect(prompts()).to.eql(['A D', 'J', 'W']);
    await rebind('jump', 'a');
    expect(prompts()).to.eql(['J D', 'A', 'W']);
    await keyboard.down('j');
    expect(actions.poll().steer).to.eql({ x: -1, y: 0 });
    await keyboard.up('j');
    await rebind('steer', 'w', 'j', 's', 'd');
    expect(prompts()).to.eql(['W J S D', 'A', 'W']);
  });

  it('are the same for createActions, where no axis is an error, as it is for add', async () => {
    const steer = { kind: 'stick', keys: 'arrows', emit: 'KeyA KeyD' } as const;
    const { stick } = await mount(STICKS['rg-control'](''));
    expect(() => createActions({ steer })).to.throw(TypeError, /steer: emit .* no axis/);
    expect(() => stick.parentElement.add({ name: 'steer', ...steer })).to.throw(
      TypeError,
      /no axis/,
    );
    const actions = createActions({ steer: { ...steer, axis: 'x' } });
    afterTest(() => actions.dispose());
    const keys = keyLog();
    await keyboard.press('ArrowRight');
    expect(await keys.next(2)).to.equal('+KeyD -KeyD');
  });
});
