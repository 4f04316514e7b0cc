import { mat4 } from 'gl-matrix';
import { centre, expect, frames, mount, mouse, record, until } from '../../support/index.js';
import { downs, expectNear, full, pan, panel, sphere, world } from '../../support/world.js';

/** Shows 100 px to a unit in a viewport of a given width and the world's height. */
const camera = (width = 800) => ({
  view: mat4.fromTranslation([], [0, 0, -50]),
  projection: mat4.ortho([], -width / 200, width / 200, -3, 3, 0, 100),
});
const ON_PANELS: [number, number] = [407, 303];
const RIGHT_HALF = [0.5, 0, 0.5, 1];
const button = (id: string, more = '') => panel(id, more, full('button', `${id}-button`));

for (const [how, wrap] of [
  ['as children', (html) => html],
  ['in a wrapper', (html) => `<div>${html}</div>`],
] as const) {
  describe(`a view, with panels ${how}`, () => {
    async function withView(attributes = '') {
      const page = await mount(
        world(wrap(button('a') + button('b', 'position="0 0 1"')), attributes),
      );
      const view = page.w.addView();
      view.setCamera(camera());
      return { ...page, view, leave: view.addPanel(page.a) } as any;
    }

    it('draws its panel through its camera and viewport, and cuts it at their edge', async () => {
      const { w, a, view } = await withView();
      pan(w, 9);
      view.setCamera(camera(400), RIGHT_HALF);
      a.position = [-1, 1, 0];
      await frames(2);
      expectNear(centre(a), [500, 200], 1);
      expect([w.panelAt(420, 200)?.view, w.panelAt(380, 200)]).to.eql([view, null]);
      expect(document.elementFromPoint(380, 200)!.localName).to.equal('canvas');
      expectNear(w.viewRay(view, 500, 200).origin, [-1, 1, 50], 1e-6);
      expect(w.viewRay(view, 380, 200)).to.equal(null);
    });

    it("is over the world's panels, colliders and reach, and under a higher view", async () => {
      const { w, b, view } = await withView('max-distance="1"');
      w.addCollider('wall', sphere([0, 0, 3], 0.3));
      const log = downs();
      await mouse.tap(ON_PANELS);
      expect(document.elementFromPoint(300, 300)!.id).to.equal('a-button');
      for (const order of [view.order - 1, view.order + 1]) {
        const other = w.addView(order);
        other.setCamera(camera());
        other.addPanel(b);
        await mouse.tap(ON_PANELS);
        other.remove();
      }
      expect(log).to.eql(['world-ui:a-button', 'world-ui:a-button', 'world-ui:b-button']);
    });

    it('draws no panel until it has a camera, and gives its panels back', async () => {
      const { w, a, leave } = await withView();
      pan(w, 1);
      leave();
      const blind = w.addView();
      blind.addPanel(a);
      await until(() => a.matches(':state(culled)'));
      blind.remove();
      await until(() => !a.matches(':state(culled)'));
      expectNear(centre(a), [300, 300], 1);
    });
  });
}

describe("a view's picker", () => {
  it("hides only the view's panels, comes before the world's colliders, and goes with it", async () => {
    const { w, a, b } = await mount(world(button('a') + button('b')));
    const view = w.addView();
    view.setCamera(camera());
    view.addPanel(a);
    w.addPicker(() => ({ key: 'plate', distance: 40 }), view);
    w.addCollider('ball', sphere([3, 0, 0], 0.5));
    const plate = record(w.object('plate'), 'rg-press rg-pointercancel');
    record(w.object('ball'), 'rg-press');
    await until(() => a.matches(':state(occluded)'));
    expect(b.matches(':state(occluded)')).to.equal(false);
    const log = downs();
    await mouse.down([700, 300]);
    expectNear(plate.events[0].position, [3, 0, 10], 1e-6);
    view.remove();
    await mouse.up();
    await mouse.tap([700, 300]);
    expect(log).to.eql(['collider:plate', 'collider:ball']);
    expect(plate.types).to.eql(['rg-press', 'rg-pointercancel']);
  });
});

it('a view refuses bad arguments', async () => {
  const { w } = await mount(world(''));
  const view = w.addView();
  expect(() => w.addView(NaN)).to.throw(TypeError, 'order');
  expect(() => view.setCamera({})).to.throw(TypeError, 'view');
  expect(() => view.setCamera(camera(), [0, 0, 0, 1])).to.throw(RangeError, 'viewport');
  expect(() => view.addPanel(w)).to.throw(TypeError, 'rg-world-panel');
  view.remove();
  expect(() => w.addPicker(() => null, view)).to.throw(TypeError, 'addView');
});
