/** The part of a window that paces what a held input does on each frame. */
export interface FrameClock {
  requestAnimationFrame(callback: () => void): number;
  cancelAnimationFrame(handle: number): void;
  performance: { now(): number };
}

/** Calls a function on each frame, with the milliseconds since the last, while it is running. */
export class FrameLoop {
  readonly #step: (elapsed: number) => void;
  #stop: (() => void) | undefined;

  constructor(step: (elapsed: number) => void) {
    this.#step = step;
  }

  get running(): boolean {
    return !!this.#stop;
  }

  start(clock: FrameClock): void {
    if (this.#stop) return;
    let last = clock.performance.now();
    const onFrame = (): void => {
      const now = clock.performance.now();
      const elapsed = now - last;
      last = now;
      handle = clock.requestAnimationFrame(onFrame);
      this.#step(elapsed);
    };
    let handle = clock.requestAnimationFrame(onFrame);
    this.#stop = () => clock.cancelAnimationFrame(handle);
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
