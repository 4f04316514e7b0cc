// The checks, in order. `stage` names a template in index.html. `run` asks the person to do
// something, and throws a Failure if the outcome is wrong. It may return a note for the result.
import { editor } from './checks/editor.js';
import { fittedGame } from './checks/fitted-game.js';
import { switchingApps, turning } from './checks/interruptions.js';
import { sound } from './checks/sound.js';
import { longPress, quickTaps, secondFinger, twoThumbs, zoneTap } from './checks/touches.js';

export const CHECKS = [
  { title: 'A tap under the overlay', stage: 'zoneTap', run: zoneTap },
  { title: 'Two thumbs', stage: 'twoThumbs', run: twoThumbs },
  { title: 'A second finger’s tap', stage: 'secondFinger', run: secondFinger },
  { title: 'A long press', stage: 'oneButton', run: longPress },
  { title: 'Quick taps', stage: 'oneButton', run: quickTaps },
  { title: 'Sound', stage: 'oneButton', run: sound },
  { title: 'A fitted game’s taps', stage: 'fittedGame', run: fittedGame },
  { title: 'The editor', stage: 'editor', run: editor },
  { title: 'Turning', stage: 'oneButton', run: turning },
  { title: 'Switching apps', stage: 'oneButton', run: switchingApps },
];
