import {
  captureWarnings,
  centre,
  control,
  expect,
  fakeGamepads,
  input,
  keyboard,
  mount,
  needs,
  record,
  STORAGE_KEY,
  thumb,
  until,
  withEditor,
} from './editor-kit.js';

const circlesOf = (overlay: any) => {
  const { sticks, buttons } = overlay.layout();
  return [...sticks, ...buttons].map(({ id, cx, cy, radius }) =>
    [id, ...[cx, cy, radius].map(Math.round)].join(),
  );
};

describe("the editor's settings", () => {
  it('undoes a run of steps as one change, also after it was closed', async () => {
    const { editor, click, changes, jump } = await withEditor();
    click('Size: more', 'Size: more', 'Opacity: less', 'Opacity: less');
    expect([changes(), getComputedStyle(jump).opacity]).to.eql([
      { scale: 1.2, opacity: 0.8 },
      '0.8',
    ]);
    click('Done');
    editor.open = true;
    click('Undo');
    expect(changes()).to.eql({ scale: 1.2 });
    click('Undo', 'Undo');
    expect(changes()).to.eql({});
  });

  it('says when there is no room to grow', async () => {
    const { click, status, changes } = await withEditor('open', control('big', 'size="600px"'));
    click('Big', 'Control size: more');
    expect([status(), changes()]).to.eql(['There is not enough room on this screen.', {}]);
    click('Settings', 'Size: more');
    expect([status(), changes()]).to.eql([
      'There is not enough room on this screen.',
      { scale: 1.1 },
    ]);
  });

  needs('touch').it('sets look speed and inversion for the device in use', async () => {
    const { c, click, tap, changes } = await withEditor();
    await tap('Settings');
    click('Look', 'Look speed: less', 'Invert up and down', 'Dead zone: more', 'Done');
    const on = { touch: { sensitivity: 0.9, invertY: true } };
    expect(changes().actions).to.eql({ look: { on, deadZone: 0.05 } });
    await thumb.drag([700, 300], [720, 320]);
    expect(c.poll().look).to.eql({ deltaX: 18, deltaY: -18 });
  });

  it('turns vibration off for a game that only rumbles', async () => {
    fakeGamepads().plug();
    const { click, find, changes } = await withEditor();
    click('Settings');
    expect(find('Vibration').ariaChecked).to.equal('true');
    click('Vibration');
    expect(changes()).to.eql({ vibration: false });
  });

  it("latches an unchanged game's button by its real key too", async () => {
    const { click } = await withEditor('open', control('run', 'emit="KeyR"'));
    click('Run', 'Options', 'Tap to hold', 'Done');
    const game = record(document, 'keyup');
    await keyboard.press('r');
    expect(game.types).to.eql([]);
    await keyboard.press('r');
    await until(() => game.types.length === 1);
  });

  for (const right of ['east', 'south']) {
    it(`keeps a moved west button left of a moved ${right} one, for either hand`, async () => {
      const pad = control('b', 'at="west"') + control('a', `at="${right}"`);
      const { c, a, b, click, changes } = await withEditor('open', pad);
      const place = (at: string) => ({ landscape: { at } });
      const controls = { b: place('right 200px top 400px'), a: place('right 100px top 450px') };
      c.actions.profile = { version: 1, controls };
      click('Settings', 'Left-handed');
      expect([centre(b)[0], centre(a)[0]]).to.eql([100, 200]);
      click('Left-handed');
      expect(changes()).to.eql({ controls });
    });
  }

  it('hides a stick and shows it, and meanwhile the whole screen looks', async () => {
    const { c, click } = await withEditor();
    click('Move', 'Hide');
    expect([c.layout().sticks, c.layout().drag.width]).to.eql([[], 800]);
    click('Show Move');
    expect([c.layout().sticks.length, c.layout().drag.width]).to.eql([1, 480]);
  });

  it('adds no thirteenth button, and no key that is not on its keyboard', async () => {
    const { c, click, status, find } = await withEditor();
    c.actions.profile = { version: 1, addedKeys: [...'abcdefghijk', 'MetaLeft'] };
    c.context = 'map';
    click('Add a button');
    expect([status(), find('Q')]).to.eql([
      'You cannot add more buttons. Remove one first.',
      undefined,
    ]);
    expect([c.shadowRoot.querySelectorAll('rg-control').length, c.children.length]).to.eql([11, 5]);
    click('Done');
    c.actions.drive('key-KeyA', true);
    expect(c.poll()['key-KeyA'].held).to.equal(true);
  });
});

describe('rebinding in the editor', () => {
  it('takes a key and a gamepad button, and says what was exchanged', async () => {
    const pad = fakeGamepads().plug();
    const { click, bound, status, changes } = await withEditor();
    click('Jump', 'Options', 'Key');
    expect(bound('Key')).to.equal('Press a key');
    await keyboard.press('Escape');
    await until(() => bound('Key') === 'Space');
    click('Key');
    await keyboard.press('f');
    await until(() => status() === 'Fire now has Space.');
    click('Gamepad');
    await pad.button(2, true);
    expect(changes().actions).to.eql({
      jump: { keys: 'KeyF', gamepad: 'west' },
      fire: { keys: 'Space' },
    });
    click('Undo', 'Undo');
    expect(changes()).to.eql({});
  });

  it('takes a mouse button, for any of its bindings', async () => {
    const { click, bound, changes } = await withEditor(
      'open',
      control('fire', 'keys="KeyF" mouse="right"'),
    );
    click('Fire', 'Options', 'Key 2');
    await input('mouseMove', 20, 20);
    await input('mouseDown');
    await until(() => bound('Key 2') === 'Left click');
    expect(changes().actions).to.eql({ fire: { mouse: 'left' } });
  });

  it('changes only the selected one of two controls with one action', async () => {
    const { click, bound } = await withEditor(
      'open',
      control('altJump', 'action="jump" keys="KeyK"') + control('jump', 'keys="Space"'),
    );
    async function rebind(name: string, key: string) {
      click(name, 'Key');
      await keyboard.press(key);
      await until(() => bound('Key') === key.toUpperCase());
    }
    click('Settings');
    await rebind('Jump', 'g');
    click('Alt jump');
    expect(bound('Key')).to.equal('K');
    await rebind('Alt jump', 'l');
    await rebind('Alt jump', 'k');
    click('Jump');
    expect(bound('Key')).to.equal('G');
  });

  it('shows and takes two keys for a pinch', async () => {
    const zoom = control('zoom', 'kind="pinch" keys="KeyZ Comma KeyX Period"');
    const { c, click, bound } = await withEditor('open', zoom);
    click('Settings', 'Zoom');
    expect(bound('Key')).to.equal('in Z, out X');
    click('Key');
    await keyboard.press('i', 'o');
    await until(() => bound('Key') === 'in I, out O');
    click('Done');
    await keyboard.down('i');
    expect(c.poll(1).zoom.scale).to.equal(2);
  });
});

describe('controls of several contexts', () => {
  const CAR =
    control('drive', 'keys="KeyE"') + control('out', 'label="Get out" keys="KeyE" context="car"');

  it('follow the live one that has their place or key', async () => {
    const { c, click, status, changes, out } = await withEditor('open', CAR);
    click('Drive', 'Options', 'Move up');
    expect(status()).to.equal('Also changed: Get out.');
    click('Key');
    await keyboard.press('g');
    await until(() => status() === 'Get out now has G.');
    click('Done');
    c.context = 'car';
    c.layout();
    expect([centre(out), changes().actions.out]).to.eql([[720, 504], { keys: 'KeyG' }]);
  });

  it("are placed alone, without a change of the game's context", async () => {
    const { c, click, changes, out } = await withEditor('open', CAR);
    click('Other controls');
    await thumb.drag(out, [690, 380]);
    await thumb.up();
    expect([c.context, Object.keys(changes().controls)]).to.eql(['default', ['out']]);
  });
});

describe('sharing in the editor', () => {
  it("shows the present profile, and says in a player's words why it refuses a text", async () => {
    const { c, click, find, changes, status, inside } = await withEditor();
    click('Settings', 'Share');
    c.actions.profile = { version: 1, opacity: 0.5 };
    c.layout();
    const box = find('Profile as text');
    expect(box.value).to.equal('{"version":1,"opacity":0.5}');
    for (const [text, message] of [
      ['{"version":1,"opacity":"<img src=x>"}', /damaged/],
      ['{"version":2}', /newer version/],
      ['x'.repeat(70_000), /too long/],
      ['{"version":1,"controls":{"brake":{},"key-KeyR":{}}}', /another game/],
    ] as const) {
      box.value = text;
      click('Import');
      expect(status()).to.match(message);
      expect([changes(), inside.querySelector('img')]).to.eql([{ opacity: 0.5 }, null]);
    }
    box.value = '\ufeff {"version":1,"leftHanded":true}\n';
    click('Import');
    expect([status(), changes()]).to.eql(['Imported.', { leftHanded: true }]);
    click('Undo');
    expect([status(), box.value]).to.eql(['', '{"version":1,"opacity":0.5}']);
  });

  it("keeps the text in view above a phone's keyboard", async () => {
    await input('resize', 568, 280);
    const { c, click, find } = await withEditor();
    click('Settings', 'Share');
    find('Profile as text').focus();
    c.style.height = '110px';
    await until(() => c.layout().height === 110);
    const { top, bottom } = find('Profile as text').getBoundingClientRect();
    expect([top > 0, bottom <= 110, bottom - top >= 32]).to.eql([true, true, true]);
  });

  it('copies tags that draw the same, and leaves the rest to lay itself out', async () => {
    const { c, root, click, find } = await withEditor();
    // As on a page without HTTPS.
    Object.defineProperty(navigator, 'clipboard', { value: undefined, configurable: true });
    c.add({ name: 'say', label: '"<b>', keys: 'KeyT', at: 'menu' });
    const controls = { jump: { landscape: { at: '60% 50%', scale: 0.8 } }, look: { hidden: true } };
    c.actions.profile = { version: 1, leftHanded: true, addedKeys: ['KeyR'], controls };
    const before = circlesOf(c);
    click('Settings', 'Share', 'Copy as HTML');
    delete (navigator as any).clipboard;
    const { value } = find('Profile as text');
    root.remove();
    localStorage.removeItem(STORAGE_KEY);
    const copy = await mount(value);
    expect(circlesOf(copy.c)).to.have.members(before);
    expect([copy.move.at, copy.look.at, copy.c.querySelector('[name=say]').label]).to.eql([
      '',
      'none',
      '"<b>',
    ]);
  });
});

describe('the editor, with an unusual profile', () => {
  it('says that a full one takes no change, and shows the settings as they still are', async () => {
    const { c, click, find, changes, status } = await withEditor();
    c.actions.profile = { version: 1, note: 'x'.repeat(65_510) };
    click('Jump', 'Options', 'Key');
    await keyboard.press('k');
    await until(() => /no room to save/.test(status()));
    click('General', 'Left-handed');
    expect([Object.keys(changes()), find('Left-handed').ariaChecked]).to.eql([['note'], 'false']);
    click('Reset');
    expect(status()).to.match(/is reset/);
  });

  it('shows huge factors as they are used', async () => {
    const { c, inside } = await withEditor();
    c.actions.profile = { version: 1, scale: 1e308 };
    c.layout();
    expect(inside.querySelector('output').textContent).to.equal('300%');
  });

  it('undoes the reset of one with a binding that no longer suits its control', async () => {
    const stored = { opacity: 0.5, actions: { move: { keys: 'Space' } } };
    localStorage[STORAGE_KEY] = JSON.stringify({ version: 1, ...stored });
    const { click, changes } = await withEditor();
    click('Settings', 'Reset', 'Reset', 'Undo');
    expect(changes()).to.eql(stored);
  });

  it('says so when what is stored cannot be read, until a reset', async () => {
    captureWarnings();
    localStorage[STORAGE_KEY] = '{"version":2}';
    const { click, status } = await withEditor();
    expect(status()).to.match(/cannot be read/);
    click('Settings', 'Reset', 'Share');
    expect(status()).to.equal('');
  });
});
