// What is drawn is what is hit: the pixels of a screenshot say who must get a real click.
import type { Point, Step } from '../../support/devices.js';
import { batch, can, engine, expect, frames, mount, screenshot } from '../../support/index.js';
import { box, panel, project, targets, world } from '../../support/world.js';

const COLOURS = { red: '255,0,0', lime: '0,255,0', blue: '0,0,255', yellow: '255,255,0' };
const NAMES = Object.fromEntries(Object.entries(COLOURS).map(([name, rgb]) => [rgb, name]));
NAMES['255,255,255'] = 'canvas';

const paint = (tag: string, colour: string, left: number, width: number) => {
  const plain = 'all: unset; pointer-events: revert-layer; box-shadow: none; transition: none';
  const style = box(left, 0, width, 200, `background: ${colour}`).replace('"', `"${plain};`);
  return `<${tag} id="${colour}" ${style}></${tag}>`;
};
const halves = (pressable: string, button: string) =>
  paint('rg-pressable', pressable, 0, 150) + paint('button', button, 150, 150);

function random(seed: number) {
  return (min: number, max: number) => {
    seed = (seed * 48271) % 2147483647;
    return min + ((max - min) * seed) / 2147483647;
  };
}

/** Points well inside each colour of a screenshot. */
async function patches(between: ReturnType<typeof random>) {
  const pixel = await screenshot();
  const found = new Map<string, Point>();
  for (let tries = 0; tries < 400; tries++) {
    const [x, y] = [between(5, 795), between(5, 595)].map(Math.round);
    const name = NAMES[`${pixel([x, y])}`];
    if (!name || found.has(name)) continue;
    const around = [-3, 3].flatMap((dx) =>
      [-3, 3].map((dy) => NAMES[`${pixel([x + dx, y + dy])}`]),
    );
    if (around.every((other) => other === name)) found.set(name, [x, y]);
  }
  return found;
}

const click = (at: Point): Step[] => [['mouseMove', ...at], ['mouseDown'], ['mouseUp']];
const tap = (at: Point): Step[] => [
  ['touchDown', 1, ...at],
  ['touchUp', 1],
];

async function clickEachColour(log: string[], between, byTouch: boolean, pose: string) {
  const found = await patches(between);
  for (const [name, at] of found) {
    await batch(...(byTouch ? tap : click)(at));
    for (let waited = 0; !log.length && waited < 60; waited++) await frames();
    expect(log.splice(0), `${pose}, at ${at}`).to.eql([`click@${name}`]);
  }
  return [...found.keys()];
}

describe('what is drawn is what is hit', function () {
  this.timeout(120_000);

  for (const [title, wrapper] of [
    ['', (html) => html],
    [' in a wrapper', (html) => `<div style="position: relative; margin: 40px">${html}</div>`],
  ] as const) {
    for (const straddles of [false, true]) {
      const where = straddles ? 'that straddle the camera' : 'in front of the camera';
      it(`for random poses ${where}${title}`, async () => {
        const { root, w, a } = await mount(
          world(wrapper(panel('a', 'double-sided', halves('red', 'lime')))),
        );
        const log = targets(root, 'click');
        const between = random(straddles ? 71 : 1234);
        let hits = 0;
        for (let pose = 0; pose < (title ? 4 : 10); pose++) {
          const eye = [between(-3, 3), between(-3, 3), between(2, 5)];
          const part = straddles ? between(0.8, 1) : between(-1, 0.3);
          w.cameraPosition = eye;
          w.near = between(0.05, 0.6);
          a.position = eye.map((n) => n * part + between(-0.6, 0.6));
          a.rotation = eye.map(() => between(-180, 180));
          a.scale = straddles ? 2.5 : 1.5;
          await frames();
          const names = await clickEachColour(log, between, can.touch && pose % 2, `pose ${pose}`);
          hits += names.filter((name) => name !== 'canvas').length;
        }
        expect(hits).to.be.above(title ? 2 : 8);
      });
    }

    it(`for a small panel on the far end of a long one${title}`, async () => {
      const { root } = await mount(
        world(
          wrapper(
            panel(
              'a',
              'position="1.3 0 -2" rotation="0 60 0" scale=".4"',
              halves('blue', 'yellow'),
            ) + panel('b', 'rotation="0 60 0" scale="2.4"', halves('red', 'lime')),
          ),
        ),
      );
      const log = targets(root, 'click');
      const at = project(1.2, 0, -1.83);
      expect(NAMES[`${(await screenshot())(at)}`]).to.equal('blue');
      await batch(...click(at));
      expect(log).to.eql(['click@blue']);
    });

    it(`for panels that cut through each other${title}`, async () => {
      const { root } = await mount(
        world(
          wrapper(
            panel('a', 'rotation="0 35 0"', halves('red', 'lime')) +
              panel('b', 'rotation="0 -35 0"', halves('blue', 'yellow')),
          ),
        ),
      );
      const log = targets(root, 'click');
      const pixel = await screenshot();
      const points: Point[] = [
        [340, 300],
        [460, 300],
      ];
      const drawn = points.map((at) => NAMES[`${pixel(at)}`]);
      const names = title ? drawn : ['red', 'yellow'];
      // Firefox's screenshots do not cut crossing planes, even those of plain CSS.
      if (engine !== 'firefox') expect(drawn).to.eql(names);
      await batch(...points.flatMap(click));
      expect(log).to.eql(names.map((name) => `click@${name}`));
    });

    it(`for panels in one plane, and one that is always on top${title}`, async () => {
      const { root, a } = await mount(
        world(
          wrapper(panel('a', '', halves('red', 'lime')) + panel('b', '', halves('blue', 'yellow'))),
        ),
      );
      const log = targets(root, 'click');
      const between = random(5);
      expect(await clickEachColour(log, between, false, 'level')).to.have.members([
        'canvas',
        'blue',
        'yellow',
      ]);
      Object.assign(a, { position: '0 0 -1', alwaysOnTop: true });
      await frames();
      expect(await clickEachColour(log, between, false, 'on top')).to.include.members([
        'red',
        'lime',
      ]);
    });
  }
});
