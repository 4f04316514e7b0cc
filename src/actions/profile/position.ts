import { words } from '../../core/words.js';

/** A place along one axis of a box: `fraction` of its size from its start, plus `pixels`. */
export interface Offset {
  fraction: number;
  pixels: number;
}

export interface Position {
  x: Offset;
  y: Offset;
}

/** The keywords for the start and for the end of an axis. */
type Edges = readonly [start: string, end: string];

const ACROSS: Edges = ['left', 'right'];
const DOWN: Edges = ['top', 'bottom'];

function parseLength(word = ''): Offset | undefined {
  const [, number, unit] = /^([+-]?\d*\.?\d+)(px|%|)$/.exec(word) ?? [];
  if (!number || !isFinite(+number) || (!unit && +number)) return undefined;
  return unit === '%' ? { fraction: +number / 100, pixels: 0 } : { fraction: 0, pixels: +number };
}

/** One keyword or length, or an edge and the length from it. */
function parseOffset([first = '', second]: string[], edges: Edges): Offset | undefined {
  const edge = edges.indexOf(first);
  if (!second) {
    if (first === 'center') return { fraction: 0.5, pixels: 0 };
    return edge < 0 ? parseLength(first) : { fraction: edge, pixels: 0 };
  }
  const length = parseLength(second);
  if (!length || edge < 0) return undefined;
  return edge ? { fraction: 1 - length.fraction, pixels: 0 - length.pixels } : length;
}

/** Reads a CSS position of two or four values, such as `50% 90%` or `right 80px bottom 120px`. */
export function parsePosition(text: string): Position | undefined {
  const parts = words(text.toLowerCase());
  if (parts.length !== 2 && parts.length !== 4) return undefined;
  const halves = [parts.slice(0, parts.length / 2), parts.slice(parts.length / 2)];
  const isDownFirst = DOWN.includes(halves[0]![0]!) || ACROSS.includes(halves[1]![0]!);
  if (isDownFirst) halves.reverse();
  const x = parseOffset(halves[0]!, ACROSS);
  const y = parseOffset(halves[1]!, DOWN);
  return x && y && { x, y };
}
