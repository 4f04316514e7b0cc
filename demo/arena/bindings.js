// Shows the first player's bindings, and lets that player change them.
import { first } from './input.js';

const screen = document.getElementById('bindings');

function showPrompts() {
  document.body.dataset.device = first.device;
  for (const element of document.querySelectorAll('[data-prompt]')) {
    element.textContent = first.prompt(element.dataset.prompt, element.dataset.on);
  }
}

async function rebind({ currentTarget: button }) {
  const closing = new AbortController();
  screen.addEventListener('close', () => closing.abort(), { once: true });
  button.ariaBusy = 'true';
  await first.rebind(button.dataset.prompt, button.dataset.on, { signal: closing.signal });
  button.ariaBusy = 'false';
}

for (const button of screen.querySelectorAll('[data-on]')) button.addEventListener('click', rebind);
document.getElementById('controls').addEventListener('click', () => screen.showModal());
document.getElementById('reset').addEventListener('click', () => {
  first.profile = null;
});
for (const type of ['rg-device', 'rg-profile']) first.addEventListener(type, showPrompts);
showPrompts();
