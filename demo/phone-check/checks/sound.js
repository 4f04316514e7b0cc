// Whether a tap on a control lets a game start its sound, in the way that the docs give.

const BEEP = { seconds: 0.25, volume: 0.2 };
/** A wireless speaker is slow to start. */
const START_MS = 3000;

function beep(audio) {
  const tone = new OscillatorNode(audio);
  tone.connect(new GainNode(audio, { gain: BEEP.volume })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + BEEP.seconds);
  return tone;
}

export async function sound(trial) {
  const { signal, witness } = trial;
  const button = trial.control('jump');
  const audio = new AudioContext();
  signal.addEventListener('abort', () => audio.close());
  // An earlier tap may have allowed sound already. This check's own tap must start it.
  audio.suspend();
  for (const type of ['pointerup', 'touchend']) {
    addEventListener(type, () => audio.resume().catch(console.warn), { capture: true, signal });
  }

  trial.say('Tap Jump once. You should hear a beep.');
  await trial.until(() => witness.fingersOn(button).some(({ isTap }) => isTap));
  const ends = trial.record(beep(audio), 'ended');
  await trial.expect(() => ends.length, 'The browser did not play the sound.', START_MS);
  return 'The browser played it. The page cannot tell whether it was heard.';
}
