import { attachScene, getCoordinator } from '../../../src/entries/index.js';
import {
  afterTest,
  captureWarnings,
  engine,
  expect,
  finger,
  listen,
  mount,
  mouse,
  needs,
  pointers,
  record,
  until,
} from '../../support/index.js';
import { addButton, addNode, PRESS_EVENTS, sceneOn } from './fixture.js';

const FILL = 'position: absolute; inset: 0; width: 800px; height: 600px';
const STICK = '<rg-joystick id="stick" mode="dynamic"></rg-joystick>';
const TAP = ['rg-pointerdown', 'rg-press', 'rg-release', 'rg-pointerup', 'rg-click'];
const NATIVE = 'pointerdown pointerup mousedown mouseup touchstart touchend click';
const ON_FIRE: [number, number] = [250, 250];

/** A scene of half the canvas's size, with a button from (200, 200) to (400, 400) on the screen. */
async function game(hud = STICK, options = {}) {
  const page = await mount(
    `<canvas id="canvas" style="${FILL}"></canvas><rg-interface-host id="host">${hud}</rg-interface-host>`,
  );
  const { scene, detach } = sceneOn(page.canvas);
  const fire = addButton(scene, [100, 100, 100, 100], { id: 'fire', ...options });
  const started = record(page.root, 'rg-start');
  // A double click would pair one test's click with the last test's.
  const log = record(fire, PRESS_EVENTS.replace('rg-dblclick', ''));
  return { ...page, scene, detach, fire, started, log } as any;
}

describe('the scene lane', () => {
  for (const pointer of pointers) {
    it(`gives a button all of a ${pointer.type} contact, and the page and the stick none`, async () => {
      const { root, fire, log, started } = await game();
      const page = record(root, NATIVE);
      const moves = record(fire, 'rg-pointermove');
      await pointer.drag(ON_FIRE, [700, 500]);
      const [{ lane, owner }] = getCoordinator().contacts;
      expect([lane, owner === fire, fire.pressed]).to.eql(['scene', true, true]);
      expect(moves.events.at(-1)).to.include({ x: 350, y: 250, deltaX: 225, targetId: '' });
      await pointer.move(ON_FIRE);
      expect(moves.events.at(-1).targetId).to.equal('fire');
      await pointer.up();
      expect(log.types).to.eql(TAP);
      expect([...page.types, ...started.types]).to.eql([]);
    });

    it(`gives a ${pointer.type} tap to the front node that listens, but not a swipe`, async () => {
      const { scene, started } = await game();
      const [back, front] = [0, 1].map(() => record(addNode(scene, [200, 0, 200, 300]), 'rg-tap'));
      addNode(scene, [0, 0, 400, 300]);
      await pointer.drag([500, 100], [560, 100]);
      await pointer.up();
      expect([front.types, started.types]).to.eql([[], ['rg-start']]);
      // A loaded machine may take too long over any one tap.
      for (let tries = 0; tries < 9 && !front.events.length; tries++) await pointer.tap([500, 100]);
      expect(front.events[0]).to.include({ x: 250, y: 50, localX: 50 });
      expect(back.types).to.eql([]);
    });
  }

  it('lets only a listener for a down, up, press or click take a Down', async () => {
    const { scene, fire } = await game();
    const node = addNode(scene, [0, 0, 400, 300]);
    const takers: string[] = [];
    const others = 'rg-pointermove rg-pointerenter rg-wheel';
    for (const type of `${PRESS_EVENTS} ${others}`.split(/\s+/)) {
      const stop = new AbortController();
      node.addEventListener(type, () => {}, stop);
      await mouse.down(ON_FIRE);
      if (!fire.pressed) takers.push(type.slice(3));
      await mouse.up();
      stop.abort();
    }
    expect(takers.join(' ')).to.equal('pointerdown press pointerup click dblclick contextmenu');
  });

  it('stops giving Downs to a node whose one-time listener is used up', async () => {
    const { scene, log } = await game();
    addNode(scene, [0, 0, 400, 300]).addEventListener('rg-click', () => {}, { once: true });
    await mouse.tap(ON_FIRE);
    expect(log.types).to.eql([]);
    await mouse.tap(ON_FIRE);
    expect(log.types).to.eql(TAP);
  });

  it('clips a node to its ancestors, and gives scenery to the parent that listens', async () => {
    const { scene, started } = await game();
    const card = addNode(scene, [300, 0, 50, 50]);
    const clicks = record(card, 'rg-click');
    addNode(card, [300, 0, 20, 20]);
    const spill = record(addButton(card, [340, 0, 60, 50]), 'rg-click');
    for (const x of [610, 690, 750]) await mouse.tap([x, 20]);
    expect([clicks, spill, started].map(({ events }) => events.length)).to.eql([1, 1, 1]);
  });

  it('comes after screen UI, but not after plain HTML in a host', async () => {
    const { log, pause } = await game(`<p style="${FILL}">Score</p>
      <button id="pause" style="position: absolute; left: 300px; top: 300px">Pause</button>`);
    await mouse.tap(pause);
    expect(log.types).to.eql([]);
    await mouse.tap(ON_FIRE);
    expect(log.types).to.eql(TAP);
  });

  it('leaves the page what no node takes, and what covers the canvas', async () => {
    const { root, canvas, log } = await game('');
    const page = record(canvas, 'click');
    await mouse.tap([700, 100]);
    expect(page.events.map(({ isTrusted }) => isTrusted)).to.eql([true]);
    root.insertAdjacentHTML('beforeend', `<div style="${FILL}">Cookies</div>`);
    await mouse.tap(ON_FIRE);
    expect(log.types).to.eql([]);
  });

  it('works on a HUD that has `pointer-events: none`, and passes the rest to the game', async () => {
    const { world, hud } = await mount(`<canvas id="world" style="${FILL}"></canvas>
      <canvas id="hud" style="${FILL}; pointer-events: none"></canvas>`);
    const log = record(addButton(sceneOn(hud).scene, [100, 100, 100, 100]), 'rg-click');
    const page = record(world, 'click');
    await mouse.tap(ON_FIRE);
    await mouse.tap([700, 100]);
    expect([log.types, page.types]).to.eql([['rg-click'], ['click']]);
  });

  it('works on a canvas in a host, until the host is disabled', async () => {
    const { host, map } = await game(`<canvas id="map" style="${FILL}"></canvas>`);
    const log = record(addButton(sceneOn(map).scene, [0, 0, 50, 50]), 'rg-click');
    await mouse.tap([20, 20]);
    host.disabled = true;
    await mouse.tap([20, 20]);
    expect(log.types).to.eql(['rg-click']);
  });

  // WebKit's driver cannot press a locked mouse.
  (engine === 'webkit' ? it.skip : it)('ignores where a locked mouse was left', async () => {
    const { canvas, fire, log } = await game();
    listen(fire, 'rg-click', () => canvas.requestPointerLock());
    afterTest(async () => (document.exitPointerLock(), until(() => !document.pointerLockElement)));
    await mouse.tap(ON_FIRE);
    await until(() => document.pointerLockElement);
    await mouse.press(0);
    await mouse.up();
    expect(log.types).to.eql(TAP);
  });

  it("comes before a world's colliders, and is reached by its crosshair", async () => {
    const { world, canvas } = await mount(
      '<rg-world id="world" style="height: 600px"><canvas id="canvas"></canvas></rg-world>',
    );
    world.addCollider('wall', { type: 'plane', point: [0, 0, 0], normal: [0, 0, 1] });
    const targets = [addButton(sceneOn(canvas).scene, [150, 100, 100, 100]), world.object('wall')];
    const logs = targets.map((target) => record(target, 'rg-click'));
    const clicksAt = async (x: number, y: number) => {
      await mouse.tap([x, y]);
      return logs.map((log) => log.take().length);
    };
    expect(await clicksAt(400, 300)).to.eql([1, 0]);
    expect(await clicksAt(50, 50)).to.eql([0, 1]);
    world.pointer = 'crosshair';
    expect(await clicksAt(60, 60)).to.eql([1, 0]);
  });

  it('hovers one node at a time, and gives it the wheel', async () => {
    const { root, scene, fire } = await game();
    await mouse.move([5, 5]);
    const order: string[] = [];
    for (const node of [fire, addNode(scene, [200, 100, 100, 100], { id: 'map' })]) {
      for (const type of ['enter', 'leave']) {
        listen(node, `rg-pointer${type}`, () => order.push(`${type} ${node.id}`));
      }
    }
    const wheels = [record(fire, 'rg-wheel'), record(root, 'wheel')];
    listen(fire, 'rg-wheel', (event) => event.preventDefault());
    await mouse.move(ON_FIRE);
    await mouse.wheel(0, 120);
    expect([fire.hovered, ...wheels.map(({ types }) => types)]).to.eql([true, ['rg-wheel'], []]);
    await mouse.move([500, 250]);
    scene.children[1].remove();
    expect(order).to.eql(['enter fire', 'leave fire', 'enter map', 'leave map']);
  });

  it('has a disabled button block, and hear nothing', async () => {
    const { fire, log, started } = await game(STICK, { disabled: true });
    const hover = record(fire, 'rg-pointerenter rg-pointermove rg-wheel');
    await mouse.move([240, 240]);
    await mouse.tap(ON_FIRE);
    await mouse.wheel(0, 120);
    expect([...log.types, ...hover.types, ...started.types]).to.eql([]);
  });

  needs('touch').it(
    'has a held button consume a second finger, while a node takes both',
    async () => {
      const { scene, log, started } = await game();
      const downs = record(addNode(scene, [300, 0, 100, 300]), 'rg-pointerdown');
      await finger(1).down(ON_FIRE);
      await finger(2).tap([350, 350]);
      await finger(2).down([700, 100]);
      await finger(3).down([700, 400]);
      expect([log.types, downs.events.length, started.types]).to.eql([TAP.slice(0, 2), 2, []]);
    },
  );

  needs('mouseButtons').it('gives a right click a menu event and no press', async () => {
    const { log } = await game();
    await mouse.move(ON_FIRE);
    await mouse.press(2);
    await mouse.release(2);
    expect(log.types).to.eql(['rg-pointerdown', 'rg-pointerup', 'rg-contextmenu']);
  });

  it('cancels when detached, and can be attached again', async () => {
    const { canvas, scene, detach, log, started } = await game();
    await mouse.down(ON_FIRE);
    detach();
    detach();
    expect(log.take().slice(2)).to.eql(['rg-pointercancel', 'rg-release']);
    await mouse.up();
    await mouse.tap(ON_FIRE);
    expect([log.types, started.types]).to.eql([[], ['rg-start']]);
    afterTest(attachScene(scene, canvas));
    await mouse.tap(ON_FIRE);
    expect(log.types).to.eql(TAP);
  });
});

describe("a scene button's key", () => {
  const keysOn = (target) => {
    const { events } = record(target, 'keydown keyup');
    return () => events.filter(({ repeat }) => !repeat).map(({ type, code }) => `${type} ${code}`);
  };

  it('goes to the body while it is held, and changes with `emit`', async () => {
    const { fire } = await game('', { emit: 'space' });
    const keys = keysOn(document.body);
    await mouse.down(ON_FIRE);
    fire.emit = 'f';
    await mouse.up();
    await until(() => keys().length === 4);
    expect(keys()).to.eql(['keydown Space', 'keyup Space', 'keydown KeyF', 'keyup KeyF']);
  });

  it('goes to `emitTarget`, or with a warning to the body if that is no selector', async () => {
    const warnings = captureWarnings();
    const { host, fire } = await game('', { emit: 'KeyF', emitTarget: '#host' });
    const atHost = keysOn(host);
    await mouse.tap(ON_FIRE);
    await until(() => atHost().length === 2);
    const atBody = keysOn(document.body);
    fire.emitTarget = '##';
    await mouse.tap(ON_FIRE);
    await until(() => atBody().length === 2);
    expect(atHost()).to.have.length(2);
    expect(warnings).to.eql(['SceneButton: emitTarget must be a CSS selector, not "##".']);
  });

  it('comes up though the mouse has moved to another canvas that shows the same tree', async () => {
    const { scene, map } = await game(
      '<canvas id="map" style="position: absolute; left: 600px; top: 0; width: 200px; height: 150px"></canvas>',
      { emit: 'KeyF' },
    );
    afterTest(attachScene(scene, map));
    const keys = keysOn(document);
    await mouse.drag(ON_FIRE, [675, 75]);
    await mouse.up();
    await until(() => keys().length === 2);
    expect(keys()).to.eql(['keydown KeyF', 'keyup KeyF']);
  });
});

it('runs a scene in a web worker, fed from the page', async () => {
  const { canvas } = await mount(`<canvas id="canvas" style="${FILL}"></canvas>`);
  const source = `
    import { PointerRouter, SceneButton, SceneRoot } from '${location.origin}/src/entries/scene.ts';
    const bounds = { x: 0, y: 0, w: 800, h: 600 };
    const root = new SceneRoot({ bounds });
    root.adoptChild(new SceneButton({ bounds })).addEventListener('rg-click', (e) => postMessage(e.x));
    const router = new PointerRouter(root);
    onmessage = ({ data }) => router.dispatch(data);`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url, { type: 'module' });
  afterTest(() => worker.terminate());
  const messages = record(worker, 'message');
  for (const type of ['down', 'up']) {
    listen(canvas, `pointer${type}`, ({ x, y }) => worker.postMessage({ type, x, y }));
  }
  await mouse.tap(ON_FIRE);
  await until(() => messages.events.length, 20_000);
  expect(messages.events[0].data).to.equal(250);
});
