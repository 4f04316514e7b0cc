import type { Contact } from '../core/contact.js';
import { labelOf } from '../platform/accessible-name.js';
import type { Hub } from '../coordinator/hub.js';
import { semanticId } from '../platform/tree.js';
import type { SceneNode } from '../scene/scene-node.js';

const LONGEST_LABEL = 40;

const quoted = (text: string): string =>
  text && ` “${text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text}”`;

function elementName(hub: Hub, element: Element): string {
  const { localName, classList } = element;
  const id = semanticId(element);
  const ours = !!hub.members.get(element)?.control;
  const name = (ours && (element as { name?: string }).name) || '';
  const label = labelOf(
    hub.members.closedRoots,
    element,
    ours || element.matches('button,a,label,summary'),
  );
  const mark = id ? `#${id}` : name ? `[${name}]` : classList[0] ? `.${classList[0]}` : '';
  return localName + mark + quoted(label);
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
  const { id, name, bounds } = thing as SceneNode;
  return `scene node${quoted(id || name) || ` at ${bounds.x}, ${bounds.y}`}`;
}

export function deviceOf({ device, pointerId, button, virtual }: Contact): string {
  if (virtual) return device;
  if (device === 'touch') return `touch ${pointerId}`;
  return button ? `${device} button ${button}` : device;
}
