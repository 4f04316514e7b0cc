import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { afterTest, expect, finger, mouse, needs, pointers, record } from '../../support/index.js';
import { box, panel, stage } from './fixture.js';

const SKY: [number, number] = [100, 500];

for (const cutout of [false, true]) {
  for (const on of ['canvas', 'root']) {
    describe(`OrbitControls on the ${on}${cutout ? ', with a cut-out,' : ''}`, () => {
      /** A pillar hides the left of the panel. A crate that listens is to its right. */
      async function orbit() {
        const page = await stage(panel(), { cutout });
        // A page that can scroll would take a finger from the controls.
        page.root.style.height = '3000px';
        const crate = box(2.5, 0, 0);
        page.scene.add(crate, box(-0.6, 0, 1, {}, [0.6, 4, 0.2]));
        const controls = new OrbitControls(page.camera, page[on]);
        afterTest(() => controls.dispose());
        const gestures: string[] = [];
        for (const type of ['start', 'end'] as const) {
          controls.addEventListener(type, () => gestures.push(type));
        }
        const clicks = [record(page.button, 'click'), record(page.world.object(crate), 'rg-click')];
        await page.draw();
        return {
          ...page,
          controls,
          gestures,
          clicks: () => clicks.map((log) => log.events.length),
        };
      }

      for (const pointer of pointers) {
        it(`turn with a ${pointer.type} from the sky or from what hides a panel`, async () => {
          const { controls, gestures, clicks, at, draw } = await orbit();
          for (const [x, y] of [SKY, at(-0.6, 0, 1.1)]) {
            await pointer.drag([x, y], [x + 5, y - 30], [x + 10, y - 60], [x + 15, y - 90]);
            await pointer.up();
            const turned = controls.getPolarAngle() - Math.PI / 2;
            expect(turned).to.be.closeTo(
              (90 * 2 * Math.PI) / controls.domElement.clientHeight,
              0.02,
            );
            expect(gestures.splice(0)).to.eql(['start', 'end']);
            controls.reset();
            await draw();
          }
          expect([clicks(), scrollY]).to.eql([[0, 0], 0]);
        });

        it(`leave a ${pointer.type} to a mesh that listens, and a button its click`, async () => {
          const { gestures, clicks, at } = await orbit();
          await pointer.drag(at(2.5, 0, 0.5), at(2.7, 0.2, 0.5));
          await pointer.up();
          expect(gestures).to.eql([]);
          await pointer.tap(at(0.5, 0, 0));
          expect(clicks()).to.eql([1, 1]);
          expect(gestures).to.eql(on === 'root' ? ['start', 'end'] : []);
        });
      }

      it('zoom once for each turn of the wheel, over a panel too', async () => {
        const { gestures, controls, at } = await orbit();
        for (const point of [SKY, at(0.5, 0, 0), at(-0.6, 0, 1.1)]) {
          const before = controls.getDistance();
          await mouse.move(point);
          await mouse.wheel(0, 100);
          expect(controls.getDistance()).to.be.above(before);
          expect(gestures.splice(0)).to.eql(['start', 'end']);
        }
        expect(scrollY).to.equal(0);
      });

      needs('touch').it('zoom with two fingers', async () => {
        const { controls } = await orbit();
        await finger(1).down(SKY);
        await finger(2).drag([200, 500], [250, 500], [300, 500]);
        expect(controls.getDistance()).to.be.closeTo(3, 0.1);
        expect(visualViewport!.scale).to.equal(1);
      });

      needs('mouseButtons').it('pan with the right button', async () => {
        const { controls, gestures } = await orbit();
        await mouse.move(SKY);
        await mouse.press(2);
        await mouse.move([150, 500], [200, 500]);
        await mouse.release(2);
        expect(controls.target.x).to.be.below(-0.1);
        expect(gestures).to.eql(['start', 'end']);
      });
    });
  }
}
