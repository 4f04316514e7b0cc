import { ActionSet } from '../../../src/actions/model/action-set.js';
import { readDeclaration } from '../../../src/actions/model/declaration.js';
import { Router } from '../../../src/core/router.js';

export const SEEDED = { seed: 12, numRuns: 300 };

/** A set of actions on a router of its own, with a clock that the test turns. */
export function setOf(declarations: Record<string, object>, listener?) {
  const router = new Router();
  const callbacks = new Map<number, () => void>();
  let [now, handles] = [0, 0];
  const clock = {
    performance: { now: () => now },
    requestAnimationFrame: (callback) => (callbacks.set(++handles, callback), handles),
    cancelAnimationFrame: (handle) => void callbacks.delete(handle),
  };
  const set = new ActionSet();
  set.connection = { router, clock };
  const actions = Object.fromEntries(
    Object.entries(declarations).map(([name, given]) => [
      name,
      set.declare(readDeclaration(name, given)),
    ]),
  );
  if (listener) for (const action of set.declared) action.listeners.push(listener);
  function frame(elapsed: number) {
    now += elapsed;
    for (const [handle, callback] of [...callbacks]) if (callbacks.delete(handle)) callback();
  }
  return {
    set,
    router,
    actions,
    frame,
    isIdle: () => !callbacks.size,
    poll: (seconds?: number): any => set.poll(seconds),
  };
}
