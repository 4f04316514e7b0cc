import {
  box,
  centre,
  control,
  expect,
  frames,
  IN_STICK,
  mount,
  MOVE,
  record,
  screenshot,
  thumb,
} from './kit.js';

const OVERLAY = `<rg-touch-controls id="c" show="always">
  ${MOVE + control('jump', 'style="--rg-background: #f00"')}</rg-touch-controls>`;
const game = (more = '') => `<canvas ${box(0, 0, 800, 600, `background: #00f; ${more}`)}></canvas>`;
const ON_BUTTON: [number, number] = [720, 485];

describe('the overlay is drawn and takes input', () => {
  for (const [title, html] of Object.entries({
    'above a game with a z-index': game('z-index: 5000') + OVERLAY,
    'above a later game with the highest z-index': OVERLAY + game('z-index: 2147483647'),
    "above a game's own opaque layer": `${game()}<div ${box(0, 0, 800, 600, 'z-index: 500; background: #00f')}></div>${OVERLAY}`,
    'under a clear layer': `${game()}<div ${box(0, 0, 800, 600, 'z-index: 9999')}></div>${OVERLAY}`,
    'under a curtain that has faded out': `${game()}<div ${box(0, 0, 800, 600, 'z-index: 9999; background: #000; opacity: 0')}></div>${OVERLAY}`,
    'in a wrapper that is beneath the game': `<div ${box(0, 0, 800, 600, 'z-index: 1')}>${OVERLAY}</div>${game('z-index: 2')}`,
    'in a positioned ancestor with no area': `${game()}<div style="position: relative">${OVERLAY}</div>`,
    'in an ancestor with a filter': `${game()}<div style="margin: 0 200px; filter: blur(0)">${OVERLAY}</div>`,
    'in an ancestor that contains its paint, on a page that styles popovers': `<style>[popover] { padding: 30px; background: #0f0 } ::backdrop { background: #0f0 }</style>
      ${game()}<div style="height: 50px; contain: paint">${OVERLAY}</div>`,
    'in an ancestor with CSS zoom': `${game()}<div style="zoom: 0.5">${OVERLAY}</div>`,
  })) {
    it(title, async () => {
      const { root, c, jump } = await mount(html);
      root.style.position = 'static';
      c.layout();
      await frames(3);
      const colourAt = await screenshot();
      expect(centre(jump)).to.eql([720, 520]);
      expect(colourAt(ON_BUTTON)[0], 'red on the button').to.be.above(150);
      expect(colourAt([400, 100])).to.eql([0, 0, 255]);
      await thumb.tap([720, 520]);
      await thumb.drag(IN_STICK, [260, 450]);
      const { move, jump: button } = c.poll();
      expect([button.presses, move.x]).to.eql([1, 1]);
    });
  }
});

describe('what stays above the overlay, and usable', () => {
  const STRIP = 'background: #0f0; border: 0; max-width: none';
  for (const [title, html] of Object.entries({
    'a banner': `<div id="above" ${box(0, 400, 800, 200, `${STRIP}; z-index: 1001`)}></div>`,
    'a banner in a clear layer': `<div ${box(0, 0, 800, 600, 'z-index: 9999')}><div id="above" ${box(0, 400, 800, 200, STRIP)}></div></div>`,
    'a dialog that is not modal': `<dialog id="above" open ${box(0, 400, 800, 200, STRIP)}></dialog>`,
  })) {
    it(title, async () => {
      const { c, above } = await mount(game() + html + OVERLAY);
      await frames(3);
      const clicks = record(above, 'click');
      expect((await screenshot())(ON_BUTTON)).to.eql([0, 255, 0]);
      await thumb.tap([720, 520]);
      await thumb.down(IN_STICK);
      expect([c.claimed(), c.poll().jump.presses, clicks.events[0]?.isTrusted]).to.eql([
        [],
        0,
        true,
      ]);
    });
  }
});
