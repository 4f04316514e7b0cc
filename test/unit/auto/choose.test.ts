import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { chooseControls } from '../../../src/auto/choose/choose-controls.js';
import { checkControlOptions } from '../../../src/overlay/control/settings.js';
import { controlsFor } from './kit.js';

/** Uses with spaces between them, each such as `KeyA`, `KeyA|KeyB` or `KeyA:name`. */
const uses = (text: string) =>
  text.split(' ').map((use) => ({ keys: use.split(':')[0].split('|'), name: use.split(':')[1] }));
const controls = (text: string, more = {}) => controlsFor({ uses: uses(text), ...more }).join(', ');
const ARROWS = 'ArrowLeft ArrowRight ArrowUp ArrowDown';

describe('the choice of controls', () => {
  it('makes a stick of an opposed pair, and a button of a lone arrow', () => {
    assert.equal(controls('KeyA KeyD'), 'stick wasd');
    assert.equal(controls('ArrowUp'), 'button ArrowUp');
    assert.equal(controls('KeyZ:left KeyX:right'), 'stick KeyZ KeyX on x');
  });

  it('takes letters beside the arrows for attacks, unless W is among them', () => {
    assert.equal(
      controls(`${ARROWS} KeyA KeyS KeyD`),
      'stick arrows, button KeyA, button KeyS, button KeyD',
    );
    assert.equal(controls(`${ARROWS} KeyW KeyA KeyS KeyD`), 'stick wasd, stick arrows');
  });

  it('gives a named jump a button, and one button to keys that do the same', () => {
    assert.equal(controls('KeyA KeyD KeyW:jump'), 'stick wasd on x, button KeyW');
    assert.equal(
      controls('ArrowUp|KeyW:jump ArrowDown|KeyS:duck'),
      'button ArrowUp, button ArrowDown',
    );
    assert.equal(controls('KeyX:bomb KeyB:bomb'), 'button KeyX');
    assert.equal(controls('KeyK|Space|KeyZ'), 'button Space');
    assert.equal(controls('Enter|Space Enter'), 'menu Enter');
  });

  it("puts keys in the menu by the game's name for them, and else by the key", () => {
    assert.equal(controls('KeyR:reload KeyO:pause KeyP F5'), 'button KeyR, menu KeyO, menu KeyP');
  });

  it('has the mouse only where a finger on the game would not do', () => {
    assert.equal(controls('mouse-left', { mouse: 'aim' }), '');
    assert.equal(
      controls('KeyA KeyD', { mouse: 'point' }),
      'stick wasd, drag mouse-point mouse-left',
    );
    assert.equal(
      controls('KeyA KeyD', { mouse: 'look' }),
      'stick wasd, drag mouse-look, button mouse-left',
    );
  });

  it('leaves a game that is typed into to the keyboard, and one with touch controls to those', () => {
    assert.equal(controls([...'BCEFGHMNOPQRTUVXYZ'].map((letter) => `Key${letter}`).join(' ')), '');
    assert.equal(controls(ARROWS, { hasOwnTouch: true }), '');
  });

  it('gives valid controls with names of their own, from any evidence', () => {
    const keys = `${ARROWS} KeyW KeyA KeyS KeyD KeyI KeyJ KeyK KeyL KeyP Space Enter Digit1 Slash ShiftLeft mouse-left mouse-right`;
    const name = fc.oneof(fc.constantFrom('left', 'right', 'up', 'down', 'jump'), fc.string());
    const use = fc.record({
      keys: fc.subarray(keys.split(' '), { maxLength: 3 }),
      name: fc.option(name, { nil: undefined }),
    });
    const evidence = fc.record({
      engine: fc.constant('plain'),
      uses: fc.array(use, { maxLength: 20, size: 'max' }),
      mouse: fc.constantFrom(undefined, 'look', 'aim', 'point'),
      hasUnknownKeys: fc.boolean(),
      isStepwise: fc.boolean(),
    });
    const property = fc.property(evidence, (evidence) => {
      const { controls } = chooseControls(evidence);
      for (const control of controls) checkControlOptions('', control);
      assert.equal(new Set(controls.map(({ name }) => name)).size, controls.length);
      assert.ok(controls.filter(({ kind }) => kind === 'stick').length <= 2);
    });
    fc.assert(property, { seed: 24, numRuns: 500 });
  });
});
