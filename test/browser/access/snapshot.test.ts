import { getCoordinator } from '../../../src/entries/index.js';
import { devtools, expect, frames, mount, mouse, needs } from '../../support/index.js';

const flatten = (nodes) => nodes.flatMap((node) => [node, ...flatten(node.children)]);
const all = () => flatten(getCoordinator().snapshot());
const ids = () => all().flatMap(({ id }) => id || []);
const node = (id) => all().find((found) => found.id === id);
const outline = (nodes) =>
  nodes.map(({ id, children }) => (children.length ? { [id]: outline(children) } : id));

describe('snapshot', () => {
  it('describes a control as plain JSON', async () => {
    await mount(`<rg-pressable id="a" automation-id="jump" toggle
      style="position: absolute; left: 10px; top: 20px; width: 90px; height: 50px"> Jump </rg-pressable>`);
    expect(getCoordinator().snapshot()).to.eql([
      {
        id: 'jump',
        role: 'button',
        label: 'Jump',
        bounds: { x: 10, y: 20, width: 90, height: 50 },
        disabled: false,
        value: 'false',
        actions: ['press', 'focus'],
        children: [],
      },
    ]);
  });

  it('nests controls in hosts and in each other, and skips containers', async () => {
    await mount(`<div tabindex="0" onclick="" id="wrapper"><rg-interface-host id="hud">
      <div id="box" data-hit-test="opaque"><p id="text">Score</p><rg-joystick id="move"></rg-joystick></div>
      <rg-pressable id="card">Card <button id="buy">Buy</button></rg-pressable>
      <label id="label">Name <input id="name"></label>
    </rg-interface-host></div><a id="out" href="#">Out</a>`);
    expect(outline(getCoordinator().snapshot())).to.eql([
      { hud: ['move', { card: ['buy'] }, 'name'] },
      'out',
    ]);
  });

  for (const [html, role, label, value, actions] of [
    [
      '<button id="x"><img alt="Save"> <i aria-hidden="true">s</i></button>',
      'button',
      'Save',
      null,
      'press focus',
    ],
    [
      '<button id="x"><svg><title>Mute</title></svg></button>',
      'button',
      'Mute',
      null,
      'press focus',
    ],
    [
      '<button id="x">&lt;b&gt;<b>o</b>ld<span hidden>no</span></button>',
      'button',
      '<b>old',
      null,
      'press focus',
    ],
    ['<input id="x" type="submit" value="Go">', 'button', 'Go', null, 'press focus'],
    ['<a id="x" href="#" title="Home"></a>', 'link', 'Home', null, 'press focus'],
    [
      '<label><input id="x" type="checkbox" checked> Sound</label>',
      'checkbox',
      'Sound',
      'true',
      'press focus',
    ],
    [
      '<input id="x" value="Ada"><label for="x">Name</label>',
      'textbox',
      'Name',
      'Ada',
      'setValue focus',
    ],
    ['<input id="x" readonly placeholder="Code">', 'textbox', 'Code', '', 'focus'],
    [
      '<p id="p">Volume</p><input id="x" type="range" aria-labelledby="p">',
      'slider',
      'Volume',
      '50',
      'setValue focus',
    ],
    [
      '<label>Mode <select id="x"><option>Easy</select></label>',
      'combobox',
      'Mode',
      'Easy',
      'setValue focus',
    ],
    [
      '<div id="x" contenteditable aria-label="Chat">Hi</div>',
      'textbox',
      'Chat',
      'Hi',
      'setValue focus',
    ],
    ['<div id="x" role="switch" aria-checked="true">Fog</div>', 'switch', 'Fog', 'true', 'press'],
    ['<div id="x" role="joystick" tabindex="0">Pad</div>', 'generic', 'Pad', null, 'press focus'],
    ['<div id="x" onclick="">Card</div>', 'generic', 'Card', null, 'press'],
    [
      '<rg-joystick id="x" devices="touch" aria-label="Aim"></rg-joystick>',
      'joystick',
      'Aim',
      '0,0',
      'setValue',
    ],
  ] as string[][]) {
    it(`reads ${html}`, async () => {
      await mount(html);
      expect(node('x')).to.deep.include({ role, label, value, actions: actions.split(' ') });
    });
  }

  it('follows the base and the value of a held stick', async () => {
    await mount('<rg-joystick id="s" mode="dynamic" visibility="whenTouched"></rg-joystick>');
    expect(node('s').bounds).to.eql({ x: 0, y: 0, width: 112, height: 112 });
    await mouse.drag([400, 300], [400, 100]);
    const bounds = { x: 344, y: 244, width: 112, height: 112 };
    expect(node('s')).to.deep.include({ value: '0,1', bounds, children: [] });
  });

  it('leaves out panels, hidden things and passwords', async () => {
    await mount(`<rg-world-panel id="a"><button id="b">B</button></rg-world-panel>
      <rg-interface-host id="c" hidden><rg-pressable id="d">D</rg-pressable></rg-interface-host>
      <div style="display: none"><rg-joystick id="e"></rg-joystick></div>
      <div style="visibility: hidden"><button id="f">F</button><button id="seen" style="visibility: visible">S</button></div>
      <div inert><button id="g">G</button></div><div aria-hidden="true"><button id="h">H</button></div>
      <details><summary id="more">More</summary><button id="i">I</button></details>
      <dialog><button id="j">J</button></dialog><input id="k" type="hidden" value="secret">
      <label>Key <input id="key" type="PASSWORD" value="secret"></label>
      <input id="revealed" autocomplete="current-password" value="secret">
      <button id="named" aria-labelledby="key">Log in</button>`);
    expect(ids()).to.eql(['seen', 'more', 'key', 'revealed', 'named']);
    expect(JSON.stringify(all())).not.to.include('secret');
  });

  it('has only what is in a modal dialog while one is open', async () => {
    const { menu } = await mount(`<rg-interface-host id="hud"><rg-joystick id="move"></rg-joystick>
      <dialog id="menu"><button id="resume">Resume</button></dialog></rg-interface-host>`);
    menu.showModal();
    expect(outline(getCoordinator().snapshot())).to.eql([{ hud: ['resume'] }]);
  });

  it('marks what is disabled, by itself, a fieldset or its host', async () => {
    await mount(`<rg-interface-host id="a" disabled><rg-joystick id="b"></rg-joystick><button id="c">C</button></rg-interface-host>
      <fieldset disabled><input id="d"></fieldset><rg-pressable id="e" disabled>E</rg-pressable><button id="on">On</button>`);
    const off = all().filter(({ disabled, actions }) => disabled && !actions.length);
    expect(off.map(({ id }) => id)).to.eql(['a', 'b', 'c', 'd', 'e']);
  });

  it('goes through slots and shadow roots, closed ones too if they hold a control of ours', async () => {
    const { game, kit } = await mount(
      '<div id="game"><button id="slotted">S</button><button id="lost" slot="none">L</button></div><x-kit id="kit">Buy</x-kit>',
    );
    game.attachShadow({ mode: 'closed' }).innerHTML =
      '<rg-interface-host id="hud"><rg-joystick id="move"></rg-joystick><slot></slot></rg-interface-host>';
    kit.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>';
    expect(outline(getCoordinator().snapshot())).to.eql([{ hud: ['move', 'slotted'] }, 'kit']);
    expect(node('kit').label).to.equal('Buy');
  });

  it("has the overlay's stick, the buttons that it draws, and its fan", async () => {
    const buttons = [...'abcdefghijklmnop'].map(
      (name) => `<rg-control name="${name}"></rg-control>`,
    );
    const { pad } = await mount(`<rg-touch-controls id="pad" show="always">
      <rg-control name="move" kind="stick"></rg-control><rg-control name="look" kind="drag"></rg-control>
      <rg-control name="swim" context="water"></rg-control>${buttons.join('')}</rg-touch-controls>`);
    const drawn = pad.layout().buttons.map(({ id }) => id);
    expect(ids()).to.have.members(['pad', 'pad-fan', 'move', ...drawn]);
    expect(node('move')).to.include({ role: 'joystick', label: 'move', value: '0,0' });
    expect(node('pad-fan')).to.include({ role: 'button', label: 'More', value: 'false' });
    getCoordinator().perform({ id: 'pad-fan', action: 'press' });
    expect(ids()).to.include('p');
    pad.show = 'never';
    expect(ids()).to.eql(['pad']);
  });

  it('does work in proportion to the number of controls', async () => {
    const { root } = await mount('');
    const row = (_, i) => `<rg-pressable>P</rg-pressable><div tabindex="0">T</div>
      <label for="f${i}">F</label><input id="f${i}">`;
    function selectorTests(rows) {
      root.innerHTML = `<rg-interface-host>${Array.from({ length: rows }, row).join('')}</rg-interface-host>`;
      const { matches } = Element.prototype;
      let count = 0;
      Element.prototype.matches = function (selector) {
        count++;
        return matches.call(this, selector);
      };
      try {
        expect(all()).to.have.length(3 * rows + 1);
      } finally {
        Element.prototype.matches = matches;
      }
      return count;
    }
    expect(selectorTests(340)).to.be.at.most(10 * selectorTests(34));
  });

  needs('devtools').it('forces no layout on a page at rest', async () => {
    await mount('<rg-joystick></rg-joystick><rg-pressable>P</rg-pressable>'.repeat(20));
    await frames();
    const before = await devtools('layoutCount');
    expect(all()).to.have.length(40);
    expect(await devtools('layoutCount')).to.equal(before);
  });
});
