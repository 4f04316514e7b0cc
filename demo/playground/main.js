import { attributesOf, markupOf } from './options.js';

const $ = (id) => document.getElementById(id);
const stick = $('stick');
const form = $('options');

function apply() {
  const attributes = attributesOf(form);
  for (const [name, value] of attributes) {
    if (value === null) stick.removeAttribute(name);
    else stick.setAttribute(name, value);
  }
  for (const range of form.querySelectorAll('[type=range]')) {
    range.previousElementSibling.textContent = range.value;
  }
  $('markup').textContent = markupOf(attributes);
  $('copied').textContent = '';
}

form.addEventListener('input', ({ target }) => {
  // An empty list would mean the default, which is every device.
  if (!new FormData(form).has('devices')) target.checked = true;
  apply();
});
// The fields are reset only after this event.
form.addEventListener('reset', () => setTimeout(apply));
apply();

$('copy').addEventListener('click', async () => {
  getSelection().selectAllChildren($('markup'));
  try {
    await navigator.clipboard.writeText($('markup').textContent);
    $('copied').textContent = 'Copied.';
  } catch {
    // A phone that opens the demo by its network address has no clipboard API.
    $('copied').textContent = 'Selected: copy it from here.';
  }
});

stick.addEventListener('rg-change', (event) => {
  for (const name of ['valueX', 'valueY', 'magnitude', 'angle', 'travel']) {
    $(name).textContent = event[name].toFixed(2);
  }
  $('direction').textContent = event.direction || '–';
});

let events = [];
function log(text) {
  if (text !== events[0]) events = [text, ...events].slice(0, 8);
  $('events').textContent = events.join(' ← ');
}
for (const type of ['offer', 'start', 'change', 'direction', 'end', 'cancel', 'tap']) {
  stick.addEventListener(`rg-${type}`, (event) =>
    log(type === 'cancel' ? `${event.type} (${event.reason})` : event.type),
  );
}
for (const type of ['keydown', 'keyup']) {
  addEventListener(type, ({ isTrusted, code }) => isTrusted || log(`${type} ${code}`));
}

// Something to steer, so that an option can be felt. It wraps around the pad's edges.
const SPEED = 0.0005;
const rover = { x: 0.2, y: 0.3, time: 0 };
function roam(time) {
  const step = SPEED * Math.min(time - rover.time, 100);
  const { valueX, valueY } = stick;
  rover.time = time;
  if (valueX || valueY) {
    const { clientWidth, clientHeight } = $('pad');
    rover.x = (rover.x + (valueX * step * clientHeight) / clientWidth + 1) % 1;
    rover.y = (rover.y - valueY * step + 1) % 1;
    Object.assign($('rover').style, {
      left: `${rover.x * 100}%`,
      top: `${rover.y * 100}%`,
      rotate: `${Math.atan2(valueX, valueY)}rad`,
    });
  }
  requestAnimationFrame(roam);
}
requestAnimationFrame(roam);
