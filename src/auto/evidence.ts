// What a reader reports about a game, and all that the choice of controls depends on.

/** One thing that a player can do. */
export interface Use {
  /** Any one of these does it: `KeyboardEvent.code`s, `mouse-left` or `mouse-right`. */
  keys: string[];
  /** The game's own name for it, as written there. */
  name?: string;
  /** The code that handles it pauses, restarts or mutes the game. */
  isForMenu?: boolean;
}

/** `look` locks the pointer, `aim` turns something to the cursor, and `point` only reads where that is. */
export type MouseUse = 'look' | 'aim' | 'point';

export interface Evidence {
  /** Such as `Phaser`, or `plain` for a game on no engine that has a reader. */
  engine: string;
  uses: Use[];
  mouse?: MouseUse;
  hasOwnTouch?: boolean;
  /** It may read keys that could not be found. That matters if no movement was. */
  hasUnknownKeys?: boolean;
  /** It moves a step for each press, so a diagonal would be two moves. */
  isStepwise?: boolean;
}

/** A use for each key. */
export const usesOf = (keys: (string | undefined)[]): Use[] =>
  keys.flatMap((key) => (key ? [{ keys: [key] }] : []));

/** The keys of all the uses. */
export const keysOf = (uses: readonly Use[]): string[] => uses.flatMap(({ keys }) => keys);
