import { expect, frames, keyboard, listen, mount, mouse, until } from '../../support/index.js';
import { box, downs, full, HUD, MIDDLE, pan, panel } from '../../support/world.js';
import { sphere, targets, world } from '../../support/world.js';

const FIELD = panel('a', '', full('input', 'field'));

/** Logs keys as `+KeyW` and `-KeyW`. */
function keys(on: EventTarget = window) {
  const log: string[] = [];
  listen(on, 'keydown', ({ code }) => log.push(`+${code}`));
  listen(on, 'keyup', ({ code }) => log.push(`-${code}`));
  return log;
}

const repeat = (code: string) =>
  document.activeElement!.dispatchEvent(
    new KeyboardEvent('keydown', { code, repeat: true, bubbles: true, cancelable: true }),
  );

describe("a panel's text field", () => {
  for (const [kind, html] of [
    ['an input', FIELD],
    ['a text area', panel('a', '', full('textarea', 'field'))],
    ['editable content', panel('a', '', full('div', 'field', 'contenteditable'))],
  ]) {
    it(`owns the keyboard until Escape, as ${kind}`, async () => {
      const { field } = await mount(world(html));
      const [game, body] = [keys(document), keys(document.body)];
      await keyboard.down('w');
      await mouse.tap(MIDDLE);
      expect(game.splice(0)).to.eql(['+KeyW', '-KeyW']);
      expect(repeat('KeyW'), 'a walking key types').to.equal(false);
      await keyboard.up('w');
      body.length = 0;
      await keyboard.press('a');
      expect(body).to.eql(['+KeyA', '-KeyA']);
      await keyboard.down('d');
      await keyboard.press('Escape');
      repeat('KeyD');
      await keyboard.up('d');
      expect([field.value ?? field.textContent, field.matches(':focus'), game]).to.eql([
        'ad',
        false,
        [],
      ]);
      await keyboard.press('d');
      expect(game).to.eql(['+KeyD', '-KeyD']);
    });
  }

  it('takes nothing with share-keys, nor does a checkbox', async () => {
    const { w, field, check } = await mount(
      world(FIELD + panel('b', '', '<input id="check" type="checkbox">')),
    );
    const game = keys();
    check.focus();
    await keyboard.press('a');
    w.shareKeys = true;
    field.focus();
    await keyboard.down('b');
    w.shareKeys = false;
    expect(game).to.eql(['+KeyA', '-KeyA', '+KeyB', '-KeyB']);
  });

  for (const [how, leave] of [
    ['Escape', () => keyboard.press('Escape')],
    ['blur()', ({ field }) => field.blur()],
  ] as any) {
    it(`releases the keys of a focused canvas, and gives it focus back after ${how}`, async () => {
      const elements = await mount(world(FIELD));
      const { canvas, field } = elements;
      const game = keys(canvas);
      canvas.tabIndex = 0;
      canvas.focus();
      await keyboard.down('w');
      field.focus();
      expect(game).to.eql(['+KeyW', '-KeyW']);
      await leave(elements);
      await until(() => document.activeElement === canvas);
    });
  }

  it('gives the keyboard back when its panel goes out of view, or is removed', async () => {
    const { w, a, field } = await mount(world(FIELD));
    const game = keys();
    field.focus();
    pan(w, 40);
    await until(() => document.activeElement !== field);
    await keyboard.press('a');
    pan(w, 0);
    await frames();
    field.focus();
    a.remove();
    await keyboard.press('b');
    expect(game).to.eql(['+KeyA', '-KeyA', '+KeyB', '-KeyB']);
  });

  it('releases a key that went down before the world was there', async () => {
    const game = keys();
    await keyboard.down('w');
    const { field } = await mount(world(FIELD));
    field.focus();
    await keyboard.up('w');
    expect(game).to.eql(['+KeyW', '-KeyW']);
  });

  it('releases keys when focus moves to it within a component', async () => {
    const { host } = await mount(world(panel('a', '', '<div id="host"></div>')));
    host.attachShadow({ mode: 'open' }).innerHTML = '<button>B</button><input>';
    const [button, field] = host.shadowRoot.children;
    const game = keys();
    button.focus();
    await keyboard.down('w');
    field.focus();
    await keyboard.up('w');
    expect(game).to.eql(['+KeyW', '-KeyW']);
  });
});

describe('an exclusive world', () => {
  it('owns the keyboard throughout, Escape included', async () => {
    const { w, field } = await mount(world(FIELD));
    const [game, body] = [keys(), keys(document.body)];
    await keyboard.down('w');
    w.exclusive = true;
    expect(game.splice(0)).to.eql(['+KeyW', '-KeyW']);
    field.focus();
    await keyboard.press('Escape', 'Escape', 'a');
    expect([game, w.exclusive, field.value, body.includes('+Escape')]).to.eql([[], true, '', true]);
    w.exclusive = false;
    repeat('KeyW');
    await keyboard.up('w');
    await keyboard.press('w');
    expect(game).to.eql(['+KeyW', '-KeyW']);
  });

  it('keeps the pointer from the canvas, colliders and the stick, but not from UI', async () => {
    const { w, canvas, stick } = await mount(
      `${world(panel('a', '', full('button', 'b')))}${HUD}<button id="leave" ${box(0, 0, 60, 60)}></button>`,
    );
    w.addCollider('ball', sphere([3, 0, 0], 1));
    const ball = targets(w.object('ball'), 'rg-press rg-pointerenter');
    await mouse.drag([100, 500], [100, 400]);
    w.exclusive = true;
    expect(stick.active).to.equal(false);
    await mouse.up();
    const [log, game] = [downs(), targets(canvas, 'pointerdown pointermove mousemove wheel click')];
    for (const at of [[100, 500], [700, 300], [30, 30], MIDDLE]) {
      await mouse.tap(at as any);
      await mouse.wheel(0, 50);
    }
    expect([log, game, ball]).to.eql([
      ['world-ui:w', 'world-ui:w', 'screen:leave', 'world-ui:b'],
      [],
      [],
    ]);
  });
});
