// Turns the events of the board's pressables into marks on its cells.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param board the element around the pressables
 * @param game gives `cellOf(id)` and `cellAt(row, column)`, and takes `mark(cell, mark)` and `focus(cell)`
 */
export function listen(board, game) {
  /** By the cell where each began: the mark that it lays, and the cell that it has reached. */
  const swipes = new Map();
  /** What the cells of the last two taps held before them. */
  let before = [];

  const opposite = (cell) => (cell.mark ? '' : 'cross');
  const toggleStar = (cell, old) => game.mark(cell, old === 'star' ? '' : 'star');
  const on = (type, listener) =>
    board.addEventListener(type, (event) => listener(game.cellOf(event.target.id), event));

  /** A quick finger skips cells, so the whole line is marked. Stars stay. */
  function sweep(from, to, mark) {
    const [rows, columns] = [to.row - from.row, to.column - from.column];
    const length = Math.max(Math.abs(rows), Math.abs(columns));
    for (let i = 0; i <= length; i++) {
      const along = (distance) => Math.round((distance * i) / length);
      const cell = game.cellAt(from.row + along(rows), from.column + along(columns));
      if (cell.mark !== 'star') game.mark(cell, mark);
    }
  }

  // Every activation begins with a press, whatever the device.
  on('rg-press', (cell) => swipes.delete(cell));

  on('rg-pointermove', (start, event) => {
    // A mouse that only hovers moves too, with `button` -1.
    if (event.button !== 0) return;
    const cell = game.cellOf(event.targetId);
    const { mark = start.mark === 'cross' ? '' : 'cross', last = start } = swipes.get(start) ?? {};
    if (!cell || cell === last) return;
    swipes.set(start, { mark, last: cell });
    sweep(last, cell, mark);
  });

  on('rg-click', (cell) => {
    before = [before.at(-1), cell.mark];
    // A swipe that comes back to where it began also clicks.
    if (!swipes.has(cell)) game.mark(cell, opposite(cell));
  });

  // Both taps have been handled by now, so this overrules them.
  on('rg-dblclick', (cell) => swipes.has(cell) || toggleStar(cell, before[0]));

  on('keydown', (cell, event) => {
    const { key, shiftKey, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (key.toLowerCase() === 's' && !repeat) toggleStar(cell, cell.mark);
    if (!(key in STEPS)) return;
    event.preventDefault();
    const next = game.cellAt(cell.row + STEPS[key][0], cell.column + STEPS[key][1]);
    if (!next) return;
    if (shiftKey) sweep(cell, next, 'cross');
    game.focus(next);
  });
}
