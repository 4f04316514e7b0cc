import { getCoordinator } from '../../../src/entries/index.js';
import '../../../src/entries/inspector.js';
import { devtools, expect, frames, keyboard, mount, needs } from '../../support/index.js';

/** What Chromium would tell a screen reader of each control, by its name. */
async function spoken() {
  await frames(2);
  const nodes = (await devtools('accessibilityTree')).filter(
    ({ ignored, role }) => !ignored && !/RootWebArea|Text|generic|none/.test(role.value),
  );
  return Object.fromEntries(
    nodes.map(({ name, role, value, properties }) => [
      name.value,
      {
        role: role.value,
        value: value?.value,
        ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
      },
    ]),
  );
}

needs('devtools').describe("Chromium's accessibility tree", () => {
  it('has the roles, names and states of sticks and pressables', async () => {
    const { s } =
      await mount(`<rg-interface-host><rg-joystick id="s" aria-label="Move"></rg-joystick>
      <rg-pressable toggle checked>Run</rg-pressable><rg-pressable disabled>Swim</rg-pressable></rg-interface-host>`);
    s.setValue(0.5, 0);
    const tree = await spoken();
    expect(tree.Move).to.include({ role: 'group', focusable: true });
    expect(tree['Left and right']).to.include({ role: 'slider', value: 0.5, valuemin: -1 });
    expect(tree['Up and down']).to.include({ role: 'slider', orientation: 'vertical' });
    expect(tree.Run).to.include({ role: 'button', pressed: 'true', focusable: true });
    expect(tree.Swim).to.include({ role: 'button', disabled: true });
  });

  it("has the overlay's fan, and the buttons of its sheet once the keyboard has opened it", async () => {
    const buttons = [...'abcdefghijklmnop'].map(
      (name) => `<rg-control name="${name}"></rg-control>`,
    );
    await mount(`<rg-touch-controls show="always">${buttons.join('')}</rg-touch-controls>`);
    expect(await spoken())
      .to.include.keys('a', 'More')
      .and.not.to.have.any.keys('p');
    getCoordinator().perform({ id: 'rg-fan', action: 'focus' });
    await keyboard.press('Enter');
    const tree = await spoken();
    expect(tree.More).to.include({ role: 'button', expanded: true });
    expect(tree.p).to.include({ role: 'button' });
  });

  it('has the controls of a panel only while it faces the camera, and nothing of the inspector', async () => {
    const { panel } = await mount(`<rg-world camera-position="0 0 5" style="height: 600px">
      <rg-world-panel id="panel"><rg-pressable>Open</rg-pressable></rg-world-panel></rg-world><rg-inspector></rg-inspector>`);
    expect(await spoken()).to.have.all.keys('Open');
    panel.rotation = '0 180 0';
    expect(await spoken()).to.eql({});
    expect(JSON.stringify(await devtools('accessibilityTree'))).not.to.include('who gets it');
  });

  it('agrees with the snapshot on roles and names', async () => {
    await mount(`<rg-pressable><img alt="Fire" src="data:,"> <b>now</b></rg-pressable>
      <button><p>Two</p><p>lines</p><span hidden>unseen</span></button><a href="#" title="Home"></a>
      <label>Name <input></label><label for="c">Sound</label><input id="c" type="checkbox">
      <input type="search" placeholder="Find"><select aria-label="Mode"></select><input type="reset" value="Undo">
      <i id="one" hidden>Master</i><i id="two">volume</i><input type="range" aria-labelledby="one two">`);
    const tree = await spoken();
    const roles = Object.fromEntries(
      Object.keys(tree).map((name) => [name.trim(), tree[name].role]),
    );
    const nodes = getCoordinator().snapshot();
    expect(nodes).to.have.length(9);
    expect(roles).to.include(Object.fromEntries(nodes.map(({ label, role }) => [label, role])));
  });
});
