// Makes a page ready to be transformed, and puts it back.
import { ancestorsOf } from '../platform/boxes.js';
import { viewOf } from '../platform/frames.js';
import { lendSheet } from '../platform/sheets.js';
import { closest, isInside, pathOf, styleOf } from '../platform/tree.js';
import { trueRectOf } from '../platform/true-rect.js';
import { encloses } from './fit-geometry.js';
import { holdStyle } from './fit-mover.js';

/**
 * Fixed, absolute and percentage boxes would change, because a transformed root takes the viewport's
 * place as their containing block. So the root is given the viewport's box. Its `height` stays `auto`,
 * or its children's percentage heights would begin to count.
 */
const ROOT_RULES =
  ':root{position:fixed!important;inset:0 0 auto!important;box-sizing:border-box!important;' +
  'min-height:100%!important;max-height:100%!important;touch-action:none!important}';
/** In quirks mode those heights count already, and would collapse in a fixed root that has no height. */
const QUIRKS_RULES = ':root{height:100%!important}';

/** What is in the top layer is drawn apart from its ancestors, and does not move with them. */
export const TOP_LAYER = ':modal,:popover-open,:fullscreen';

/**
 * What must be transformed to fit a game with all that is drawn over it: the root, or the fullscreen
 * element. There is none for a game that is in a dialog or a popover, or is itself fullscreen.
 */
export function stageOf(game: Element): Element | undefined {
  const { documentElement, fullscreenElement } = game.ownerDocument;
  const stage = closest(game, TOP_LAYER) ?? documentElement;
  if (!fullscreenElement) return stage === documentElement ? stage : undefined;
  const isAround = stage !== game && stage.matches(':fullscreen');
  return isAround && isInside(stage, fullscreenElement) ? stage : undefined;
}

/** The boxes that `unclip` has opened. One whose `overflow` is `!important` stays as it was. */
const opened = new WeakSet<Element>();

function restoreScroll(box: Element | Window, left: number, top: number): void {
  box.scrollTo({ left, top, behavior: 'instant' });
}

/** Holds a stage still, until `signal` aborts. */
export function holdStage(stage: Element, signal: AbortSignal): void {
  const view = viewOf(stage);
  const { document, scrollX, scrollY } = view;
  // The transform then means the same when the stage changes its size.
  if (styleOf(stage).transform === 'none') {
    signal.addEventListener('abort', holdStyle(stage, { transformOrigin: '0 0' }));
  }
  if (stage !== document.documentElement) return;
  lendSheet(
    document,
    ROOT_RULES + (document.compatMode === 'BackCompat' ? QUIRKS_RULES : ''),
    signal,
  );
  signal.addEventListener('abort', () => restoreScroll(view, scrollX, scrollY));
}

/** Lets a game show beyond each box that cuts it off, until `signal` aborts. */
export function unclip(game: Element, stage: Element, signal: AbortSignal): void {
  const outside = new Set(pathOf(stage).slice(1));
  // The root's `overflow` is the viewport's, and cuts off nothing that is on screen.
  const boxes = ancestorsOf(game).filter((box) => !outside.has(box) && !box.matches(':root'));
  for (const box of boxes) {
    if (styleOf(box).overflow === 'visible' || opened.has(box)) continue;
    if (encloses(trueRectOf(box), trueRectOf(game))) continue;
    const { scrollLeft, scrollTop } = box;
    const release = holdStyle(box, { overflow: 'visible' });
    opened.add(box);
    signal.addEventListener('abort', () => {
      opened.delete(box);
      release();
      if (scrollLeft || scrollTop) restoreScroll(box, scrollLeft, scrollTop);
    });
  }
}
