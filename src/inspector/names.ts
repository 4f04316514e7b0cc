import type { Contact } from '../core/contact.js';
import { labelOf } from '../platform/accessible-name.js';
import type { Hub } from '../coordinator/hub.js';
import { semanticId } from '../platform/tree.js';

interface NamedNode {
  id: string;
  name: string;
  bounds: { x: number; y: number };
}

const LONGEST_LABEL = 40;

const quoted = (text: string): string =>
  text && ` “${text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text}”`;

/** The element that the page wrote: a part of one of our elements stands for that element. */
function authoredElement(element: Element): Element {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host?.localName?.startsWith('rg-') ? authoredElement(host) : element;
}

function elementName({ members }: Hub, element: Element): string {
  const authored = authoredElement(element);
  const member = members.get(element);
  const alias = member?.semantics?.()?.alias;
  const name = (member?.control && (alias ?? (element as { name?: string }).name)) || '';
  const namedByContent = !!member?.control || element.matches('button,a,label,summary');
  const label = labelOf(members.closedRoots, element, namedByContent);
  return authored.localName + markOf(authored, name) + quoted(label === name ? '' : label);
}

function markOf(element: Element, name: string): string {
  const id = semanticId(element);
  const [className] = element.classList;
  if (id) return `#${id}`;
  if (name) return `[${name}]`;
  return className ? `.${className}` : '';
}

/** A key is any value. An engine's objects mostly have a name, or else a type. */
function keyName(key: unknown): string {
  if (Object(key) !== key) return String(key);
  const { name, id, type } = key as Record<string, unknown>;
  return [name, id, type].find((text): text is string => !!text && typeof text === 'string') ?? '';
}

/** What a developer would call an element, a world object or a scene node. */
export function nameOf(hub: Hub, thing: object): string {
  if ('nodeType' in thing) return elementName(hub, thing as Element);
  if ('key' in thing) return `collider${quoted(keyName(thing.key))}`;
  const { id, name, bounds } = thing as NamedNode;
  return `scene node${quoted(id || name) || ` at ${bounds.x}, ${bounds.y}`}`;
}

export function deviceOf({ device, pointerId, button, virtual }: Contact): string {
  if (virtual) return device;
  if (device === 'touch') return `touch ${pointerId}`;
  return button ? `${device} button ${button}` : device;
}
