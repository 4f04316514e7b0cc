import {
  centre,
  control,
  expect,
  getCoordinator,
  keyboard,
  overlay,
  record,
  thumb,
} from './kit.js';

const SKILL = control('skill', 'kind="aim" keys="q"');

function aimOf(c) {
  const { x, y, releases, clicks } = c.poll().skill;
  return [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0, releases, clicks];
}

describe('an aim control', () => {
  it('shows a knob at its aim, and keeps the aim for the poll that counts its release', async () => {
    const { c, skill } = await overlay(SKILL);
    const knob = skill.shadowRoot.querySelector('[part=knob]');
    const log = record(skill, 'rg-press rg-change rg-release');
    expect([knob.checkVisibility(), skill.role]).to.eql([false, 'button']);
    await thumb.drag(skill, centre(skill, -200, 0));
    expect(centre(knob)[0]).to.be.closeTo(centre(skill)[0] - 96, 1);
    await thumb.up();
    expect([aimOf(c), aimOf(c), knob.checkVisibility()]).to.eql([
      [-1, 0, 1, 1],
      [0, 0, 0, 0],
      false,
    ]);
    expect(log.types.join(' ')).to.match(/^rg-press (rg-change )+rg-release rg-change$/);
  });

  it('does not click if the finger comes back, or control is lost', async () => {
    const { c, skill } = await overlay(SKILL);
    await thumb.drag(skill, centre(skill, 0, -100));
    await thumb.move(centre(skill));
    await thumb.up();
    expect(aimOf(c)).to.eql([0, 0, 1, 0]);
    await thumb.drag(skill, centre(skill, 0, -100));
    getCoordinator().cancelAll();
    expect(aimOf(c)).to.eql([0, 0, 1, 0]);
  });

  it("is pressed by a key with no aim, which does not hide a finger's", async () => {
    const { c, skill } = await overlay(SKILL);
    await keyboard.press('q');
    expect(aimOf(c)).to.eql([0, 0, 1, 1]);
    await keyboard.down('q');
    await thumb.drag(skill, centre(skill, 0, -48));
    expect(aimOf(c)).to.eql([0, 0.5, 0, 0]);
  });
});

describe('declare', () => {
  it('adds a control for each entry and gives the actions, or throws and adds none', async () => {
    const { c } = await overlay('');
    const input = c.declare({ move: { kind: 'stick', keys: ['wasd'] }, jump: { size: 'large' } });
    await keyboard.down('d');
    expect([input === c.actions, input.poll().move.x]).to.eql([true, 1]);
    for (const [b, message] of [
      [{ gamepad: 'suoth' }, /declare: b: gamepad must be/],
      [{ kind: 'aim', toggle: true }, /declare: b: toggle is not a setting of an aim/],
      [{ name: 'other' }, /declare: b: name is/],
      ['Space', /declare: b: expected an object/],
    ]) {
      expect(() => c.declare({ a: {}, b })).to.throw(TypeError, message);
    }
    expect(c.children).to.have.length(2);
  });
});
