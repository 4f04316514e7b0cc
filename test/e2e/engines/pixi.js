import { Application, Graphics } from 'pixi.js';
import { connectPixi } from 'recipe';

const audio = new AudioContext();
const app = new Application();
await app.init({ width: 400, height: 300, autoStart: false });
app.canvas.style.cssText += 'display: block; width: 800px; height: 600px';
document.querySelector('#game').append(app.canvas);

// Many games listen on the whole stage, which must not keep the stick from starting.
Object.assign(app.stage, { eventMode: 'static', hitArea: app.screen });
const button = app.stage.addChild(new Graphics().rect(275, 125, 50, 50).fill('red'));
button.eventMode = 'static';
button.on('pointerdown', () => window.heard.push('down'));
button.on('pointertap', () => window.heard.push('up'));
button.on('pointerup', () => window.heard.at(-1) === 'down' || window.heard.push('stray up'));
button.on('pointerupoutside', () => window.heard.push('up outside'));
app.render();

connectPixi(app, document.querySelector('rg-joystick'), audio);
window.audioLocked = () => audio.state !== 'running';
window.hideButton = () => void (button.visible = false);
window.ready = true;
