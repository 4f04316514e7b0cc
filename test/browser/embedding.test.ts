import '../../src/entries/index.js';
import {
  expect,
  finger,
  frames,
  keyboard,
  mount,
  mouse,
  needs,
  record,
  thumb,
  until,
} from '../support/index.js';
import { at, expectValue, game, heard, padAt650x450, stickAt200x400 } from '../support/markup.js';

const HUD = game(
  `${stickAt200x400('mode="dynamic"')}${padAt650x450()}<div><input id="field" ${at(400, 50, 100, 60)}></div>`,
);

for (const mode of ['open', 'closed'] as const) {
  describe(`in a shadow root that is ${mode}`, () => {
    async function inShadow(html = HUD) {
      const { app } = await mount(
        `<div id="app"></div><div ${at(0, 0, 100, 100, 'z-index:1')}></div><div style="height:2000px"></div>`,
      );
      const root = app.attachShadow({ mode });
      root.innerHTML = html;
      await frames();
      return {
        app,
        root,
        ...Object.fromEntries([...root.querySelectorAll('[id]')].map((e) => [e.id, e])),
      };
    }

    it('every control gets its input, and a banner outside still wins', async () => {
      const { root, stick, pad, field } = await inShadow();
      const log = record(root, 'rg-start rg-click click');
      await thumb.tap([50, 50]);
      await thumb.tap(pad);
      await thumb.tap(field);
      await until(() => root.activeElement === field);
      await thumb.drag([400, 300], [450, 300]);
      expectValue(stick, 0.5, 0);
      expect(heard(log).replace(/click@(app|undefined)/g, 'click')).to.equal(
        'rg-click@pad click click rg-start@stick',
      );
      expect(root.activeElement?.id).to.equal(undefined);
    });

    it('the mouse hovers, and keys press', async () => {
      const { pad } = await inShadow();
      await mouse.move([500, 300], pad);
      pad.focus();
      await keyboard.down('Enter');
      expect([pad.hovered, pad.pressed]).to.eql([true, true]);
      await mouse.move([500, 300]);
      expect(pad.hovered).to.equal(false);
    });

    it('emitted keys go to the body while a field has focus', async () => {
      const { pad, field } = await inShadow();
      const log = record(document.body, 'keydown');
      field.focus();
      pad.emit = 'Space';
      pad.click();
      expect(log.events.map(({ target }) => target.localName)).to.eql(['body']);
    });

    needs('touchScroll').it('looking first and walking second works', async () => {
      const { stick } = await inShadow(game(stickAt200x400()));
      await finger(1).drag([500, 400], [500, 370], [500, 300], [500, 200]);
      await frames(2);
      expect(scrollY).to.equal(0);
      await finger(2).down([250, 400]);
      expectValue(stick, 0.5, 0);
    });
  });
}
