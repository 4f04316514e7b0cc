// A dialog that is not modal has no `z-index` unless the page gives it one, so an overlay would cover it.
import { sharedPart } from '../../coordinator/hub.js';
import { adoptDefaults } from '../../platform/layers.js';

/** Keeps a document's dialogs above the highest of its overlays. */
class DialogLevel {
  readonly #document: Document;
  /** The `z-index` of each overlay. */
  readonly #levels = new Map<Element, number>();
  #rule: { level: number; inUse: AbortController } | undefined;

  constructor(document: Document) {
    this.#document = document;
  }

  set(overlay: Element, level: number): void {
    this.#levels.set(overlay, level);
    this.#writeRule();
  }

  delete(overlay: Element): void {
    this.#levels.delete(overlay);
    this.#writeRule();
  }

  #writeRule(): void {
    const level = Math.max(...this.#levels.values()) + 1;
    if (level !== this.#rule?.level) {
      this.#rule?.inUse.abort();
      this.#rule = undefined;
    }
    if (!this.#levels.size) return;
    this.#rule ??= { level, inUse: new AbortController() };
    adoptDefaults(this.#document, `dialog{z-index:${level}}`, this.#rule.inUse.signal);
  }
}

export const dialogLevelOf = sharedPart('dialog level', (hub) => new DialogLevel(hub.document));
