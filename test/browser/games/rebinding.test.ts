// A real key that a control turns into another one must not do two things in the game.
import { control, expect, frames, keyboard, mount, overlay, record, until } from './kit.js';

const JUMP_AND_BOMB = control('jump', 'emit="KeyZ"') + control('bomb', 'emit="KeyX"');

/** Returns what waits for the game to have heard some keys, such as `+KeyZ -KeyZ`, and no others. */
function game(target: EventTarget = document, options?: AddEventListenerOptions) {
  const { events } = record(target, 'keydown keyup', options);
  const story = () =>
    events
      .filter(({ repeat, code }) => !repeat && code)
      .map(({ type, code }) => `${type === 'keydown' ? '+' : '-'}${code}`)
      .join(' ');
  return async (expected: string) => {
    await until(() => story().length >= expected.length);
    await frames(5);
    expect(story()).to.equal(expected);
    events.length = 0;
  };
}

async function rebind(actions: any, name: string, ...keys: string[]) {
  const done = actions.rebind(name, 'keyboard');
  await keyboard.press(...keys);
  await done;
}

describe('a real key that a control replaces', () => {
  it('is kept from the game, as a typed character too, and other keys are not', async () => {
    await overlay(control('jump', 'keys="j, Enter, k" emit="k"'));
    const heard = game();
    const typed = record(document, 'keypress');
    for (const key of ['j', 'Enter', 'k']) {
      await keyboard.press(key);
      await heard('+KeyK -KeyK');
    }
    await keyboard.press('x');
    await heard('+KeyX -KeyX');
    expect(typed.events.map(({ key }) => key).join('')).to.equal('kkx');
  });

  it('names no key to a capturing listener that came to the window after the overlay', async () => {
    await overlay(control('jump', 'keys="j" emit="Space"'));
    const heard = game(window, { capture: true });
    await keyboard.press('j');
    await heard('+Space -Space');
  });

  it('is decided for each direction of a stick, as the player has inverted it', async () => {
    const { c } = await overlay(control('move', 'kind="stick" keys="wasd arrows" emit="arrows"'));
    const heard = game();
    c.actions.profile = { version: 1, actions: { move: { invertY: true } } };
    for (const [key, code] of Object.entries({ a: 'ArrowLeft', ArrowUp: 'ArrowDown' })) {
      await keyboard.press(key);
      await heard(`+${code} -${code}`);
    }
  });

  it('stays hidden until it is up, though its control has gone', async () => {
    const { jump } = await overlay(control('jump', 'keys="j" emit="Space"'));
    const heard = game();
    await keyboard.down('j');
    jump.remove();
    await keyboard.up('j');
    await heard('+Space -Space');
    await keyboard.press('j');
    await heard('+KeyJ -KeyJ');
  });

  it('still works a focused button', async () => {
    const { native, other } = await overlay(
      control('jump', 'keys="Space" emit="z"') + control('other'),
      undefined,
      '<button id="native">Go</button>',
    );
    const log = record(document, 'click rg-press');
    native.focus();
    await keyboard.press(' ');
    other.focus();
    await keyboard.press(' ');
    expect(log.events.map(({ target }) => target.id)).to.eql(['jump', 'native', 'other']);
  });
});

describe('a control with no keys', () => {
  it('is prompted with those that it emits, and is not driven by them', async () => {
    const { c } = await overlay(
      control('move', 'kind="stick" emit="wasd"') + control('dash', 'emit="ShiftLeft f"'),
    );
    await keyboard.down('w');
    const prompts = ['move', 'dash'].map((name) => c.actions.prompt(name, 'keyboard'));
    expect([prompts, c.poll().move.y]).to.eql([['W A S D', 'Left Shift + F'], 0]);
  });

  it('exchanges them with another, both at once too, and back again', async () => {
    const { c } = await overlay(JUMP_AND_BOMB);
    await rebind(c.actions, 'jump', 'x');
    expect(c.actions.profile.actions).to.eql({ jump: { keys: 'KeyX' }, bomb: { keys: 'KeyZ' } });
    const heard = game();
    await keyboard.down('x', 'z');
    await heard('+KeyZ +KeyX');
    await keyboard.up('x', 'z');
    await heard('-KeyZ -KeyX');
    await rebind(c.actions, 'jump', 'z');
    expect(c.actions.profile).to.eql({ version: 1 });
  });

  it('gives the chord that it emits in exchange, whose last key is then hidden', async () => {
    const { c } = await overlay(
      control('dash', 'emit="ShiftLeft f"') + control('bomb', 'emit="x"'),
    );
    await rebind(c.actions, 'dash', 'x');
    expect(c.actions.profile.actions.bomb).to.eql({ keys: 'ShiftLeft+KeyF' });
    const heard = game();
    await keyboard.down('Shift');
    await keyboard.press('f');
    await heard('+ShiftLeft +KeyX -KeyX');
  });

  it('keeps the chord that it emits, though another control has its last key', async () => {
    await overlay(control('dash', 'emit="ShiftLeft f"') + control('bomb', 'keys="f" emit="x"'));
    const heard = game();
    await keyboard.press('f');
    await heard('+KeyX -KeyX');
    await keyboard.down('Shift');
    await keyboard.press('f');
    await heard('+ShiftLeft +KeyF -KeyF');
  });

  it('loses its key to a control that emits a mouse button', async () => {
    const { c } = await overlay(JUMP_AND_BOMB + control('fire', 'emit="mouse-left"'));
    await rebind(c.actions, 'fire', 'z');
    const [heard, clicks] = [game(), record(document, 'mousedown')];
    await keyboard.press('z');
    await heard('');
    expect([clicks.events.length, c.actions.prompt('jump', 'keyboard')]).to.eql([1, '']);
  });

  it('is rebound, and replaces its new key, with the focus in a frame', async () => {
    const { c, frame } = await mount(`<iframe id="frame" width="800" height="600"></iframe>
      <rg-touch-controls id="c" show="always">${JUMP_AND_BOMB}</rg-touch-controls>`);
    frame.contentWindow.focus();
    await rebind(c.actions, 'jump', 'j');
    const heard = game(frame.contentDocument);
    await keyboard.press('j');
    await heard('+KeyZ -KeyZ');
  });
});
