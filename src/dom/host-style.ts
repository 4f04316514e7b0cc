import type { Hub } from './hub.js';

/**
 * Returns what gives one element declarations of its own. They go in a sheet in its shadow root,
 * since its `style` attribute is the page's.
 */
export function hostStyle(root: ShadowRoot): (hub: Hub, declarations: string) => void {
  let sheet: CSSStyleSheet | undefined;
  let written: string | undefined;
  return (hub, declarations) => {
    // A move to another document drops the sheets of the old one.
    if (!root.adoptedStyleSheets.includes(sheet!)) {
      root.adoptedStyleSheets = [
        ...root.adoptedStyleSheets,
        (sheet = new hub.view.CSSStyleSheet()),
      ];
      written = undefined;
    }
    if (written !== declarations) sheet!.replaceSync(`:host{${(written = declarations)}}`);
  };
}
