import '../../src/entries/index.js';
import { expect, frames, listen, mount, record, thumb, until } from '../support/index.js';
import { at, expectNear, expectValue, game, stickAt200x400 } from '../support/markup.js';

/** A point that the browser places for us, whatever transforms are around it. */
const mark = (id: string, x: number, y: number) => `<i id="${id}" ${at(x, y, 0, 0)}></i>`;

describe('an event', () => {
  it('carries the device, the owner and where it is', async () => {
    const { pad } = await mount(`<rg-interface-host ${at(100, 50, 700, 550, 'border:5px solid')}>
      <rg-pressable id="pad" automation-id="cell" name="fire" binding-key="primary" ${at(95, 95, 100, 100, 'border:3px solid')}></rg-pressable>
      <button id="native" ${at(295, 95, 100, 100)}></button></rg-interface-host>`);
    const log = record(pad, 'rg-pointerdown rg-pointermove rg-pointerup');
    const under: string[] = [];
    await thumb.down([250, 200]);
    listen(pad, 'rg-pointermove', (event) => under.push(event.targetId));
    await thumb.move([260, 200], [450, 220], [350, 500]);
    await thumb.up();
    const [down, , move, , up] = log.events.filter(({ button }) => !button);
    expect(down).to.be.instanceOf(Event).and.not.have.property('detail');
    expect(down).to.include({
      device: thumb.type,
      button: 0,
      primary: true,
      control: pad,
      canceled: false,
      currentTargetId: 'cell',
      name: 'fire',
      bindingKey: 'primary',
      clientX: 250,
      clientY: 200,
      x: 150,
      y: 150,
      localX: 50,
      localY: 50,
      deltaX: 0,
      deltaY: 0,
      bubbles: true,
      composed: true,
    });
    expect(
      [down.pointerId, down.pressure, down.width, down.height].every(Number.isFinite),
    ).to.equal(true);
    expect(move).to.include({ x: 350, y: 170, localX: 250, localY: 70, deltaX: 190, deltaY: 20 });
    expect(up).to.include({ deltaX: 0, deltaY: 0 });
    expect(under).to.eql(['cell', 'native', '']);
  });

  it('of a stick adds its value, angle and travel, in the viewport’s pixels if it has no host', async () => {
    const { stick } = await mount(stickAt200x400());
    const log = record(stick, 'rg-change');
    await thumb.drag(stick, [200, 250]);
    expect(log.events[0]).to.include({
      valueX: 0,
      valueY: 1,
      magnitude: 1,
      angle: Math.PI / 2,
      direction: 'up',
      travel: 1.5,
      x: 200,
      y: 250,
      localX: 100,
      localY: -50,
      currentTargetId: 'stick',
    });
  });

  it('is placed rightly when the page has made the host and the control static', async () => {
    const { pad } =
      await mount(`<rg-interface-host style="position:static;margin-left:100px;padding:20px;width:400px">
      <rg-pressable id="pad" style="position:static;display:flex;width:100px;height:100px"></rg-pressable></rg-interface-host>`);
    const log = record(pad, 'rg-press');
    await thumb.down([130, 40]);
    const [{ x, y, localX, localY }] = log.events;
    expectNear([x, y, localX, localY], [30, 40, 10, 20], 0.5);
  });
});

describe('a stick’s own space', () => {
  const inside = `<rg-joystick id="stick" dead-zone="0" ${at(50, 0, 200, 200)}></rg-joystick>${mark('centre', 150, 100)}${mark('near', 210, 60)}${mark('far', 400, 100)}`;
  for (const [tag, style] of [
    ['rg-interface-host', 'scale: 1.5 .75; rotate: 130deg'],
    ['rg-interface-host', 'scale: -1 1'],
    ['rg-interface-host', 'zoom: 1.25'],
    ['rg-interface-host', 'transform: rotateY(35deg) rotateX(-25deg) skewX(10deg)'],
    ['rg-world-panel', 'transform: rotateY(40deg) rotateX(20deg)'],
  ]) {
    it(`holds in a ${tag} with ${style}, outside it too`, async () => {
      const { stick, near, far, ...named } =
        await mount(`<div ${at(0, 0, 800, 600, 'perspective:600px')}>
        <${tag} ${at(200, 200, 300, 200, style)}>${inside}</${tag}></div>`);
      const log = record(stick, 'rg-change');
      await thumb.drag(named.centre, near);
      expectValue(stick, 0.6, 0.4, 0.03);
      await thumb.move(far);
      const { x, y, localX, deltaX, deltaY } = log.events.at(-1);
      expectNear([x, y, localX, deltaX, deltaY], [400, 100, 350, 190, 40], 3);
    });
  }

  it('is right after a scroll, and a later shift does not push a held stick', async () => {
    const { root, stick } = await mount(
      `${game(stickAt200x400())}<div style="height:3000px"></div>`,
    );
    await thumb.tap(stick);
    scrollTo(0, 100);
    await frames(2);
    await thumb.down([225, 300]);
    expectValue(stick, 0.25, 0);
    scrollTo(0, 150);
    root.style.left = '70px';
    await frames(2);
    expectValue(stick, 0.25, 0);
    await thumb.move([250, 300]);
    expectValue(stick, 0.5, 0);
  });

  it('moves with a panel under a still pointer, and holds past the horizon', async () => {
    const { panel, stick } = await mount(`<div ${at(0, 0, 800, 600, 'perspective:200px')}>
      <rg-world-panel id="panel" ${at(250, 200, 300, 200)}>${inside}</rg-world-panel></div>`);
    await thumb.down(stick);
    panel.style.translate = '-50px';
    await until(() => stick.valueX);
    expectValue(stick, 0.5, 0);
    panel.style.cssText += 'translate: 0; transform: rotateY(60deg)';
    await frames(2);
    await thumb.move([480, 300]);
    const log = record(stick, 'rg-change rg-end');
    await thumb.move([700, 100]);
    expectValue(stick, 1, 0);
    await thumb.up();
    expect(log.events.at(-1).x).to.be.within(300, 2000);
  });
});
