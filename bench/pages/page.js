/** Appends markup to the body, and returns its first element. */
export function html(markup) {
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  return document.body.appendChild(template.content.firstElementChild);
}

export async function frames(count) {
  while (count-- > 0) await new Promise(requestAnimationFrame);
}

/** The same numbers from 0 to 1 on every run. */
export function random(seed = 1) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

globalThis.frames = frames;
