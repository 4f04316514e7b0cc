/** Runs somebody else's code. If it throws, the error is reported and our own work goes on. */
export function isolate<T>(action: (argument: T) => void, argument?: T): void {
  try {
    action(argument as T);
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
  let queue: Letter[] | undefined;
  const deliver = (letter: Letter): void => {
    if (typeof letter === 'function') letter();
    else if (letter) dispatch(letter);
  };
  return (...letters) => {
    if (queue) return void queue.push(...letters);
    // The loop also meets whatever listeners add.
    for (const letter of (queue = letters)) isolate(deliver, letter);
    queue = undefined;
  };
}
