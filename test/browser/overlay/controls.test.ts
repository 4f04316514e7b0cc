import {
  afterTest,
  AT_REST,
  captureWarnings,
  control,
  edgesIn,
  expect,
  frames,
  getCoordinator,
  keyboard,
  listen,
  LOOK,
  MOVE,
  overlay,
  record,
  thumb,
  ZOOM,
} from './kit.js';

const shown = (c) => c.layout().buttons.map(({ id }) => id);

describe('which controls are live', () => {
  it('follows the context, and a control that stays live keeps its finger', async () => {
    const { c, horn } = await overlay(
      control('horn', 'context="default, car"') +
        control('jump', 'keys="j"') +
        control('brake', 'context="car" keys="j"'),
    );
    await thumb.down(horn);
    await keyboard.down('j');
    c.poll();
    const log = record(c, 'rg-press rg-release');
    c.context = 'car';
    expect(log.events.map(({ name, reason }) => `${name} ${reason}`)).to.eql(['jump reconfigured']);
    expect(shown(c)).to.eql(['horn', 'brake']);
    expect(edgesIn(c.poll())).to.eql({
      horn: { ...AT_REST, held: true, value: 1 },
      jump: { ...AT_REST, releases: 1 },
      brake: AT_REST,
    });
  });

  it('reads the others as at rest', async () => {
    const { c } = await overlay(MOVE + LOOK + ZOOM + control('jump'));
    await thumb.drag([500, 100], [550, 100]);
    c.context = 'menu';
    expect(edgesIn(c.poll())).to.eql({
      move: { x: 0, y: 0 },
      look: { deltaX: 0, deltaY: 0 },
      zoom: { scale: 1 },
      jump: AT_REST,
    });
    expect([c.claimed(), c.layout().stick]).to.eql([[], null]);
  });

  it('counts the first live control of a name', async () => {
    const { c } = await overlay(
      control('use', 'label="First"') + control('use', 'label="Second" keys="e"'),
    );
    const labels = () => c.layout().buttons.map(({ label }) => label);
    await keyboard.press('e');
    expect([labels(), edgesIn(c.poll()).use]).to.eql([['First'], AT_REST]);
    c.firstElementChild.hidden = true;
    await keyboard.press('e');
    expect([labels(), c.poll().use.presses]).to.eql([['Second'], 1]);
  });

  it('with subscribed-only, needs a subscriber or a key to emit', async () => {
    const { c, cast } = await overlay(
      control('cast') + control('jump', 'emit="space"'),
      'show="always" subscribed-only',
    );
    expect(shown(c)).to.eql(['jump']);
    const listener = () => {};
    const [first, second] = [c.subscribe('cast', listener), c.subscribe('cast', listener)];
    await frames();
    await thumb.down(cast);
    first();
    first();
    expect([shown(c), cast.pressed]).to.eql([['cast', 'jump'], true]);
    second();
    expect([shown(c), cast.pressed]).to.eql([['jump'], false]);
  });

  it('gives subscribers the same events, whatever other listeners do', async () => {
    const { c, jump } = await overlay(control('jump'));
    const { error } = console;
    console.error = () => {};
    afterTest(() => (console.error = error));
    const log = record(jump, 'rg-press rg-release');
    const heard: Event[] = [];
    listen(jump, 'rg-press', (event) => event.stopImmediatePropagation());
    c.subscribe('jump', () => {
      throw new Error('A fault in the game');
    });
    c.subscribe('jump', (event) => heard.push(event));
    await thumb.down(jump);
    jump.remove();
    expect(heard.map((event) => log.events.indexOf(event))).to.eql([0, 1]);
  });

  it('lets a press switch the context', async () => {
    const { c, enter } = await overlay(
      control('enter', 'emit="e"') + control('exit', 'context="car"'),
    );
    const log = record(document, 'rg-press rg-release keydown keyup');
    c.subscribe('enter', () => (c.context = 'car'));
    await thumb.tap(enter);
    expect(log.types).to.eql(['keydown', 'rg-press', 'keyup', 'rg-release']);
    expect(edgesIn(c.poll()).exit).to.eql(AT_REST);
  });

  it('rests while paused', async () => {
    const { c, jump } = await overlay(MOVE + LOOK + control('jump', 'emit="Space"'));
    const log = record(document, 'rg-press rg-change keyup');
    getCoordinator().paused = true;
    await thumb.tap(jump);
    jump.click();
    await thumb.drag([500, 100], [550, 100]);
    await keyboard.down('w');
    expect([log.types, c.claimed(), c.poll().move]).to.eql([[], [], { x: 0, y: 0 }]);
  });

  it('takes a control in and out at run time, before the next paint', async () => {
    const { c } = await overlay('');
    const cast = c.add({
      name: 'cast',
      label: 'Cast',
      size: 'Large',
      keys: ['f', 'G'],
      context: ['default', 'car'],
    });
    await Promise.resolve();
    expect([cast.parentNode === c, cast.role, cast.offsetWidth]).to.eql([true, 'button', 144]);
    await keyboard.press('g');
    expect(c.poll().cast.presses).to.equal(1);
    cast.remove();
    expect([shown(c), c.poll()]).to.eql([[], {}]);
  });

  it('cancels a held control that changes its kind, name, action or keys', async () => {
    for (const change of [{ kind: 'drag' }, { name: 'b' }, { action: 'b' }, { keys: 'k' }]) {
      const { a, root } = await overlay(control('a', 'keys="wasd"'));
      await keyboard.down('w');
      const log = record(a, 'rg-release');
      Object.assign(a, change);
      expect(log.events.map(({ name, reason }) => `${name} ${reason}`)).to.eql(['a reconfigured']);
      await keyboard.up('w');
      root.remove();
    }
  });

  it('gives a layout that is a copy', async () => {
    const { c } = await overlay(control('jump'));
    c.layout().buttons.pop();
    c.layout().safe.width = 0;
    expect([shown(c), c.layout().safe.width]).to.eql([['jump'], 800]);
  });
});

describe('bad input to the overlay', () => {
  for (const [attributes, message] of [
    ['name="a" kind="lever"', /kind must be one of button, stick, drag, pinch, aim, not "lever"/],
    ['name="a" size="huge"', /size must be small, medium, large, or a diameter .*, not "huge"/],
    ['name="a" size="-4px"', /size must be .*, not "-4px"/],
    ['name="a" at="10em 4em"', /at must be a position such as .*, not "10em 4em"/],
    ['name="a" kind="stick" at="south"', /at of a stick must be a position .*none, not "south"/],
    ['name="a" kind="drag" at="50% 50%"', /at of a drag must be none/],
    ['name="a" keys="Spacebar"', /keys must be KeyboardEvent.codes .* not "Spacebar"/],
    ['name="a" gamepad="triangle"', /gamepad must be a list of south, .* not "triangle"/],
    ['name="a" gamepad="left-stick"', /gamepad of a button must be a list of south/],
    ['name="a" mouse="move"', /mouse of a button must be a list of left, middle, right/],
    ['name="a" emit="wasd"', /emit of a button must be one KeyboardEvent.code/],
    ['name="a" keys="Space" kind="stick"', /keys of a stick must be wasd, arrows or four/],
    ['name="a" kind="drag" speed="-600"', /speed must be .* above 0, not "-600"/],
    ['name="a" action="jump, fire"', /action must be one name/],
    ['label="Nameless"', /name is missing/],
  ] as const) {
    it(`warns once of ${attributes}, and the other controls work`, async () => {
      const warnings = captureWarnings();
      const { c, jump } = await overlay(
        `<rg-control ${attributes}></rg-control>${control('jump')}`,
      );
      c.firstElementChild.label = 'A';
      await thumb.tap(jump);
      expect(warnings).to.have.length(1);
      expect(warnings[0])
        .to.match(/^<rg-control>/)
        .and.match(message);
      expect(c.poll().jump.presses).to.equal(1);
    });
  }

  it('changes nothing, and leaves a held control held', async () => {
    const warnings = captureWarnings();
    const { c, move } = await overlay(MOVE);
    await keyboard.down('d');
    Object.assign(move, { keys: 'Space', kind: 'lever' });
    c.show = 'sometimes';
    await frames();
    expect([warnings.length, move.keys, c.show, move.valueX]).to.eql([3, 'wasd', 'always', 1]);
  });

  it('throws from a method, and adds nothing', async () => {
    const { c } = await overlay('');
    expect(() => c.add()).to.throw(TypeError, /name is missing/);
    expect(() => c.add({ name: 'a', size: 'huge' })).to.throw(TypeError, /size must be/);
    expect(() => c.add({ name: 'a', emit: 'wasd' })).to.throw(TypeError, /emit of a button/);
    expect(() => c.add({ name: 'a', innerHTML: '<b>' })).to.throw(
      TypeError,
      /innerHTML is not one of/,
    );
    expect(() => c.subscribe('a')).to.throw(TypeError, /a function/);
    expect(c.children).to.have.length(0);
    expect(c.add({ emit: 'wasd', kind: 'stick', name: '__proto__' }).emit).to.equal('wasd');
    expect(Object.keys(c.poll())).to.eql(['__proto__']);
  });
});
