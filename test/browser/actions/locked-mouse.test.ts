// No element is on these pages, so nothing routes the mouse.
import { canTakeOver, lockPointer } from '../never-stuck/places.js';
import { actions, expect, mount, mouse, until } from './kit.js';

(canTakeOver ? describe : describe.skip)('a locked mouse, with no element', () => {
  it('holds a button and moves a drag, only while it is locked', async () => {
    const { canvas } = await mount('<canvas id="canvas" width="800" height="600"></canvas>');
    const game = actions({ fire: { mouse: 'left' }, look: { kind: 'drag', mouse: 'move' } });
    await mouse.tap([400, 300]);
    expect(game.poll().fire.presses).to.equal(0);
    await lockPointer(canvas);
    await mouse.press(0);
    game.poll();
    // A driver cannot move a locked mouse.
    const moved = {
      pointerType: 'mouse',
      buttons: 1,
      button: -1,
      movementX: 7,
      movementY: -3,
      bubbles: true,
    };
    canvas.dispatchEvent(new PointerEvent('pointermove', moved));
    const { fire, look } = game.poll();
    expect([fire.held, look]).to.eql([true, { deltaX: 7, deltaY: -3 }]);
    document.exitPointerLock();
    await until(() => !game.poll().fire.held);
  });
});
