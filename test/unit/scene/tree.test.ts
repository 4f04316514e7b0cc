import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { attachScene, SceneButton, SceneNode, SceneRoot } from '../../../src/entries/scene.js';
import { build, coordinate, expectedHit, plans, rect } from './trees.js';

describe('a scene tree', () => {
  it('adopts a node, taking it from its old parent, and lets it go', () => {
    const [first, second, node] = [new SceneNode(), new SceneNode(), new SceneNode()];
    assert.ok(node instanceof EventTarget);
    assert.equal(first.adoptChild(node), node);
    assert.equal(node.parent, first);
    second.adoptChild(node);
    assert.deepEqual([first.children.length, second.children[0] === node], [0, true]);
    node.remove();
    node.remove();
    assert.deepEqual([node.parent, second.children.length], [null, 0]);
  });

  it('brings a child that is adopted again to the front', () => {
    const root = new SceneRoot(rect(0, 0, 9, 9));
    const back = root.adoptChild(new SceneNode(rect(0, 0, 9, 9)));
    root.adoptChild(new SceneNode(rect(0, 0, 9, 9)));
    root.adoptChild(back);
    assert.equal(root.hitTest(1, 1), back);
    assert.equal(root.children.length, 2);
  });

  it('can be emptied in a loop over its children', () => {
    const root = new SceneRoot();
    for (let count = 0; count < 4; count++) root.adoptChild(new SceneNode());
    for (const child of root.children) child.remove();
    assert.equal(root.children.length, 0);
  });

  it('reads bounds that were changed in place', () => {
    const root = new SceneRoot(rect(0, 0, 99, 99));
    const node = root.adoptChild(new SceneNode(rect(0, 0, 9, 9)));
    node.bounds.x = 50;
    assert.equal(root.hitTest(1, 1), null);
    assert.equal(root.hitTest(51, 1), node);
  });

  it('has the left and top edges in, and the right and bottom out', () => {
    const root = new SceneRoot(rect(0, 0, 99, 99));
    root.adoptChild(new SceneNode(rect(10, 20, 5, 5)));
    const hit = (x, y) => !!root.hitTest(x, y);
    assert.deepEqual(
      [hit(10, 20), hit(14.99, 24.99), hit(15, 20), hit(10, 25), hit(NaN, 20)],
      [true, true, false, false, false],
    );
  });

  it('hit-tests any tree as a plain descent does', () => {
    fc.assert(
      fc.property(plans, coordinate, coordinate, (plan, x, y) => {
        assert.equal(build(plan).root.hitTest(x, y)?.id, expectedHit(plan, x, y)?.id);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('bad input to a scene', () => {
  it('is refused by constructors and methods, and changes nothing', () => {
    const root = new SceneRoot(rect(0, 0, 9, 9));
    const child = root.adoptChild(new SceneNode());
    const bad: any[] = [{ x: 0, y: 0, width: 1, height: 1 }, rect(0, 0, -1, 1).bounds, '0 0 1 1'];
    for (const bounds of bad) assert.throws(() => new SceneNode({ bounds }), /TypeError.*bounds/);
    assert.throws(() => new SceneButton({ emit: 'Nope' }), /TypeError.*emit.*Space.*Nope/);
    assert.throws(() => root.adoptChild({} as any), /TypeError.*SceneNode/);
    assert.throws(() => child.adoptChild(root), RangeError);
    assert.throws(() => root.adoptChild(root), RangeError);
    assert.throws(() => (root as any).hitTest({ x: 1, y: 1 }), /TypeError.*two numbers/);
    assert.throws(() => attachScene(root, null as any), /TypeError.*element/);
    assert.deepEqual([root.parent, child.parent === root], [null, true]);
  });

  it('gets one warning from a setter, and the old value holds', (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const button = new SceneButton({ ...rect(1, 2, 3, 4), emit: ' space ' });
    button.bounds = rect(NaN, 0, 1, 1).bounds;
    button.emit = 'Nope';
    assert.deepEqual([button.bounds, button.emit], [rect(1, 2, 3, 4).bounds, 'Space']);
    const [bounds, emit, ...rest] = warn.mock.calls.map((call) => call.arguments[0]);
    assert.match(bounds, /bounds must be/);
    assert.match(emit, /emit must be/);
    assert.deepEqual(rest, []);
    button.emit = null as any;
    assert.equal(button.emit, '');
  });
});
