import '../../../src/entries/pressable.js';
import { actions, button, buttons, expect, listen, mountMenu, record, start } from './kit.js';

const column = (inside: string) =>
  `<div id="menu" style="display: grid; gap: 10px; width: 200px">${inside}</div>`;

describe('south in a menu', () => {
  it('first only focuses, and then clicks a native control or a pressable once', async () => {
    const { play, menu } = await mountMenu(
      column(`${button('a')}<rg-pressable id="p">Go</rg-pressable>
        <details><summary id="s">More</summary></details>`),
    );
    const log = record(menu, 'click rg-press keydown');
    expect(await play('south south down south down south')).to.equal('a a p p s s');
    expect(log.events.map(({ type, target }) => `${type} ${target.id}`)).to.eql([
      'click a',
      'rg-press p',
      'click p',
      'click s',
    ]);
  });

  it("gives anything else Enter's events, which drive no action", async () => {
    const { play, own } = await mountMenu(column('<div id="own" tabindex="0">Own</div>'));
    const input = actions({ chat: { keys: 'Enter' } });
    const log = record(own, 'keydown keypress keyup click');
    await play('down south');
    expect(log.types).to.eql(['keydown', 'keypress', 'keyup']);
    for (const event of log.events) expect(event).to.include({ key: 'Enter', keyCode: 13 });
    expect(input.poll().chat.presses).to.equal(0);
  });
});

describe('left and right in a menu', () => {
  it('step a range as far as its end, and up and down leave it', async () => {
    const { play, range } = await mountMenu(
      column(`<input id="range" type="range" max="6" step="2" value="2">${button('b')}`),
    );
    const log = record(range, 'input change');
    expect(await play('down right ArrowRight right ArrowDown')).to.equal(
      'range range range range b',
    );
    expect(range.value).to.equal('6');
    expect(log.types).to.eql(['input', 'change', 'input', 'change']);
  });

  it('move a range that has no steps, or that runs from right to left, the way that they point', async () => {
    const { play, free, mirrored } = await mountMenu(
      column(`<input id="free" type="range" step="any" min="100" max="300" value="200">
        <input id="mirrored" type="range" dir="rtl" value="50">`),
    );
    await play('down left down left');
    expect([free.value, mirrored.value]).to.eql(['198', '51']);
  });

  it('step a select past what cannot be chosen', async () => {
    const { play, select } = await mountMenu(
      column(`<select id="select"><option>a<option hidden>b</option>
        <optgroup disabled><option>c</optgroup><option>d</select>${button('b')}`),
    );
    const log = record(select, 'change');
    await play('down left ArrowRight right');
    expect([select.value, log.events.length]).to.eql(['d', 1]);
    expect(await play('left ArrowDown')).to.equal('select b');
    expect(select.value).to.equal('a');
  });

  it("stay a text field's own keys, as do up and down between its lines", async () => {
    const { play, field, lines } = await mountMenu(
      column(`<input id="field" value="ab"><textarea id="lines">1\n2</textarea>${button('b')}`),
    );
    await play('down');
    field.setSelectionRange(2, 2);
    lines.setSelectionRange(0, 0);
    expect(await play('ArrowLeft Space')).to.equal('field field');
    expect(field.value).to.equal('a b');
    expect(await play('ArrowDown ArrowDown ArrowDown')).to.equal('lines lines b');
  });
});

describe('east in a menu', () => {
  it('fires rg-back at the focus, and then closes only the innermost layer', async () => {
    const { play, menu, tip, x } = await mountMenu(
      `<dialog id="menu">${buttons('a b')}<div id="tip" popover>${button('x')}</div></dialog>`,
    );
    const log = record(document, 'rg-back');
    start(tip);
    menu.showModal();
    tip.showPopover();
    listen(x, 'rg-back', (event) => event.preventDefault(), { once: true });
    await play('down east');
    expect(tip.matches(':popover-open')).to.be.true;
    await play('east');
    expect([tip.matches(':popover-open'), menu.open]).to.eql([false, true]);
    await play('up east');
    expect(menu.open).to.be.false;
    expect(log.events.map(({ target }) => target.id)).to.eql(['x', 'x', 'a']);
  });

  it('closes a message that has nothing to focus', async () => {
    const { play, menu } = await mountMenu('<div id="menu" popover>Saved</div>');
    menu.showPopover();
    await play('east');
    expect(menu.matches(':popover-open')).to.be.false;
  });
});
