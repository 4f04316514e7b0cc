// Turns the controls, the mouse and the keyboard into what the player wants in this frame.
import { heldKeys, onKey } from './keys.js';

const coordinator = RgControls.getCoordinator();
const [move, drone, fire, dash, pulse] = ['move', 'drone', 'fire', 'dash', 'pulse'].map((id) =>
  document.getElementById(id),
);

// Presses are remembered until they are read, since a quick tap can fall between two frames.
const pressed = new Set();
for (const [button, ...codes] of [
  [fire, 'Space'],
  [dash, 'ShiftLeft', 'ShiftRight'],
  [pulse, 'KeyE'],
]) {
  const press = () => pressed.add(button);
  button.addEventListener('rg-press', press);
  onKey(codes, press);
}

// Each mouse button is a contact of its own, so the right one can fire while the left one steers.
const rightButtonHeld = () =>
  coordinator.contacts.some(({ device, button }) => device === 'mouse' && button === 2);
document.querySelector('canvas').addEventListener('contextmenu', (event) => event.preventDefault());

const FLY_KEYS = [
  ['KeyW', 'ArrowUp'],
  ['KeyA', 'ArrowLeft'],
  ['KeyS', 'ArrowDown'],
  ['KeyD', 'ArrowRight'],
];
const DRONE_KEYS = [['KeyI'], ['KeyJ'], ['KeyK'], ['KeyL']];

/** A stick's y points up, and the canvas's down. */
function steering(stick, keys) {
  if (stick.active) return { x: stick.valueX, y: -stick.valueY };
  const [up, left, down, right] = keys.map((codes) => codes.some((code) => heldKeys.has(code)));
  const length = Math.hypot(right - left, down - up) || 1;
  return { x: (right - left) / length, y: (down - up) / length };
}

export function readInput() {
  return {
    move: steering(move, FLY_KEYS),
    drone: steering(drone, DRONE_KEYS),
    fire: pressed.delete(fire) || fire.pressed || heldKeys.has('Space') || rightButtonHeld(),
    dash: pressed.delete(dash),
    pulse: pressed.delete(pulse),
  };
}
