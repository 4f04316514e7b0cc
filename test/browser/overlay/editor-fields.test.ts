import {
  captureWarnings,
  centre,
  expect,
  fakeGamepads,
  keyboard,
  thumb,
  until,
  withEditor,
} from './editor-kit.js';

/** Each way of working a button or a checkbox, and of taking a slider to its upper or lower end. */
const WAYS = {
  pointer: {
    press: (element: Element) => thumb.tap(element),
    slide: (element: Element, toMost: boolean) =>
      thumb.tap(centre(element, (element.clientWidth / 2 - 2) * (toMost ? 1 : -1), 0)),
  },
  keyboard: {
    press: (element: HTMLElement) => (element.focus(), keyboard.press(' ')),
    slide: (element: HTMLElement, toMost: boolean) => (
      element.focus(),
      keyboard.press(toMost ? 'End' : 'Home')
    ),
  },
};

for (const [way, { press, slide }] of Object.entries(WAYS)) {
  describe(`the editor's form, by ${way}`, () => {
    it('sets opacity, size and hand for all, and shows each at once', async () => {
      const { field, changes, jump } = await withEditor();
      await slide(field('Opacity'), false);
      await slide(field('Size'), false);
      await press(field('Left-handed'));
      expect(changes()).to.eql({ opacity: 0.15, scale: 0.5, leftHanded: true });
      expect([getComputedStyle(jump).opacity, ...centre(jump)]).to.eql(['0.15', 52, 548]);
      await press(field('Left-handed'));
      await slide(field('Opacity'), true);
      expect(changes()).to.eql({ scale: 0.5 });
    });

    it("sets a button's size, place and turbo", async () => {
      const { field, changes, jump } = await withEditor();
      await press(field('Jump'));
      await slide(field('Control size'), false);
      await slide(field('Across'), false);
      await slide(field('Down'), false);
      await slide(field('Turbo'), true);
      expect([...centre(jump), jump.offsetWidth]).to.eql([28, 28, 56]);
      expect(changes()).to.eql({
        controls: { jump: { landscape: { scale: 0.5, at: 'left 28px top 28px' } } },
        actions: { jump: { turbo: 30 } },
      });
    });

    it('sets look speed, inversion and a dead zone, which the game then gets', async () => {
      const { c, field, changes } = await withEditor();
      await press(field('Move'));
      await slide(field('Dead zone'), true);
      // The list of a select is the browser's own window, which no test can touch.
      field('Control').focus();
      await keyboard.press('l');
      await slide(field('Look speed'), true);
      await press(field('Invert up and down'));
      expect(changes().actions).to.eql({
        move: { deadZone: 0.6 },
        look: { sensitivity: 3, invertY: true },
      });
      await press(field('Done'));
      await thumb.drag([500, 200], [520, 220]);
      expect(c.poll().look).to.eql({ deltaX: 60, deltaY: -60 });
    });

    it('rebinds a key and a gamepad button, and Escape ends only the wait', async () => {
      const { editor, field, changes } = await withEditor();
      const pad = fakeGamepads().plug();
      await press(field('Jump'));
      await press(field('Key'));
      expect(field('Key').textContent).to.include('Press a key');
      await keyboard.press('Escape');
      await until(() => field('Key').textContent.includes('Space'));
      expect(editor.open).to.equal(true);
      await press(field('Key'));
      await keyboard.press('f');
      await press(field('Gamepad'));
      await pad.button(2, true);
      await until(() => field('Gamepad').textContent.includes('X'));
      expect(changes().actions).to.eql({
        jump: { keys: 'KeyF', gamepad: 'west' },
        fire: { keys: 'Space' },
      });
    });

    it('resets at once, and can undo that until it closes', async () => {
      const { c, editor, field, find, changes } = await withEditor();
      c.actions.profile = { version: 1, scale: 0.8, later: [1] };
      await press(field('Reset'));
      await press(field('Reset'));
      expect(changes()).to.eql({});
      await press(field('Undo'));
      expect(changes()).to.eql({ scale: 0.8, later: [1] });
      await press(field('Reset'));
      await press(field('Done'));
      editor.open = true;
      expect(find('Undo')).to.equal(undefined);
    });

    it('exports and imports text, and says why it refuses some', async () => {
      const { c, field, changes, status, inside } = await withEditor();
      c.actions.profile = { version: 1, opacity: 0.5 };
      await press(field('Export'));
      const text = field('Profile as text');
      expect(text.value).to.equal('{"version":1,"opacity":0.5}');
      text.value = '{"version":1,"opacity":"<img src=x>"}';
      await press(field('Import'));
      expect(status()).to.match(/^Not imported.*opacity must be .*<img src=x>/);
      expect([changes(), inside.querySelector('img')]).to.eql([{ opacity: 0.5 }, null]);
      text.value = '\ufeff {"version":1,"leftHanded":true}\n';
      await press(field('Import'));
      expect([status(), changes()]).to.eql(['Imported.', { leftHanded: true }]);
    });

    it('offers vibration where the browser has it', async () => {
      const { find, field, changes } = await withEditor();
      expect(!!find('Vibration')).to.equal('vibrate' in navigator);
      if (!find('Vibration')) return;
      await press(field('Vibration'));
      expect(changes()).to.eql({ vibration: true });
    });
  });
}

describe("the editor's form, with an unusual profile", () => {
  const { press, slide } = WAYS.keyboard;

  it('says that a full one takes no change, and shows the settings as they still are', async () => {
    captureWarnings();
    const { c, field, changes, status } = await withEditor();
    c.actions.profile = { version: 1, note: 'x'.repeat(65_510) };
    await press(field('Jump'));
    await press(field('Key'));
    await keyboard.press('k');
    await until(() => /no room/.test(status()));
    await slide(field('Opacity'), false);
    await press(field('Left-handed'));
    expect([field('Opacity').value, field('Left-handed').checked]).to.eql(['1', false]);
    expect([Object.keys(changes()), c.actions.prompt('jump', 'keyboard')]).to.eql([
      ['note'],
      'Space',
    ]);
    await press(field('Reset'));
    expect(status()).to.equal('');
  });

  it('shows huge factors as they are used', async () => {
    const { c, field } = await withEditor();
    const huge = { scale: 1e308 };
    c.actions.profile = { version: 1, ...huge, controls: { jump: { landscape: huge } } };
    await press(field('Jump'));
    const shown = [field('Size'), field('Control size')].map((range) => range.ariaValueText);
    expect(shown).to.eql(['300%', '300%']);
  });

  it('undoes the reset of one with a binding that no longer suits its control', async () => {
    const stored = { opacity: 0.5, actions: { move: { keys: 'Space' } } };
    localStorage[`rg-controls:${location.pathname}`] = JSON.stringify({ version: 1, ...stored });
    const { field, changes } = await withEditor();
    await press(field('Reset'));
    await press(field('Undo'));
    expect(changes()).to.eql(stored);
  });
});
