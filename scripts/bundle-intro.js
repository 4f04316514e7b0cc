/* eslint-disable no-unused-vars -- the rest of the bundle uses these */
// Goes at the top of each whole bundle, where these names hide the page's globals of the same name.

// Importing the bundle on a server would throw, because Lit's browser build extends `HTMLElement` as it
// loads. An empty class stands in for it there.
const HTMLElement = globalThis.HTMLElement ?? class {};

// Old games have an `Event`, a `Map` or a `Set` of their own, which would break our code and Lit's. The
// real `Event` is still what `UIEvent` extends, and a temporary frame has a real `Map` and `Set`.
const Event = globalThis.UIEvent ? Object.getPrototypeOf(globalThis.UIEvent) : globalThis.Event;
const [Map, Set] = ['Map', 'Set'].map((name) => {
  if (globalThis[name]?.prototype?.[Symbol.toStringTag] === name) return globalThis[name];
  const { document } = globalThis;
  const frame = document.documentElement.appendChild(document.createElement('iframe'));
  const builtIn = frame.contentWindow[name];
  frame.remove();
  return builtIn;
});
