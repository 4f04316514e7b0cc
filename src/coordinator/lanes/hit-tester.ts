import { samePointer } from '../../core/contact.js';
import type { Sample } from '../../core/contact.js';
import type { Hit } from '../../core/lane.js';
import type { Router } from '../../core/router.js';
import { pathOf, semanticId } from '../../platform/tree.js';
import type { PointerTable } from '../pointers/pointer-table.js';
import { pathAt } from './probe.js';
import type { Page, Probe } from './probe.js';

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
    const { element, aimed } = this.#pointers.all.find((p) => samePointer(p, sample)) ?? {};
    const path = element ? pathOf(element) : pathAt(this.#page, sample.clientX, sample.clientY);
    return { pointer: sample, purpose, path, aimed };
  }

  /** The first thing at a probe that could take input, short of the deferred lane. */
  firstHit(probe: Probe): Hit<Probe> | undefined {
    for (const [, hit] of this.#router.hits(probe)) if (hit.target) return hit;
    return undefined;
  }

  /** What would take a Down where a pointer is now. */
  ownerAt(pointer: Sample): object | undefined {
    return this.firstHit(this.probe(pointer, 'look'))?.owner;
  }

  /** The semantic id of the interactive element at a client point, or `''`. */
  readonly idAt = (clientX: number, clientY: number): string => {
    const sample = { clientX, clientY } as Sample;
    const owner = this.firstHit(this.probe(sample, 'element'))?.owner as Element | undefined;
    return owner?.nodeType ? semanticId(owner) : '';
  };
}
