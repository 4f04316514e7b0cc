// Fills each `data-prompt` with what to press on the device in use.
import { players } from './input.js';

const [first, second] = players;

export function showPrompts() {
  document.body.dataset.device = first.device;
  for (const element of document.querySelectorAll('[data-prompt]')) {
    element.textContent = first.prompt(element.dataset.prompt);
  }
  for (const element of document.querySelectorAll('[data-second-prompt]')) {
    element.textContent = second.prompt(element.dataset.secondPrompt, 'gamepad');
  }
}

first.addEventListener('rg-device', showPrompts);
// Each make of gamepad has its own names for its buttons.
addEventListener('gamepadconnected', showPrompts);
