import { control, overlay } from '../overlay/kit.js';
import { actions, captureWarnings, expect, mount, mouse, needs, record } from './kit.js';

const AREA = `<div id="area" style="width: 400px; height: 400px"><button id="button">Menu</button>
  <div id="log" style="height: 50px; overflow: auto"><p style="height: 200px"></p></div></div>`;

const turn = (target: Element, deltaY: number) =>
  !target.dispatchEvent(new WheelEvent('wheel', { deltaY, bubbles: true, cancelable: true }));

describe('an unlocked mouse', () => {
  it('presses only in its area, and on nothing interactive, wherever it is let go', async () => {
    const { area, button } = await mount(AREA);
    const game = actions({ fire: { mouse: 'left' } }, { mouseArea: area });
    await mouse.tap(button);
    await mouse.tap([600, 300]);
    await mouse.drag([200, 300], [600, 300]);
    await mouse.up();
    expect(game.poll().fire).to.include({ held: false, presses: 1, clicks: 1 });
  });

  it('keeps a bound turn of the wheel from scrolling, and no other', async () => {
    const { area, log, root } = await mount(AREA);
    const game = actions({ next: { mouse: 'wheel-down' } }, { mouseArea: area });
    const prevented = [
      turn(area, 120),
      turn(area, 10),
      turn(area, -120),
      turn(log, 120),
      turn(root, 120),
    ];
    expect(prevented).to.eql([true, true, false, false, false]);
    expect(game.poll().next).to.include({ held: false, presses: 1, releases: 1 });
    game.context = 'menu';
    expect(turn(area, 120)).to.equal(false);
  });

  needs('mouseButtons').it("opens no menu with a bound button in an overlay's area", async () => {
    const { c } = await overlay(control('zoom', 'mouse="right"'), 'mouse-area="canvas"');
    const menus = record(window, 'contextmenu', { capture: true });
    await mouse.move([100, 100]);
    await mouse.press(2);
    await mouse.release(2);
    expect([c.poll().zoom.clicks, menus.events[0].defaultPrevented]).to.eql([1, true]);
  });

  it('warns once of an area that matches nothing', async () => {
    const warnings = captureWarnings();
    await overlay(control('fire', 'mouse="left"'), 'mouse-area="#gmae"');
    for (const x of [100, 200]) await mouse.tap([x, 100]);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/mouse-area must be .* "#gmae"/);
  });
});
