type StyleRoot = Document | ShadowRoot;

/** A sheet can be adopted only in the document that made it. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

const documentOf = (root: StyleRoot): Document => root.ownerDocument ?? root;

/** Adds a style sheet to a root, once. A constructed sheet needs no inline-style permission. */
export function adoptSheet(root: StyleRoot, cssText: string): CSSStyleSheet {
  const document = documentOf(root);
  const sheets = sheetsByDocument.get(document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(document, sheets);
  let sheet = sheets.get(cssText);
  if (!sheet) {
    sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(cssText);
    sheets.set(cssText, sheet);
  }
  const adopted = root.adoptedStyleSheets;
  if (!adopted.includes(sheet)) root.adoptedStyleSheets = [...adopted, sheet];
  return sheet;
}

/** Overrides one property of an element until the result is cancelled, without touching the DOM. */
export const overrideStyle = (element: Element, property: string, value: string): Animation =>
  element.animate({ [property]: [value, value] }, Infinity);

/**
 * Returns what gives one element declarations of its own. They go in a sheet in its shadow root,
 * since its `style` attribute is the page's.
 */
export function hostStyle(root: ShadowRoot): (declarations: string) => void {
  let sheet: CSSStyleSheet | undefined;
  let written: string | undefined;
  return (declarations) => {
    const view = root.ownerDocument.defaultView;
    if (!view) return;
    // A move to another document drops the sheets of the old one.
    if (!sheet || !root.adoptedStyleSheets.includes(sheet)) {
      sheet = new view.CSSStyleSheet();
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
      written = undefined;
    }
    if (written === declarations) return;
    written = declarations;
    sheet.replaceSync(`:host{${declarations}}`);
  };
}
