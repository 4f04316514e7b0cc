import type { Evidence } from '../evidence.js';
import type { GamePage } from '../page/game-page.js';

/** Reports what a game reads, or undefined if the game is not on this reader's engine. */
export type Reader = (page: GamePage) => Evidence | undefined | Promise<Evidence | undefined>;

/** Names that authors give to controls for a touch screen. */
export const TOUCH_CONTROLS =
  /(touch|mobile|virtual|onscreen)[_ -]?(joy)?(stick|d?pad|gamepad|control|left)|nipplejs/i;
