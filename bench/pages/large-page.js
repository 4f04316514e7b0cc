// A game above an article of any length, with a score that changes between one click and the next.
import '../../dist/lib/entries/index.js';
import { frames, html } from './page.js';

let canvas;
let score;
let starts = 0;

Object.assign(globalThis, {
  async setUp(count, mode) {
    const game = html(`<div style="position:relative;height:400px">
      <canvas width="800" height="400"></canvas>
      <rg-interface-host>
        <rg-joystick mode="${mode}"></rg-joystick>
        <output style="display:block;width:50px;height:20px;contain:strict"></output>
      </rg-interface-host>
    </div>`);
    const section = `<section>${'<p><b>Some</b> <i>words</i></p>'.repeat(33)}</section>`;
    html(`<article>${section.repeat(count / 100)}</article>`);
    canvas = game.querySelector('canvas');
    score = game.querySelector('output');
    game.addEventListener('rg-start', () => starts++);
    await frames(3);
  },
  /** The median time in ms that dispatching a Down takes. */
  async clicks(count) {
    const times = [];
    starts = 0;
    for (let i = 0; i < count; i++) {
      const init = { bubbles: true, pointerType: 'mouse', clientX: 40 + (i % 30), clientY: 56 };
      // This empties the browser's caches of elements by tag, as most games do on every frame.
      score.replaceChildren(document.createElement('b'));
      // Drawing that is the frame's work, and the Down's hit test must not be left to do it.
      await frames(2);
      const before = performance.now();
      canvas.dispatchEvent(new PointerEvent('pointerdown', { ...init, buttons: 1 }));
      times.push(performance.now() - before);
      canvas.dispatchEvent(new PointerEvent('pointerup', init));
    }
    return { time: times.sort((a, b) => a - b)[count >> 1], starts };
  },
});
