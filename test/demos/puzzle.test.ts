import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { cellsOf, clash, LEVELS } from '../../demo/puzzle/rules.js';
import { inEachEngine } from '../support/e2e.js';
import { accessibilityFaults, outOfView, site } from '../support/site.js';

function solutions(cells, stars = []) {
  const row = cells.filter((cell) => cell.row === stars.length);
  if (!row.length) return [stars];
  return row
    .filter((cell) => !stars.some((star) => clash(star, cell)))
    .flatMap((cell) => solutions(cells, [...stars, cell]));
}

it('every puzzle has exactly one solution', () => {
  for (const level of LEVELS) assert.equal(solutions(cellsOf(level)).length, 1);
});

inEachEngine('the puzzle', (browser) => {
  const cell = (row: number, column: number) => `#cell-${row}-${column}`;
  /** A row as text: `.` is empty, `x` a cross, `*` a star and `!` a star that clashes. */
  const row = (index: number) =>
    browser.eval(
      (index) =>
        [...document.querySelectorAll<HTMLElement>(`[id^=cell-${index}]`)]
          .map(({ dataset }) => ({ empty: '.', cross: 'x', star: '*' })[dataset.state] ?? '!')
          .join(''),
      index,
    );

  beforeEach(async () => {
    await browser.goto(`${site}puzzle/`);
    // However slowly a test runs, two taps on one cell are a double tap.
    await browser.eval(() => void (performance.now = () => 0));
  });

  for (const device of ['mouse', 'touch']) {
    it(`takes a tap, a double tap and a swipe by ${device}`, async (t) => {
      if (device === 'touch' && !browser.can.touch) return t.skip('no touch');
      const pointer = device === 'touch' ? browser.finger(1) : browser.mouse;
      for (const column of [0, 2, 2]) await pointer.tap(cell(0, column));
      assert.equal(await row(0), 'x.*..');
      await pointer.drag(cell(0, 4), cell(0, 1), cell(0, 4));
      await pointer.up();
      assert.equal(await row(0), 'xx*xx');
      await pointer.drag(cell(0, 0), cell(0, 1));
      await pointer.up();
      for (const column of [2, 2]) await pointer.tap(cell(0, column));
      assert.equal(await row(0), '...xx');
    });
  }

  it('crosses out one cell for a tap that wobbles over a border', async () => {
    for (const [index, pointer] of [browser.mouse, browser.thumb].entries()) {
      const [left, y] = await browser.centre(cell(index, 0));
      const [right] = await browser.centre(cell(index, 1));
      const border = (left + right) / 2;
      await pointer.drag([border - 2, y], [border + 2, y]);
      await pointer.up();
      assert.match(await row(index), /^(x\.|\.x)\.\.\.$/, pointer.type);
    }
  });

  for (const [width, height] of [
    [375, 553],
    [667, 330],
  ]) {
    it(`is solved by touch at ${width} × ${height}, with all that it says in view`, async (t) => {
      if (!browser.can.touch) return t.skip('no touch');
      await browser.resize(width, height);
      for (const { row, column } of solutions(cellsOf(LEVELS[0]))[0]) {
        await browser.finger().tap(cell(row, column));
        await browser.finger().tap(cell(row, column));
      }
      assert.equal(await browser.read('document.getElementById("status").textContent'), 'Solved!');
      assert.deepEqual(
        await outOfView(browser, ['#board', '#status', '#next', '#rules', '#gestures']),
        [],
      );
    });
  }

  it('marks nothing under a mouse that only hovers', async () => {
    await browser.mouse.move(
      cell(1, 0),
      await browser.centre(cell(1, 0), 9, 0),
      cell(1, 1),
      cell(1, 3),
    );
    assert.equal(await row(1), '.....');
  });

  it('is solved by keyboard alone, as one tab stop', async () => {
    const { keyboard } = browser;
    await keyboard.press('Tab', 'Tab', ' ', 'ArrowRight', 's', 'ArrowRight', 'Enter', 'Enter');
    assert.equal(await row(0), 'x!!..');
    assert.deepEqual(await accessibilityFaults(browser), []);
    await keyboard.press('s');
    await keyboard.down('Shift');
    await keyboard.press('ArrowRight', 'ArrowRight');
    await keyboard.up('Shift');
    assert.equal(await row(0), 'x*xxx');
    let at = 4;
    for (const { column } of solutions(cellsOf(LEVELS[0]))[0].slice(1)) {
      const steps = Array(Math.abs(column - at)).fill(column < at ? 'ArrowLeft' : 'ArrowRight');
      await keyboard.press('ArrowDown', ...steps, 's');
      at = column;
    }
    assert.equal(
      await browser.eval(() => document.getElementById('status').textContent),
      'Solved!',
    );
    await keyboard.press('Tab', 'Tab', 'Enter');
    assert.equal(await row(0), '......');
  });

  for (const button of ['#clear', '#next']) {
    it(`gives the keys to the board after a click on ${button}, from the cell last used`, async () => {
      await browser.mouse.tap(button);
      await browser.keyboard.press(' ');
      assert.match(await row(0), /^x\.+$/);
      for (const column of [1, 1]) await browser.mouse.tap(cell(2, column));
      await browser.keyboard.press('ArrowRight', ' ');
      assert.match(await row(2), /^\.\*x\.+$/);
      await browser.thumb.drag(cell(4, 0), cell(4, 2));
      await browser.thumb.up();
      await browser.keyboard.press('ArrowRight', 's');
      assert.match(await row(4), /^xxx[*!]\.+$/);
    });
  }

  for (const [keys, marks] of [
    [['ArrowRight', ' '], '.x...'],
    [['ArrowUp', ' '], 'x....'],
    [[' '], 'x....'],
    [['s'], '*....'],
  ] as const) {
    it(`takes ${JSON.stringify(keys)} on arrival`, async () => {
      await browser.keyboard.press(...keys);
      assert.equal(await row(0), marks);
    });
  }

  it('goes on from the cell last used after a click beside the board', async () => {
    await browser.mouse.tap(cell(3, 3));
    await browser.mouse.tap('#rules');
    await browser.keyboard.press('ArrowLeft', 's');
    assert.equal(await row(3), '..*x.');
  });
});
