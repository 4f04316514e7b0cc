import { drawMap, drawPlot, SPAN } from './draw.js';
import { Rover } from './rover.js';
import { connect, topSpeed } from './teleop.js';

const LINES_SHOWN = 10;
/** A tab that comes back from the background must not make the rover leap. */
const LONGEST_STEP_MS = 100;

const $ = (id) => document.getElementById(id);
const drive = $('drive');
const throttle = $('throttle');
const fixed = (number) => number.toFixed(2).replace('-0.00', '0.00');

function show(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

export const rover = new Rover();
let sent = 0;
let lines = [];

const teleop = connect({ drive, throttle }, (command) => {
  rover.receive(command);
  const [speed, turn] = [command.speed, command.turn].map((value) => fixed(value).padStart(5));
  sent++;
  const line = `${String(sent).padStart(4)}  speed ${speed}  turn ${turn}`;
  lines = [line, ...lines].slice(0, LINES_SHOWN);
});

function stop() {
  teleop.stop();
  $('rearm').hidden = false;
}

// Not `click`, which waits for the finger to lift, and never comes if it slides off.
$('stop').addEventListener('rg-press', stop);
addEventListener('keydown', ({ key }) => key === 'Escape' && stop());
$('rearm').addEventListener('click', () => {
  teleop.rearm();
  // The button is about to go, and would take the focus with it.
  $('stop').focus();
  $('rearm').hidden = true;
});

// Arrow keys never latch, so the keyboard moves the throttle with these buttons.
const THROTTLE_STEPS = { faster: 0.25, slower: -0.25 };
const level = () => Math.max(throttle.valueY, 0);
const levelAfter = (step) => Math.min(Math.max(level() + step, 0), 1);

for (const [id, step] of Object.entries(THROTTLE_STEPS)) {
  $(id).addEventListener('click', () => throttle.setValue(0, levelAfter(step)));
}

/** Not `disabled`, which would take the focus from a button as it reaches its end. */
function dimIdleButtons() {
  for (const [id, step] of Object.entries(THROTTLE_STEPS)) {
    $(id).ariaDisabled = String(throttle.disabled || levelAfter(step) === level());
  }
}

function status() {
  if (drive.disabled) return 'Stopped';
  if (!drive.active) return 'Ready';
  return rover.blocked ? 'At the wall' : 'Driving';
}

const history = [];
function frame(time) {
  rover.step(Math.min(time - (history.at(-1)?.time ?? time), LONGEST_STEP_MS) / 1000);
  const { x, y, speed, command, beacon, reached } = rover;
  history.push({ time, x, y, commanded: command.speed, measured: speed });
  while (history[0].time < time - SPAN) history.shift();
  drawMap($('map'), rover, history);
  drawPlot($('plot'), history);

  const degrees = Math.round((beacon.bearing * 180) / Math.PI);
  const side = degrees ? `${Math.abs(degrees)}°${degrees > 0 ? 'L' : 'R'}` : 'ahead';
  show('speed', `${fixed(speed)} m/s`);
  show('bearing', `${beacon.distance.toFixed(1)} m ${side}`);
  show('reached', `${reached}`);
  show('limit', `${fixed(topSpeed(throttle))} m/s`);
  dimIdleButtons();
  show('state', status());
  show('sent', `${sent}`);
  if (sent) show('commands', lines.join('\n'));
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
