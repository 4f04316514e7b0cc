// All that a reader may learn of a page. Nothing here runs the page's code, not even a getter.
import { closest } from '../../platform/tree.js';
import { toScript } from '../code/script.js';
import type { Script } from '../code/script.js';
import { BUDGET } from './downloads.js';
import type { Downloads } from './downloads.js';
import { INPUT_EVENTS } from './notes.js';
import type { Listener, Notes } from './notes.js';

/** A library's own file, such as `phaser.min.js` or `jquery-3.1.js`, but not `phaser-game.js`. */
const LIBRARY_FILE =
  /(^|\/)(phaser|p5|kaplay|kaboom|littlejs|pixi|three|babylon|melonjs|crafty|(create|easel|sound|preload)js|kontra|matter|box2d\w*|jquery|bootstrap|react|vue|howler|gsap|dat\.gui|socket\.io|modernizr|rg-(auto|controls|inspector|touch-controls))([.-]?(v?\d+|min|esm|module|core|release|dom|sound|play|ui|slim|bundle|global|prod\w*|arcade-physics|split|ce|legacy))*\.m?js(\?|$)/i;
/** A smaller file with such a name may be the game's own. */
const SMALLEST_LIBRARY = 10_000;
/** Code of this length that is already at hand is read even if downloads have used the budget up. */
const ALWAYS_AFFORDABLE = 20_000;
const SCRIPT_TYPE = /^$|script|^module$/i;
const OUR_ELEMENTS = 'rg-touch-controls,rg-inspector';
/** Where handlers such as `onkeydown` are looked for, and in how many elements. */
const HANDLER_HOLDERS = 'body,canvas,button,[id],[ontouchstart],[onpointerdown],[onclick]';
const MOST_HOLDERS = 300;

/** A property's value, if it is plain data. */
export function dataAt(root: unknown, ...path: string[]): unknown {
  const step = (owner: unknown, name: string): unknown =>
    owner ? Object.getOwnPropertyDescriptor(owner, name)?.value : undefined;
  return path.reduce(step, root);
}

/** The plain data in an object or an array. */
export const valuesIn = (owner: unknown): unknown[] =>
  Object.keys(owner ?? {}).map((name) => dataAt(owner, name));

export class GamePage {
  readonly notes: Notes;
  readonly downloads: Downloads;
  /** What could not be read, as sentences. */
  readonly skipped = new Set<string>();
  readonly #ownScript: Element | null;
  /** By address, or for inline code by its text. */
  readonly #scripts = new Map<string, Promise<Script | undefined>>();
  readonly #results = new Map<string, Promise<unknown>>();

  constructor(notes: Notes, downloads: Downloads, ownScript: Element | null) {
    this.notes = notes;
    this.downloads = downloads;
    this.#ownScript = ownScript;
  }

  get document(): Document {
    return this.notes.view.document;
  }

  /** Some of the game's own code could not be read. */
  get hasSkippedOwnScript(): boolean {
    return [...this.skipped].some((reason) => reason.startsWith(this.notes.view.location.origin));
  }

  global(...path: string[]): unknown {
    return dataAt(this.notes.view, ...path);
  }

  /** The addresses that the page has loaded which match. */
  loaded(pattern: RegExp): string[] {
    return [...this.notes.addresses.keys()].filter((address) => pattern.test(address));
  }

  /** Reads a file once. One that cannot be read gives undefined, and is noted. */
  once<Result>(address: string, read: () => Promise<Result>): Promise<Result | undefined> {
    const skip = (error: unknown): undefined => {
      this.skipped.add(`${address.slice(0, 200)} was skipped. ${(error as Error).message}`);
    };
    if (!this.#results.has(address)) this.#results.set(address, read().catch(skip));
    return this.#results.get(address) as Promise<Result | undefined>;
  }

  /** Some files as scripts, without those that cannot be read. The smallest are read first. */
  async files(addresses: string[]): Promise<Script[]> {
    const sizeOf = (address: string): number => this.notes.addresses.get(address) ?? 0;
    const scripts: Script[] = [];
    for (const address of addresses.toSorted(
      (a, b) => (sizeOf(a) || BUDGET) - (sizeOf(b) || BUDGET),
    )) {
      const read = async (): Promise<Script> =>
        toScript(await this.downloads.text(address, sizeOf(address)));
      const script = await this.once(address, read);
      if (script) scripts.push(script);
    }
    return scripts;
  }

  /** Code that is already at hand, as scripts. */
  async inline(sources: string[]): Promise<Script[]> {
    const scripts: (Script | undefined)[] = [];
    for (const source of new Set(sources)) {
      if (!this.#scripts.has(source)) {
        const isAffordable = source.length <= Math.max(this.downloads.left, ALWAYS_AFFORDABLE);
        if (isAffordable) this.downloads.left -= source.length;
        else this.skipped.add('A script in the page was skipped. It is too large to read.');
        this.#scripts.set(source, isAffordable ? toScript(source) : Promise.resolve(undefined));
      }
      scripts.push(await this.#scripts.get(source));
    }
    return scripts.filter((script) => !!script);
  }

  /** The addresses of the game's scripts, which are on the page's origin or else are not. */
  scriptAddresses(isOwnOrigin: boolean): string[] {
    const { addresses, scripts, view } = this.notes;
    const ours = (this.#ownScript as HTMLScriptElement | null)?.src;
    const isLibrary = (address: string): boolean =>
      LIBRARY_FILE.test(address) && (addresses.get(address) || Infinity) > SMALLEST_LIBRARY;
    return [...scripts].filter(
      (address) =>
        address !== ours &&
        !isLibrary(address) &&
        address.startsWith(`${view.location.origin}/`) === isOwnOrigin,
    );
  }

  /** The game's scripts in the page itself and on its origin. */
  async scripts(): Promise<Script[]> {
    const sources = [...this.document.scripts]
      .filter(
        (script) => script !== this.#ownScript && !script.src && SCRIPT_TYPE.test(script.type),
      )
      .map(({ text }) => text);
    return [...(await this.files(this.scriptAddresses(true))), ...(await this.inline(sources))];
  }

  /** The game's listeners for input, those such as `onkeydown` too. */
  listeners(): Listener[] {
    const { notes, document } = this;
    const elements = [...document.querySelectorAll(HANDLER_HOLDERS)].slice(0, MOST_HOLDERS);
    const handlers = [notes.view, document, ...elements].flatMap((target) =>
      INPUT_EVENTS.flatMap((type) => {
        // Reading a handler that is an attribute would compile it, and report its syntax errors.
        const attribute = (target as Partial<Element>).getAttribute?.(`on${type}`);
        const handler: unknown = attribute ? {} : Reflect.get(target, `on${type}`);
        if (!handler) return [];
        const listener = notes.describe(target, type, handler);
        return attribute ? { ...listener, source: attribute } : listener;
      }),
    );
    const isGames = ({ target }: Listener): boolean => {
      const element = target.deref() as Element | undefined;
      if (!element?.localName) return !!element;
      return element.isConnected && !closest(element, OUR_ELEMENTS);
    };
    return [...notes.listeners, ...handlers].filter(isGames);
  }
}
