const element = (id) => document.getElementById(id);

/** Writes only what has changed, since a screen reader announces every write to the status. */
function setText(id, value) {
  if (element(id).textContent !== String(value)) element(id).textContent = value;
}

export function showStatus({ score, wave, ships: [first, second], started }) {
  setText('score', score);
  setText('wave', wave);
  setText('hull', first.hull);
  setText('second-hull', second ? `Player 2 · Hull ${second.hull}` : '');
  element('hint').hidden = started;
  element('dash').style.setProperty('--charge', first.charge);
  element('lance').style.setProperty('--charge', first.lance.charge);
  element('pulse').style.setProperty('--charge', first.drone.charge);
}
