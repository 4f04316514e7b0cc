import { copySample, sampleOf } from '../../core/contact.js';
import type { Sample } from '../../core/contact.js';
import type { Hit } from '../../core/lane.js';
import { contains } from '../../core/space.js';
import { isReachable, pathOf, semanticId } from '../../platform/tree.js';
import { sharedPart } from '../hub.js';
import type { Hub } from '../hub.js';
import { pointersOf } from '../pointers/pointer-table.js';
import { isInViewTransition, pathAt } from './probe.js';
import type { Probe } from './probe.js';

export interface Found {
  /** The first thing that could take input, short of the deferred lane. */
  hit?: Hit<Probe>;
  /** As the lanes had refined it by then. */
  probe: Probe;
}

/** Asks the lanes what is under a point, without a Down. */
class HitTester {
  readonly #hub: Hub;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  probe(sample: Sample, purpose: Probe['purpose']): Probe {
    const pointer = pointersOf(this.#hub).find(sample);
    const element = pointer?.element ?? pointer?.aim?.element;
    const path = element ? pathOf(element) : this.#pathAt(sample);
    return { pointer: copySample(sample), purpose, path, aimed: !!pointer?.aim };
  }

  find(sample: Sample, purpose: Probe['purpose']): Found {
    return this.#search(this.probe(sample, purpose));
  }

  firstHit(probe: Probe): Hit<Probe> | undefined {
    return this.#search(probe).hit;
  }

  /** What would take a Down where a pointer is now. */
  ownerAt(pointer: Sample): object | undefined {
    return this.find(pointer, 'look').hit?.owner;
  }

  /** The semantic id of the interactive element at a client point, or `''`. */
  readonly idAt = (clientX: number, clientY: number): string => {
    const { hit } = this.find(sampleOf('automation', clientX, clientY), 'element');
    const owner = hit?.owner as Element | undefined;
    return owner?.nodeType ? semanticId(owner) : '';
  };

  #pathAt({ clientX, clientY }: Sample): Element[] {
    const { document, members } = this.#hub;
    const path = pathAt(this.#hub, clientX, clientY);
    if (path.length !== 1 || !isInViewTransition(document)) return path;
    const here = [...members].filter(
      ([element]) =>
        contains(element.getBoundingClientRect(), clientX, clientY) && isReachable(element),
    );
    const [top] =
      here.findLast(([, member]) => member.control?.()) ??
      here.findLast(([, { kind }]) => kind === 'world' || kind === 'scene') ??
      [];
    return top ? pathOf(top) : path;
  }

  #search(probe: Probe): Found {
    const found: Found = { probe };
    for (const [, hit] of this.#hub.router.hits(found)) if (hit.target) return { ...found, hit };
    return found;
  }
}

export const hitTesterOf = sharedPart('hit tester', (hub) => new HitTester(hub));
