// Reading a game takes many short turns, so that the game keeps its frames.

/** A turn ends at the first chance after this many ms. */
const TURN_MS = 10;

let turnStart = 0;

/** Await this between pieces of work. It lets the browser draw if the turn is over. */
export async function pace(): Promise<void> {
  if (performance.now() - turnStart < TURN_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  turnStart = performance.now();
}
