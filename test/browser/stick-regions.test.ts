import '../../src/entries/index.js';
import {
  afterTest,
  captureWarnings,
  centre,
  expect,
  finger,
  mount,
  needs,
  record,
  thumb,
} from '../support/index.js';
import {
  at,
  CANVAS,
  expectNear,
  expectValue,
  game,
  heard,
  stickAt200x400,
} from '../support/markup.js';

const DYNAMIC = stickAt200x400('mode="dynamic"');
const baseOf = (stick: Element) => centre(stick.shadowRoot!.querySelector('[part=base]')!);
const dynamic = (id: string, more = '') =>
  `<rg-joystick id="${id}" mode="dynamic" ${more}></rg-joystick>`;

/** For each point, the id of the stick that a tap there starts, or `-`. */
async function startsAt(...points: [number, number][]) {
  const log = record(document, 'rg-start');
  const ids: string[] = [];
  for (const point of points) {
    await thumb.tap(point);
    ids.push(log.events.pop()?.control.id ?? '-');
  }
  return ids.join(' ');
}

describe('a dynamic stick', () => {
  it('comes to the Down and goes back, and the page’s layout never moves', async () => {
    const { stick, after } = await mount(
      `<p>${dynamic('stick', 'dead-zone="0"')}<b id="after">Text</b></p><style>p { height: 580px; margin: 0 }</style>`,
    );
    const page = document.documentElement;
    const layout = () => [
      centre(stick),
      centre(after),
      page.scrollWidth - page.clientWidth,
      page.scrollHeight,
    ];
    const before = layout();
    await thumb.down([780, 570]);
    expect([stick.valueX, stick.valueY, layout()]).to.eql([0, 0, before]);
    await thumb.move([752, 570]);
    expectValue(stick, -0.5, 0);
    expectNear(baseOf(stick), [780, 570], 1);
    await thumb.up();
    expect(baseOf(stick)).to.eql(centre(stick));
  });

  it('is drawn under the finger in a scaled and turned host', async () => {
    const { stick } = await mount(game(DYNAMIC, 'style="transform: rotate(90deg) scale(.5)"'));
    await thumb.drag([400, 200], [400, 225]);
    expectValue(stick, 0.5, 0);
    expectNear(baseOf(stick), [400, 200], 1);
  });

  it('acts as fixed in a panel, with one warning', async () => {
    const warnings = captureWarnings();
    const { stick } = await mount(
      `<rg-world-panel ${at(0, 0, 800, 600)}>${DYNAMIC}</rg-world-panel>`,
    );
    stick.mode = 'following';
    expect(await startsAt([500, 100])).to.equal('-');
    await thumb.down([250, 400]);
    expectValue(stick, 0.5, 0);
    expect(warnings).to.have.length(1);
  });
});

describe('a following stick', () => {
  it('trails the pointer by its radius, and stops at the edge of its region', async () => {
    const { stick } = await mount(
      game(
        `<div ${at(0, 0, 500, 600, 'overflow:hidden')}><div ${at(0, 0, 800, 600)}>${stickAt200x400('mode="following"')}</div></div>`,
      ),
    );
    await thumb.down([200, 200]);
    for (const [x, base, value] of [
      [280, 200, 0.8],
      [400, 300, 1],
      [250, 300, -0.5],
      [750, 500, 1],
      [550, 500, 0.5],
    ]) {
      await thumb.move([x, 200]);
      expectNear(baseOf(stick), [base, 200], 1);
      expectValue(stick, value, 0);
    }
  });
});

describe('a region', () => {
  it('is the nearest box around the stick, as it is clipped and turned', async () => {
    await mount(
      game(`
      <div ${at(0, 0, 200, 200, 'border-radius:50%')}><div style="display:contents">${dynamic('round')}</div></div>
      <div ${at(300, 0, 100, 200, 'overflow:hidden')}><div ${at(0, 0, 200, 200)}>${dynamic('clipped')}</div></div>
      <div ${at(300, 400, 300, 100, 'rotate:90deg')}>${dynamic('turned')}</div>`),
    );
    expect(
      await startsAt([150, 150], [195, 195], [350, 150], [450, 150], [450, 320], [320, 450]),
    ).to.equal('round - clipped - turned -');
  });

  it('is the viewport for a child of the body, beneath every other region', async () => {
    const { root, page } = await mount(
      `${dynamic('page')}<div ${at(0, 0, 100, 100)}>${dynamic('corner')}</div>`,
    );
    root.style.height = '0';
    document.body.append(page);
    afterTest(() => page.remove());
    expect(await startsAt([700, 550], [50, 50])).to.equal('page corner');
  });

  it('yields to what is painted above it, but not to what is beneath or in another host', async () => {
    await mount(`<div ${at(0, 0, 200, 100, 'z-index:1')}></div>${CANVAS}<div ${at(200, 0, 200, 100)}></div>
      <rg-interface-host>${DYNAMIC}</rg-interface-host>
      <rg-interface-host><p ${at(400, 0, 200, 100, 'background:red')}>Score</p></rg-interface-host>
      <div ${at(600, 0, 200, 100, 'pointer-events:none')}></div>`);
    expect(await startsAt([100, 50], [300, 50], [500, 50], [700, 50])).to.equal(
      '- stick stick stick',
    );
  });

  it('in front gets the offer, unless its stick is off, hidden or not for that device', async () => {
    const { front } = await mount(
      `<rg-interface-host style="z-index:1">${dynamic('front')}</rg-interface-host>${game(DYNAMIC)}`,
    );
    const ids = [await startsAt([400, 200])];
    for (const [name, value] of [
      ['disabled', ''],
      ['hidden', ''],
      ['inert', ''],
      ['devices', 'pen'],
    ]) {
      front.setAttribute(name, value);
      ids.push(await startsAt([400, 200]));
      front.removeAttribute(name);
    }
    expect(ids.join(' ')).to.equal('front stick stick stick stick');
  });

  needs('touch').it('gives each finger to its first idle stick, and then to the page', async () => {
    const { root } = await mount(
      `${game(DYNAMIC)}<rg-interface-host>${dynamic('off', 'disabled')}${dynamic('a')}${dynamic('b')}</rg-interface-host>`,
    );
    const log = record(root, 'rg-start pointerdown');
    for (const id of [1, 2, 3]) await finger(id).down([id * 200, 200]);
    expect(heard(log)).to.equal('rg-start@a rg-start@b pointerdown@canvas');
  });

  needs('touch').it('beside another makes twin sticks', async () => {
    const half = (id: string) => `<div style="flex:1">${dynamic(id, 'dead-zone="0"')}</div>`;
    const { left, right } = await mount(game(half('left') + half('right'), 'style="display:flex"'));
    await finger(1).drag([410, 300], [354, 300]);
    await finger(2).drag([390, 300], [390, 272]);
    expectValue(right, -1, 0);
    await finger(1).up();
    expectValue(left, 0, 0.5);
  });
});
