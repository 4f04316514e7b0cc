/** Waits for `count` animation frames. */
export async function frames(count = 1) {
  while (count-- > 0) await new Promise(requestAnimationFrame);
}

/** Waits, a frame at a time, until `condition` holds. */
export async function until(condition: () => unknown, timeout = 5000) {
  const deadline = performance.now() + timeout;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Timed out waiting for ${condition}`);
    await frames();
  }
}
