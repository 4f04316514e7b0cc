// Asks the lanes what is under a point, without a Down.
import { copySample, sampleOf } from '../../core/contact.js';
import type { Sample } from '../../core/contact.js';
import type { Hit } from '../../core/lane.js';
import { contains } from '../../core/space.js';
import { isReachable, pathOf, semanticId } from '../../platform/tree.js';
import type { Hub } from '../hub.js';
import { pointersOf } from '../pointers/pointer-table.js';
import { isInViewTransition, pathAt } from './probe.js';
import type { Probe } from './probe.js';

interface Found {
  /** The first thing that could take input, short of the deferred lane. */
  hit?: Hit<Probe>;
  /** As the lanes had refined it by then. */
  probe: Probe;
}

function pathUnder(hub: Hub, { clientX, clientY }: Sample): Element[] {
  const path = pathAt(hub, clientX, clientY);
  if (path.length !== 1 || !isInViewTransition(hub.document)) return path;
  const here = [...hub.members].filter(
    ([element]) =>
      contains(element.getBoundingClientRect(), clientX, clientY) && isReachable(element),
  );
  const [top] =
    here.findLast(([, member]) => member.control?.()) ??
    here.findLast(([, { kind }]) => kind === 'world' || kind === 'scene') ??
    [];
  return top ? pathOf(top) : path;
}

export function probeAt(hub: Hub, sample: Sample, purpose: Probe['purpose']): Probe {
  const pointer = pointersOf(hub).find(sample);
  const element = pointer?.element ?? pointer?.aim?.element;
  const path = element ? pathOf(element) : pathUnder(hub, sample);
  return { pointer: copySample(sample), purpose, path, aimed: !!pointer?.aim };
}

export function searchLanes({ router }: Hub, probe: Probe, lanes = router.lanes): Found {
  const found: Found = { probe };
  for (const [, hit] of router.hits(found, lanes)) if (hit.target) return { ...found, hit };
  return found;
}

export const findAt = (hub: Hub, sample: Sample, purpose: Probe['purpose']): Found =>
  searchLanes(hub, probeAt(hub, sample, purpose));

/** What would take a Down where a pointer is now. */
export const ownerAt = (hub: Hub, pointer: Sample): object | undefined =>
  findAt(hub, pointer, 'look').hit?.owner;

/** The semantic id of the interactive element at a client point, or `''`. */
export function idAt(hub: Hub, clientX: number, clientY: number): string {
  const { hit } = findAt(hub, sampleOf('automation', clientX, clientY), 'element');
  const owner = hit?.owner as Element | undefined;
  return owner?.nodeType ? semanticId(owner) : '';
}
