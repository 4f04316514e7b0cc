import { numeric, oneOf } from '../core/parsers.js';
import type { Setting } from '../core/parsers.js';

/** Whose gamepad drives some actions or a menu: that of any player, of none, or of the player with a number from 1. */
export type PadChoice = 'any' | 'none' | number;

export const padNumber: Setting<PadChoice> = {
  initial: 'any',
  allowed: "any, none, or a player's number from 1",
  parse: (input) =>
    oneOf<PadChoice>('any', 'none').parse(input) ??
    numeric(1, '', (n) => Number.isInteger(n) && n >= 1).parse(input),
};
