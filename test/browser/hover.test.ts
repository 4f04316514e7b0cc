import '../../src/entries/index.js';
import {
  expect,
  finger,
  frames,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  until,
} from '../support/index.js';
import { at, game, heard, padAt650x450, stickAt200x400 } from '../support/markup.js';

const TWO = game(
  `${stickAt200x400()}${padAt650x450()}<rg-pressable id="next" ${at(500, 400, 100, 100)}></rg-pressable>`,
);
const crossings = (root: Element) =>
  record(root, 'rg-pointerenter rg-pointerleave', { capture: true });

describe('hover', () => {
  beforeEach(() => mouse.move([5, 5]));

  for (const pointer of pointers.filter(({ type }) => type !== 'touch')) {
    it(`of a ${pointer.type} leaves before it enters, without bubbling, also during a drag`, async () => {
      const { root, stick, pad, next } = await mount(TWO);
      const [log, bubbled] = [crossings(root), record(root, 'rg-pointerenter rg-pointerleave')];
      await pointer.move([10, 10], pad, next);
      expect([pad.hovered, next.hovered, next.matches(':state(hovered)')]).to.eql([
        false,
        true,
        true,
      ]);
      await pointer.drag(stick, pad);
      expect([stick.active, pad.hovered, pad.pressed]).to.eql([true, true, false]);
      await pointer.move([5, 5]);
      expect(heard(log).replaceAll('rg-pointer', '')).to.equal(
        'enter@pad leave@pad enter@next leave@next enter@pad leave@pad',
      );
      expect(bubbled.types).to.eql([]);
    });
  }

  needs('touch').it('never comes from a finger', async () => {
    const { root, pad, next } = await mount(TWO);
    const log = crossings(root);
    await finger().drag(pad, next);
    await finger().up();
    await finger().tap(pad);
    await frames(2);
    expect([log.types, pad.hovered]).to.eql([[], false]);
  });

  it('goes on during a drag on a page with a frame', async () => {
    const { stick, pad } = await mount(`${TWO}<iframe ${at(700, 0, 50, 50)}></iframe>`);
    await mouse.drag(stick, [300, 400], pad);
    expect(pad.hovered).to.equal(true);
  });

  it('follows a pressable that is disabled, enabled or replaced under a still mouse', async () => {
    const { pad } = await mount(TWO);
    await mouse.move(pad);
    pad.disabled = true;
    expect(pad.hovered).to.equal(false);
    pad.disabled = false;
    await until(() => pad.hovered);
    const clone = pad.cloneNode();
    pad.replaceWith(clone);
    expect(pad.hovered).to.equal(false);
    await until(() => clone.hovered);
  });
});

describe('the wheel', () => {
  it('goes to the innermost hovered pressable, and then to the page unless it is prevented', async () => {
    const { root, inner } = await mount(`<rg-pressable id="outer" ${at(100, 100, 300, 300)}>
      <rg-pressable id="inner" ${at(50, 50, 100, 100)}></rg-pressable></rg-pressable>`);
    const log = record(root, 'rg-wheel wheel');
    await mouse.move(inner);
    await mouse.wheel(0, 120);
    expect(log.events[0].deltaY).to.be.above(10);
    expect(heard(log)).to.equal('rg-wheel@inner wheel@inner');
    listen(inner, 'rg-wheel', (event) => event.preventDefault());
    const native = record(window, 'wheel', { capture: true });
    await mouse.wheel(0, -120);
    expect(log.events[0].deltaY).to.be.below(-10);
    expect([heard(log), native.events[0].defaultPrevented]).to.eql(['rg-wheel@inner', true]);
  });

  it('is in pixels when the browser counts lines', async () => {
    const { pad } = await mount(TWO);
    const log = record(pad, 'rg-wheel');
    await mouse.move(pad);
    pad.dispatchEvent(new WheelEvent('wheel', { deltaY: 3, deltaMode: 1, bubbles: true }));
    expect(log.events[0].deltaY).to.equal(48);
  });
});
