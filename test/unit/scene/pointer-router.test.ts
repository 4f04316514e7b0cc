import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { Worker } from 'node:worker_threads';
import { build as bundle } from 'esbuild';
import fc from 'fast-check';
import { PointerRouter, SceneButton, SceneNode, SceneRoot } from '../../../src/entries/scene.js';
import { build, coordinate, expectedHit, plans, rect } from './trees.js';

const POINTER = ['down', 'move', 'up', 'cancel'].map((phase) => `rg-pointer${phase}`);

function setUp(Kind: typeof SceneNode = SceneButton) {
  const root = new SceneRoot(rect(0, 0, 100, 100));
  const group = root.adoptChild(new SceneNode(rect(0, 0, 50, 50)));
  const node: any = group.adoptChild(new Kind({ ...rect(10, 10, 20, 20), id: 'fire' }));
  const events: any[] = [];
  for (const type of [...POINTER, 'rg-press', 'rg-release', 'rg-click', 'rg-contextmenu']) {
    node.addEventListener(type, (event) => events.push(event));
  }
  const router = new PointerRouter(root);
  const send = (type, x = 15, more = {}) => router.dispatch({ type, x, y: 15, ...more });
  const heard = () =>
    events
      .splice(0)
      .map(({ type }) => type.slice(3))
      .join(' ');
  return { root, group, node, router, events, send, heard };
}

describe('a PointerRouter', () => {
  it('reports scene and node coordinates, and deltas', () => {
    const { node, events, send } = setUp();
    send('down', 15, { pointerId: 7, device: 'touch' });
    send('move', 95, { pointerId: 7, device: 'touch' });
    const { x, y, localX, localY, deltaX, pointerId, device, currentTargetId, control } = events[2];
    assert.deepEqual(
      [x, y, localX, localY, deltaX, pointerId, device, currentTargetId, control === node],
      [95, 15, 85, 5, 80, 7, 'touch', 'fire', true],
    );
  });

  it('clicks only if the Up lands on the node, and only for the main button', () => {
    const { send, heard } = setUp();
    const stroke = (buttons, x) => (send('down', 15, { buttons }), send('up', x), heard());
    assert.equal(stroke(1, 15), 'pointerdown press release pointerup click');
    assert.equal(stroke(1, 90), 'pointerdown press release pointerup');
    assert.equal(stroke(2, 15), 'pointerdown pointerup contextmenu');
    assert.equal(stroke(4, 15), 'pointerdown pointerup');
  });

  const LOSSES: Record<string, [reason: string, (scene: ReturnType<typeof setUp>) => unknown]> = {
    'it is disabled': ['disabled', ({ node }) => (node.disabled = true)],
    'it is deactivated': ['hidden', ({ node }) => (node.active = false)],
    'it is removed': ['removed', ({ node }) => node.remove()],
    'it is adopted elsewhere': ['removed', ({ root, node }) => root.adoptChild(node)],
    'its parent is disabled': ['disabled', ({ group }) => (group.disabled = true)],
    'its parent is removed': ['removed', ({ group }) => group.remove()],
    'the root is deactivated': ['hidden', ({ root }) => (root.active = false)],
    'all is cancelled': ['requested', ({ router }) => router.cancelAll()],
  };
  for (const [cause, [reason, apply]] of Object.entries(LOSSES)) {
    it(`cancels a button at once when ${cause}`, () => {
      const scene = setUp();
      const { node, events, send, heard } = scene;
      send('down');
      heard();
      apply(scene);
      assert.deepEqual([node.pressed, events[0].reason], [false, reason]);
      assert.deepEqual([send('move', 16), send('up')], [null, null]);
      assert.equal(heard(), 'pointercancel release');
    });
  }

  it('tells a disabled button nothing', () => {
    const { node, send, heard } = setUp();
    node.disabled = true;
    assert.deepEqual([send('move'), send('down'), send('up'), heard()], [null, null, null, '']);
  });

  it('returns the node that a listener of its Down removed', () => {
    const { node, send, heard } = setUp();
    node.addEventListener('rg-pointerdown', () => node.remove());
    assert.equal(send('down'), node);
    assert.equal(node.pressed, false);
    assert.doesNotMatch(heard(), /click|press$/);
  });

  it('leaves a subclass its own `press` and `pressed`', () => {
    class Tile extends SceneNode {
      pressed = 0;
      press() {
        this.pressed++;
      }
    }
    const { node, send } = setUp(Tile);
    node.addEventListener('rg-pointerdown', () => node.press());
    for (const pointerId of [1, 2]) send('down', 15, { pointerId });
    assert.equal(node.pressed, 2);
  });

  it('refuses bad input, and keeps the capture', () => {
    const { node, router, send } = setUp();
    send(' Down ');
    assert.throws(() => send('pointerup'), /TypeError.*type.*down, move, up, cancel/);
    assert.throws(() => send('up', NaN), /TypeError.*x and y/);
    assert.throws(() => send('down', 15, { pointerId: NaN }), /TypeError.*pointerId/);
    assert.throws(() => send('down', 15, { device: 'nose' }), /TypeError.*device/);
    assert.throws(() => router.dispatch(undefined as any), /TypeError.*type/);
    assert.throws(() => new PointerRouter(node), /TypeError.*SceneRoot/);
    assert.equal(node.pressed, true);
    assert.equal(router.dispatch({ type: 'cancel' } as any), node);
  });

  it('agrees with a table of captures, on any tree and any input', () => {
    const step = fc.record({
      type: fc.constantFrom('down', 'down', 'move', 'move', 'up', 'cancel'),
      x: coordinate,
      y: fc.constantFrom(3, 4, 8),
      pointerId: fc.nat(1),
      device: fc.constantFrom('mouse', 'touch'),
    });
    const check = (plan, steps) => {
      const { root, nodes } = build(plan);
      const router = new PointerRouter(root);
      const log: string[] = [];
      for (const [id, node] of Object.entries(nodes)) {
        for (const type of POINTER) node.addEventListener(type, () => log.push(`${type} ${id}`));
      }
      /** A Down that a held button consumed has no `id`. */
      const held = new Map<string, { id?: string; at: string }>();
      const hovering = new Map<string, string>();
      const isHeld = (id) => [...held.values()].some((capture) => capture.id === id);
      for (const input of steps) {
        const { type, x, y } = input;
        const [pointer, at] = [input.device + input.pointerId, `${x},${y}`];
        const [old, hit] = [held.get(pointer), expectedHit(plan, x, y)];
        const expected = type === 'down' && old?.id ? [`rg-pointercancel ${old.id}`] : [];
        let id = old?.id;
        if (type !== 'move') for (const table of [held, hovering]) table.delete(pointer);
        if (type === 'down') {
          id = hit?.button && isHeld(hit.id) ? undefined : hit?.id;
          if (hit) held.set(pointer, { id, at });
        } else if (type === 'move' && old) {
          if (old.at === at) id = undefined;
          old.at = at;
        } else if (type === 'move') {
          id = hovering.get(pointer) === at ? undefined : hit?.id;
          hovering.set(pointer, at);
        }
        if (id) expected.push(`rg-pointer${type} ${id}`);
        assert.equal(router.dispatch(input)?.id, id);
        assert.deepEqual(log.splice(0), expected);
        for (const { id, button } of plan) if (button) assert.equal(nodes[id].pressed, isHeld(id));
      }
    };
    fc.assert(fc.property(plans, fc.array(step, { minLength: 10, maxLength: 40 }), check), {
      seed: 1,
      numRuns: 1000,
    });
  });

  it('runs in a worker thread', async () => {
    const contents = `
      import { parentPort } from 'node:worker_threads';
      import { PointerRouter, SceneButton, SceneRoot } from './src/entries/scene.js';
      const bounds = { x: 0, y: 0, w: 9, h: 9 };
      const root = new SceneRoot({ bounds });
      root.adoptChild(new SceneButton({ bounds, emit: 'Space' }))
        .addEventListener('rg-click', ({ x }) => parentPort.postMessage(x));
      const router = new PointerRouter(root);
      for (const type of ['down', 'up']) router.dispatch({ type, x: 4, y: 4 });`;
    const { outputFiles } = await bundle({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      platform: 'node',
      write: false,
    });
    const worker = new Worker(outputFiles[0].text, { eval: true, execArgv: [] });
    assert.deepEqual(await once(worker, 'message'), [4]);
  });
});
