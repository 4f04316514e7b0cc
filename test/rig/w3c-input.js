// Input as W3C WebDriver actions, for Firefox and WebKit.

// prettier-ignore
const KEYS = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009',
  Alt: '\uE00A', Escape: '\uE00C', PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010',
  Home: '\uE011', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014',
  ArrowDown: '\uE015', Delete: '\uE017', Meta: '\uE03D',
};

export function w3cInput(perform) {
  const pointer = (id, pointerType, ...actions) =>
    perform([{ type: 'pointer', id, parameters: { pointerType }, actions }]);
  const finger = (id, ...actions) => pointer(`finger${id}`, 'touch', ...actions);
  const to = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  // WebKit loses a keyup when two letters share a source, and reads the deltas of one wheel
  // source as absolute positions. So each letter and each wheel turn gets its own source.
  const key = (type, name) => {
    const id = name in KEYS ? 'keys' : `key${name}`;
    return perform([{ type: 'key', id, actions: [{ type, value: KEYS[name] ?? name }] }]);
  };
  let turns = 0;
  return {
    touchDown: (id, x, y) => finger(id, to(x, y), { type: 'pointerDown', button: 0 }),
    touchMove: (id, x, y) => finger(id, to(x, y)),
    touchUp: (id) => finger(id, { type: 'pointerUp', button: 0 }),
    move: (type, { x, y }) => pointer(type, type, to(x, y)),
    down: (type, _at, button) => pointer(type, type, { type: 'pointerDown', button }),
    up: (type, _at, button) => pointer(type, type, { type: 'pointerUp', button }),
    wheel: ({ x, y }, deltaX, deltaY) =>
      perform([
        {
          type: 'wheel',
          id: `wheel${turns++}`,
          actions: [{ type: 'scroll', x, y, deltaX, deltaY }],
        },
      ]),
    keyDown: (name) => key('keyDown', name),
    keyUp: (name) => key('keyUp', name),
  };
}
