// The two locks and the HUD. This is ordinary DOM code: it does not know that its panels are in 3D.
import { balloons } from './balloons.js';

const $ = (selector) => document.querySelector(selector);
const code = balloons.map(() => Math.floor(Math.random() * 10)).join('');
let entered = '';
let hasEscaped = false;

/** `visitor` is the name in the book. */
export const locks = { code: false, visitor: '' };
export const isUnlocked = () => locks.code && !!locks.visitor;

function goal(digits) {
  if (hasEscaped) return 'You are out. Enjoy the sunset.';
  if (isUnlocked()) return 'The door is open. Walk out.';
  if (locks.code) return 'One lock is left: sign the visitors’ book.';
  const left = digits.filter((digit) => digit === '?').length;
  if (!left) return `Enter ${digits.join(' ')} on the keypad.`;
  return `Pop the balloons for the door code. ${left} left.`;
}

function chip(digit, index) {
  const element = document.createElement('b');
  element.textContent = digit;
  element.style.background = balloons[index].colour;
  return element;
}

function showKeypad() {
  const isWrong = entered.length === code.length && !locks.code;
  const verdict = isWrong ? 'WRONG' : 'OK';
  $('#keypad output').value =
    entered.length < code.length ? entered.padEnd(code.length, '·') : verdict;
  $('#keypad').classList.toggle('wrong', isWrong);
  $('#keypad').classList.toggle('done', locks.code);
}

export function showPuzzle() {
  const digits = balloons.map(({ popped }, index) => (popped ? code[index] : '?'));
  $('#clue').replaceChildren(...digits.map(chip));
  $('#goal').textContent = goal(digits);
  $('#banner h2').textContent = `Well done, ${locks.visitor}!`;
  $('#banner').hidden = !isUnlocked();
  showKeypad();
}

export function escapeRoom() {
  if (hasEscaped) return;
  hasEscaped = true;
  showPuzzle();
  document.exitPointerLock();
  $('#end').hidden = false;
  $('#end a').focus();
}

$('#keypad').addEventListener('click', ({ target }) => {
  if (!target.matches('button') || locks.code) return;
  if (target.matches('.clear') || entered.length === code.length) entered = '';
  entered += target.value;
  locks.code = entered === code;
  showPuzzle();
});

// The book offers a name, since a gamepad cannot type. Typing replaces it.
$('#visitor').addEventListener('focus', ({ target }) => target.select());

$('#book form').addEventListener('submit', (event) => {
  event.preventDefault();
  const field = $('#visitor');
  const name = field.value.trim();
  $('#book output').value = name ? `Signed: ${name}` : 'Write your name first.';
  field.ariaInvalid = String(!name);
  if (!name) return field.focus();
  locks.visitor = name;
  // A focused field has the keyboard, and the player wants to walk on.
  field.blur();
  showPuzzle();
});
