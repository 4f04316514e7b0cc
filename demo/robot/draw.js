import { YARD } from './rover.js';

/** How many ms of history are drawn. */
export const SPAN = 10_000;
const [GRID, COMMANDED, MEASURED] = ['#232d57', '#fbbf24', '#5eead4'];
const ARROW = [
  [0.02, -0.1],
  [0.16, 0],
  [0.02, 0.1],
];

function line(context, points, colour, width) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: 'round' });
  context.stroke();
}

function disc(context, { x, y }, radius, colour) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

function box(context, colour, ...rectangle) {
  context.beginPath();
  context.roundRect(...rectangle, 0.05);
  context.fillStyle = colour;
  context.fill();
}

export function drawMap(canvas, rover, history) {
  const context = canvas.getContext('2d');
  const scale = canvas.width / YARD.width;
  context.setTransform(scale, 0, 0, -scale, 0, canvas.height);
  context.clearRect(0, 0, YARD.width, YARD.height);
  for (let i = 0.5; i < YARD.width; i += 0.5) {
    box(context, GRID, i, 0, 0.025, YARD.height);
    box(context, GRID, 0, i, YARD.width, 0.025);
  }
  const trail = history.map(({ x, y }) => [x, y]);
  line(context, trail, `${MEASURED}66`, 0.06);
  disc(context, rover.beacon, 0.36, `${COMMANDED}30`);
  disc(context, rover.beacon, 0.13, COMMANDED);

  context.translate(rover.x, rover.y);
  context.rotate(rover.heading);
  for (const y of [-0.27, 0.15]) box(context, '#8793c4', -0.24, y, 0.44, 0.12);
  box(context, MEASURED, -0.27, -0.17, 0.56, 0.34);
  line(context, ARROW, '#0b1126', 0.05);
}

export function drawPlot(canvas, history) {
  const context = canvas.getContext('2d');
  const { width, height } = canvas;
  const now = history.at(-1).time;
  const yOf = (speed) => height / 2 - (speed * height) / 3.4;
  context.clearRect(0, 0, width, height);
  context.font = '26px system-ui';
  for (const speed of [-1, 0, 1]) {
    box(context, GRID, 0, yOf(speed) - 1, width, 2);
    context.fillStyle = '#b9c2e0';
    context.fillText(`${speed} m/s`, 12, yOf(speed) - 10);
  }
  const trace = (key) =>
    history.map((sample) => [width * (1 - (now - sample.time) / SPAN), yOf(sample[key])]);
  line(context, trace('commanded'), COMMANDED, 3);
  line(context, trace('measured'), MEASURED, 6);
}
