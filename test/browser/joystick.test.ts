import { getCoordinator } from '../../src/entries/index.js';
import {
  batch,
  centre,
  expect,
  finger,
  frames,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  screenshot,
  thumb,
  until,
} from '../support/index.js';
import { at, expectNear, expectValue, game, heard, stickAt200x400 } from '../support/markup.js';

const LIFE = 'rg-start rg-change rg-end rg-cancel';
const part = (stick: Element, name: string) => stick.shadowRoot!.querySelector(`[part=${name}]`)!;

describe('a fixed stick', () => {
  for (const pointer of pointers) {
    it(`gives a ${pointer.type} a dead zone, a rescaled value and a round limit, with y up`, async () => {
      const { stick } = await mount(game(stickAt200x400('dead-zone="0.2"')));
      await pointer.down([215, 400]);
      expect([stick.valueX, stick.active, stick.matches(':state(active)')]).to.eql([0, true, true]);
      await pointer.move([200, 340]);
      expectValue(stick, 0, 0.5);
      expectNear(centre(part(stick, 'knob')), [200, 340], 1);
      await pointer.move([50, 550]);
      expectValue(stick, -0.707, -0.707);
      await pointer.up();
      expect([stick.valueX, stick.valueY, stick.active]).to.eql([0, 0, false]);
    });
  }

  it('fires a change only for a change, and a reset before its end or cancel', async () => {
    const { stick } = await mount(stickAt200x400());
    const log = record(stick, `${LIFE} rg-direction`);
    const story = () =>
      log.events
        .splice(0)
        .map((e) => `${e.type.slice(3)}:${e.valueX}${e.direction}`)
        .join(' ');
    await thumb.drag([250, 400], [400, 400], [500, 400]);
    await thumb.up();
    expect(story()).to.equal(
      'start:0.5right change:0.5right direction:0.5right change:1right change:0 direction:0 end:0',
    );
    await thumb.tap(stick);
    expect(story()).to.equal('start:0 end:0');
    await thumb.down(stick);
    getCoordinator().cancelAll();
    expect(story()).to.equal('start:0 change:0 cancel:0');
  });

  it('fires a tap after the end of a short, still contact only', async () => {
    const { stick } = await mount(stickAt200x400());
    const log = record(stick, 'rg-end rg-tap');
    // Dispatched, since a loaded machine cannot promise a real tap under 250 ms.
    const contact = (duration: number, distance: number) => {
      for (const [type, clientX, value] of [
        ['down', 200, 0],
        ['move', 200 + distance, 1],
        ['up', 200, duration],
      ] as const) {
        const event = new PointerEvent(`pointer${type}`, {
          pointerType: 'touch',
          clientX,
          clientY: 400,
          bubbles: true,
        });
        stick.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value }));
      }
      return log.take().join(' ');
    };
    expect([contact(499, 9), contact(500, 0), contact(10, 10)]).to.eql([
      'rg-end rg-tap',
      'rg-end',
      'rg-end',
    ]);
  });

  it('is hit within its drawn base, also while that is not drawn', async () => {
    const { root, stick } = await mount(game(stickAt200x400('visibility="whenTouched"')));
    const log = record(root, 'rg-start pointerdown');
    expect((await screenshot())([130, 400])).to.eql([255, 255, 255]);
    await thumb.tap([120, 320]);
    await thumb.down([290, 400]);
    expect((await screenshot())([130, 400])).not.to.eql([255, 255, 255]);
    await thumb.up();
    stick.shape = 'square';
    await thumb.tap([120, 320]);
    expect(heard(log)).to.equal('pointerdown@canvas rg-start@stick rg-start@stick');
  });

  it('has half its smaller side as its radius, and draws its slots and knob to size', async () => {
    const { stick, icon } = await mount(
      `<rg-joystick id="stick" dead-zone="0" knob-ratio=".5" ${at(0, 0, 400, 100)}><b id="icon" slot="knob">+</b></rg-joystick>`,
    );
    await thumb.drag(stick, [225, 50]);
    expectValue(stick, 0.5, 0);
    expectNear(
      [...centre(icon), part(stick, 'knob').getBoundingClientRect().width],
      [225, 50, 50],
      1,
    );
  });

  needs('mouseButtons').it('is started and released by the primary button alone', async () => {
    const { stick } = await mount(stickAt200x400());
    const log = record(stick, LIFE);
    await mouse.move([250, 400]);
    await batch(
      ['mouseDown', 2],
      ['mouseUp', 2],
      ['mouseDown', 0],
      ['mouseDown', 2],
      ['mouseUp', 2],
    );
    expect([log.types, stick.valueX]).to.eql([['rg-start', 'rg-change'], 0.5]);
  });
});

describe('a stick’s options', () => {
  for (const [attributes, to, x, y] of [
    ['axis="x"', [250, 100], 0.5, 0],
    ['axis="y" dead-zone=".2"', [700, 390], 0, 0],
    ['shape="square"', [350, 350], 1, 0.5],
    ['directions="4"', [230, 380], 1, 0],
    ['directions="8"', [230, 380], 0.707, 0.707],
    ['directions="8" dead-zone=".5"', [230, 380], 0, 0],
  ] as const) {
    it(`${attributes} gives (${x}, ${y})`, async () => {
      const { stick } = await mount(stickAt200x400(attributes));
      await thumb.drag(stick, [...to]);
      expectValue(stick, x, y);
    });
  }

  it('direction does not chatter on a border, or flick through the centre', async () => {
    const { stick } = await mount(stickAt200x400('dead-zone=".12"'));
    const log = record(stick, 'rg-direction');
    await thumb.drag(
      [120, 398],
      [190, 398],
      [200, 398],
      [210, 398],
      [280, 398],
      [280, 366],
      [280, 368],
      [280, 365],
      [280, 330],
    );
    expect(log.events.map(({ direction }) => direction)).to.eql(['left', '', 'right', 'up-right']);
  });

  it('hold-delay starts it at zero where the contact rested, and never for a tap', async () => {
    const { stick } = await mount(stickAt200x400('hold-delay="60000"'));
    const log = record(stick, `${LIFE} rg-tap`);
    await thumb.tap(stick);
    stick.holdDelay = 30;
    await thumb.down([250, 400]);
    await until(() => stick.active);
    expect([log.types, stick.valueX]).to.eql([['rg-start'], 0]);
    await thumb.move([250, 350]);
    expectValue(stick, 0, 0.5);
  });

  for (const [cause, lose] of Object.entries<(stick: any) => unknown>({
    'a pause': () => (getCoordinator().paused = true),
    disabling: (stick) => (stick.disabled = true),
    hiding: (stick) => (stick.style.display = 'none'),
    removal: (stick) => stick.remove(),
  })) {
    it(`latch keeps one axis after a release, until ${cause} zeroes it with a change alone`, async () => {
      const { stick } = await mount(stickAt200x400('latch="y"'));
      await thumb.drag(stick, [230, 340]);
      await thumb.up();
      expectValue(stick, 0, 0.6);
      expect(stick.active).to.equal(false);
      const log = record(stick, LIFE);
      lose(stick);
      await frames(2);
      expect([log.types, stick.valueY]).to.eql([['rg-change'], 0]);
    });
  }

  it('devices leaves a mouse to the canvas beneath a fixed stick: clicks, moves, drags and the wheel', async () => {
    const { canvas, stick } = await mount(game(stickAt200x400('devices="touch"')));
    const log = record(canvas, 'pointerdown pointermove pointerup click wheel');
    await mouse.tap(stick);
    await mouse.wheel(0, 50);
    expect(log.take().join(' ')).to.equal('pointermove pointerdown pointerup click wheel');
    await mouse.drag([500, 400], stick);
    await mouse.up();
    expect(log.take().slice(-3).join(' ')).to.equal('pointerdown pointermove pointerup');
    expect([stick.active, stick.tabIndex]).to.eql([false, -1]);
  });

  for (const mode of ['fixed', 'dynamic']) {
    it(`a prevented offer leaves the whole contact of a ${mode} stick to the page`, async () => {
      const { canvas, stick } = await mount(
        game(stickAt200x400(`mode="${mode}"`) + '<rg-joystick mode="dynamic"></rg-joystick>'),
      );
      listen(stick, 'rg-offer', (event) => event.preventDefault());
      const [log, starts] = [
        record(canvas, 'pointerdown pointerup click'),
        record(document, 'rg-start'),
      ];
      for (const pointer of pointers) {
        await pointer.tap(stick);
        await until(() => log.types.includes('click'));
        expect([log.take(), starts.types]).to.eql([['pointerdown', 'pointerup', 'click'], []]);
      }
    });
  }

  needs('touchRadius').it('an offer tells a palm from a finger', async () => {
    const { stick } = await mount(game(stickAt200x400('mode="dynamic"')));
    listen(stick, 'rg-offer', (event) => event.width > 50 && event.preventDefault());
    await finger(1).down([400, 200], { radius: 40 });
    expect(stick.active).to.equal(false);
    await finger(2).down([200, 200], { radius: 10 });
    expect(stick.active).to.equal(true);
  });
});

describe('changing a held stick', () => {
  for (const [property, value, reason] of [
    ['mode', 'dynamic', 'reconfigured'],
    ['disabled', true, 'disabled'],
    ['hidden', true, 'hidden'],
  ] as const) {
    it(`cancels before ${property} changes, and not for the same value`, async () => {
      const { stick } = await mount(stickAt200x400());
      await thumb.drag(stick, [250, 400]);
      const [old, log, seen] = [stick[property], record(stick, LIFE), [] as unknown[]];
      listen(stick, 'rg-cancel', (event) => seen.push(stick[property], stick.valueX, event.reason));
      stick[property] = old;
      expect(log.types).to.eql([]);
      stick[property] = value;
      expect([log.types, seen, stick[property]]).to.eql([
        ['rg-change', 'rg-cancel'],
        [old, 0, reason],
        value,
      ]);
    });
  }

  it('keeps the finger, silently, for a change of look or dead zone', async () => {
    const { stick } = await mount(stickAt200x400());
    await thumb.drag(stick, [250, 400]);
    const log = record(stick, LIFE);
    Object.assign(stick, { visibility: 'whenTouched', deadZone: 0.5, knobRatio: 0.2 });
    await frames(2);
    expect(log.types).to.eql([]);
    await thumb.move([275, 400]);
    expectValue(stick, 0.5, 0);
  });
});
