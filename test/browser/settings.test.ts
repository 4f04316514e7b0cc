import '../../src/entries/index.js';
import {
  captureWarnings,
  centre,
  expect,
  frames,
  mount,
  mouse,
  record,
  screenshot,
} from '../support/index.js';
import { expectValue, game, padAt650x450, stickAt200x400 } from '../support/markup.js';

describe('attributes and properties', () => {
  it('have their defaults', async () => {
    const { stick, pad } = await mount(
      '<rg-joystick id="stick"></rg-joystick><rg-pressable id="pad"></rg-pressable>',
    );
    expect(stick).to.deep.include({
      valueX: 0,
      valueY: 0,
      active: false,
      direction: '',
      mode: 'fixed',
      visibility: 'always',
      deadZone: 0.12,
      knobRatio: 0.42,
      devices: ['touch', 'pen', 'mouse', 'keyboard'],
      disabled: false,
      enabled: true,
      interactable: true,
      axis: 'both',
      shape: 'circle',
      directions: 0,
      holdDelay: 0,
      latch: 'none',
      emit: '',
      haptic: 0,
      offsetWidth: 112,
      offsetHeight: 112,
    });
    expect(pad).to.include({
      pressed: false,
      hovered: false,
      toggle: false,
      checked: false,
      slide: false,
    });
  });

  const TYPED = [
    ['mode', 'mode', ' Following ', 'following'],
    ['visibility', 'visibility', 'WHEN-TOUCHED', 'whenTouched'],
    ['visibility', 'visibility', 'whentouched', 'whenTouched'],
    ['dead-zone', 'deadZone', ' .25 ', 0.25],
    ['dead-zone', 'deadZone', '0,125', 0.125],
    ['dead-zone', 'deadZone', '1', 0.99],
    ['dead-zone', 'deadZone', '15 %', 0.15],
    ['knob-ratio', 'knobRatio', '0,5', 0.5],
    ['devices', 'devices', 'Touch, pen', ['touch', 'pen']],
    ['devices', 'devices', ' mouse  keyboard', ['mouse', 'keyboard']],
    ['axis', 'axis', 'Y', 'y'],
    ['shape', 'shape', 'Square', 'square'],
    ['directions', 'directions', ' 8', 8],
    ['hold-delay', 'holdDelay', '300', 300],
    ['hold-delay', 'holdDelay', '300 ms', 300],
    ['haptic', 'haptic', '20ms', 20],
    ['latch', 'latch', 'BOTH', 'both'],
    ['emit', 'emit', 'KeyI,KeyJ, KeyK KeyL', 'KeyI KeyJ KeyK KeyL'],
    ['binding-key', 'bindingKey', 'Move Left', 'Move Left'],
  ] as const;

  it('take values as people type them, and go back to the default when emptied', async () => {
    const { stick } = await mount('<rg-joystick id="stick"></rg-joystick>');
    const warnings = captureWarnings();
    for (const [attribute, property, typed, meant] of TYPED) {
      const initial = stick[property];
      stick.setAttribute(attribute, typed);
      expect(stick[property], `${attribute}="${typed}"`).to.eql(meant);
      stick.removeAttribute(attribute);
      expect(stick[property]).to.eql(initial);
      for (const empty of [null, undefined, '']) {
        stick[property] = typed;
        expect(stick[property]).to.eql(meant);
        stick[property] = empty;
        expect(stick[property], `${property} = ${empty}`).to.eql(initial);
      }
    }
    expect(warnings).to.eql([]);
  });

  it('take a flag in the forms that frameworks assign', async () => {
    const { stick } = await mount(stickAt200x400());
    const after = (property: string, value: unknown) => ((stick[property] = value), stick.disabled);
    expect(
      ['', null, 'disabled', undefined, 'true', 'false', true, false].map((v) =>
        after('disabled', v),
      ),
    ).to.eql([true, false, true, false, true, false, true, false]);
    expect([after('enabled', false), after('enabled', null), after('interactable', false)]).to.eql([
      true,
      false,
      true,
    ]);
    stick.removeAttribute('disabled');
    expect([stick.enabled, stick.interactable]).to.eql([true, true]);
  });

  it('take the attributes that frameworks write on a server', async () => {
    const { stick, pad } = await mount(
      game(
        '<rg-joystick id="stick" deadZone="0.3"></rg-joystick><rg-pressable id="pad" toggle="true" slide="false"></rg-pressable>',
        'disabled="false"',
      ),
    );
    pad.click();
    expect([stick.deadZone, pad.slide, pad.checked]).to.eql([0.3, false, true]);
  });

  it('refuse a bad value with one warning, and leave a held stick alone', async () => {
    const { stick, pad } = await mount(stickAt200x400() + padAt650x450());
    await mouse.drag(stick, [250, 400]);
    const warnings = captureWarnings();
    const log = record(stick, 'rg-change rg-cancel');
    const own = {
      stick:
        'mode visibility deadZone knobRatio devices axis shape directions holdDelay latch emit haptic emitTarget disabled enabled interactable',
      pad: 'emit toggle checked slide haptic disabled',
    };
    for (const element of [stick, pad]) {
      for (const property of own[element.id].split(' ')) {
        for (const bad of ['no?pe', NaN, Infinity, {}, Object.create(null), Symbol(), () => {}]) {
          if (property === 'emitTarget' && typeof bad === 'number') continue;
          const before = element[property];
          element[property] = bad;
          expect(element[property]).to.eql(before);
          expect(warnings, property).to.have.length(1);
          expect(warnings.pop()).to.match(
            RegExp(`^<${element.localName} id="${element.id}">: ${property}\\b.* must be .`),
          );
        }
      }
    }
    expect(log.types).to.eql([]);
    expectValue(stick, 0.5, 0);
  });

  it('refuse a number that cannot have been meant', async () => {
    const { stick } = await mount('<rg-joystick id="stick"></rg-joystick>');
    const warnings = captureWarnings();
    for (const [property, value] of [
      ['deadZone', '-3'],
      ['deadZone', '-10%'],
      ['deadZone', '15'],
      ['holdDelay', '0.3'],
      ['repeat', 0.05],
    ]) {
      const before = stick[property];
      stick[property] = value;
      expect([stick[property], warnings.splice(0).length], `${value}`).to.eql([before, 1]);
    }
  });

  it('warn once for each bad attribute in markup, also when the element moves', async () => {
    const warnings = captureWarnings();
    const { root, host } = await mount(
      game('<rg-joystick mode="floaty" hold-delay="-1"></rg-joystick>'),
    );
    const outer = host.appendChild(document.createElement('div'));
    outer.innerHTML = '<p data-hit-test="solid"></p>';
    await frames();
    root.append(host);
    await frames();
    expect(warnings).to.eql([
      '<rg-joystick>: mode must be one of fixed, dynamic, following, not "floaty".',
      '<rg-joystick>: holdDelay (hold-delay) must be a number of milliseconds: 0, or 1 or more, not "-1".',
      '<p>: data-hit-test must be defer, opaque, translucent or hover, not "solid".',
    ]);
  });

  it('keep labels and ids as text', async () => {
    const { stick } = await mount(stickAt200x400());
    const text = '<img src="x">"]';
    Object.assign(stick, { xLabel: text, name: text, automationId: text });
    const log = record(stick, 'rg-start');
    await mouse.tap(stick);
    expect(log.events[0]).to.include({ name: text, currentTargetId: text });
    expect(stick.shadowRoot.querySelector('img')).to.equal(null);
  });

  it('are not written to while controls are used', async () => {
    const { root, pad } = await mount(game(stickAt200x400('mode="following"') + padAt650x450()));
    const changes: unknown[] = [];
    const observer = new MutationObserver((records) =>
      changes.push(...records.map((r) => r.attributeName)),
    );
    observer.observe(root, { attributes: true, childList: true, subtree: true });
    await mouse.drag([400, 200], [600, 100]);
    await mouse.up();
    await mouse.tap(pad);
    observer.disconnect();
    expect(changes).to.eql([]);
  });
});

describe('theming', () => {
  it('reaches the parts, the states and the custom properties', async () => {
    const { stick, pad } = await mount(`<style>
      rg-interface-host { --rg-background: #0f0; --rg-accent: #ff0 }
      rg-joystick { color: #f00 }
      rg-joystick:state(active)::part(knob) { background: #00f }
    </style>${game(stickAt200x400() + padAt650x450('toggle checked'))}`);
    const idle = await screenshot();
    expect([centre(stick), centre(stick, 60), centre(pad, 0, 30)].map(idle)).to.eql([
      [255, 0, 0],
      [0, 255, 0],
      [255, 255, 0],
    ]);
    await mouse.drag(stick, [300, 400]);
    expect((await screenshot())([300, 400])).to.eql([0, 0, 255]);
  });

  it('still shows hover and press over a background of the page’s own', async () => {
    const { pad } = await mount(
      `<style>#pad { background: #808080; --rg-border-color: red }</style>${padAt650x450()}`,
    );
    const shade = async () => (await screenshot())(centre(pad, 0, 30))[0];
    await mouse.move(pad);
    expect(await shade()).to.be.above(128);
    await mouse.down(pad);
    expect(await shade()).to.be.below(128);
  });
});
