// Phaser finds its keys by `keyCode`, queues them, and reads the queue once a frame.
import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const GAME = `
  new Phaser.Game({
    type: Phaser.CANVAS, width: 800, height: 600, banner: false, audio: { noAudio: true },
    scene: {
      create() {
        window.keys = this.input.keyboard.createCursorKeys();
        window.seen = { jumps: 0, pointers: 0, typed: [] };
        this.input.on('pointerdown', () => seen.pointers++);
        this.input.keyboard.on('keydown-F', () => seen.typed.push('F'));
      },
      update() {
        if (Phaser.Input.Keyboard.JustDown(keys.space)) seen.jumps++;
        seen.held = Object.keys(keys).filter((name) => keys[name].isDown).sort().join(' ');
      },
    },
  });`;

const origin = await serve('.', {
  '/': `<!doctype html><body style="margin: 0; overflow: hidden">
    <script src="node_modules/phaser/dist/phaser.min.js"></script>
    <script>${GAME}</script>
    <script src="dist/rg-controls.min.js"></script>
    <rg-touch-controls show="always">
      <rg-control name="move" kind="stick" keys="wasd arrows" emit="arrows"></rg-control>
      <rg-control id="jump" name="jump" emit="space"></rg-control>
      <rg-control id="cast" name="cast" keys="f" emit="f"></rg-control>
    </rg-touch-controls>`,
});

inEachEngine('an unchanged Phaser game under the overlay', (browser) => {
  const holds = (names: string) => browser.until(`() => window.seen?.held === '${names}'`);
  beforeEach(async () => {
    await browser.goto(origin);
    await holds('');
  });

  it('is steered by the stick, and sees nothing of the thumb', async () => {
    await browser.thumb.drag([150, 450], [230, 450]);
    await holds('right');
    await browser.thumb.move([90, 390]);
    await holds('left up');
    await browser.thumb.up();
    await holds('');
    assert.equal(await browser.eval('() => seen.pointers'), 0);
  });

  it('runs and jumps with two thumbs, and stops on a loss of focus', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.finger(1).drag([150, 450], [230, 450]);
    await browser.finger(2).down('#jump');
    await holds('right space');
    await browser.blurAndRefocus();
    await holds('');
  });

  it('polls even a tap that takes no time', async () => {
    await browser.eval('() => jump.click()');
    await browser.until(`() => seen.jumps === 1 && seen.held === ''`);
  });

  it('still gets its own keys, once, and gains others', async () => {
    await browser.keyboard.down('ArrowUp', 'a', 'f');
    await holds('left up');
    // At each key event, Phaser goes through all those of the same frame again.
    await browser.frames(2);
    await browser.keyboard.up('ArrowUp', 'a', 'f');
    await holds('');
    assert.deepEqual(await browser.eval('() => seen.typed'), ['F']);
  });
});
