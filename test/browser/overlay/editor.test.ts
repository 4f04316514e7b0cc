import {
  buttons,
  captureWarnings,
  centre,
  control,
  engine,
  expect,
  finger,
  getCoordinator,
  input,
  keyboard,
  mount,
  needs,
  pointers,
  record,
  thumb,
  until,
  withEditor,
} from './editor-kit.js';

const covers = (panel: Element, element: Element): boolean => {
  const { left, top, right, bottom } = panel.getBoundingClientRect();
  const [x, y] = centre(element);
  const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  return gap < element.clientWidth / 2 - 1;
};

describe('moving a control in the editor', () => {
  for (const pointer of pointers) {
    it(`follows a ${pointer.type}, and changes the profile once, when it is dropped`, async () => {
      const { c, jump, changes } = await withEditor();
      const log = record(c.actions, 'rg-profile');
      await pointer.drag(jump, [700, 400], [690, 380]);
      expect([...centre(jump), log.types.length]).to.eql([690, 380, 0]);
      await pointer.up();
      expect(log.types.length).to.equal(1);
      expect(changes().controls).to.eql({
        jump: { landscape: { at: 'right 110px bottom 220px' } },
      });
    });
  }

  it('snaps into line with another, and stays on screen', async () => {
    const { jump, fire } = await withEditor();
    await thumb.drag(jump, [centre(fire)[0] + 4, 5]);
    await thumb.up();
    expect(centre(jump)).to.eql([centre(fire)[0], 56]);
  });

  it('moves by arrow keys, the right way for a left hand too', async () => {
    const { c, move, find } = await withEditor();
    c.actions.profile = { version: 1, leftHanded: true };
    c.layout();
    find('Move').focus();
    await keyboard.press('Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowUp');
    expect(centre(move)).to.eql([624, 412]);
  });

  needs('touchCancel').it('puts it back if the finger is cancelled', async () => {
    const { jump, changes } = await withEditor();
    await finger().drag(jump, [600, 300]);
    await input('touchCancel');
    expect([centre(jump), changes()]).to.eql([[720, 520], {}]);
  });

  needs('touchScroll').it('starts no fling, which would swallow the next tap', async () => {
    const { jump } = await withEditor();
    const moves = record(window, 'touchmove', { capture: true });
    await finger().drag(jump, [700, 400], [690, 300]);
    await until(() => moves.events.length);
    expect(moves.events.every(({ defaultPrevented }) => defaultPrevented)).to.equal(true);
  });

  needs('touch').it('follows a finger while another rests on the screen', async () => {
    const { jump } = await withEditor();
    await finger(1).down([20, 20]);
    await finger(2).drag(jump, [690, 380]);
    await finger(2).up();
    expect(centre(jump)).to.eql([690, 380]);
  });

  it("opens the fan's sheet, for a button to be dragged out of it", async () => {
    const { c, b11, find } = await withEditor('open', buttons(12));
    await thumb.tap(find('More'));
    await thumb.drag(b11, [100, 100]);
    await thumb.up();
    expect(c.layout().buttons.find(({ id }) => id === 'b11')).to.include({ cx: 100, cy: 100 });
  });

  it('lets the other half look, when the stick has gone to the right', async () => {
    const { c, move, click } = await withEditor();
    await thumb.drag(move, [600, 200]);
    await thumb.up();
    click('Done');
    await thumb.drag([100, 450], [130, 450]);
    expect(c.poll().look.deltaX).to.equal(30);
  });

  it('cannot bury the button that opens it', async () => {
    const { c, jump, tap } = await withEditor();
    await thumb.drag(jump, [400, 38]);
    await thumb.up();
    await tap('Done');
    await tap('Edit controls');
    expect(c.matches(':state(editing)')).to.equal(true);
  });

  for (const [width, height] of [
    [568, 280],
    [320, 480],
  ]) {
    // WebKitGTK's window cannot be made as narrow as a phone.
    if (width < height && engine === 'webkit') continue;
    it(`keeps the dock on a screen of ${width} × ${height}, and off the control`, async () => {
      await input('resize', width, height);
      const { jump, part } = await withEditor('open', control('jump', 'size="small"'));
      for (const [x, y] of [
        [0.5, 0.5],
        [0.5, 0.1],
        [0.1, 0.3],
      ]) {
        await thumb.drag(jump, [x * width, y * height]);
        await thumb.up();
        const { left, top, right, bottom } = part('panel').getBoundingClientRect();
        expect(Math.min(left, top, width - right, height - bottom)).to.be.at.least(0);
        expect(covers(part('panel'), jump), `at ${x}, ${y}`).to.equal(false);
      }
    });
  }

  needs('touchScroll').it('scrolls its list under a finger', async () => {
    await input('resize', 568, 280);
    const { inside, click } = await withEditor();
    click('Settings');
    const fields = inside.querySelector('.tabs');
    const { left, bottom } = fields.getBoundingClientRect();
    await finger().drag(
      [left + 30, bottom - 10],
      [left + 30, bottom - 35],
      [left + 30, bottom - 70],
    );
    await until(() => fields.scrollTop > 0);
  });
});

describe('the editor', () => {
  it('opens from its button and closes on Escape, with an event for each', async () => {
    const { editor, root, part, inside } = await withEditor('');
    const log = record(root, 'rg-toggle');
    part('button').focus();
    await keyboard.press('Enter');
    expect([editor.open, editor.matches(':state(open)')]).to.eql([true, true]);
    await keyboard.press('Escape');
    await until(() => !editor.open);
    expect([log.types.length, inside.activeElement]).to.eql([2, null]);
  });

  it('lets go of what is held, and gives the game nothing while it is open', async () => {
    const { c, editor, jump, find } = await withEditor('');
    await keyboard.down('w');
    const game = record(document, 'keydown keyup pointerdown pointerup click mousedown touchstart');
    editor.open = true;
    expect(c.poll().move.y).to.equal(0);
    await keyboard.up('w');
    await keyboard.press('f');
    await thumb.tap(jump);
    await thumb.tap([20, 20]);
    find('Done').focus();
    await keyboard.press('Enter');
    expect([editor.open, c.poll().fire.presses, game.types]).to.eql([false, 0, ['keyup']]);
    await thumb.down(jump);
    expect(jump.pressed).to.equal(true);
  });

  it('shows the controls of a hidden or paused overlay while it is open', async () => {
    const { c, editor, jump } = await withEditor('', undefined, 'show="never"');
    getCoordinator().paused = true;
    editor.open = true;
    expect(jump.matches(':state(drawn)')).to.equal(true);
    editor.open = false;
    expect(c.shown).to.equal(false);
  });

  it('gives the game its input back when it is removed while open', async () => {
    const { c, editor, jump } = await withEditor();
    editor.remove();
    await thumb.down(jump);
    expect([jump.pressed, c.layout().buttons.length]).to.eql([true, 2]);
  });

  it('takes other strings, and keeps them and labels as text', async () => {
    const warnings = captureWarnings();
    const { editor, find, inside } = await withEditor(
      `open strings='{"done": "<b>Fertig</b>"}'`,
      control('a', 'label="<b>A</b>"'),
    );
    expect([!!find('<b>Fertig</b>'), inside.querySelector('b')]).to.eql([true, null]);
    const names = Object.keys(editor.strings);
    editor.strings = Object.fromEntries(names.map((name) => [name, '§']));
    for (const selector of [
      '[part~=handle]',
      '.selected .buttons :last-child',
      '.tabs *',
      '.tabs :nth-child(2)',
    ]) {
      inside.querySelector(selector).click();
      const labels = [...inside.querySelectorAll('*')].map(({ ariaLabel }) => ariaLabel);
      expect((inside.textContent + labels).replaceAll('<b>A</b>', '')).not.to.match(/[a-z]/i);
    }
    editor.strings = { dome: 'Fertig' };
    expect(warnings.join()).to.match(/strings must be an object.* done, /);
  });

  it('ignores the second tap of a double tap, and no tap elsewhere', async () => {
    const { editor, find, canvas, jump } = await withEditor();
    const game = record(canvas, 'pointerdown click');
    const taps = record(window, 'pointerdown', { capture: true });
    const done = centre(find('Done'));
    await thumb.tap(done);
    await thumb.tap(done);
    const [first, second] = taps.events;
    // A busy machine may be too slow for a double tap.
    if (second.timeStamp - first.timeStamp < 500)
      expect([editor.open, game.types]).to.eql([false, []]);
    editor.open = true;
    editor.open = false;
    await thumb.down(jump);
    expect(jump.pressed).to.equal(true);
  });

  it('has no button when it is hidden, and still opens', async () => {
    const { c, editor, find } = await withEditor('hidden');
    expect(c.layout().buttons.length).to.equal(2);
    editor.open = true;
    await thumb.tap(find('Done'));
    expect(editor.open).to.equal(false);
  });

  it('closes when its overlay is hidden, so that the page is not left inert', async () => {
    const warnings = captureWarnings();
    const { c, editor } = await withEditor();
    c.hidden = true;
    await until(() => !editor.open);
    expect(warnings.join()).to.match(/cannot be open while its overlay is hidden/);
  });

  it('warns outside an overlay', async () => {
    const warnings = captureWarnings();
    await mount('<rg-controls-editor open></rg-controls-editor>');
    expect(warnings).to.eql(['<rg-controls-editor>: it must be in an <rg-touch-controls>.']);
  });
});
