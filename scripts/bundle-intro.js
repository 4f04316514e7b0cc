/* eslint-disable no-unused-vars -- the rest of the bundle uses these */
// Goes at the top of each whole bundle, where these names hide the page's globals of the same name.

// Lit's browser build extends this as it loads, and a server may import the bundle too.
const HTMLElement = globalThis.HTMLElement ?? class {};

// Old games have an `Event`, a `Map` or a `Set` of their own.
const Event = globalThis.UIEvent ? Object.getPrototypeOf(globalThis.UIEvent) : globalThis.Event;
const [Map, Set] = ['Map', 'Set'].map((name) => {
  if (globalThis[name]?.prototype?.[Symbol.toStringTag] === name) return globalThis[name];
  const { document } = globalThis;
  const frame = document.documentElement.appendChild(document.createElement('iframe'));
  const builtIn = frame.contentWindow[name];
  frame.remove();
  return builtIn;
});
