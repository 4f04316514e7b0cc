import { attachScene, getCoordinator, SceneNode, SceneRoot } from '../../../src/entries/index.js';
import '../../../src/entries/inspector.js';
import { hubOf } from '../../../src/coordinator/hub.js';
import {
  afterTest,
  devtools,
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
  until,
} from '../../support/index.js';

const box = (x, y, width = 100, height = 100) =>
  `style="position: absolute; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px"`;
const STICK = '<rg-joystick id="move" mode="dynamic" aria-label="Move"></rg-joystick>';
const MOVE = 'rg-joystick#move “Move”';

let inspector;
const inspect = async (html) => {
  const named = await mount(`${html}<rg-inspector id="inspector"></rg-inspector>`);
  ({ inspector } = named);
  return named;
};
async function drawn(selector) {
  await frames(2);
  return [...inspector.shadowRoot.querySelectorAll(selector)];
}
const texts = async (selector) =>
  (await drawn(selector)).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());
const latest = () => texts('section:first-child > *');
const results = async () =>
  (await texts('section:first-child .result')).map((text) => text.replace('then: ', ''));

describe('the inspector', () => {
  it("gives every lane's verdict on a Down", async () => {
    await inspect(`${STICK}<rg-pressable id="go" ${box(300, 300)}>Go</rg-pressable>`);
    await mouse.tap([350, 350]);
    expect(await latest()).to.eql([
      '1 mouse → rg-pressable#go “Go”',
      'screen took rg-pressable#go “Go”',
      'world-ui not asked',
      'scene not asked',
      'collider not asked',
      'deferred not asked',
      'then: it clicked',
    ]);
    await mouse.tap([500, 350]);
    expect(await latest()).to.eql([
      `2 mouse → ${MOVE}`,
      'screen nothing there',
      'world-ui nothing there',
      'scene nothing there',
      'collider nothing there',
      `deferred took ${MOVE}`,
    ]);
  });

  for (const [what, html, line] of [
    [
      'a disabled pressable',
      `<rg-pressable id="x" disabled ${box(300, 300)}></rg-pressable>`,
      'screen consumed rg-pressable#x is disabled',
    ],
    [
      'an opaque box',
      `<div class="menu" data-hit-test="opaque" ${box(300, 300)}></div>`,
      'screen took div.menu is opaque',
    ],
    [
      'a banner over a region',
      `${STICK.replace(/.*/, `<div ${box(0, 0, 800, 600)}>$&</div>`)}<div id="banner" ${box(300, 300)}></div>`,
      `deferred blocked ${MOVE} is covered by div#banner`,
    ],
    [
      'a stick for touch alone',
      STICK.replace('mode', 'devices="touch" mode'),
      `deferred passed ${MOVE} does not accept mouse input`,
    ],
    [
      'a disabled host',
      `<rg-interface-host disabled>${STICK}</rg-interface-host>`,
      `deferred passed ${MOVE} is hidden, inert or in a disabled host`,
    ],
    [
      'a translucent host',
      `<rg-interface-host data-hit-test="translucent">${STICK}</rg-interface-host>`,
      `deferred passed ${MOVE} is in something translucent`,
    ],
    [
      'nothing, if a disabled stick is elsewhere',
      `<div ${box(0, 0)}>${STICK.replace('mode', 'disabled mode')}</div>`,
      'deferred nothing there',
    ],
    [
      'a plain box over a button',
      `<button ${box(300, 300)}></button><div id="veil" ${box(300, 300)}></div>`,
      '1 mouse → the page, at div#veil',
    ],
  ]) {
    it(`points to ${what}`, async () => {
      await inspect(html);
      await mouse.tap([350, 350]);
      expect(await latest()).to.include(line);
    });
  }

  it('shows a refusal and a pause', async () => {
    const { move } = await inspect(STICK);
    listen(move, 'rg-offer', (event) => event.preventDefault());
    await mouse.tap([350, 350]);
    expect(await latest()).to.include(`deferred refused ${MOVE} had its rg-offer prevented`);
    getCoordinator().paused = true;
    await mouse.tap([350, 350]);
    expect((await latest()).slice(3)).to.eql([
      'scene paused',
      'collider paused',
      'deferred paused',
    ]);
  });

  it('names panels, colliders and scene nodes', async () => {
    const { world, canvas } =
      await inspect(`<rg-world id="world" camera-position="0 0 5" style="height: 600px">
      <canvas id="canvas"></canvas><rg-world-panel id="sign" style="width: 300px; height: 200px"></rg-world-panel></rg-world>`);
    await mouse.tap([400, 300]);
    expect(await latest()).to.include.members([
      'world-ui blocked rg-world-panel#sign has nothing interactive here',
      'collider not asked behind rg-world-panel#sign',
    ]);
    const bounds = { x: 0, y: 0, w: 800, h: 600 };
    const scene = new SceneRoot({ bounds });
    scene.adoptChild(new SceneNode({ id: 'sky', bounds }));
    afterTest(attachScene(scene, canvas));
    world.addCollider('crate', { type: 'sphere', center: [0, 0, 2], radius: 0.3 });
    listen(world.object('crate'), 'rg-click', () => {});
    await mouse.tap([400, 300]);
    expect(await latest()).to.include.members([
      'world-ui blocked rg-world-panel#sign is behind a collider here',
      'scene passed scene node “sky” has no press listener',
      'collider took collider “crate”',
    ]);
  });

  it('says whether a stick outlasted its hold delay', async () => {
    const { move } = await inspect(STICK.replace('mode', 'hold-delay="60000" mode'));
    await mouse.tap([350, 350]);
    expect((await latest()).slice(-2)).to.eql([
      `deferred waited ${MOVE} has a holdDelay of 60000 ms`,
      'then: it lifted before the holdDelay, so the stick never started',
    ]);
    move.holdDelay = 1;
    await mouse.down([350, 350]);
    await until(() => move.active);
    await mouse.up();
    expect((await latest()).slice(-2)).to.eql([
      `deferred took ${MOVE} has a holdDelay of 1 ms`,
      'then: it stayed still, so the stick started',
    ]);
  });

  it('follows a tap to a collider that listens only for taps', async () => {
    const { world } = await inspect(
      '<rg-world id="world" camera-position="0 0 5" style="height: 600px"><canvas></canvas></rg-world>',
    );
    world.addCollider('crate', { type: 'sphere', center: [0, 0, 0], radius: 1 });
    listen(world.object('crate'), 'rg-tap', () => {});
    await mouse.tap([400, 300]);
    expect(await latest()).to.include('collider nothing there that listens for a press');
    listen(world.object('door'), 'rg-click', () => {});
    await mouse.tap([400, 300]);
    expect(await latest()).to.include.members([
      'collider passed collider “crate” listens only for rg-tap',
      'then: rg-tap fired on collider “crate”',
    ]);
  });

  for (const pointer of pointers) {
    it(`names the canvas that hears a ${pointer.type} over a button behind a collider`, async () => {
      const { world, canvas } =
        await inspect(`<rg-world id="world" camera-position="0 0 5" style="height: 600px">
        <canvas id="canvas"></canvas><rg-world-panel style="width: 300px; height: 200px">
        <button style="width: 100%; height: 100%">Hidden</button></rg-world-panel></rg-world>`);
      world.addCollider('planet', { type: 'sphere', center: [0, 0, 2], radius: 0.3 });
      const heard = record(canvas, 'pointerdown');
      await frames(2);
      await pointer.tap([400, 300]);
      expect(heard.types).to.have.length(1);
      expect((await latest())[0]).to.match(/→ the page, at canvas#canvas$/);
    });
  }

  it('names what is beneath a fixed stick that lets the mouse through', async () => {
    await inspect(
      `<div id="floor" ${box(300, 300)}></div><rg-joystick devices="touch" ${box(300, 300)}></rg-joystick>`,
    );
    await mouse.tap([350, 350]);
    expect((await latest())[0]).to.equal('1 mouse → the page, at div#floor');
  });

  for (const tag of ['rg-pressable', 'button']) {
    it(`says whether a ${tag} clicked, and why not`, async () => {
      await inspect(`<${tag} ${box(300, 300)}>Go</${tag}>`);
      await mouse.drag([350, 350], [550, 350]);
      await mouse.up();
      expect(await results()).to.eql(['it lifted outside the control, so there was no click']);
      await mouse.tap([350, 350]);
      expect(await results()).to.eql(['it clicked']);
    });
  }

  it('says the same of a scene node', async () => {
    const { canvas } = await inspect('<canvas id="canvas" width="800" height="600"></canvas>');
    const scene = new SceneRoot({ bounds: { x: 0, y: 0, w: 800, h: 600 } });
    const node = scene.adoptChild(new SceneNode({ bounds: { x: 300, y: 300, w: 100, h: 100 } }));
    listen(node, 'rg-click', () => {});
    afterTest(attachScene(scene, canvas));
    await mouse.drag([350, 350], [550, 350]);
    await mouse.up();
    expect(await results()).to.eql(['it lifted outside the control, so there was no click']);
    await mouse.tap([350, 350]);
    expect(await results()).to.eql(['it clicked']);
  });

  it('follows a slide to another button, which its release disables', async () => {
    const { b } = await inspect(`<rg-pressable slide ${box(300, 300)}></rg-pressable>
      <rg-pressable id="b" slide ${box(400, 300)}></rg-pressable>`);
    listen(b, 'rg-release', () => (b.disabled = true));
    await mouse.drag([350, 350], [450, 350]);
    await mouse.up();
    expect(await results()).to.eql([
      'it slid off the button, so that did not click',
      'it went on to rg-pressable#b',
      'there was no click: the control was disabled, hidden or removed as it was released',
    ]);
  });

  needs('mouseButtons').it("says what came of a mouse's other buttons", async () => {
    await inspect(
      `<rg-pressable ${box(300, 300)}></rg-pressable><rg-joystick ${box(100, 300)}></rg-joystick>`,
    );
    await mouse.move([350, 350]);
    await mouse.press(1);
    await mouse.release(1);
    expect(await results()).to.eql(['there was no click: only the main button clicks']);
    await mouse.drag([150, 350], [600, 350]);
    await mouse.press(1);
    expect((await latest())[0]).to.include(
      '→ nobody, because a control has the first mouse button',
    );
  });

  it('names the page’s element, and not a part of it', async () => {
    await inspect('<rg-world id="world" style="height: 600px"></rg-world>');
    await mouse.tap([400, 300]);
    expect((await latest())[0]).to.equal('1 mouse → the page, at rg-world#world');
  });

  it('folds its log away and back, and neither logs that nor takes focus', async () => {
    const { field } = await inspect('<input id="field">');
    const [fold, log] = await drawn('[part=fold],[part=log]').then((parts) => parts.reverse());
    field.focus();
    await mouse.tap(fold);
    await until(() => !log.checkVisibility());
    await mouse.tap(fold);
    await until(() => log.checkVisibility());
    expect([await drawn('header'), document.activeElement!.id]).to.eql([[], 'field']);
    expect(getCoordinator().snapshot()).to.have.length(1);
  });

  needs('touch').it('draws each finger with its owner, until it lifts', async () => {
    await inspect(STICK);
    await finger(1).drag([300, 300], [320, 300]);
    await finger(2).down([500, 400]);
    const rings = (await drawn('[part=contact]')).map(
      (ring) => ring.getBoundingClientRect().x + 32,
    );
    expect(rings).to.eql([320, 500]);
    expect((await texts('.tag')).map((text) => text.split(' → ')[1])).to.eql([
      `${MOVE} · deferred`,
      'the page',
    ]);
    expect(await latest()).to.include(`deferred passed ${MOVE} is already held`);
    await finger(1).up();
    expect(await drawn('[part=contact]')).to.have.length(1);
  });

  it('outlines the deferred regions', async () => {
    await inspect(`<div ${box(20, 30, 200, 300)}>${STICK}</div><div hidden>${STICK}</div>`);
    const regions = await drawn('[part=region]');
    expect(regions).to.have.length(1);
    expect(regions[0].getBoundingClientRect()).to.include({
      x: 20,
      y: 30,
      width: 200,
      height: 300,
    });
    expect(await texts('[part=region]')).to.eql([MOVE]);
  });

  it('gives the reason for a cancel: later, inside the Down, or of a held value', async () => {
    const { move } = await inspect(STICK);
    await mouse.down([300, 300]);
    getCoordinator().cancelAll();
    await mouse.up();
    move.setValue(1, 0);
    move.mode = 'following';
    listen(move, 'rg-start', () => (move.disabled = true));
    await mouse.tap([300, 300]);
    const reasons = (await texts('footer')).map((text) => text.split(' (')[0]);
    expect(reasons).to.eql(['disabled', 'reconfigured', 'requested'].map((r) => `cancelled: ${r}`));
    expect(await latest()).to.include(`deferred took ${MOVE}`);
  });

  it('keeps the last five Downs, and labels as text', async () => {
    const { x } = await inspect(`<rg-pressable id="x" aria-label="<img src=x>"></rg-pressable>`);
    for (let i = 0; i < 6; i++) await mouse.tap(x);
    expect(await texts('header b')).to.eql([...'65432']);
    expect((await latest())[0]).to.include('<img src=x>');
    expect(await drawn('img')).to.eql([]);
  });

  it('is drawn above a modal dialog, and takes neither its clicks nor its focus', async () => {
    const { menu, under } = await inspect(`<dialog id="menu"
      style="margin: 0; padding: 0; width: 800px; height: 600px; max-width: none; max-height: none; background: #fff">
      <button id="under" ${box(0, 0, 400, 30)}></button></dialog>`);
    const clicks = record(under, 'click');
    menu.showModal();
    await frames(3);
    expect(Math.max(...(await screenshot())([370, 15]))).to.be.below(80);
    await mouse.tap([370, 15]);
    await frames(2);
    expect([clicks.types, document.activeElement!.id]).to.eql([['click'], 'under']);
  });

  needs('devtools').it('leaves nothing behind', async () => {
    const { root } = await mount(STICK);
    const { router } = hubOf(document);
    const load = async () => [
      router.tracers.size,
      router.observers.size,
      router.followers.size,
      await devtools('listenerCount'),
    ];
    const before = await load();
    inspector = root.appendChild(document.createElement('rg-inspector'));
    expect(await load()).not.to.eql(before);
    inspector.remove();
    expect(await load()).to.eql(before);
  });
});
