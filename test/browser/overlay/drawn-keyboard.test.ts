import {
  captureWarnings,
  control,
  expect,
  finger,
  getCoordinator,
  input,
  keyboard,
  listen,
  MOVE,
  needs,
  overlay,
  record,
  thumb,
  until,
} from './kit.js';

const CONTROLS =
  MOVE +
  control('jump', 'emit="Space"') +
  control('type', 'label="Type" emit=" Keyboard" at="menu" keys="KeyT"');

/** An overlay whose keyboard has been opened. `heard` lists the game's keys, such as `+a` and `-a`. */
async function opened(beneath = '') {
  const elements: any = await overlay(CONTROLS, 'show="always"', beneath);
  const heard: string[] = [];
  listen(document, 'keydown', (event: any) => event.repeat || heard.push(`+${event.key}`));
  listen(document, 'keyup', (event: any) => heard.push(`-${event.key}`));
  const key = (name: string) =>
    [...elements.c.shadowRoot.querySelectorAll('[part~=key]')].find((k) => k.ariaLabel === name);
  const hears = async (expected: string) => {
    await until(() => heard.length >= expected.split(' ').length);
    expect(heard.splice(0).join(' ')).to.equal(expected);
  };
  await thumb.tap(elements.type);
  return { ...elements, key, hears };
}

describe('the drawn keyboard', () => {
  it("takes the controls' place, until the key with its button's name closes it", async () => {
    const { c, jump, key, canvas } = await opened();
    expect(jump.matches(':state(drawn)')).to.equal(false);
    const game = record(canvas, 'pointerdown');
    await thumb.drag([100, 300], [150, 300]);
    expect([c.poll().move.x, game.types]).to.eql([0, ['pointerdown']]);
    await thumb.up();
    await thumb.tap(key('Type'));
    expect([jump.matches(':state(drawn)'), key('Q')]).to.eql([true, undefined]);
  });

  it('holds a tapped modifier for one key, or until it is tapped again', async () => {
    const { key, hears } = await opened();
    for (const name of ['Shift', 'A', 'B']) key(name).click();
    await hears('+Shift +A -A -Shift +b -b');
    await thumb.tap(key('Ctrl'));
    await thumb.tap(key('Ctrl'));
    await hears('+Control -Control');
  });

  needs('touch').it('holds a key for each finger, and a held Shift for all', async () => {
    const { key, hears } = await opened();
    await finger(1).down(key('Shift'));
    await finger(2).tap(key('1'));
    await hears('+Shift +! -!');
    await finger(2).down(key('D'));
    await finger(1).up();
    await finger(2).up();
    await hears('+D -Shift -d');
  });

  const LOSSES = {
    'a blur': () => input('blurAndRefocus'),
    'a pause': () => (getCoordinator().paused = true),
    'another context': ({ c }) => (c.context = 'map'),
    'the removal of its button': ({ type }) => type.remove(),
    'the removal of the overlay': ({ c }) => c.remove(),
    'closing it': ({ key }) => key('Type').click(),
  };
  for (const [loss, cause] of Object.entries(LOSSES)) {
    it(`lets go of a tapped modifier at ${loss}`, async () => {
      const elements = await opened();
      elements.key('Alt').click();
      await cause(elements);
      await elements.hears('+Alt -Alt');
    });
  }

  it('works under a clear layer', async () => {
    const { key, hears } = await opened(
      '<p style="position:fixed;inset:0;margin:0;z-index:9"></p>',
    );
    await thumb.tap(key('Q'));
    await hears('+q -q');
  });

  it("closes and opens by its button's key, and cancels a held control", async () => {
    const { jump, key } = await opened();
    await keyboard.press('t');
    await thumb.down(jump);
    expect(jump.pressed).to.equal(true);
    await keyboard.press('t');
    expect([jump.pressed, !!key('Q')]).to.eql([false, true]);
  });

  it('is for a button, with nothing else to emit', async () => {
    const warnings = captureWarnings();
    await overlay(
      control('a', 'emit="keyboard KeyA"') + control('b', 'kind="aim" emit="keyboard"'),
    );
    expect(warnings.length).to.equal(2);
  });
});
