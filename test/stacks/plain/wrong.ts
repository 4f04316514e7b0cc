// The checker must report each line that is marked, and no other: so none in our declarations,
// though neither three.js nor a framework is installed here.
import { getCoordinator, SceneButton } from 'rg-controls';
import type { RgJoystickEvent } from 'rg-controls';
import 'rg-controls/inspector';

const stick = document.createElement('rg-joystick');
const onChange = (event: RgJoystickEvent) => event.valueX;
stick.mode = 'following';
stick.hidden = !stick.hidden;
stick.addEventListener('rg-change', onChange);
stick.removeEventListener('rg-change', onChange);
stick.addEventListener('keydown', (event) => event.code);
stick.mode = 'static'; // wrong
stick.valueX = 1; // wrong
stick.addEventListener('rg-change', (event) => event.detail); // wrong
stick.hub; // wrong
stick.setState('active', true); // wrong

const jump = document.querySelector('rg-pressable')!;
jump.addEventListener('rg-press', (event) => event.device === 'touch');
jump.addEventListener('rg-press', (event) => event.device === 'finger'); // wrong
jump.addEventListener('rg-press', (event) => event.valueX); // wrong

// What reaches an ancestor as `rg-change` may be a drag or a pinch.
document.addEventListener('rg-change', (event) => ('valueX' in event ? event.valueX : event.scale));
document.body.addEventListener('rg-direction', (event) => event.direction);
window.addEventListener('rg-release', (event) => event.reason);
document.addEventListener('rg-change', (event) => event.valueX); // wrong

const overlay = document.createElement('rg-touch-controls');
const move = overlay.add({ name: 'move', kind: 'stick' });
move.addEventListener('rg-change', (event) => 'valueY' in event && event.valueY);
move.addEventListener('rg-change', (event) => event.scale); // wrong
overlay.add({ name: 'move', kind: 'wheel' }); // wrong
overlay.liveControls; // wrong

const coordinator = getCoordinator();
coordinator.addEventListener('rg-route', (event) => event.lane === 'deferred');
coordinator.addEventListener('rg-route', (event) => event.lane === 'ui'); // wrong
coordinator.paused = 'yes'; // wrong

const fire = new SceneButton({ bounds: { x: 0, y: 0, w: 64, h: 64 } });
fire.addEventListener('rg-click', (event) => event.localX);
fire.addEventListener('rg-click', (event) => event.normal); // wrong
fire.bounds = { x: 0, y: 0, width: 64, height: 64 }; // wrong

const world = document.createElement('rg-world');
world.addCollider('ball', { type: 'sphere', center: [0, 0, 0], radius: 1 });
world.object('ball').addEventListener('rg-tap', (event) => event.normal[2]);
world.object('ball').addEventListener('rg-tap', (event) => event.valueX); // wrong
world.addCollider('ball', { type: 'sphere', min: [0, 0, 0] }); // wrong
world.colliders; // wrong
