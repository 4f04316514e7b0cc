import type { ActionSet } from '../model/action-set.js';
import { isButton } from '../model/declaration.js';
import type { DeclaredAction } from '../model/declared-action.js';
import type { Hub } from '../../coordinator/hub.js';
import { FrameLoop } from '../../core/frame-loop.js';

/**
 * Has each stick, drag and pinch follow what is really held as soon as it becomes live, until
 * `signal` aborts. A button waits for a fresh press.
 * @param mayBeHeld Whether a key is down or a pad is connected.
 */
export function resumeWhenLive(
  set: ActionSet,
  { router, view }: Hub,
  resume: (action: DeclaredAction) => void,
  mayBeHeld: () => boolean,
  signal: AbortSignal,
): void {
  /** The actions that were live when they last changed. */
  const awake = new WeakSet([...set.declared].filter(({ resting }) => !resting));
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

  function follow(action: DeclaredAction): void {
    const wasAwake = awake.delete(action);
    if (action.resting) return;
    awake.add(action);
    if (wasAwake || isButton(action.settings.kind) || !mayBeHeld()) return;
    waiting.add(action);
    resumeWaiting();
  }

  const followAll = (): void => [...set.declared].forEach(follow);
  set.settingsWatchers.add(follow);
  router.pauseWatchers.add(followAll);
  signal.addEventListener('abort', () => {
    set.settingsWatchers.delete(follow);
    router.pauseWatchers.delete(followAll);
    frames.stop();
  });
}
