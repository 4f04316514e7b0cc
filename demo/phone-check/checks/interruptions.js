// Whether a held button lets go when the player is interrupted, and works again afterwards.

const isUpright = () => innerHeight > innerWidth;

/**
 * Waits for an interruption that comes while Jump is held. `listen` is given a function to call at
 * each interruption. A phone may cancel the finger just before, which still counts as held.
 */
async function untilInterrupted(trial, request, listen) {
  const button = trial.control('jump');
  let wasHeld = false;
  trial.say(`Keep a finger on Jump, and ${request}`);
  listen(() => {
    const finger = trial.witness.fingersOn(button).at(-1);
    wasHeld ||= !!finger && finger.ending !== 'lifted';
    if (!wasHeld) trial.say(`Try again. Keep a finger on Jump, and ${request}`);
  });
  await trial.until(() => wasHeld && !document.hidden);
}

async function expectFreshStart(trial) {
  const { witness } = trial;
  await trial.expect(() => !witness.keysDown.size, 'The key stayed down.');
  witness.loseFingers();
  trial.say('Now lift your finger, and tap Jump once more.');
  await trial.expectJump('The button did not work afterwards.');
}

export async function turning(trial) {
  let wasUpright = isUpright();
  await untilInterrupted(trial, 'turn the phone until the page turns.', (interrupted) => {
    function resized() {
      if (wasUpright !== isUpright()) interrupted();
      wasUpright = isUpright();
    }
    addEventListener('resize', resized, { signal: trial.signal });
  });
  await expectFreshStart(trial);
}

export async function switchingApps(trial) {
  const request = 'switch apps or lock the screen. Then come back.';
  await untilInterrupted(trial, request, (interrupted) => {
    addEventListener('blur', interrupted, { signal: trial.signal });
    document.addEventListener('visibilitychange', interrupted, { signal: trial.signal });
  });
  await expectFreshStart(trial);
}
