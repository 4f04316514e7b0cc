// What the players can do, and with which keys, gamepad buttons and on-screen controls.
const { createActions, getCoordinator } = RgControls;

// A label is the prompt for touch.
const withKeys = {
  move: { kind: 'stick', label: 'Drag anywhere', keys: 'wasd arrows', gamepad: 'left-stick dpad' },
  fire: { label: 'Hold Fire', keys: 'Space', gamepad: 'r2 south' },
  dash: { keys: 'ShiftLeft ShiftRight', gamepad: 'l2 east' },
  drone: { kind: 'stick', keys: 'I J K L', gamepad: 'right-stick' },
  pulse: { keys: 'KeyE', gamepad: 'r1' },
  pause: { keys: 'KeyP Escape', gamepad: 'start', whilePaused: true },
  restart: { keys: 'KeyN', gamepad: 'select', whilePaused: true },
};
const withoutKeys = Object.fromEntries(
  Object.entries(withKeys).map(([name, action]) => [name, { ...action, keys: '' }]),
);

/** The first player has the screen, the keyboard and the first gamepad. The second has the next. */
export const players = [
  createActions(withKeys, { pad: 1 }),
  createActions(withoutKeys, { pad: 2 }),
];

for (const name of ['move', 'fire', 'dash', 'drone', 'pulse']) {
  players[0].attach(name, document.getElementById(name));
}

// Each mouse button is a contact of its own, so the right one can fire while the left one steers.
const RIGHT_BUTTON = 2;
const isRightButton = ({ device, button }) => device === 'mouse' && button === RIGHT_BUTTON;
document.querySelector('canvas').addEventListener('contextmenu', (event) => event.preventDefault());

/** A stick's y points up, and the canvas's down. */
const onCanvas = ({ x, y }) => ({ x, y: -y });

function wishesOf(player) {
  const { move, fire, dash, drone, pulse, pause, restart } = player.poll();
  return {
    move: onCanvas(move),
    drone: onCanvas(drone),
    // `presses` also counts a tap that began and ended between two frames.
    fire: fire.held || fire.presses > 0,
    dash: dash.presses > 0,
    pulse: pulse.presses > 0,
    pause: pause.presses > 0,
    restart: restart.presses > 0,
  };
}

/** What each player wants in this frame. */
export function readInputs() {
  const inputs = players.map(wishesOf);
  inputs[0].fire ||= getCoordinator().contacts.some(isRightButton);
  return inputs;
}
