import { getCoordinator } from '../../src/entries/index.js';
import { expect, finger, frames, mount, needs, record, until } from '../support/index.js';
import { at, game, heard, stickAt200x400 } from '../support/markup.js';

const THUMB: [number, number] = [200, 400];
const TAP: [number, number] = [550, 80];
const RESUME = `<button id="resume" ${at(500, 50, 100, 60)}>Resume</button>`;
const DYNAMIC = stickAt200x400('mode="dynamic"');
const overlay = (control: string) =>
  `<rg-touch-controls show="always"><rg-control name="a" ${control}></rg-control></rg-touch-controls>`;
const MOVE = overlay('kind="stick"');
const frame = (html: string) =>
  `<iframe id="frame" ${at(0, 0, 800, 600)} srcdoc='<body style="margin: 0">${html}'></iframe>`;

const pause = () => void (getCoordinator().paused = true);

/** A page, and what happens to it before the thumb lands. */
const PLACES: Record<string, [html: string, prepare?: (named: any) => void]> = {
  'a paused region': [game(DYNAMIC + RESUME), pause],
  'a paused zone': [game('') + RESUME + MOVE, pause],
  'the place of a paused button': [game('') + RESUME + overlay('at="200px 400px"'), pause],
  'the region of a disabled stick': [game(stickAt200x400('mode="dynamic" disabled') + RESUME)],
  'a region under a banner': [`${game(DYNAMIC + RESUME)}<div ${at(100, 300, 200, 200)}></div>`],
  'a region under an opaque menu': [
    game(`${DYNAMIC}<div id="menu" data-hit-test="opaque" ${at(0, 0, 800, 600)}>${RESUME}</div>`),
  ],
  'a fixed stick under a modal dialog': [
    `${game(stickAt200x400())}<dialog id="menu" style="position: static">${RESUME}</dialog>`,
    ({ menu, resume }) => {
      resume.style.position = 'fixed';
      menu.showModal();
    },
  ],
};

needs('touch').describe("a second finger's tap on a native button", () => {
  for (const [place, [html, prepare]] of Object.entries(PLACES)) {
    it(`clicks once while a thumb rests on ${place}, and the thumb clicks nothing`, async () => {
      const named = await mount(html);
      const log = record(named.root, 'click');
      prepare?.(named);
      await frames(2);
      await finger(1).down(THUMB);
      await finger(2).tap(TAP);
      await finger(1).up();
      await frames(2);
      expect(heard(log)).to.equal('click@resume');
    });
  }

  it('clicks once if it lands before the thumb, or after the thumb was cancelled', async () => {
    const { root } = await mount(game(DYNAMIC + RESUME));
    const log = record(root, 'click');
    await finger(1).down(THUMB);
    pause();
    await finger(2).tap(TAP);
    await finger(1).up();
    await finger(2).down(TAP);
    await finger(1).down(THUMB);
    await finger(2).up();
    await frames(2);
    expect(heard(log)).to.equal('click@resume click@resume');
  });

  it("clicks once while a thumb rests on a paused zone in the game's frame", async () => {
    const { root, frame: game } = await mount(frame('A game') + RESUME + MOVE);
    await until(() => game.contentDocument.body?.textContent);
    await frames(3);
    const log = record(root, 'click');
    pause();
    await finger(1).down(THUMB);
    await finger(2).tap(TAP);
    await frames(2);
    expect(heard(log)).to.equal('click@resume');
  });

  it("clicks once in the game's frame while a thumb holds a button of the overlay", async () => {
    const { frame: game } = await mount(frame(RESUME) + overlay('at="200px 400px"'));
    await until(() => game.contentDocument.body?.textContent);
    await frames(3);
    const log = record(game.contentDocument, 'click');
    await finger(1).down(THUMB);
    await finger(2).tap(TAP);
    await frames(2);
    expect(heard(log)).to.equal('click@resume');
  });

  it('is left to the browser while the other finger is away from the game', async () => {
    const { root } = await mount(
      `<div ${at(0, 0, 200, 200)}><rg-joystick mode="dynamic"></rg-joystick></div>${RESUME}`,
    );
    const log = record(root, 'click');
    await finger(1).down(THUMB);
    await finger(2).tap(TAP);
    await frames(2);
    expect(log.events.filter(({ isTrusted }) => !isTrusted)).to.eql([]);
  });
});
