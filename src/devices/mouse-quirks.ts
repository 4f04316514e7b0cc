// Turns what real mice report into what their players meant. It needs no DOM.
import type { Point } from '../core/space.js';

/** A move is wild if it is over this many pixels, and this many times each of its neighbours. */
const [WILD_LENGTH, WILD_FACTOR] = [250, 10];
/** Two moves that are more ms apart than this are not neighbours. */
const NEIGHBOUR_TIME = 500;
/** In pixels: the least that a wheel turns in one notch, and how far a touchpad must for one. */
const [LEAST_NOTCH, SMOOTH_NOTCH] = [50, 100];

/**
 * Under pointer lock the view sometimes snaps around. The cause is that the browser moves the hidden
 * cursor back to the centre, and can report that as a movement. So a move that is far longer than
 * the one before it waits for the next, and is dropped if that is far shorter too.
 * @returns What takes each move with its time in ms, and gives the movement that counts now.
 */
export function dropWildJumps(): (x: number, y: number, time: number) => Point {
  let [lastLength, lastTime] = [0, 0];
  let waiting: Point = [0, 0];
  return (x, y, time) => {
    const length = Math.hypot(x, y);
    if (!length) return [0, 0];
    const before = time - lastTime > NEIGHBOUR_TIME ? 0 : lastLength;
    const [keptX, keptY] = before && before <= length * WILD_FACTOR ? waiting : [0, 0];
    const mayBeWild = length > WILD_LENGTH && length > before * WILD_FACTOR;
    lastLength = length;
    lastTime = time;
    waiting = mayBeWild ? [x, y] : [0, 0];
    return mayBeWild ? [keptX, keptY] : [keptX + x, keptY + y];
  };
}

/**
 * One swipe of a touchpad would press a wheel's action dozens of times. The cause is that a touchpad
 * sends many small `wheel` events where a wheel sends one large one. So small ones are added up.
 * @returns What takes the pixels of each event, and says whether they complete a notch.
 */
export function countNotches(): (deltaY: number) => boolean {
  let sum = 0;
  return (deltaY) => {
    const isWhole = Math.abs(deltaY) >= LEAST_NOTCH;
    if (isWhole || sum * deltaY < 0) sum = 0;
    if (isWhole) return true;
    sum += deltaY;
    const isComplete = Math.abs(sum) >= SMOOTH_NOTCH;
    sum %= SMOOTH_NOTCH;
    return isComplete;
  };
}
