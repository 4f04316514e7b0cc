// These run in the page, around each input, so that a test goes on only once the event is there.

/** Starts listening for a trusted event of one of the given types, in the page and its frames. */
export function arm(types, x, y) {
  // Firefox hit-tests a touch against the last layout, which misses elements added since.
  document.documentElement.getBoundingClientRect();
  const key = Symbol.for('rig.delivery');
  globalThis[key]?.controller.abort();
  const controller = new AbortController();
  const received = new Promise((resolve) => {
    const listener = (event) => {
      if (!event.isTrusted) return;
      // Browsers repeat the last pointermove after a layout change; that one is not ours.
      const frame = event.currentTarget.frameElement;
      const box = frame?.getBoundingClientRect();
      const left = frame ? box.x + frame.clientLeft : 0;
      const top = frame ? box.y + frame.clientTop : 0;
      const elsewhere = Math.hypot(left + event.clientX - x, top + event.clientY - y) > 0.02;
      // A page whose game is fitted is not told the true position.
      const isFitted = Symbol.for('rg-controls true rect') in document;
      if (event.type === 'pointermove' && x !== null && elsewhere && !isFitted) return;
      resolve(true);
    };
    const options = { capture: true, passive: true, signal: controller.signal };
    const frames = [...document.querySelectorAll('iframe')].filter((f) => f.contentDocument);
    for (const view of [window, ...frames.map((frame) => frame.contentWindow)]) {
      for (const type of types) view.addEventListener(type, listener, options);
    }
  });
  globalThis[key] = { controller, received };
}

/** Whether the armed events came in time. */
export async function settle(timeout) {
  const { controller, received } = globalThis[Symbol.for('rig.delivery')];
  let timer;
  const late = new Promise((resolve) => (timer = setTimeout(resolve, timeout, false)));
  const result = await Promise.race([received, late]);
  clearTimeout(timer);
  controller.abort();
  return result;
}
