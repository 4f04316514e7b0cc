// Real (isTrusted) input in Chromium, Firefox and WebKitGTK behind one interface.
//
// Coordinates are viewport CSS pixels. Calls are run one at a time, in order. An input call
// resolves once the page, or a frame of its origin, has received the event, and rejects otherwise.
// Check `can` first: what an engine cannot do rejects.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from './chromium.js';
import { arm, settle } from './delivery.js';
import { firefox } from './firefox.js';
import { engines } from './programs.js';
import { webkit } from './webkit.js';

const POLL_MS = 10;

const CAPABILITIES = {
  touch: false, // includes several independent fingers
  touchTogether: false, // several fingers change in one event
  touchCancel: false,
  touchScroll: false, // a touch pans the page unless touch-action forbids it
  touchRadius: false,
  pen: false,
  penPressure: false,
  mouseButtons: false, // buttons other than the left one
  outsideViewport: false,
  subpixel: false, // otherwise coordinates are rounded
  devtools: false,
};

/**
 * @param {'chromium' | 'firefox' | 'webkit'} engine
 * @param {{ timeout?: number, args?: string[], hasTouch?: boolean, prefs?: object }} [options]
 *   `args` and `hasTouch` (pointer: coarse) are for Chromium, `prefs` for Firefox.
 */
export async function launch(engine, { timeout = 10_000, ...options } = {}) {
  if (!engines.includes(engine)) throw new Error(`Unknown engine: ${engine}`);
  const raw = await { chromium, firefox, webkit }[engine](options);
  const can = { ...CAPABILITIES, ...raw.can };
  const fingers = new Map();
  const keys = new Set();
  const pointers = {
    mouse: { x: 0, y: 0, buttons: new Set() },
    pen: { x: 0, y: 0, buttons: new Set() },
  };

  // tsx wraps named functions in a call to `__name`, which the page does not have.
  const evaluate = (fn, ...args) =>
    raw.eval(`((__name) => (${fn})(...${JSON.stringify(args)}))((f) => f)`);
  const need = (capability) => {
    if (!can[capability]) throw new Error(`${engine} cannot do ${capability}`);
  };
  const point = (x, y) => (can.subpixel ? { x, y } : { x: Math.round(x), y: Math.round(y) });
  const fits = (w, h) => innerWidth === w && innerHeight === h;
  const same = (a, b) => a.x === b.x && a.y === b.y;
  const held = (id) => {
    if (!fingers.has(id)) throw new Error(`Finger ${id} is not down`);
    return fingers.get(id);
  };
  async function deliver(types, action, { x = null, y = null } = {}) {
    await evaluate(arm, types, x, y);
    await action();
    if (!(await evaluate(settle, timeout))) {
      throw new Error(`${engine}: the page received no ${types.join(' or ')}`);
    }
  }
  async function until(what, fn, ...args) {
    const deadline = Date.now() + timeout;
    while (!(await evaluate(fn, ...args))) {
      if (Date.now() > deadline) throw new Error(`${engine}: timed out waiting for ${what}`);
      await sleep(POLL_MS);
    }
  }

  async function move(type, x, y, extra) {
    const to = point(x, y);
    if (same(pointers[type], to)) return; // Firefox and WebKit would send nothing
    await deliver(['pointermove'], () => raw.move(type, { ...pointers[type], ...to }, extra), to);
    Object.assign(pointers[type], to);
  }
  async function button(type, direction, which, extra) {
    if (which !== 0) need('mouseButtons');
    const { buttons } = pointers[type];
    if (buttons.has(which) === (direction === 'down')) {
      throw new Error(`${type} button ${which} is already ${direction}`);
    }
    const chorded = [...buttons].some((other) => other !== which); // reported as a pointermove
    buttons[direction === 'down' ? 'add' : 'delete'](which);
    await deliver([chorded ? 'pointermove' : `pointer${direction}`], () =>
      raw[direction](type, pointers[type], which, extra),
    );
  }
  function pen({ pressure, ...tilt } = {}) {
    need('pen');
    if (pressure !== undefined || Object.keys(tilt).length) need('penPressure');
    return pressure === undefined ? tilt : { force: pressure, ...tilt };
  }

  const api = {
    /** `fn` is serialised; its arguments and its result must be JSON. */
    eval: evaluate,
    /** Waits until `fn`, run as by `eval`, returns something truthy. */
    until: (fn, ...args) => until(String(fn), fn, ...args),
    async goto(url) {
      await api.releaseAll(); // Chromium swallows the next touch if a finger is held across pages
      await raw.goto(url);
      // Firefox forgets where the mouse is, so the next move must not be skipped.
      for (const pointer of Object.values(pointers)) pointer.x = pointer.y = -1;
      // WebKit's driver may answer before the page's modules have run.
      await until('the load', () => document.readyState === 'complete');
      await until('focus', () => document.hasFocus());
    },

    async touchDown(id, x, y, { radius } = {}) {
      need('touch');
      if (radius) need('touchRadius');
      if (fingers.has(id)) throw new Error(`Finger ${id} is already down`);
      const at = point(x, y);
      await deliver(['pointerdown'], async () => {
        await raw.touchDown(id, at.x, at.y, radius);
        fingers.set(id, at);
      });
    },
    async touchMove(id, x, y) {
      const to = point(x, y);
      if (same(held(id), to)) return;
      fingers.set(id, to);
      // Once the browser pans, it sends one pointercancel and then only touch events.
      const types = ['pointermove', 'pointercancel', 'touchmove'];
      await deliver(types, () => raw.touchMove(id, to.x, to.y), to);
    },
    async touchUp(id) {
      const { x, y } = held(id);
      fingers.delete(id);
      await deliver(['pointerup', 'touchend'], () => raw.touchUp(id, x, y));
    },
    /** Lifts a finger, and does not wait. No page hears of one whose frame has since reloaded. */
    async touchUpUnheard(id) {
      const { x, y } = held(id);
      fingers.delete(id);
      await raw.touchUp(id, x, y);
    },
    /** Cancels every finger that is down. */
    async touchCancel() {
      need('touchCancel');
      if (!fingers.size) return;
      fingers.clear();
      await deliver(['pointercancel', 'touchcancel'], () => raw.touchCancel());
    },
    /** Puts down, moves or lifts several fingers, each [id, x, y], at the same instant. */
    async touchTogether(phase, ...touches) {
      need('touchTogether');
      for (const [id, x, y] of touches) {
        if (phase === 'up') fingers.delete(id);
        else fingers.set(id, point(x, y));
      }
      await deliver([`pointer${phase}`], () => raw.touchTogether(phase, touches));
    },

    mouseMove: (x, y) => move('mouse', x, y),
    /** 0 is the left button, 1 the middle one, 2 the right one. */
    mouseDown: (which = 0) => button('mouse', 'down', which),
    mouseUp: (which = 0) => button('mouse', 'up', which),
    /** Turns the wheel where the mouse is. */
    wheel: (dx, dy) =>
      deliver(['wheel'], async () => {
        // WebKit scrolls with no event until a frame has told it of the rig's new listener.
        await evaluate(async () => {
          for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
        });
        await raw.wheel(pointers.mouse, dx, dy);
      }),

    /** `options` is { pressure, tiltX, tiltY }. */
    penMove: (x, y, options) => move('pen', x, y, pen(options)),
    penDown: (options) => button('pen', 'down', 0, pen(options)),
    penUp: () => button('pen', 'up', 0, pen()),

    /** `key` is a KeyboardEvent.key value: 'w', ' ', 'Enter', 'ArrowUp'. */
    async keyDown(key) {
      keys.add(key);
      await deliver(['keydown'], () => raw.keyDown(key));
    },
    async keyUp(key) {
      keys.delete(key);
      await deliver(['keyup'], () => raw.keyUp(key));
    },

    /** Lets go of everything that is held. */
    async releaseAll() {
      if (can.touchCancel) await api.touchCancel();
      for (const id of [...fingers.keys()]) await api.touchUp(id);
      for (const [type, { buttons }] of Object.entries(pointers)) {
        for (const which of [...buttons]) await button(type, 'up', which);
      }
      for (const key of [...keys]) await api.keyUp(key);
    },
    /** Really takes focus away from the window, then gives it back. */
    async blurAndRefocus() {
      await raw.blur(() => until('blur', () => !document.hasFocus()));
      await until('focus', () => document.hasFocus());
    },
    /** Sets the viewport size. WebKit's window cannot be narrower than about 450 px. */
    async resize(width, height) {
      await raw.resize(width, height);
      await until(`a ${width}x${height} viewport`, fits, width, height);
    },
    /** The viewport as a PNG, in base64. */
    async screenshot() {
      // WebKit gives the last frame that it has shown, which can trail the page.
      for (let frame = 0; frame < 3; frame++) {
        await evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
      }
      return raw.screenshot();
    },
    /** Calls one of the functions in devtools.js. */
    devtools(name, ...args) {
      need('devtools');
      if (!Object.hasOwn(raw.devtools, name)) throw new Error(`Unknown devtools call: ${name}`);
      return raw.devtools[name](...args);
    },
    /** Undoes what a test may have left: held input, emulation and the viewport's size. */
    async reset() {
      await api.releaseAll();
      await raw.devtools?.stopEmulating();
      if (!(await evaluate(fits, 800, 600))) await api.resize(800, 600);
    },
  };

  let queue = Promise.resolve();
  const inOrder =
    (method) =>
    (...args) => {
      const result = queue.then(() => method(...args));
      queue = result.catch(() => {});
      return result;
    };
  return {
    ...Object.fromEntries(Object.entries(api).map(([name, method]) => [name, inOrder(method)])),
    engine,
    can,
    errors: raw.errors, // uncaught in the page
    raw, // escape hatch: raw.page and raw.cdp (Puppeteer), raw.send (WebDriver)
    close: async () => void (await raw.close()),
  };
}
