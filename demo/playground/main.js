import { attributesOf, snippetOf } from './options.js';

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
  $('markup').textContent = snippetOf(attributes, $('look').textContent);
}

form.addEventListener('input', ({ target }) => {
  // An empty list would mean the default, which is every device.
  if (!new FormData(form).has('devices')) target.checked = true;
  apply();
});
// The fields are reset only after this event.
form.addEventListener('reset', () => setTimeout(apply));
apply();

stick.addEventListener('rg-change', (event) => {
  for (const name of ['valueX', 'valueY', 'magnitude', 'angle']) {
    $(name).textContent = event[name].toFixed(2);
  }
  $('direction').textContent = event.direction || '–';
});

// Beyond the rim the value stays the same, so no event says that `travel` has grown.
requestAnimationFrame(function showTravel() {
  const text = stick.travel.toFixed(2);
  if ($('travel').textContent !== text) $('travel').textContent = text;
  requestAnimationFrame(showTravel);
});

const EVENTS_SHOWN = 8;
let events = [];
function log(text) {
  if (text !== events[0]) events = [text, ...events].slice(0, EVENTS_SHOWN);
  $('events').textContent = events.join(' ← ');
}
for (const type of ['offer', 'start', 'change', 'direction', 'end', 'cancel', 'tap']) {
  stick.addEventListener(`rg-${type}`, (event) =>
    log(type === 'cancel' ? `${event.type} (${event.reason})` : event.type),
  );
}
for (const type of ['keydown', 'keyup']) {
  addEventListener(type, ({ isTrusted, repeat, code }) => {
    if (!isTrusted && !repeat) log(`${type} ${code}`);
  });
}

// Something to steer, so that an option can be felt. It wraps around the pad's edges.
/** In pad heights a millisecond. */
const SPEED = 0.0005;
const LONGEST_STEP_MS = 100;
const rover = { x: 0.2, y: 0.3, time: 0 };
function roam(time) {
  const step = SPEED * Math.min(time - rover.time, LONGEST_STEP_MS);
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
