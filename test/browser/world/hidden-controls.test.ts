import { expect, frames, keyboard, mount, mouse, pointers } from '../../support/index.js';
import { box, full, leftWall, MIDDLE, onPanel, panel } from '../../support/world.js';
import { sphere, targets, world } from '../../support/world.js';

const LEFT = box(10, 60, 100, 80);
const RANGE = `<input id="range" type="range" value="100" ${box(0, 80, 300, 40)}>`;

describe('a focused control in a panel', () => {
  for (const [kind, html, key, types] of [
    ['a button', `<button id="c" ${LEFT}>B</button>`, 'Enter', 'click'],
    ['a checkbox', `<input id="c" type="checkbox" ${LEFT}>`, ' ', 'input'],
    ['a range', `<input id="c" type="range" ${LEFT}>`, 'ArrowUp', 'input'],
    ['a text field', `<input id="c" ${LEFT}>`, 'a', 'input'],
    ['a pressable', `<rg-pressable id="c" ${LEFT}></rg-pressable>`, 'Enter', 'rg-press'],
  ]) {
    it(`takes no key while a collider hides it, and the game does: ${kind}`, async () => {
      const { w, a, c } = await mount(world(panel('a', '', html)));
      const used = targets(c, types);
      c.focus();
      await keyboard.press(key);
      expect(used.splice(0)).to.have.length(1);
      const game = targets(document, 'keydown keyup');
      w.addCollider('wall', leftWall());
      await keyboard.press(key);
      expect([used, game.length, a.matches(':state(occluded)')]).to.eql([[], 2, false]);
    });
  }

  it('takes no key once its whole panel is hidden or out of view', async () => {
    const { w, a, b } = await mount(world(panel('a', '', full('button', 'b'))));
    const clicks = targets(b, 'click');
    b.focus();
    const remove = w.addCollider('boulder', sphere([0, 0, 3], 1.5));
    await keyboard.press('Enter');
    remove();
    await frames();
    b.focus();
    a.rotation = '0 180 0';
    await keyboard.press('Enter');
    expect(clicks).to.eql([]);
  });

  it('takes keys while any of it shows, on top of colliders, and behind glass', async () => {
    const { w, a, b } = await mount(world(panel('a', '', full('button', 'b'))));
    const clicks = targets(b, 'click');
    b.focus();
    w.addCollider('pebble', sphere([0, 0, 2], 0.3));
    await keyboard.press('Enter');
    w.addPicker((_, { opaqueOnly }) => (opaqueOnly ? null : { key: 'glass', distance: 1 }));
    await keyboard.press('Enter');
    a.alwaysOnTop = true;
    await frames();
    w.addCollider('boulder', sphere([0, 0, 3], 1.5));
    b.focus();
    await keyboard.press('Enter');
    expect(clicks).to.have.length(3);
  });

  it('takes no key out of reach', async () => {
    const { w, b } = await mount(world(panel('a', '', full('button', 'b')), 'max-distance="6"'));
    const clicks = targets(b, 'click');
    b.focus();
    await keyboard.press('Enter');
    w.cameraPosition = '0 0 9';
    await keyboard.press('Enter');
    expect(clicks).to.have.length(1);
  });

  it('lets Tab move on while it is hidden', async () => {
    const { w, c, next } = await mount(
      world(panel('a', '', `<input id="c" ${LEFT}><input id="next" ${box(180, 60, 100, 80)}>`)),
    );
    c.focus();
    w.addCollider('wall', leftWall());
    await keyboard.press('Tab');
    expect(document.activeElement).to.equal(next);
  });
});

for (const pointer of pointers) {
  it(`a ${pointer.type} moves a panel's range only where no collider hides it`, async () => {
    const { w, range } = await mount(world(panel('a', '', RANGE)));
    w.addCollider('planet', sphere([0, 0, 2], 0.4));
    await pointer.tap(MIDDLE);
    await pointer.drag(MIDDLE, [370, 300]);
    await pointer.up();
    expect(range.value).to.equal('100');
    await pointer.tap(onPanel(20, 100));
    await frames(2);
    expect(range.valueAsNumber).to.be.below(20);
  });
}

it("a panel's max-distance of Infinity overrides the world's, until it is removed", async () => {
  const { a, b } = await mount(
    world(panel('a', 'max-distance="Infinity"', full('button', 'b')), 'max-distance="2"'),
  );
  const clicks = targets(b, 'click');
  await mouse.tap(MIDDLE);
  a.removeAttribute('max-distance');
  await mouse.tap(MIDDLE);
  expect([clicks, a.maxDistance]).to.eql([['click@b'], Infinity]);
});
