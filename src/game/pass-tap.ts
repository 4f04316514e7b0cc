import { noteOutcome } from '../coordinator/outcomes.js';
import { pointersOf } from '../coordinator/pointers/pointer-table.js';
import type { RgPointerEvent } from '../core/events.js';
import type { Point } from '../core/space.js';
import { sendTap } from '../emit/tap.js';
import type { Game } from './game.js';

/**
 * Passes a zone's `rg-tap`, which has been through its listeners, on to what is beneath.
 * @param controlsReason Why the control itself keeps the tap, if it does.
 */
export function passTap(game: Game, tap: RgPointerEvent, controlsReason: string | false): void {
  const { hub, mouse } = game;
  const point: Point = [tap.clientX, tap.clientY];
  const contact = pointersOf(hub).find(tap)?.lead;
  const reason =
    (tap.defaultPrevented && 'rg-tap was prevented') ||
    controlsReason ||
    (game.lockedElement() && 'the pointer is locked');
  const outcome = reason
    ? `the tap was not passed on, because ${reason}`
    : 'the tap was passed on to';
  if (contact) noteOutcome(hub, contact, outcome, reason ? undefined : game.elementAt(point));
  if (reason) return;
  // The tap's own `mouseup` would tell the game that a button which is still held is up.
  const clicksOnly = mouse.pressed;
  if (!clicksOnly) mouse.place(point);
  sendTap(hub, tap, () => game.elementAt(point), clicksOnly);
}
