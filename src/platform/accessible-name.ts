import { styleOf } from './tree.js';

/** The shadow roots that cannot be reached from their hosts. */
type ClosedRoots = WeakMap<Element, ShadowRoot>;

const UNSPOKEN = '[aria-hidden=true i],input,select,textarea';

/** The nodes that are rendered in an element: those of its shadow root, or what a slot is given. */
export function childrenOf(closedRoots: ClosedRoots, element: Element): Node[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedNodes?.();
  const parent = element.shadowRoot ?? closedRoots.get(element) ?? element;
  return assigned?.length ? assigned : [...parent.childNodes];
}

/** What is read out for an element's content. The value of a field is never part of it. */
function textIn(closedRoots: ClosedRoots, parent: Element): string {
  const read = (node: Node): string => {
    if (node.nodeType !== 1) return node.nodeType === 3 ? node.nodeValue! : '';
    const element = node as Element;
    const { display, visibility } = styleOf(element);
    const hidden = display === 'none' || visibility !== styleOf(parent).visibility;
    // An SVG's <title> is its name, though it is not drawn.
    if (element.matches(UNSPOKEN) || (hidden && element.localName !== 'title')) return '';
    const text = element.ariaLabel || (element.getAttribute('alt') ?? textIn(closedRoots, element));
    return /^(inline|contents)$/.test(display) && !element.matches('br') ? text : ` ${text} `;
  };
  return childrenOf(closedRoots, parent).map(read).join('');
}

/**
 * An element's name, from the sources of the accessible name computation, in their order. No
 * browser lets a page read the one that it has computed.
 *
 * @param labels Its `<label>`s.
 */
export function labelOf(
  closedRoots: ClosedRoots,
  element: Element,
  fromContent: boolean,
  labels: Element[] = [],
): string {
  const root = element.getRootNode() as Document;
  const attribute = (name: string): string => element.getAttribute(name)?.trim() ?? '';
  const textOf = (sources: (Element | null)[]): string =>
    sources
      .map((source) => source && (source.ariaLabel || textIn(closedRoots, source)))
      .join(' ')
      .trim();
  const references = attribute('aria-labelledby').match(/\S+/g) ?? [];
  const name =
    textOf(references.map((id) => root.getElementById(id))) ||
    attribute('aria-label') ||
    textOf(labels) ||
    (element.matches('input:is([type=button],[type=submit],[type=reset])') && attribute('value')) ||
    attribute('alt') ||
    (fromContent && textOf([element])) ||
    attribute('title') ||
    attribute('placeholder');
  return name.replace(/\s+/g, ' ');
}
