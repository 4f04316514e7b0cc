import { ActionManager } from '@babylonjs/core/Actions/actionManager.js';
import { ExecuteCodeAction } from '@babylonjs/core/Actions/directActions.js';
import { CreateAudioEngineAsync } from '@babylonjs/core/AudioV2/webAudio/webAudioEngine.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import '@babylonjs/core/Materials/standardMaterial.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { connectBabylon } from 'recipe';

const $ = (selector) => document.querySelector(selector);
const audioContext = new AudioContext();
const audio = await CreateAudioEngineAsync({ audioContext, disableDefaultUI: true });
const scene = new Scene(new Engine($('canvas')));
const camera = new FreeCamera('camera', new Vector3(0, 0, -10), scene);

const button = CreateBox('button', { size: 1.4 }, scene);
button.position.x = 2.7;
button.actionManager = new ActionManager(scene);
const TRIGGERS = { down: ActionManager.OnPickDownTrigger, up: ActionManager.OnPickUpTrigger };
for (const [type, trigger] of Object.entries(TRIGGERS)) {
  button.actionManager.registerAction(
    new ExecuteCodeAction(trigger, () => window.heard.push(type)),
  );
}
const wall = CreateBox('wall', { width: 5, height: 3, depth: 0.1 }, scene);
wall.position.set(-1, 2, 3);

const anchor = new TransformNode('anchor', scene);
anchor.position.set(-1, 2, 0);
connectBabylon($('rg-world'), scene, $('rg-joystick'), audioContext)($('rg-world-panel'), anchor);
await scene.whenReadyAsync();
scene.render();

/** Where Babylon draws a point of the panel's plane. */
function project(x, y) {
  const point = Vector3.TransformCoordinates(new Vector3(x, y, 0), anchor.getWorldMatrix());
  const viewport = camera.viewport.toGlobal(800, 600);
  return Vector3.Project(point, Matrix.Identity(), scene.getTransformMatrix(), viewport).asArray();
}

Object.assign(window, { scene, camera, anchor, wall, project, ready: true });
window.audioLocked = () => audio.state !== 'running';
window.hideButton = () => void (button.isVisible = false);
