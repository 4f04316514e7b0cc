// Fingers, the mouse and the pen behind one interface, for tests in the page and tests from Node.

export type Point = [x: number, y: number];
/** A method of the rig (see rig/launch.js), then its arguments. */
export type Step = [method: string, ...args: unknown[]];

interface Steps {
  down(at: Point, options?: object): Step[];
  move(to: Point): Step[];
  up(): Step[];
}

/**
 * @param run performs steps in order
 * @param locate turns a place that is not a point, such as an element, into one
 */
export function createDevices<Place>(
  run: (...steps: Step[]) => Promise<unknown>,
  locate: (place: Place) => Point | Promise<Point>,
) {
  type Where = Place | Point;
  const point = async (where: Where) => (Array.isArray(where) ? (where as Point) : locate(where));

  function device(type: 'touch' | 'mouse' | 'pen', steps: Steps) {
    const moves = async (path: Where[]) => (await Promise.all(path.map(point))).flatMap(steps.move);
    return {
      /** The `pointerType` of its events. */
      type,
      /** `options` is a finger's { radius }, or a pen's { pressure, tiltX, tiltY }. */
      down: async (at: Where, options = {}) => run(...steps.down(await point(at), options)),
      move: async (...path: Where[]) => run(...(await moves(path))),
      up: () => run(...steps.up()),
      /** Goes down, moves along the path, and stays down. */
      drag: async (from: Where, ...path: Where[]) =>
        run(...steps.down(await point(from), {}), ...(await moves(path))),
      tap: async (at: Where) => run(...steps.down(await point(at), {}), ...steps.up()),
    };
  }

  const finger = (id = 1) =>
    device('touch', {
      down: (at, options) => [['touchDown', id, ...at, options]],
      move: (to) => [['touchMove', id, ...to]],
      up: () => [['touchUp', id]],
    });
  const mouse = {
    ...device('mouse', {
      down: (at) => [['mouseMove', ...at], ['mouseDown']],
      move: (to) => [['mouseMove', ...to]],
      up: () => [['mouseUp']],
    }),
    /** Any button, where the mouse is: 0 is the left one, 1 the middle one, 2 the right one. */
    press: (button: number) => run(['mouseDown', button]),
    release: (button: number) => run(['mouseUp', button]),
    wheel: (deltaX: number, deltaY: number) => run(['wheel', deltaX, deltaY]),
  };
  const pen = device('pen', {
    down: (at, options) => [
      ['penMove', ...at],
      ['penDown', options],
    ],
    move: (to) => [['penMove', ...to]],
    up: () => [['penUp']],
  });
  /** Keys are `KeyboardEvent.key` values: 'w', ' ', 'Enter', 'ArrowUp'. */
  const keyboard = {
    down: (...keys: string[]) => run(...keys.map((key): Step => ['keyDown', key])),
    up: (...keys: string[]) => run(...keys.map((key): Step => ['keyUp', key])),
    /** Presses and releases each key in turn. */
    press: (...keys: string[]) =>
      run(
        ...keys.flatMap((key): Step[] => [
          ['keyDown', key],
          ['keyUp', key],
        ]),
      ),
  };
  return { finger, mouse, pen, keyboard };
}
