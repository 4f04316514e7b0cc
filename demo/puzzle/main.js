import { listen } from './gestures.js';
import { cellsOf, clash, COLOURS, LEVELS } from './rules.js';

const $ = (id) => document.getElementById(id);
const board = $('board');
let level = 0;
let size = 0;
let cells = [];
/** The cell last used, from which the keys go on. */
let current;

const cellAt = (row, column) => cells.find((cell) => cell.row === row && cell.column === column);

function createCell(cell) {
  const { row, column, colour } = cell;
  const element = document.createElement('rg-pressable');
  element.id = `cell-${row}-${column}`;
  element.dataset.colour = COLOURS[colour];
  element.classList.toggle('top-edge', cellAt(row - 1, column)?.colour !== colour);
  element.classList.toggle('left-edge', cellAt(row, column - 1)?.colour !== colour);
  cell.element = element;
  return element;
}

function draw() {
  const stars = cells.filter(({ mark }) => mark === 'star');
  const wrong = stars.filter((star) => stars.some((other) => clash(star, other)));
  for (const cell of cells) {
    const { element, row, column, colour, mark } = cell;
    const state = wrong.includes(cell) ? 'clashing star' : mark || 'empty';
    element.dataset.state = state;
    element.ariaLabel = `Row ${row + 1}, column ${column + 1}, ${COLOURS[colour]}: ${state}`;
  }
  const solved = stars.length === size && !wrong.length;
  const count = wrong.length ? `${wrong.length} stars clash` : `${stars.length} of ${size} stars`;
  const status = solved ? 'Solved!' : count;
  // Writing the same text again would have a screen reader repeat it.
  if ($('status').textContent !== status) $('status').textContent = status;
  board.classList.toggle('solved', solved);
}

function select(chosen) {
  current = chosen;
  // The board is one tab stop, and the arrow keys move within it.
  for (const cell of cells) cell.element.tabIndex = cell === current ? 0 : -1;
}

function focus(cell, options) {
  select(cell);
  cell.element.focus(options);
}

function start() {
  cells = cellsOf(LEVELS[level]);
  size = Math.sqrt(cells.length);
  board.style.setProperty('--size', size);
  board.replaceChildren(...cells.map(createCell));
  $('level').textContent = `Puzzle ${level + 1} of ${LEVELS.length}`;
  select(cells[0]);
  draw();
}

listen(board, {
  cellAt,
  current: () => current,
  focus,
  cellOf: (id) => cells.find(({ element }) => element.id === id),
  mark(cell, mark) {
    cell.mark = mark;
    draw();
  },
});

// Each gives the focus back to the board. On the button, the next Space would press it again.
$('clear').addEventListener('click', () => {
  for (const cell of cells) cell.mark = '';
  draw();
  focus(current);
});
$('next').addEventListener('click', () => {
  level = (level + 1) % LEVELS.length;
  start();
  focus(current);
});
start();
