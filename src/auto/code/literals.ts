// The key that a number, a string or a named constant in a game's code stands for.
import { findKeyByNumber } from '../../controls/key-codes.js';
import { keyNamed } from '../key-names.js';
import { findAll } from './script.js';
import type { Script } from './script.js';

/** The source of a pattern for a string, a number or a dotted name. */
export const LITERAL = String.raw`(?:"[^"]{1,16}"(?:\.charCodeAt\(0?\))?|[\w$]{1,30}(?:\.[\w$]{1,30}){0,6}(?![\w$.(]))`;

/** A name of one or two letters counts only for a key's code: any other value may be a minified variable's. */
const DEFINITION =
  /(?<![\w$])([A-Za-z_$][\w$]{2,30}|[A-Z]{1,2}(?=:"(?:Key|Arrow)))"?[:=](1[3-9]|[2-9]\d|\d{3}|"[^"]{1,16}")(?![\w.(+*-])/g;
/** Such as `KEY_LEFT`, `Keys.A`, `VK_UP` and p5's `LEFT_ARROW`, which need no definition. */
const KEY_CONSTANT =
  /key(s|_?codes?|board)?\.\w+$|(^|\.)(KEY_|V?K_)\w+$|_ARROW$|^(ENTER|ESCAPE|SHIFT)$/i;
const LOWER_CASE_LETTERS = [97, 122] as const;

export class Literals {
  readonly #constants = new Map<string, string>();
  readonly #known = new Map<string, string | undefined>();
  readonly #readsCharacters: boolean;

  /** @param readsCharacters The game hears `keypress`, whose numbers are those of characters. */
  constructor(readsCharacters: boolean) {
    this.#readsCharacters = readsCharacters;
  }

  /** Learns the constants that some scripts define. */
  async learn(scripts: Script[]): Promise<void> {
    for (const piece of scripts.flat()) {
      for (const [, name, value] of await findAll([[piece]], DEFINITION)) {
        if (!this.#constants.has(name!) && this.keyOf(value!)) this.#constants.set(name!, value!);
      }
    }
  }

  keyOf(literal: string): string | undefined {
    if (!this.#known.has(literal)) this.#known.set(literal, this.#resolve(literal));
    return this.#known.get(literal);
  }

  #resolve(literal: string): string | undefined {
    if (literal[0] === '"') return keyNamed(literal.split('"')[1]!);
    if (/^\d/.test(literal)) return this.#keyOfNumber(Number(literal));
    const name = lastName(literal);
    const named = KEY_CONSTANT.test(literal) ? keyNamed(name) : undefined;
    // A variable in lower case may have any value by the time that it is read.
    const isConstant = /^[A-Z\d_]+$/.test(name) || /key|control/i.test(literal);
    const value = isConstant && this.#constants.get(name);
    return (value && this.keyOf(value)) || named;
  }

  #keyOfNumber(number: number): string | undefined {
    const [a, z] = LOWER_CASE_LETTERS;
    const isLetter = this.#readsCharacters && number >= a && number <= z;
    return isLetter ? keyNamed(String.fromCharCode(number)) : findKeyByNumber(number)?.code;
  }
}

export const lastName = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
