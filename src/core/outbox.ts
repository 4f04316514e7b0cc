/** Runs somebody else's code. If it throws, the error is reported and our own work goes on. */
export function isolate(action: () => void): void {
  try {
    action();
  } catch (error) {
    console.error(error);
  }
}

/** An event to dispatch, an effect to run, or nothing. */
export type Letter = Event | (() => void) | false | undefined;
export type Outbox = (...letters: Letter[]) => void;

/**
 * Delivers one control's events at once, but never one inside another. If a listener cancels the
 * control, the later listeners would otherwise hear the reset first and the stale value last, and
 * the game would keep walking.
 */
export function outbox(dispatch: (event: Event) => void): Outbox {
  const queue: Letter[] = [];
  let busy = false;
  const deliver = (): void => {
    const letter = queue.shift();
    if (typeof letter === 'function') letter();
    else if (letter) dispatch(letter);
  };
  return (...letters) => {
    queue.push(...letters);
    if (busy) return;
    busy = true;
    while (queue.length) isolate(deliver);
    busy = false;
  };
}
