import type { ActionSet } from '../model/action-set.js';
import { isButton } from '../model/declaration.js';
import type { DeclaredAction } from '../model/declared-action.js';
import type { Hub } from '../../coordinator/hub.js';
import { FrameLoop } from '../../core/frame-loop.js';

/**
 * Has each stick, drag and pinch follow what is really held as soon as a change of context, or the end
 * of a pause or of the editor, makes it live. A button waits for a fresh press. It ends when `signal` aborts.
 * @param mayBeHeld Whether a key is down or a pad is connected.
 */
export function resumeWhenLive(
  set: ActionSet,
  { router, view }: Hub,
  resume: (action: DeclaredAction) => void,
  mayBeHeld: () => boolean,
  signal: AbortSignal,
): void {
  /** A game may unpause before it closes its dialog. These are live, and wait to be within reach. */
  const waiting = new Set<DeclaredAction>();
  const frames = new FrameLoop(resumeWaiting);

  function resumeWaiting(): void {
    for (const action of waiting) {
      const { usable, resting } = action;
      if (usable || resting || !mayBeHeld()) waiting.delete(action);
      if (usable) resume(action);
    }
    if (waiting.size) frames.start(view);
    else frames.stop();
  }

  function wake(action: DeclaredAction): void {
    if (isButton(action.settings.kind) || !mayBeHeld()) return;
    waiting.add(action);
    resumeWaiting();
  }

  function followPause(): void {
    for (const action of router.paused ? [] : [...set.declared]) wake(action);
  }

  set.wakeWatchers.add(wake);
  router.pauseWatchers.add(followPause);
  signal.addEventListener('abort', () => {
    set.wakeWatchers.delete(wake);
    router.pauseWatchers.delete(followPause);
    frames.stop();
  });
}
