import { shareChange } from './shared-change.js';

export type StyleRoot = Document | ShadowRoot;

/** A sheet can be adopted only in the document that made it. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

const documentOf = (root: StyleRoot): Document => root.ownerDocument ?? root;

/** A constructed sheet needs no inline-style permission. The roots of a document share it. */
export function sheetOf(root: StyleRoot, cssText: string): CSSStyleSheet {
  const document = documentOf(root);
  const sheets = sheetsByDocument.get(document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(document, sheets);
  let sheet = sheets.get(cssText);
  if (!sheet) {
    sheet = new document.defaultView!.CSSStyleSheet();
    sheet.replaceSync(cssText);
    sheets.set(cssText, sheet);
  }
  return sheet;
}

/** Adds a style sheet to a root, once, and for good. */
export function adoptSheet(root: StyleRoot, cssText: string): CSSStyleSheet {
  const sheet = sheetOf(root, cssText);
  const adopted = root.adoptedStyleSheets;
  if (!adopted.includes(sheet)) root.adoptedStyleSheets = [...adopted, sheet];
  return sheet;
}

/** Takes a sheet out of a root that has it, and perhaps puts another in its place. */
export function replaceSheet(root: StyleRoot, old?: CSSStyleSheet, next?: CSSStyleSheet): void {
  const adopted = root.adoptedStyleSheets;
  if (old === next || !adopted.includes(old!)) return;
  root.adoptedStyleSheets = adopted.flatMap((sheet) => (sheet === old ? (next ?? []) : sheet));
}

/** Adds a style sheet to one of the page's roots, until the last signal that it was added with aborts. */
export function lendSheet(root: StyleRoot, cssText: string, signal: AbortSignal): void {
  const sheet = adoptSheet(root, cssText);
  shareChange(root, cssText, signal, (inUse) => {
    inUse.addEventListener('abort', () => replaceSheet(root, sheet));
  });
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
    // An element that moves to another document loses its styles, because the browser drops the
    // sheets that the old document made. So a new one is made.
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
