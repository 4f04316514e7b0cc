// Records what the fingers did, from the browser's own events, and what a game would have heard.
// Capturing listeners on the window get every event, also those that a control keeps from the page.

/** These are a little stricter than the library's, so that what is a tap here is one there. */
const TAP = { ms: 450, px: 8 };

/** Every target here is round. A finger is on one if it is inside the circle. */
function isInside(element, point) {
  return Math.hypot(...offsetIn(element, point)) < 1;
}

/** How far a point is from an element's centre, in radii, with y up. */
export function offsetIn(element, { clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [(2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height];
}

class Finger {
  /** `lifted`, `cancelled` by the browser, or `lost` with no event. Undefined while it is down. */
  ending;
  endedAt = Infinity;
  /** The furthest that it has been from where it landed, in px of the screen. */
  travel = 0;

  constructor(event, target) {
    this.target = target;
    this.down = event;
    this.latest = event;
  }

  get isTap() {
    const duration = this.endedAt - this.down.timeStamp;
    return this.ending === 'lifted' && duration < TAP.ms && this.travel < TAP.px;
  }

  move(event) {
    const distance = Math.hypot(
      event.screenX - this.down.screenX,
      event.screenY - this.down.screenY,
    );
    this.travel = Math.max(this.travel, distance);
    this.latest = event;
  }

  end(ending, time) {
    this.ending = ending;
    this.endedAt = time;
  }
}

export class Witness {
  /** Every finger that has landed, in order. A mouse or a pen counts as one. */
  fingers = [];
  /** The codes that a game would believe to be held, and how many presses it has heard. */
  keysDown = new Set();
  keyPresses = 0;
  contextMenus = [];
  errors = [];
  #down = new Map();

  constructor(stage, signal) {
    const on = (type, listener) => addEventListener(type, listener, { capture: true, signal });
    const onReal = (type, listener) => on(type, (event) => event.isTrusted && listener(event));
    const onEmitted = (type, listener) => on(type, (event) => event.isTrusted || listener(event));

    onReal('pointerdown', (event) => {
      const targets = [...stage.querySelectorAll('rg-control:not([kind=drag]), .target')];
      const finger = new Finger(
        event,
        targets.find((target) => isInside(target, event)),
      );
      this.#end(event.pointerId, 'lost', event.timeStamp);
      this.#down.set(event.pointerId, finger);
      this.fingers.push(finger);
    });
    onReal('pointermove', (event) => this.#down.get(event.pointerId)?.move(event));
    onReal('pointerup', (event) => this.#end(event.pointerId, 'lifted', event.timeStamp));
    onReal('pointercancel', (event) => this.#end(event.pointerId, 'cancelled', event.timeStamp));
    onReal('contextmenu', (event) => this.contextMenus.push(event));

    onEmitted('keydown', ({ code, repeat }) => {
      this.keysDown.add(code);
      if (!repeat) this.keyPresses++;
    });
    onEmitted('keyup', ({ code }) => this.keysDown.delete(code));
    addEventListener('error', ({ message }) => this.errors.push(message), { signal });
  }

  /** The kinds of pointer that were used on the stage's targets. */
  get devices() {
    const aimed = this.fingers.filter(({ target }) => target);
    return [...new Set(aimed.map(({ down }) => down.pointerType))];
  }

  /** For how many ms no finger has been down. */
  get idleFor() {
    return performance.now() - Math.max(0, ...this.fingers.map(({ endedAt }) => endedAt));
  }

  fingersOn(target) {
    return this.fingers.filter((finger) => finger.target === target);
  }

  /** The finger that is down on a target now, if there is one. */
  holding(target) {
    return this.fingersOn(target).find(({ ending }) => !ending);
  }

  /** After an interruption, the page may never be told that its fingers have gone. */
  loseFingers() {
    for (const id of this.#down.keys()) this.#end(id, 'lost', performance.now());
  }

  #end(pointerId, ending, time) {
    this.#down.get(pointerId)?.end(ending, time);
    this.#down.delete(pointerId);
  }
}
