/** Returns what has `action` run in the next frame, once however often it is called, until `signal` aborts. */
export function oncePerFrame(view: Window, action: () => void, signal: AbortSignal): () => void {
  let frame = 0;
  signal.addEventListener('abort', () => view.cancelAnimationFrame(frame));
  return () => {
    if (frame || signal.aborted) return;
    frame = view.requestAnimationFrame(() => {
      frame = 0;
      action();
    });
  };
}
