// Our defaults for the page's own elements go in a cascade layer, so that any rule of the page wins.
import { adoptSheet } from './sheets.js';

const LAYER = '@layer rg-controls';

const examined = new WeakSet<CSSStyleSheet>();

function hasLayers(sheet: CSSStyleSheet | null | undefined): boolean {
  try {
    return [...(sheet?.cssRules ?? [])].some((rule) => {
      const { layerName, styleSheet } = rule as Partial<CSSImportRule>;
      return (
        /Layer/.test(rule.constructor.name) ||
        typeof layerName === 'string' ||
        hasLayers(styleSheet)
      );
    });
  } catch {
    // A sheet of another origin cannot be read.
    return false;
  }
}

/** Layers rank in the order in which they are first named, and adopted sheets come last. So ours is named in the page's. */
export function rankBelowPageLayers(root: Document | ShadowRoot): void {
  for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) {
    if (!examined.has(sheet) && hasLayers(sheet)) sheet.insertRule(`${LAYER};`);
    examined.add(sheet);
  }
}

/** Adds rules to a root, once, that lose to all of its own. */
export function adoptDefaults(root: Document | ShadowRoot, rules: string): CSSStyleSheet {
  const sheet = adoptSheet(root, `${LAYER}{${rules}}`);
  rankBelowPageLayers(root);
  return sheet;
}
