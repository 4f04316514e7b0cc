// What the players can do, and with which keys, gamepad buttons and on-screen controls.

// A label is the prompt for touch.
const ACTIONS = {
  move: { kind: 'stick', label: 'Drag anywhere', keys: 'wasd arrows', gamepad: 'left-stick dpad' },
  fire: { label: 'Hold Fire', keys: 'Space', mouse: 'right', gamepad: 'r2 south' },
  dash: { keys: 'ShiftLeft ShiftRight', gamepad: 'l2 east' },
  lance: { kind: 'aim', label: 'Lance', keys: 'KeyQ', gamepad: 'l1' },
  drone: { kind: 'stick', keys: 'I J K L', gamepad: 'right-stick' },
  pulse: { keys: 'KeyE', gamepad: 'r1' },
  pause: { keys: 'KeyP Escape', gamepad: 'start', whilePaused: true },
};
const allWith = (settings) =>
  Object.fromEntries(Object.entries(ACTIONS).map(([name, own]) => [name, { ...own, ...settings }]));

/** The first player has the screen, the keyboard and the first gamepad. The second has the next. */
export const first = document.querySelector('rg-touch-controls').declare({
  // The overlay draws only the lance. The other controls are the page's own, and are attached below.
  ...allWith({ at: 'none' }),
  lance: { ...ACTIONS.lance, id: 'lance', at: 'right 52px bottom 174px', size: '60px' },
});
export const second = RgControls.createActions(allWith({ keys: '', mouse: '' }), { pad: 2 });

for (const name of ['move', 'fire', 'dash', 'drone', 'pulse']) {
  first.attach(name, document.getElementById(name));
}

/** The second player joins by pressing any button. */
export const players = () => (second.connected ? [first, second] : [first]);
