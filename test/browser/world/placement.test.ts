import { mat4 } from 'gl-matrix';
import { captureWarnings, centre, expect, frames, keyboard } from '../../support/index.js';
import { mount, mouse, record, screenshot, until } from '../../support/index.js';
import { box, downs, expectNear, full, leftWall, MIDDLE, onPanel } from '../../support/world.js';
import { pan, panel, project, sphere, world } from '../../support/world.js';

const MARK = `<i id="mark" ${box(280, 20, 0, 0)}></i>`;
const view = (z = 5) => mat4.fromTranslation([], [0, 0, -z]);
const FOV = 2 * Math.atan(3 / 5);

describe('the camera', () => {
  it('gives the ray through a client point, from the near plane', async () => {
    const { w } = await mount(world('', 'near="1"'));
    const { origin, direction } = w.ray(...project(2, 1, 0));
    expectNear(origin, [0.4, 0.2, 4], 1e-4);
    expectNear(
      direction,
      [2, 1, -5].map((n) => n / Math.hypot(2, 1, 5)),
      1e-4,
    );
    w.orthoHeight = 12;
    expectNear(w.ray(500, 250).origin, [2, 1, 4], 1e-4);
  });

  it('copies its matrices, and gives way to the attributes when one changes', async () => {
    const { w, mark } = await mount(world(panel('a', '', MARK)));
    const camera = { view: view(10), projection: mat4.perspective([], FOV, 4 / 3, 1, 50) };
    w.setCamera(camera);
    camera.view.fill(0);
    await frames();
    expectNear(centre(mark), [465, 260], 1);
    w.setAttribute('camera-position', '0, 0, 2.5');
    await frames();
    expectNear(centre(mark), [660, 140], 1);
  });

  const zeroToOne = mat4.perspectiveZO([], FOV, 4 / 3, 1, 20);
  const reversed = zeroToOne.map((n, i) => (i % 4 === 2 ? zeroToOne[i + 1] - n : n));
  for (const [depthRange, projection] of [
    ['gl', mat4.perspective([], FOV, 4 / 3, 1, 20)],
    ['zero-to-one', zeroToOne],
    [' Reversed', reversed],
  ] as const) {
    it(`neither draws nor hits outside its frustum, with depth range ${depthRange}`, async () => {
      const { w, a } = await mount(
        world(panel('a', '', full('button', 'b', '', 'background: red'))),
      );
      const log = downs();
      w.setCamera({ view: view(), projection, depthRange });
      const drawn: boolean[] = [];
      for (const z of [4.2, 3.8, -14.8, -15.2]) {
        a.position = [0, 0, z];
        await frames();
        drawn.push(`${(await screenshot())(MIDDLE)}` === '255,0,0');
        await mouse.tap(MIDDLE);
      }
      expect(drawn).to.eql([false, true, true, false]);
      expect(log).to.eql(['page', 'world-ui:b', 'world-ui:b', 'page']);
    });
  }

  it('keeps a panel on its anchor in an off-centre orthographic frustum with a negative near plane', async () => {
    const { w, p } = await mount(
      world(panel('a', 'position="1 1 7"', full('rg-pressable', 'p', '', 'background: red'))),
    );
    const log = record(p, 'rg-press');
    w.setCamera({ view: view(), projection: mat4.ortho([], -2, 6, -1, 5, -10, 10) });
    await frames();
    expectNear(centre(p), [300, 400], 1);
    expect((await screenshot())([300, 400])).to.eql([255, 0, 0]);
    await mouse.tap([320, 390]);
    expectNear([log.events[0].x, log.events[0].y], [170, 90], 1);
  });

  it('works in a left-handed world', async () => {
    const { w, mark } = await mount(
      world(panel('a', 'position="1 0 5"', full('button', 'b') + MARK)),
    );
    const log = downs();
    const projection = mat4.scale([], mat4.perspective([], FOV, 4 / 3, 1, 50), [1, 1, -1]);
    w.setCamera({ view: view(-5), projection });
    await frames();
    expectNear(centre(mark), [515, 260], 1);
    await mouse.tap([450, 300]);
    expect(log).to.eql(['world-ui:b']);
  });

  it('decides input by what was last set, before any frame', async () => {
    const { root, w } = await mount(
      world(panel('a', 'position="9 0 0"', full('rg-pressable', 'p'))),
    );
    const log = downs();
    await mouse.move(MIDDLE);
    // Ahead of the library's own listener, which a capturing one on the window cannot be.
    root.addEventListener('pointerup', () => pan(w, 9), { once: true });
    await mouse.tap(MIDDLE);
    await mouse.tap(MIDDLE);
    pan(w, 0);
    const at = { clientX: 400, clientY: 300, bubbles: true, pointerType: 'touch', pointerId: 9 };
    for (const type of ['pointerdown', 'pointerup']) w.dispatchEvent(new PointerEvent(type, at));
    expect(log).to.eql(['page', 'world-ui:p', 'page']);
  });

  it('refuses bad arguments and attributes, and the last good one holds', async () => {
    const warnings = captureWarnings();
    const { w, a, mark } = await mount(world(panel('a', '', MARK)));
    const projection = mat4.perspective([], 1, 1, 1, 9);
    for (const bad of [undefined, [1, 2], Array(16).fill(0), view(NaN), 'identity']) {
      expect(() => w.setCamera({ view: bad, projection })).to.throw(TypeError, /view must be 16/);
      expect(() => w.setCamera({ view: view(), projection: bad })).to.throw(
        TypeError,
        /projection/,
      );
    }
    expect(() => w.setCamera()).to.throw(TypeError, /view/);
    expect(() => w.setCamera({ view: view(), projection, depthRange: 'dx' })).to.throw(
      RangeError,
      /reversed/,
    );
    expect(() => w.ray(NaN, 0)).to.throw(TypeError, /finite/);
    expect(() => document.createElement('rg-world').ray(0, 0)).to.throw(RangeError, /on the page/);
    const bad = [
      [
        w,
        { cameraPosition: '1 2', cameraTarget: [0, null, 0], fov: 180, near: 0, orthoHeight: -1 },
      ],
      [w, { maxDistance: 'far', pointer: 'gaze' }],
      [
        a,
        { position: {}, rotation: '0 x 0', scale: '1 2', pixelsPerUnit: 0, matrix: view(Infinity) },
      ],
      [a, { matrix: Array(16).fill(1) }],
    ];
    for (const [element, values] of bad) {
      for (const [name, value] of Object.entries(values)) {
        element[name] = value;
        expect(warnings.splice(0).join('|')).to.match(
          new RegExp(`^<${element.localName} [^|]*${name}[^|]*must be[^|]*$`),
        );
      }
    }
    await frames();
    expectNear(centre(mark), onPanel(280, 20), 1);
  });

  it('keeps the last good view, through a resize, while it stands on its target', async () => {
    const warnings = captureWarnings();
    const { w, mark } = await mount(world(panel('a', '', MARK)));
    w.cameraTarget = '0 0 5';
    await frames();
    w.style.width = '400px';
    await frames(2);
    expectNear(centre(mark), [330, 220], 1);
    expect(warnings).to.have.length(1);
  });
});

describe('a panel', () => {
  it('is drawn within a pixel of where the camera projects it', async () => {
    const { a, mark } = await mount(world(panel('a', '', MARK)));
    for (const [position, rotation] of [
      [
        [1, 0.5, -1],
        [20, 40, -70],
      ],
      [
        [-2, -1, -30],
        [-50, 10, 160],
      ],
      [
        [-0.5, -0.5, 2],
        [0, -60, 0],
      ],
    ] as any) {
      Object.assign(a, { position, rotation });
      await frames();
      expectNear(centre(mark), onPanel(280, 20, position, rotation), 1);
    }
  });

  it('takes a scale, a density, and a matrix that replaces the rest until it is unset', async () => {
    const { a, mark } = await mount(world(panel('a', 'scale="2 1 1" pixels-per-unit="200"', MARK)));
    expectNear(centre(mark), [530, 260], 1);
    a.matrix = new Float32Array(mat4.fromTranslation([], [1, 0, 0]));
    await frames();
    expectNear(centre(mark), [565, 260], 1);
    Object.assign(a, { matrix: null, scale: 2 });
    await frames();
    expectNear(centre(mark), [530, 220], 1);
  });

  it('turns to the camera as a billboard, in the frame in which the camera moves', async () => {
    const { w, mark } = await mount(world(panel('a', 'billboard rotation="0 180 40"', MARK)));
    const seen = await new Promise<number[]>((resolve) => {
      requestAnimationFrame(() => (w.cameraPosition = [-6, 8, 0]));
      requestAnimationFrame(() => resolve(centre(mark)));
    });
    expectNear(seen, [465, 260], 1);
  });

  it('stays centred and hittable as its content grows, and as the world is resized', async () => {
    const { w, b } = await mount(
      world('<rg-world-panel><button id="b">Go</button></rg-world-panel>'),
    );
    const log = downs();
    b.style.cssText = 'display: block; width: 500px; height: 80px';
    w.style.height = '300px';
    await frames(2);
    expectNear([...centre(b), b.getBoundingClientRect().width], [400, 150, 250], 1);
    await mouse.tap([515, 150]);
    expect(log).to.eql(['world-ui:b']);
  });

  it('hides its back unless double-sided', async () => {
    const { a } = await mount(
      world(panel('a', 'rotation="0 150 0"', full('button', 'b', '', 'background: red'))),
    );
    const log = downs();
    expect((await screenshot())(MIDDLE)).to.eql([255, 255, 255]);
    await mouse.tap(MIDDLE);
    a.doubleSided = true;
    await frames();
    expect((await screenshot())(MIDDLE)).to.eql([255, 0, 0]);
    await mouse.tap(MIDDLE);
    expect(log).to.eql(['page', 'world-ui:b']);
  });

  it('is occluded once its centre and corners are all hidden, whichever of them moves', async () => {
    const { w, a } = await mount(
      world(panel('a', 'position="-2 0 0"', full('button', 'b', '', 'background: red'))),
    );
    const wall = leftWall();
    const after = async (change: () => unknown) => (
      change(),
      await frames(),
      a.matches(':state(occluded)')
    );
    expect(await after(() => w.addCollider('wall', wall))).to.equal(true);
    expect((await screenshot())([200, 300])).to.eql([255, 255, 255]);
    expect(await after(() => (a.position = '-1.4 0 0'))).to.equal(false);
    expect(await after(() => pan(w, -1))).to.equal(true);
    expect(await after(() => (a.alwaysOnTop = true))).to.equal(false);
    expect(await after(() => (a.alwaysOnTop = false))).to.equal(true);
    expect(await after(() => ((wall.max[0] = -3), w.invalidate()))).to.equal(false);
    const remove = w.addCollider('ball', sphere([-1, 0, 3], 1.5));
    expect(await after(() => {})).to.equal(true);
    expect(await after(remove)).to.equal(false);
  });

  it('is not hidden by the wall that it lies on', async () => {
    const { w } = await mount(world(panel('a', 'rotation="0 45 0"', full('button', 'b'))));
    const log = downs();
    w.addCollider('wall', { type: 'plane', point: [0, 0, 0], normal: [1, 0, 1] });
    await frames();
    await mouse.tap([430, 320]);
    expect(log).to.eql(['world-ui:b']);
  });

  it('is out of the tab order while hidden, disabled, turned away, out of view or occluded', async () => {
    const content = '<button>B</button><rg-pressable>P</rg-pressable><rg-joystick></rg-joystick>';
    const { w, first, last } = await mount(
      world(
        '<input id="first">' +
          [
            'hidden',
            'disabled',
            'rotation="0 180 0"',
            'position="40 0 0"',
            'position="0 0 9"',
            'position="-2 0 0"',
          ]
            .map((attributes, index) => panel(`p${index}`, attributes, content))
            .join('') +
          panel('seen', 'position="2 0 0"', '<button id="last">B</button>'),
      ),
    );
    w.addCollider('wall', leftWall());
    await frames();
    first.focus();
    await keyboard.press('Tab');
    expect(document.activeElement === last).to.equal(true);
  });

  it('outside a world, is skipped by Tab only while CSS has turned it away', async () => {
    const card = (id: string, transform: string, attributes = '') =>
      `<rg-world-panel ${attributes} style="width:200px;height:60px;transform:${transform}">
        <button id="${id}">B</button></rg-world-panel>`;
    const { first, away } = await mount(`<input id="first"><div style="perspective:900px">
      ${card('away', 'rotateY(160deg)')}${card('tilted', 'rotateY(40deg)')}
      ${card('over', 'rotateX(180deg)')}${card('mirrored', 'scaleX(-1)')}
      ${card('both', 'rotateY(160deg)', 'double-sided')}</div>`);
    const tabs = async (count: number) => {
      const reached: string[] = [];
      first.focus();
      while (count-- > 0) {
        await keyboard.press('Tab');
        reached.push(document.activeElement!.id);
      }
      return reached.join(' ');
    };
    expect(await tabs(3)).to.equal('tilted mirrored both');
    await until(() => away.checkVisibility({ visibilityProperty: true }));
    away.parentElement.style.transform = '';
    expect(await tabs(1)).to.equal('away');
  });

  it("leaves the page's style and class attributes alone", async () => {
    const { root, w, a } = await mount(world(panel('a', '', full('button', 'b'))));
    const changes: unknown[] = [];
    const observer = new MutationObserver((records) => changes.push(...records));
    observer.observe(root, { subtree: true, attributeFilter: ['style', 'class'] });
    pan(w, 1);
    a.rotation = '0 80 0';
    await mouse.tap([300, 300]);
    expect(changes).to.have.length(0);
  });
});
