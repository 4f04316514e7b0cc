// Random scene trees as plain data, and what a hit test of one should give.
import fc from 'fast-check';
import { SceneButton, SceneNode, SceneRoot } from '../../../src/entries/scene.js';

export const rect = (x: number, y: number, w: number, h: number) => ({ bounds: { x, y, w, h } });

export interface Plan {
  id: string;
  parent: string;
  bounds: { x: number; y: number; w: number; h: number };
  active: boolean;
  button: boolean;
}

/** On a small grid, so that overlaps and edges come up often. The root is 10 × 10. */
export const coordinate = fc.integer({ min: -1, max: 10 });

export const plans = fc
  .array(
    fc.tuple(fc.nat(), fc.nat(4), fc.nat(4), fc.nat(10), fc.nat(10), fc.nat(7), fc.boolean()),
    { minLength: 1, maxLength: 10 },
  )
  .map((rows) =>
    rows.map(([parent, x, y, w, h, odds, button], index): Plan => ({
      id: `${index + 1}`,
      parent: `${parent % (index + 1)}`,
      ...rect(x, y, 10 - w, 10 - h),
      active: odds !== 7,
      button,
    })),
  );

export function build(plan: Plan[]) {
  const root = new SceneRoot(rect(0, 0, 10, 10));
  const nodes: Record<string, any> = { 0: root };
  for (const { parent, button, ...options } of plan) {
    nodes[options.id] = nodes[parent].adoptChild(new (button ? SceneButton : SceneNode)(options));
  }
  return { root, nodes };
}

export function expectedHit(plan: Plan[], x: number, y: number): Plan | undefined {
  if (x < 0 || y < 0 || x > 9 || y > 9) return undefined;
  const here = plan.filter(
    ({ active, bounds: b }) => active && b.x <= x && x < b.x + b.w && b.y <= y && y < b.y + b.h,
  );
  const descend = (from?: Plan): Plan | undefined => {
    const next = here.findLast(({ parent }) => parent === (from?.id ?? '0'));
    return next ? descend(next) : from;
  };
  return descend();
}
