/** The codes of the keys that are down and meant for the game. */
export const heldKeys = new Set();

const actions = new Map();

export function onKey(codes, action) {
  for (const code of codes) actions.set(code, action);
}

/** The menu keeps every key, a focused button its Space, and a focused stick its arrows. */
function isForPage({ code, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || target.closest('dialog')) return true;
  if (code === 'Space') return target.matches('button, rg-pressable');
  return code.startsWith('Arrow') && target.matches('rg-joystick');
}

addEventListener('keydown', (event) => {
  if (event.repeat || isForPage(event)) return;
  heldKeys.add(event.code);
  actions.get(event.code)?.();
});
addEventListener('keyup', (event) => heldKeys.delete(event.code));
addEventListener('blur', () => heldKeys.clear());
