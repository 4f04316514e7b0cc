// Lists what the player can do now, with the keys or gamepad buttons that do it.
const controls = document.getElementById('controls');
const help = document.getElementById('help');

function lineFor({ name, label }) {
  const line = document.createElement('li');
  const input = document.createElement('kbd');
  input.textContent = controls.actions.prompt(name);
  line.append(input, ` ${label}`);
  line.hidden = !input.textContent;
  return line;
}

export function showHelp() {
  const live = controls.querySelectorAll(`rg-control[context~="${controls.context}"]`);
  help.replaceChildren(...[...live].map(lineFor));
}

for (const type of ['rg-device', 'rg-profile']) controls.actions.addEventListener(type, showHelp);
showHelp();
