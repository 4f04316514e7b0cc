import Phaser from 'phaser';
import { connectPhaser } from 'recipe';

// The canvas is twice the game's size, and the button is in a second scene with a scrolled camera.
const game = new Phaser.Game({
  type: Phaser.CANVAS,
  parent: 'game',
  width: 400,
  height: 300,
  zoom: 2,
  banner: false,
  // The test browsers have touch, but not all of them say so.
  input: { touch: true },
  scene: [
    {
      key: 'level',
      active: true,
      create() {
        this.add.rectangle(200, 150, 400, 300, 0x224466);
      },
    },
    { key: 'hud', active: true, create },
  ],
});

function create() {
  this.cameras.main.setScroll(100, 50);
  const button = this.add.rectangle(400, 200, 50, 50, 0xff0000).setInteractive();
  for (const type of ['down', 'up']) button.on(`pointer${type}`, () => window.heard.push(type));
  connectPhaser(game, document.querySelector('rg-joystick'));
  window.audioLocked = () => game.sound.locked || game.sound.context.state !== 'running';
  window.hideButton = () => void button.setVisible(false);
  game.events.once('postrender', () => (window.ready = true));
}
