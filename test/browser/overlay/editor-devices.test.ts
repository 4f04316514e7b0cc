import {
  centre,
  control,
  expect,
  fakeGamepads,
  keyboard,
  listen,
  mount,
  mouse,
  record,
  until,
  withEditor,
} from './editor-kit.js';

const DPAD = { Up: 12, Down: 13, Left: 14, Right: 15 };
const [SOUTH, EAST] = [0, 1];

/** Steps towards a button, and tries another direction wherever it has been before. */
async function walkTo(target: Element, inside: ShadowRoot, step: (to: string) => Promise<unknown>) {
  const visits = new Map<Element, number>();
  for (let from = inside.activeElement; from !== target; from = inside.activeElement) {
    const [x, y] = centre(target).map((to, axis) => to - centre(from)[axis]);
    const across = x > 0 ? ['Right', 'Left'] : ['Left', 'Right'];
    const down = y > 0 ? ['Down', 'Up'] : ['Up', 'Down'];
    const [first, second] = Math.abs(x) > Math.abs(y) ? [across, down] : [down, across];
    const tries = visits.get(from) ?? 0;
    expect(tries, `a way to ${target.outerHTML}`).to.be.below(4);
    visits.set(from, tries + 1);
    await step([first[0], ...second, first[1]][tries]);
  }
}

function plugged() {
  const pad = fakeGamepads().plug();
  return async (button: number) => {
    await pad.button(button, true);
    await pad.button(button, false);
  };
}

/** Each gives a way to press the editor's buttons by name, with that device alone. */
const WAYS = {
  touch: ({ tap }) => tap,
  keyboard:
    ({ find, inside }) =>
    async (name: string) => {
      // The arrows would move a selected control.
      if (inside.activeElement.part.contains('selected')) await keyboard.press('Tab');
      await walkTo(find(name), inside, (to) => keyboard.press(`Arrow${to}`));
      await keyboard.press('Enter');
    },
  gamepad({ find, inside }) {
    const push = plugged();
    return async (name: string) => {
      await walkTo(find(name), inside, (to) => push(DPAD[to]));
      await push(SOUTH);
    };
  },
};

for (const [way, pressWith] of Object.entries(WAYS)) {
  describe(`the editor, by ${way} alone`, () => {
    it('changes a button and all controls, and closes', async () => {
      const kit = await withEditor();
      const press = pressWith(kit);
      const names = 'Opacity: less,Jump,Options,Move up,Tap to hold,General,Left-handed,Done';
      for (const name of names.split(',')) await press(name);
      expect([kit.editor.open, kit.changes()]).to.eql([
        false,
        {
          opacity: 0.9,
          leftHanded: true,
          controls: { jump: { landscape: { at: 'right 80px bottom 96px' } } },
          actions: { jump: { latch: true } },
        },
      ]);
    });

    it('adds a button', async () => {
      const kit = await withEditor();
      const press = pressWith(kit);
      for (const name of ['Add a button', 'R']) await press(name);
      expect([kit.changes(), kit.part('selected').ariaLabel]).to.eql([
        { addedKeys: ['KeyR'] },
        'R',
      ]);
    });
  });
}

describe('the editor and the game', () => {
  it('goes back and then closes, at Escape and at east', async () => {
    const { editor, click, find } = await withEditor();
    const push = plugged();
    click('Settings');
    await push(EAST);
    click('Settings');
    await keyboard.press('Shift', 'Escape');
    await until(() => find('Settings'));
    await push(EAST);
    await until(() => !editor.open);
  });

  it('shows a gamepad at rest to a game that reads it, until the closing button is up', async () => {
    const pad = fakeGamepads().plug();
    const listPads = navigator.getGamepads;
    const { editor } = await withEditor();
    const seen = () => {
      const [{ axes, buttons }] = navigator.getGamepads();
      return [axes[2], buttons[SOUTH].pressed];
    };
    await pad.axes(0, 0, 1, 0);
    expect(seen()).to.eql([0, false]);
    await pad.button(SOUTH, true);
    expect([editor.open, ...seen()]).to.eql([false, 1, false]);
    await pad.button(SOUTH, false);
    expect(navigator.getGamepads).to.equal(listPads);
  });

  it('releases a held key and mouse button for the canvas, once', async () => {
    const { editor, canvas } = await withEditor('', control('a'), 'show="never"');
    canvas.tabIndex = 0;
    await mouse.down([50, 300]);
    await keyboard.down('w');
    const game = record(canvas, 'keyup mouseup');
    const page = record(document, 'keyup');
    editor.open = true;
    await keyboard.up('w');
    expect([game.types, game.events[0].code, page.types]).to.eql([
      ['keyup', 'mouseup'],
      'KeyW',
      ['keyup'],
    ]);
  });

  it('releases the key that opens it only after the game has had its press', async () => {
    const { editor } = await withEditor('');
    listen(document.body, 'keydown', () => (editor.open = true));
    const game = record(document, 'keydown keyup');
    await keyboard.press('o');
    expect(game.types).to.eql(['keydown', 'keyup']);
  });

  it("gives the keyboard to the game, or back to the page's button that opened it", async () => {
    const { editor, canvas, click, part } = await withEditor('', control('a'), 'show="never"');
    canvas.tabIndex = 0;
    part('button').focus();
    expect(getComputedStyle(part('button')).opacity).not.to.equal('0');
    await keyboard.press('Enter', 'Enter');
    expect([editor.open, document.activeElement]).to.eql([false, canvas]);
    expect(getComputedStyle(part('button')).opacity).to.equal('0');
    const { own } = await mount('<button id="own">Controls</button>');
    own.focus();
    editor.open = true;
    click('Done');
    expect(document.activeElement).to.equal(own);
  });
});
