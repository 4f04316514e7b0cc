const element = (id) => document.getElementById(id);

/** Writes only what has changed, since a screen reader announces every write to the status. */
function setText(id, value) {
  if (element(id).textContent !== String(value)) element(id).textContent = value;
}

export function showStatus({ score, wave, ship, drone, started }) {
  setText('score', score);
  setText('wave', wave);
  setText('hull', ship.hull);
  element('hint').hidden = started;
  element('dash').style.setProperty('--charge', ship.charge);
  element('pulse').style.setProperty('--charge', drone.charge);
}
