// Keeps notes from the start, and reads the game whenever it is asked to.
import { pageIn } from '../platform/frames.js';
import { chooseControls } from './choose/choose-controls.js';
import type { Guess } from './choose/choose-controls.js';
import type { Evidence } from './evidence.js';
import { screenOf } from './game-box.js';
import { Downloads } from './page/downloads.js';
import { GamePage } from './page/game-page.js';
import { Notes } from './page/notes.js';
import { readGame } from './readers/read-game.js';

const UNKNOWN: Evidence = { engine: 'plain', uses: [], hasUnknownKeys: true };

export class Detector {
  /** The game has asked for pointer lock. */
  hasAskedForLock = false;
  readonly #changed: () => void;
  readonly #signal: AbortSignal;
  // A game may replace `fetch`, to count what it loads.
  readonly #downloads = new Downloads(fetch.bind(window));
  readonly #ownScript = document.currentScript;
  readonly #pages = new WeakMap<Document, GamePage>();
  #evidence: Evidence = { engine: 'plain', uses: [] };
  #skipped: string[] = [];
  #reading: Promise<void> = Promise.resolve();

  /** @param changed Called when the page has done something that could change the guess. */
  constructor(changed: () => void, signal: AbortSignal) {
    this.#changed = changed;
    this.#signal = signal;
    this.#pageOf(document);
  }

  /** The document that the game is in: this one, or that of its frame. */
  get gameDocument(): Document {
    return pageIn(screenOf(document)) ?? document;
  }

  /** The guess from what has been read so far. */
  get guess(): Guess {
    const evidence = this.#evidence;
    const guess = chooseControls(this.hasAskedForLock ? { ...evidence, mouse: 'look' } : evidence);
    return { ...guess, reasons: [...guess.reasons, ...this.#skipped] };
  }

  /** Reads the game as it is now, after any reading that is under way. It never rejects. */
  read(): Promise<void> {
    this.#reading = this.#reading.then(async () => {
      try {
        const page = this.#pageOf(this.gameDocument);
        this.#evidence = await readGame(page);
        this.#skipped = [...page.skipped];
      } catch (error) {
        this.#evidence = UNKNOWN;
        this.#skipped = [`It could not be read. ${String(error)}`];
      }
    });
    return this.#reading;
  }

  #pageOf(owner: Document): GamePage {
    if (!this.#pages.has(owner)) {
      const notes = new Notes(owner.defaultView!, this.#changed, this.#signal);
      this.#pages.set(owner, new GamePage(notes, this.#downloads, this.#ownScript));
    }
    return this.#pages.get(owner)!;
  }
}
