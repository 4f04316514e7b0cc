import { navigate } from '../../../src/entries/navigation.js';
import {
  button,
  buttons,
  devtools,
  expect,
  fakeGamepads,
  focused,
  frames,
  keyboard,
  listen,
  mount,
  mountMenu,
  mouse,
  needs,
  PAD,
  playerOf,
  start,
  until,
} from './kit.js';

const grid = (inside: string) =>
  `<div id="menu" style="display: grid; grid-template-columns: repeat(3, 130px); gap: 10px">${inside}</div>`;
const at = (id: string, left: number, top: number, width = 100) =>
  `<button id="${id}" style="position: absolute; left: ${left}px; top: ${top}px; width: ${width}px; height: 40px"></button>`;
const ROWS = buttons('r0 r1 r2 r3 r4 r5');

describe('the focus in a menu', () => {
  it('starts at autofocus, follows the d-pad and the arrow keys, and does not wrap', async () => {
    const { play } = await mountMenu(
      button('outside') + grid(button('a') + button('b', 'autofocus') + buttons('c d e f')),
    );
    (document.activeElement as HTMLElement).blur();
    expect(await play('left down down left left')).to.equal('b e e d d');
    expect(await play('ArrowUp ArrowUp ArrowRight ArrowRight ArrowRight')).to.equal('a a b c c');
  });

  it('goes only where Tab could, and to every radio button without choosing it', async () => {
    const { play, host, one, three } = await mountMenu(`<div id="menu">
      ${button('a')}${button('x', 'disabled')}${button('x', 'tabindex="-1"')}${button('x', 'inert')}
      <fieldset disabled>${button('x')}</fieldset>
      <div style="visibility: hidden">${button('x')}</div>
      <div id="host">${button('slotted')}</div>
      <p><input id="one" type="radio" name="n" checked><p><input id="two" type="radio" name="n">
      <p><input id="three" type="radio" name="n"></div>`);
    host.attachShadow({ mode: 'open' }).innerHTML = `${button('inner')}<slot></slot>`;
    expect(await play('down down down down ArrowDown down')).to.equal(
      'a inner slotted one two three',
    );
    expect(one.checked).to.be.true;
    await play('south');
    expect(three.checked).to.be.true;
  });

  it('prefers straight ahead to a nearer diagonal, and takes a diagonal if there is no other', async () => {
    const { play } = await mountMenu(
      `<div id="menu">${at('a', 0, 0)}${at('near', 110, 50)}${at('far', 500, 0)}</div>`,
    );
    expect(await play('up right left down')).to.equal('a far a near');
  });

  it('does not take a wider row of its column for something beside it', async () => {
    const { play } = await mountMenu(`<div id="menu">${at('a', 0, 0)}${at('b', 0, 40, 400)}</div>`);
    expect(await play('up right down left')).to.equal('a a b b');
  });

  it('scrolls a list to its end before it leaves, and comes back to a row that is in view', async () => {
    const { play, list, r5 } =
      await mountMenu(`<div id="menu" style="padding-top: 200px">${button('head')}
      <div id="list" style="height: 80px; overflow: auto">${ROWS}</div>${button('foot')}</div>`);
    expect(await play('down down down down down down down')).to.equal('head r0 r1 r2 r3 r4 r5');
    expect(r5.getBoundingClientRect().bottom).to.be.at.most(
      list.getBoundingClientRect().bottom + 1,
    );
    expect(await play('down')).to.equal('foot');
    list.scrollTop = 0;
    expect(await play('down up')).to.equal('foot r1');
  });

  it('takes one step for a push of the stick that trembles', async () => {
    const { pad, play } = await mountMenu(grid(buttons('a b c d e f')));
    await play('up');
    for (const x of [0.3, 0.55, 0.45, 0.55, 0]) {
      pad.axes(x, 0.1);
      await frames(1);
    }
    expect(focused()).to.equal('b');
  });

  it('repeats a held direction, but not south', async () => {
    const { pad, r5 } = await mountMenu(`<div id="menu">${ROWS}</div>`);
    let clicks = 0;
    r5.onclick = () => clicks++;
    await pad.axes(0, 1);
    await until(() => focused() === 'r5');
    await pad.axes(0, 0);
    await pad.button(PAD.south, true);
    await pad.button(PAD.up, true);
    await until(() => focused() === 'r3');
    expect(clicks).to.equal(1);
  });

  it('is drawn after a click, even where it cannot move', async () => {
    const { play, a } = await mountMenu(`<div id="menu">${button('a')}</div>`);
    await mouse.tap(a);
    await play('up');
    expect(a.matches(':focus-visible')).to.be.true;
  });

  it('leaves a key to a widget that prevents it, but not to a game that prevents them all', async () => {
    const { play, b } = await mountMenu(`<div id="menu">${buttons('a b c')}</div>`);
    listen(window, 'keydown', (event) => event.preventDefault());
    listen(b, 'keydown', (event) => event.preventDefault());
    expect(await play('ArrowDown ArrowDown ArrowDown')).to.equal('a b b');
  });

  it('works in a closed shadow root, and in a menu that keeps keys from the game', async () => {
    const { host } = await mount('<div id="host"></div>');
    const root = host.attachShadow({ mode: 'closed' });
    root.innerHTML = `<div>${buttons('a b')}</div>`;
    start(root.firstChild);
    listen(root.firstChild, 'keydown', (event) => event.stopPropagation());
    await keyboard.press('ArrowDown');
    await keyboard.press('ArrowDown');
    expect(root.activeElement.id).to.equal('b');
  });
});

describe('several menus', () => {
  const HIDDEN = {
    display: ['style', 'display: none'],
    visibility: ['style', 'visibility: hidden'],
    inert: ['inert', ''],
  };
  for (const [way, [name, value]] of Object.entries(HIDDEN)) {
    it(`give the input to the last that appeared by ${way}, with no pad to look for it`, async () => {
      const { first, second } = await mount(`
        <div id="first" ${name}="${value}"><div>${button('a')}</div></div>
        <div id="second" ${name}="${value}"><div>${button('b')}</div></div>`);
      start(first.firstChild);
      start(second.firstChild);
      second.removeAttribute(name);
      await frames();
      first.removeAttribute(name);
      await keyboard.press('ArrowDown');
      expect(focused()).to.equal('a');
      first.setAttribute(name, value);
      await keyboard.press('ArrowDown');
      expect(focused()).to.equal('b');
    });
  }

  it('keep their order after a modal dialog has covered them', async () => {
    const { play, menu, other, modal } = await mountMenu(`<div id="menu" hidden>${button('a')}</div>
      <div id="other">${button('b')}</div><dialog id="modal">${buttons('x y')}</dialog>`);
    start(other);
    menu.hidden = false;
    await frames();
    modal.showModal();
    expect(await play('down')).to.equal('x');
    modal.close();
    expect(await play('down')).to.equal('a');
  });
});

describe('navigate', () => {
  it("takes only its player's pad, and the keys", async () => {
    const { play, pads } = await mountMenu(`<div id="menu">${buttons('a b c')}</div>`, {
      pad: '2',
    });
    expect(await play('down')).to.equal('');
    expect(await playerOf(pads.plug(1))('down down ArrowDown')).to.equal('a b c');
  });

  it('stops, and then reads no pad', async () => {
    const { play, stop, pads } = await mountMenu(`<div id="menu">${buttons('a b')}</div>`);
    await play('down');
    stop();
    stop();
    const { reads } = pads;
    expect(await play('down ArrowDown')).to.equal('a a');
    expect(pads.reads).to.equal(reads);
  });

  it('does not poll while no pad is connected', async () => {
    const pads = fakeGamepads();
    start((await mount(button('a'))).root);
    const { reads } = pads;
    await frames(5);
    expect(pads.reads).to.equal(reads);
  });

  it('names a bad argument', () => {
    expect(() => navigate(null as any)).to.throw(TypeError, 'element');
    expect(() => navigate('#menu' as any)).to.throw(TypeError, 'element');
    expect(() => navigate(document.body, { pad: 0 })).to.throw(TypeError, 'pad');
    expect(() => navigate(document.body, { pads: 1 } as any)).to.throw(TypeError, 'pads');
  });

  needs('devtools').it('does not keep alive a menu that the page has removed', async () => {
    const menu = new WeakRef(document.body.appendChild(document.createElement('div')));
    start(menu.deref()!);
    menu.deref()!.remove();
    await frames();
    await devtools('collectGarbage');
    expect(menu.deref()).to.be.undefined;
  });
});
