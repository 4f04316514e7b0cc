// The two locks and the HUD. This is ordinary DOM code: it does not know that its panels are in 3D.
import { balloons } from './balloons.js';

const $ = (selector) => document.querySelector(selector);
const code = balloons.map(() => Math.floor(Math.random() * 10)).join('');
let entered = '';

/** `visitor` is the name in the book. */
export const locks = { code: false, visitor: '' };
export const isUnlocked = () => locks.code && !!locks.visitor;

function goal(digits) {
  if (isUnlocked()) return 'The door is open. Walk out.';
  if (locks.code) return 'One lock is left: sign the visitors’ book.';
  const left = digits.filter((digit) => digit === '?').length;
  if (!left) return `Enter ${digits.join(' ')} on the keypad.`;
  return `Each balloon holds a digit of the door code. ${left} to pop.`;
}

export function showPuzzle() {
  const digits = balloons.map(({ popped }, index) => (popped ? code[index] : '?'));
  $('#clue').replaceChildren(
    ...digits.map((digit, index) => {
      const chip = Object.assign(document.createElement('b'), { textContent: digit });
      chip.style.background = balloons[index].colour;
      return chip;
    }),
  );
  const wrong = entered.length === code.length && !locks.code;
  $('#goal').textContent = goal(digits);
  $('#keypad output').value = locks.code
    ? 'OK'
    : wrong
      ? 'WRONG'
      : entered.padEnd(code.length, '·');
  $('#keypad').classList.toggle('wrong', wrong);
  $('#keypad').classList.toggle('done', locks.code);
  $('#book output').value = locks.visitor && `Signed: ${locks.visitor}`;
  $('#banner h2').textContent = `Well done, ${locks.visitor}!`;
  $('#banner').hidden = !isUnlocked();
}

$('#keypad').addEventListener('click', ({ target }) => {
  if (!target.matches('button') || locks.code) return;
  entered = target.value && (entered.length < code.length ? entered : '') + target.value;
  locks.code = entered === code;
  showPuzzle();
});

$('#book form').addEventListener('submit', (event) => {
  event.preventDefault();
  const field = $('#visitor');
  const name = field.value.trim();
  if (!name) return field.focus();
  locks.visitor = name;
  // A focused field has the keyboard, and the player wants to walk on.
  field.blur();
  showPuzzle();
});
