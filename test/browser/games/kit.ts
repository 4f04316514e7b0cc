import { record, until } from '../overlay/kit.js';

export * from '../overlay/kit.js';

export const box = (x: number, y: number, width: number, height: number, more = '') =>
  `style="position: absolute; box-sizing: border-box; margin: 0;
    left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; ${more}"`;

/** Points in the stick's zone and in the drag zone of an overlay of 800 × 600. */
export const IN_STICK: [number, number] = [150, 450];
export const IN_DRAG: [number, number] = [500, 200];

/** A log of what we dispatch, without the test's own real input or repeats. */
export function emitted(target: EventTarget, types: string) {
  const log = record(target, types);
  const events = () => log.events.filter(({ isTrusted, repeat }) => !isTrusted && !repeat);
  return {
    events,
    types: () => events().map(({ type }) => type),
    /** Waits for an event of one type, and returns the last such. */
    async next(type: string) {
      await until(() => events().some((event) => event.type === type));
      return events().findLast((event) => event.type === type);
    },
    clear: () => void log.take(),
  };
}
