import {
  afterTest,
  AT_REST,
  buttons,
  centre,
  control,
  devtools,
  edgesIn,
  expect,
  fanOf,
  finger,
  frames,
  getCoordinator,
  keyboard,
  LOOK,
  MOVE,
  needs,
  overlay,
  record,
  screenshot,
  thumb,
  until,
} from './kit.js';

const labelOf = (button) => button.shadowRoot.querySelector('[part=label]');

describe('an overlay button', () => {
  it('is drawn where the layout says, and wins over zones and UI beneath', async () => {
    const html = '<button style="position: absolute; inset: 0; width: 100%">Go</button>';
    const { c, jump, root } = await overlay(
      LOOK + control('jump', 'size="large"'),
      undefined,
      html,
    );
    expect(c.layout().buttons).to.eql([
      {
        id: 'jump',
        label: 'jump',
        action: 'jump',
        priority: 50,
        size: 'large',
        appliedSize: 'large',
        group: '',
        cx: 704,
        cy: 504,
        radius: 72,
      },
    ]);
    expect([...centre(jump), jump.offsetWidth]).to.eql([704, 504, 144]);
    const log = record(
      root,
      'rg-press rg-release rg-click rg-pointerdown pointerdown touchstart click',
    );
    await thumb.down(jump);
    expect(getCoordinator().contacts[0]).to.include({ lane: 'screen', owner: jump });
    expect(jump.matches(':state(pressed)')).to.equal(true);
    await thumb.up();
    expect(log.take()).to.eql(['rg-press', 'rg-release']);
    await thumb.tap([640, 440]);
    expect(log.types, 'a corner of its box').to.include('click').and.not.include('rg-press');
    for (const element of [c, jump]) expect(element.matches('[style],[class]')).to.equal(false);
  });

  it('counts every tap between two polls', async () => {
    const { c, jump } = await overlay(control('jump'));
    for (let i = 0; i < 3; i++) await thumb.tap(jump);
    expect([edgesIn(c.poll()).jump, edgesIn(c.poll()).jump]).to.eql([
      { held: false, presses: 3, releases: 3, value: 0 },
      AT_REST,
    ]);
  });

  it('acts as one with the others of its action', async () => {
    const { c, a } = await overlay(
      control('a', 'action="fire"') + control('b', 'action="fire" keys="f"'),
    );
    await thumb.down(a);
    await keyboard.down('f');
    await thumb.up();
    expect(edgesIn(c.poll())).to.eql({ fire: { held: true, presses: 1, releases: 0, value: 1 } });
    await keyboard.up('f');
    expect(edgesIn(c.poll())).to.eql({ fire: { held: false, presses: 0, releases: 1, value: 0 } });
  });

  it('aims with the finger that holds it', async () => {
    const { c, fire, look } = await overlay(LOOK + control('fire', 'drag="look"'));
    const log = record(look, 'rg-change');
    await thumb.drag(fire, centre(fire, -150, -90));
    expect(log.events[0]).to.include({ control: look, name: 'look', deltaX: -150, deltaY: -90 });
    expect([fire.pressed, c.poll().look]).to.eql([true, { deltaX: -150, deltaY: -90 }]);
  });

  it('hands a sliding finger on, releasing each key before the next', async () => {
    const { left, up, right, root } = await overlay(
      ['left', 'up', 'right'].map((name) => control(name, `slide emit="${name}"`)).join(''),
    );
    const log = record(root, 'rg-press rg-release');
    const { events } = record(document, 'keydown keyup');
    const keys = () => events.filter(({ repeat }) => !repeat);
    await thumb.drag(left, up, right);
    await until(() => keys().length === 5);
    expect(log.events.map(({ type, name }) => `${type} ${name}`).join()).to.equal(
      'rg-press left,rg-release left,rg-press up,rg-release up,rg-press right',
    );
    expect(
      keys()
        .map(({ type, keyCode }) => `${type} ${keyCode}`)
        .join(),
    ).to.equal('keydown 37,keyup 37,keydown 38,keyup 38,keydown 39');
  });

  it('toggles, and vibrates for a finger but not for a key', async () => {
    const { lamp } = await overlay(control('lamp', 'toggle haptic="15" keys="l"'));
    const [pulses, flips] = [[] as unknown[], [] as unknown[]];
    navigator.vibrate = (ms) => !!pulses.push(ms);
    afterTest(() => delete (navigator as any).vibrate);
    lamp.addEventListener('rg-click', () => flips.push(lamp.getAttribute('aria-pressed')));
    await thumb.down(lamp);
    await keyboard.down('l');
    await thumb.up();
    await keyboard.up('l');
    expect([flips, pulses]).to.eql([['true', 'false'], [15]]);
  });

  it('is a named button for keys and screen readers, and takes no focus from a pointer', async () => {
    const { c, jump, map, move } = await overlay(
      MOVE + control('jump', 'label="Jump" keys="Space"') + control('map'),
    );
    const names = [...c.querySelectorAll('[role=button]')].map(({ ariaLabel }) => ariaLabel);
    expect([names, move.tabIndex]).to.eql([['Jump', 'map'], -1]);
    await thumb.tap(jump);
    expect(document.activeElement === document.body).to.equal(true);
    map.focus();
    await keyboard.press(' ', 'Enter');
    map.click();
    const state = c.poll();
    expect([state.map.presses, state.map.releases, state.jump.presses]).to.eql([3, 3, 1]);
  });

  it('fits any label in its circle, as text', async () => {
    const labels = ['Go', 'WWWWWWWWWWWWWWWW', 'Reload the left weapon right now', '<b>x</b>'];
    const { c } = await overlay(
      labels.map((label, i) => control(`b${i}`, `size="small" label="${label}"`)).join(''),
    );
    await frames(2);
    for (const [i, button] of [...c.children].entries()) {
      const { width, height } = labelOf(button).getBoundingClientRect();
      expect(labelOf(button).textContent).to.equal(labels[i]);
      expect(Math.hypot(width, height), labels[i]).to.be.within(15, 80);
    }
  });

  it('draws its content in place of the label, but not white space', async () => {
    const { jump } = await overlay(
      '<rg-control id="jump" name="jump" label="Jump">\n</rg-control>',
    );
    expect(labelOf(jump).textContent).to.equal('Jump');
    jump.innerHTML = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00" /></svg>';
    await frames(2);
    expect([labelOf(jump).textContent, jump.ariaLabel]).to.eql(['', 'Jump']);
    expect((await screenshot())(centre(jump))).to.eql([255, 0, 0]);
  });

  needs('devtools').it('keeps a rim, and shows a press, in forced colours', async () => {
    await devtools('media', { 'forced-colors': 'active', 'prefers-reduced-motion': 'reduce' });
    const { jump } = await overlay(control('jump'));
    const before = await screenshot();
    await thumb.down(jump);
    const [rim, inside] = [centre(jump, 0, -55), centre(jump, 0, -40)];
    expect(before(rim)).not.to.eql(before(inside));
    expect((await screenshot())(inside)).not.to.eql(before(inside));
    expect([jump.offsetWidth, jump.getAnimations({ subtree: true })]).to.eql([112, []]);
  });
});

describe('the fan', () => {
  const at = ({ cx, cy }): [number, number] => [cx, cy];

  it('opens and closes a sheet whose buttons work only while it is open, and close it', async () => {
    const { c, root, b11 } = await overlay(buttons(12), 'show="always" fan-label="Mehr"');
    const log = record(root, 'rg-press rg-release rg-click');
    const { fan } = c.layout();
    const state = () => [c.layout().fan.open, fanOf(c).ariaExpanded, b11.role];
    await thumb.tap(at(fan.buttons.at(-1)));
    expect([...state(), fanOf(c).ariaLabel]).to.eql([false, 'false', null, 'Mehr']);
    await thumb.tap(at(fan));
    await thumb.tap(at(fan));
    expect(state()).to.eql([false, 'false', null]);
    await thumb.tap(at(fan));
    await thumb.down(at(fan.buttons.at(-1)));
    expect(state()).to.eql([true, 'true', 'button']);
    await thumb.up();
    expect(state()).to.eql([false, 'false', null]);
    expect(log.events.map(({ type, name }) => `${type} ${name}`)).to.eql([
      'rg-press b11',
      'rg-release b11',
    ]);
  });

  it('works by keyboard', async () => {
    const { c, b05 } = await overlay(buttons(7));
    fanOf(c).focus();
    await keyboard.press('Enter');
    b05.focus();
    await keyboard.press('Enter');
    expect(c.poll().b05.presses).to.equal(1);
  });

  needs('touch').it(
    'closes at a Down in a zone only while none of its buttons is held',
    async () => {
      const { c, b11 } = await overlay(MOVE + buttons(12));
      fanOf(c).click();
      await finger(1).down(b11);
      await finger(2).tap([60, 450]);
      expect([c.layout().fan.open, b11.pressed]).to.eql([true, true]);
      await finger(1).up();
      fanOf(c).click();
      await finger(2).down([60, 450]);
      expect(c.layout().fan.open).to.equal(false);
    },
  );

  it('closes on a change of layout but not of a label, and cancels what the sheet held', async () => {
    const { c, b00, b11 } = await overlay(buttons(12));
    fanOf(c).click();
    await thumb.down(b11);
    b00.label = '3 left';
    expect([c.layout().fan.open, b11.pressed]).to.eql([true, true]);
    b00.priority = 60;
    expect([c.layout().fan.open, b11.pressed]).to.eql([false, false]);
  });

  needs('touch').it('opens beside a held button', async () => {
    const { c, b00, b07 } = await overlay(buttons(8));
    await finger(1).down(b00);
    await finger(2).tap(fanOf(c));
    await finger(2).down(b07);
    expect([b00.pressed, b07.pressed]).to.eql([true, true]);
  });
});
