// Whether each finger gets to the right control, and the browser keeps out of it.
import { demand } from '../trial.js';
import { offsetIn } from '../witness.js';

/** A stick counts as pushed from this many radii. */
const PUSHED = 0.6;
/** Phones open a menu or select text well before this. */
const LONG_PRESS_MS = 1500;
const SECOND_FINGER_TAPS = 2;
const QUICK_TAPS = 5;
/** The library may drop a tap that follows another sooner than a game could see it. */
const SEPARATE_TAPS_MS = 200;

function demandNoCancel(fingers) {
  const isCancelled = fingers.some(({ ending }) => ending === 'cancelled');
  demand(!isCancelled, 'The browser took a finger away from a control.');
}

/** A finger that was slow or slid may have clicked too, but none may click twice. */
function demandOneClickEach(taps, fingers, clicks) {
  const isRight = clicks.length >= taps.length && clicks.length <= fingers.length;
  demand(isRight, `Taps: ${taps.length}. Clicks: ${clicks.length}.`);
}

export async function zoneTap(trial) {
  const target = trial.stage.querySelector('.target');
  const clicks = trial.record(target, 'click');
  const tapsInZone = trial.record(trial.control('look'), 'rg-tap');
  const fingers = () => trial.witness.fingersOn(target);
  const taps = () => fingers().filter(({ isTap }) => isTap);

  trial.say('Tap the yellow circle once, quickly.');
  await trial.until(() => taps().length);
  await trial.untilLifted();
  demand(tapsInZone.length, 'The overlay did not get the tap.');
  demandOneClickEach(taps(), fingers(), clicks);
}

export async function twoThumbs(trial) {
  const { witness } = trial;
  const sticks = [trial.control('move'), trial.control('aim')];
  const changes = trial.record(trial.overlay, 'rg-change');
  function valueOf(stick) {
    const { valueX = 0, valueY = 0 } = changes.findLast(({ target }) => target === stick) ?? {};
    return [valueX, valueY];
  }
  function pushOf(stick) {
    const finger = witness.holding(stick);
    return finger ? offsetIn(stick, finger.latest) : [0, 0];
  }
  function followsThumb(stick) {
    const [[x, y], [pushX, pushY]] = [valueOf(stick), pushOf(stick)];
    return (x * pushX + y * pushY) / Math.hypot(pushX, pushY) > PUSHED / 2;
  }

  trial.say('Put a thumb on each stick, and push both at the same time.');
  await trial.until(() => {
    demandNoCancel(sticks.flatMap((stick) => witness.fingersOn(stick)));
    return sticks.every((stick) => Math.hypot(...pushOf(stick)) > PUSHED);
  });
  demand(sticks.every(followsThumb), 'A stick did not follow its thumb.');
  trial.say('Now lift both thumbs.');
  await trial.untilLifted();
  demand(
    !sticks.flatMap(valueOf).some(Boolean),
    'A stick stayed pushed after its thumb had lifted.',
  );
}

export async function secondFinger(trial) {
  const { witness } = trial;
  const stick = trial.control('move');
  const button = trial.stage.querySelector('.target');
  const clicks = trial.record(button, 'click');
  const changes = trial.record(stick, 'rg-change');
  const isBesideThumb = (tap) =>
    witness
      .fingersOn(stick)
      .some((thumb) => thumb.down.timeStamp < tap.down.timeStamp && thumb.endedAt > tap.endedAt);
  const taps = () => witness.fingersOn(button).filter(({ isTap }) => isTap);

  trial.say('Keep one thumb on the stick. With the other, tap the yellow button twice.');
  await trial.until(() => {
    demandNoCancel(witness.fingersOn(stick));
    return taps().filter(isBesideThumb).length >= SECOND_FINGER_TAPS;
  });
  trial.say('Now lift your thumb.');
  await trial.untilLifted();
  demandOneClickEach(taps(), witness.fingersOn(button), clicks);
  demand(!changes.some(({ canceled }) => canceled), 'The stick let go of its thumb.');
}

export async function longPress(trial) {
  const { witness } = trial;
  const button = trial.control('jump');

  trial.say('Press Jump, and keep your finger on it for two seconds.');
  await trial.until(() => {
    demandNoCancel(witness.fingersOn(button));
    demand(
      witness.contextMenus.every((event) => event.defaultPrevented),
      'A menu opened.',
    );
    const finger = witness.holding(button);
    return finger && performance.now() - finger.down.timeStamp > LONG_PRESS_MS;
  });
  demand(witness.keysDown.has('Space'), 'The key was not held for as long as the button.');
  trial.say('Now lift your finger.');
}

export async function quickTaps(trial) {
  const { witness } = trial;
  const button = trial.control('jump');
  const presses = trial.record(button, 'rg-press');

  trial.say('Tap Jump five times, quickly.');
  await trial.until(() => witness.fingersOn(button).length >= QUICK_TAPS);
  await trial.untilLifted();
  const times = witness.fingersOn(button).map(({ down }) => down.timeStamp);
  const separate = times.filter((time, at) => !at || time - times[at - 1] > SEPARATE_TAPS_MS);
  const counts = `Taps: ${times.length}. Presses: ${presses.length}. Keys: ${witness.keyPresses}.`;
  demand(presses.length >= times.length && witness.keyPresses >= separate.length, counts);
  demand(presses.length <= witness.fingers.length, counts);
  return counts;
}
