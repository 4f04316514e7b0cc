/** Frames come a little early or late. A flip that is due within this many ms does not wait for the next. */
const FRAME_JITTER = 2;

/**
 * Says when a held button is up, so that it is down for half of each period. It flips at most once a
 * frame, so that a game sees each half, and it slows down rather than catch up.
 */
export class Turbo {
  isUp = false;
  /** The milliseconds since the last flip was due. */
  #waited = 0;

  /** Starts with the button down. */
  restart(): void {
    this.isUp = false;
    this.#waited = 0;
  }

  /**
   * Lets a frame pass, and says whether the button has flipped.
   * @param mayFlip False while the game has yet to see the last flip.
   */
  advance(elapsed: number, pressesPerSecond: number, mayFlip: boolean): boolean {
    const halfPeriod = 500 / pressesPerSecond;
    this.#waited += elapsed;
    if (!mayFlip || this.#waited < halfPeriod - FRAME_JITTER) return false;
    this.#waited = Math.min(this.#waited - halfPeriod, elapsed, halfPeriod);
    this.isUp = !this.isUp;
    return true;
  }
}
