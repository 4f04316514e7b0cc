import { buttons, control, expect, frames, LOOK, overlay, record, thumb } from './kit.js';

const placesOf = (c: any) =>
  c.layout().buttons.map(({ id, cx, cy, radius }) => [id, cx, cy, radius]);

describe('a disabled button of the overlay', () => {
  it('keeps its place, is dimmed, and takes a finger for nothing', async () => {
    const { c, b00, root } = await overlay(LOOK + buttons(5));
    const before = placesOf(c);
    const log = record(root, 'rg-press rg-change pointerdown click');
    b00.disabled = true;
    await frames();
    expect([placesOf(c), getComputedStyle(b00).opacity]).to.eql([before, '0.45']);
    expect([b00.role, b00.ariaDisabled]).to.eql(['button', 'true']);
    await thumb.drag(b00, [500, 300]);
    await thumb.up();
    expect(log.types).to.eql([]);
    b00.disabled = false;
    await thumb.down(b00);
    expect(log.types).to.eql(['rg-press']);
  });

  it('gives its place up when hidden, out of context, or replaced by a namesake', async () => {
    const { c } = await overlay(
      control('gone', 'disabled hidden') +
        control('car', 'disabled context="car"') +
        '<rg-control name="use" label="Old" disabled></rg-control>' +
        '<rg-control name="use" label="New"></rg-control>' +
        control('twice', 'disabled').repeat(2),
    );
    const labels = () => c.layout().buttons.map(({ label }) => label);
    expect(labels()).to.eql(['New', 'twice']);
    c.disabled = true;
    expect(labels()).to.eql([]);
  });
});
