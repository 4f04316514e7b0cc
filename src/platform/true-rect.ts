// While a game is fitted, its page is transformed, and client rectangles read as they would without
// that. The document then keeps a way to the true ones, where every copy of the library finds it.
export const TRUE_RECT = Symbol.for('rg-controls true rect');

export type FittedDocument = Document & { [TRUE_RECT]?: (element: Element) => DOMRect };

/** Where an element is really drawn in the viewport. */
export const trueRectOf = (element: Element): DOMRect =>
  (element.ownerDocument as FittedDocument)[TRUE_RECT]?.(element) ??
  element.getBoundingClientRect();
