// What the test apps share: their logs, and the controls that may lie over a world.
Object.assign(window, { log: [], renders: 0, warnings: [] });
console.error = (message) => window.warnings.push(String(message));
console.warn = (message) => /^(THREE|Lit is)/.test(message) || console.error(message);
document.addEventListener('rg-change', () => (window.steered = true));

/** Props that log the named handlers. */
export const logging = (name, handlers) =>
  Object.fromEntries(
    handlers.split(' ').map((handler) => [handler, () => window.log.push(`${name} ${handler}`)]),
  );

export const CONTROLS = {
  none: null,
  zones: (
    <rg-touch-controls show="always">
      <rg-control name="move" kind="stick" />
      <rg-control name="look" kind="drag" />
    </rg-touch-controls>
  ),
  'a dynamic stick': (
    <rg-interface-host>
      <rg-joystick mode="dynamic" />
    </rg-interface-host>
  ),
};
