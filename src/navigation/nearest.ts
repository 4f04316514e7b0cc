// Which box comes next in a direction. This is geometry only.

export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Candidate {
  box: Box;
  /** How many pixels of scrolling it takes to see it there. */
  scroll: number;
}

type Span = [start: number, end: number];

/** A box is straight ahead if this share of the narrower of the two is in line with the other. */
const LEAST_OVERLAP = 0.25;
/** Of boxes that are equally near, this small weight chooses the one that is best centred. */
const CENTRING_WEIGHT = 0.01;

export const isSideways = (direction: Direction): boolean =>
  direction === 'left' || direction === 'right';

const centreOf = ([start, end]: Span): number => (start + end) / 2;
const lengthOf = ([start, end]: Span): number => end - start;

/** A box's extent along a direction, growing that way, and its extent across it. */
function spansOf({ left, top, right, bottom }: Box, direction: Direction): [Span, Span] {
  const along: Record<Direction, Span> = {
    right: [left, right],
    left: [-right, -left],
    down: [top, bottom],
    up: [-bottom, -top],
  };
  return [along[direction], along[isSideways(direction) ? 'down' : 'right']];
}

/** The nearest candidate that is straight ahead, or else the nearest that is diagonally ahead. */
export function nearest<Found extends Candidate>(
  from: Box,
  direction: Direction,
  candidates: readonly Found[],
): Found | undefined {
  const [fromAlong, fromAcross] = spansOf(from, direction);
  const ahead = candidates.flatMap((candidate) => {
    const [along, across] = spansOf(candidate.box, direction);
    const overlap = Math.min(across[1], fromAcross[1]) - Math.max(across[0], fromAcross[0]);
    const isStraight = overlap >= LEAST_OVERLAP * Math.min(lengthOf(across), lengthOf(fromAcross));
    // A wider or narrower row of the same column has its centre to one side, but is not beside it.
    const isAhead = isStraight
      ? centreOf(along) > centreOf(fromAlong)
      : centreOf(along) > fromAlong[1] && along[0] > centreOf(fromAlong);
    const gap = Math.hypot(Math.max(along[0] - fromAlong[1], 0), Math.min(overlap, 0));
    const offset = Math.hypot(along[0] - fromAlong[0], centreOf(across) - centreOf(fromAcross));
    const distance = gap + candidate.scroll + CENTRING_WEIGHT * offset;
    return isAhead ? { candidate, isStraight, distance } : [];
  });
  ahead.sort((a, b) => +b.isStraight - +a.isStraight || a.distance - b.distance);
  return ahead[0]?.candidate;
}
