// Turns the events of the board's pressables into marks on its cells.

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** How far into a cell a swipe must go, as a part of its width. Less is a wobble. */
const DEPTH = 0.2;
/** The board must not move under a finger. */
const WITHOUT_SCROLLING = { preventScroll: true };

function isWellInside({ element }, { clientX, clientY }) {
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  return Math.min(clientX - left, right - clientX, clientY - top, bottom - clientY) > DEPTH * width;
}

/**
 * @param board the element around the pressables
 * @param game gives `cellOf(id)`, `cellAt(row, column)` and `current()`, and takes `mark(cell, mark)`
 * and `focus(cell, options)`
 */
export function listen(board, game) {
  /**
   * Each cell's last press: its mark `before` that, its mark before the press `earlier` still, and
   * the cell that the press has `reached`, if it became a swipe.
   */
  const presses = new WeakMap();

  const toggleStar = (cell, old) => game.mark(cell, old === 'star' ? '' : 'star');
  const on = (type, listener) =>
    board.addEventListener(type, (event) => listener(game.cellOf(event.target.id), event));

  /** Doing this twice for one press does no harm. */
  function tap(cell) {
    const { before, reached } = presses.get(cell);
    if (!reached) game.mark(cell, before ? '' : 'cross');
  }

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
  on('rg-press', (cell) => {
    presses.set(cell, { before: cell.mark, earlier: presses.get(cell)?.before });
    // A pointer never focuses a pressable. Here the keys should go on from the cell last used.
    game.focus(cell, WITHOUT_SCROLLING);
  });

  on('rg-pointermove', (start, event) => {
    // A mouse that only hovers moves too, with `button` -1.
    if (event.button !== 0) return;
    const press = presses.get(start);
    const from = press.reached ?? start;
    const to = game.cellOf(event.targetId);
    if (!to || to === from || !isWellInside(to, event)) return;
    press.reached = to;
    game.focus(to, WITHOUT_SCROLLING);
    sweep(from, to, press.before === 'cross' ? '' : 'cross');
  });

  // A screen reader clicks without lifting, and a wobble over a border lifts without clicking.
  on('rg-click', tap);
  on('rg-pointerup', (cell, { button }) => {
    if (button === 0) tap(cell);
  });

  // Both taps have been handled by now, so this overrules them.
  on('rg-dblclick', (cell) => {
    const { earlier, reached } = presses.get(cell);
    if (!reached) toggleStar(cell, earlier);
  });

  function step(cell, [rows, columns], crossesOut) {
    const next = game.cellAt(cell.row + rows, cell.column + columns);
    if (next && crossesOut) sweep(cell, next, 'cross');
    game.focus(next ?? cell);
  }

  // On the document, so that the keys work wherever the focus is.
  document.addEventListener('keydown', (event) => {
    const { key, target, shiftKey, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const cell = game.current();
    if (key in STEPS) {
      event.preventDefault();
      step(cell, STEPS[key], shiftKey);
    } else if (key.toLowerCase() === 's' && !repeat) {
      toggleStar(cell, cell.mark);
      game.focus(cell);
    } else if (key === ' ' && target === document.body) {
      // A cell or a button that has the focus takes Space itself.
      event.preventDefault();
      cell.element.click();
    }
  });
}
