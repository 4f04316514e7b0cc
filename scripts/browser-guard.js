// Goes around each classic script, whose code takes the place of BUNDLE. In a browser that is too
// old, our elements would throw half-way through starting, and leave a page that cannot be scrolled.
// `:state()` came in exactly the oldest versions that the README lists, so it stands for all that we need.
/* global BUNDLE */
if (globalThis.CSS?.supports?.('selector(:state(ready))') === false) {
  // A page may load several of our scripts.
  const warned = Symbol.for('rg-controls warned of an old browser');
  if (!globalThis[warned]) {
    console.warn(
      'rg-controls is switched off, because this browser is too old. ' +
        'It needs Chrome 125, Firefox 126, Safari 17.4 or Samsung Internet 27.',
    );
  }
  globalThis[warned] = true;
} else {
  BUNDLE();
}
