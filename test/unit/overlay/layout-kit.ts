import { layOut } from '../../../src/overlay/layout/layout.js';

export const button = (id: string, more = {}): any => ({
  ...{ id, kind: 'button', label: id, action: id, priority: 50, size: 'medium', group: '', at: '' },
  ...more,
});

export const stick = (id: string, more = {}) => button(id, { kind: 'stick', ...more });

export const several = (count: number, more = {}) =>
  Array.from({ length: count }, (_, index) => button(`b${index}`, more));

/** Buttons that are named after their places. */
export const named = (places: string) => places.split(' ').map((at) => button(at, { at }));

export const on = (width: number, height: number, controls: any[], preferences = {}, scale = 1) =>
  layOut({ width, height, safe: { x: 0, y: 0, width, height }, scale }, controls, preferences);

export const byId = ({ buttons, sticks, fan }: any) =>
  Object.fromEntries([...buttons, ...sticks, ...(fan?.buttons ?? [])].map((c) => [c.id, c]));

export const gapBetween = (a: any, b: any) =>
  Math.hypot(a.cx - b.cx, a.cy - b.cy) - a.radius - b.radius;
