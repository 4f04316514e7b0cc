import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PointerRouter, SceneButton, SceneNode, SceneRoot } from '../../../src/entries/scene.js';
import { rect } from './trees.js';

function logOf(node: SceneNode, types: string) {
  const log: string[] = [];
  for (const type of types.split(' ')) node.addEventListener(type, () => log.push(type));
  return log;
}

describe('a scene', () => {
  it('that is 10,000 deep is hit, pressed and cancelled', () => {
    const root = new SceneRoot(rect(0, 0, 9, 9));
    let parent: SceneNode = root;
    for (let i = 0; i < 10_000; i++) parent = parent.adoptChild(new SceneNode(rect(0, 0, 9, 9)));
    const button = parent.adoptChild(new SceneButton(rect(0, 0, 9, 9)));
    new PointerRouter(root).dispatch({ type: 'down', x: 1, y: 1 });
    assert.equal(button.pressed, true);
    root.children[0].remove();
    assert.equal(button.pressed, false);
    assert.throws(() => button.adoptChild(parent.parent!), RangeError);
  });

  for (const order of [
    [1, 2],
    [2, 1],
  ]) {
    it(`clicks a plain node once for two fingers that lift in the order ${order}`, () => {
      const root = new SceneRoot(rect(0, 0, 9, 9));
      const node = root.adoptChild(new SceneNode(rect(0, 0, 9, 9)));
      const log = logOf(node, 'rg-press rg-release rg-click rg-dblclick');
      const router = new PointerRouter(root);
      for (const pointerId of [1, 2]) router.dispatch({ type: 'down', x: 1, y: 1, pointerId });
      for (const pointerId of order) router.dispatch({ type: 'up', x: 1, y: 1, pointerId });
      assert.deepEqual(log, ['rg-press', 'rg-release', 'rg-click']);
    });
  }

  it('has buttons that take several keys and a repeat time', () => {
    const button = new SceneButton({ emit: 'shiftleft, f', repeat: 0 });
    assert.deepEqual([button.emit, button.repeat], ['ShiftLeft KeyF', 0]);
    assert.throws(() => new SceneButton({ repeat: -1 }), /repeat must be a number of milliseconds/);
  });
});
