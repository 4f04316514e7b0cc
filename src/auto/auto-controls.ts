// Decides when the game is read, and when the guess is shown.
import { patch } from '../platform/patch.js';
import type { Guess } from './choose/choose-controls.js';
import { Detector } from './detector.js';
import { GuessedOverlay } from './guessed-overlay.js';
import { startHeldSound } from './held-sound.js';

/** Things that load together are read together, after this many ms. */
const SETTLING_MS = 100;
/** Some engines get their data with no sign to the page. So it is read again at these times, in ms. */
const LATER_READINGS = [1000, 2500, 5000, 10_000, 20_000, 40_000, 80_000, 160_000];

type LockRequest = (options?: PointerLockOptions) => unknown;

export class AutoControls {
  readonly #running = new AbortController();
  readonly #detector: Detector;
  #overlay: GuessedOverlay | undefined;
  #isTouchScreen = false;
  /** A reading is waiting or under way; and something has changed since that began. */
  #isReading = false;
  #isStale = false;
  #isRepeatingLockRequest = false;
  #width = innerWidth;

  constructor() {
    const { signal } = this.#running;
    // WebKit reports earlier loads before this returns, so every field must be there by now.
    this.#detector = new Detector(() => this.#readSoon(), signal);
    const options = { capture: true, passive: true, signal };
    const coarse = matchMedia('(pointer:coarse)');
    const followScreen = (): void => {
      if (coarse.matches) this.#begin();
    };
    const touched = ({ pointerType }: PointerEvent): void => {
      if (pointerType !== 'touch' || this.#isTouchScreen) return;
      this.#begin();
      // An overlay is drawn once it has seen a finger go down, which this one is about to.
      if (document.readyState !== 'loading') this.#show();
    };
    coarse.addEventListener('change', followScreen, { signal });
    addEventListener('pointerover', touched, options);
    // A game's next screen may be another element, or come with other listeners.
    addEventListener('touchend', () => this.#showSoon(), options);
    addEventListener('resize', this.#resized, { signal });
    document.addEventListener('readystatechange', () => this.#readSoon(), { signal });
    document.addEventListener('load', this.#frameLoaded, options);
    patch(Element.prototype, 'requestPointerLock', 'value', this.#requestLock, signal);
    startHeldSound(window, signal);
    // Some games find their own script as the first in the page, to start a worker with it.
    document.currentScript?.remove();
    followScreen();
  }

  async detect(): Promise<Guess> {
    if (document.readyState !== 'complete') {
      await new Promise((resolve) => addEventListener('load', resolve, { once: true }));
    }
    // What has just loaded is reported in a later task.
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    await this.#detector.read();
    this.#show();
    return this.#detector.guess;
  }

  #begin(): void {
    if (this.#isTouchScreen) return;
    this.#isTouchScreen = true;
    this.#readSoon();
    for (const delay of LATER_READINGS) setTimeout(() => this.#readSoon(), delay);
  }

  #readSoon(): void {
    if (!this.#isTouchScreen || document.readyState === 'loading') return;
    this.#isStale = true;
    if (this.#isReading) return;
    this.#isReading = true;
    setTimeout(() => {
      void this.#read();
    }, SETTLING_MS);
  }

  async #read(): Promise<void> {
    this.#isStale = false;
    if (!this.#standDown()) await this.#detector.read();
    this.#isReading = false;
    this.#show();
    if (this.#isStale) this.#readSoon();
  }

  #showSoon(): void {
    setTimeout(() => this.#overlay && this.#show(), SETTLING_MS);
  }

  #show(): void {
    if (!this.#isTouchScreen || !document.body || this.#standDown()) return;
    this.#overlay ??= new GuessedOverlay();
    this.#overlay.show(this.#detector.guess.controls);
  }

  /** Stops for good if the page has an overlay of its own, and says whether it has stopped. */
  #standDown(): boolean {
    const hasOwn = [document, this.#detector.gameDocument]
      .flatMap((owner) => [...owner.querySelectorAll('rg-touch-controls')])
      .some((overlay) => overlay !== this.#overlay?.element);
    if (hasOwn) {
      this.#overlay?.element.remove();
      this.#running.abort();
    }
    return this.#running.signal.aborted;
  }

  readonly #resized = (): void => {
    if (innerWidth !== this.#width) this.#overlay?.unpin();
    this.#width = innerWidth;
    this.#showSoon();
  };

  readonly #frameLoaded = ({ target }: Event): void => {
    if ((target as Element).localName === 'iframe') this.#readSoon();
  };

  /** The overlay answers such requests itself once it has a look control, so the first is made again. */
  readonly #requestLock = (
    element: Element,
    original: LockRequest | undefined,
    options?: PointerLockOptions,
  ): unknown => {
    this.#detector.hasAskedForLock = true;
    if (!this.#overlay?.element.shown || this.#isRepeatingLockRequest) return original?.(options);
    this.#show();
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      this.#isRepeatingLockRequest = true;
      const request = element.requestPointerLock(options);
      this.#isRepeatingLockRequest = false;
      return request;
    });
  };
}
