import { copySample, sampleOf } from '../../core/contact.js';
import type { Sample } from '../../core/contact.js';
import type { Hit } from '../../core/lane.js';
import type { Router } from '../../core/router.js';
import { pathOf, semanticId } from '../../platform/tree.js';
import type { PointerTable } from '../pointers/pointer-table.js';
import { pathAt } from './probe.js';
import type { Page, Probe } from './probe.js';

export interface Found {
  /** The first thing that could take input, short of the deferred lane. */
  hit?: Hit<Probe>;
  /** As the lanes had refined it by then. */
  probe: Probe;
}

/** Asks the lanes what is under a point, without a Down. */
export class HitTester {
  readonly #page: Page;
  readonly #router: Router<Probe>;
  readonly #pointers: PointerTable;

  constructor(page: Page, router: Router<Probe>, pointers: PointerTable) {
    this.#page = page;
    this.#router = router;
    this.#pointers = pointers;
  }

  probe(sample: Sample, purpose: Probe['purpose']): Probe {
    const pointer = this.#pointers.find(sample);
    const element = pointer?.element ?? pointer?.aim?.element;
    const path = element ? pathOf(element) : pathAt(this.#page, sample.clientX, sample.clientY);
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

  #search(probe: Probe): Found {
    const found: Found = { probe };
    for (const [, hit] of this.#router.hits(found)) if (hit.target) return { ...found, hit };
    return found;
  }
}
