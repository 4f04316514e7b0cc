// Input of the old kind: it listens for `keyCode`s, and the game polls them once a step.
export const KEY = {
  left: 37,
  right: 39,
  down: 40,
  jump: 32, // Space
  run: 88, // X
  float: 90, // Z
  glow: 67, // C
  dashLeft: 81, // Q
  dashRight: 69, // E
  map: 77, // M
  pause: 80, // P
};

const held = new Set();
let heldBefore = new Set();

export const isHeld = (key) => held.has(key);
export const wasPressed = (key) => held.has(key) && !heldBefore.has(key);

export function endStep() {
  heldBefore = new Set(held);
}

document.addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (Object.values(KEY).includes(event.keyCode)) event.preventDefault();
  held.add(event.keyCode);
});
document.addEventListener('keyup', (event) => held.delete(event.keyCode));
window.addEventListener('blur', () => held.clear());
