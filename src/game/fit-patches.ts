// Everything that is patched while a game is fitted. The page is transformed, and these let it read
// the coordinates that it would have read without that.
import type { Point } from '../core/space.js';
import { lastModal } from '../platform/dialogs.js';
import type { View } from '../platform/frames.js';
import { patch } from '../platform/patch.js';
import { isInside } from '../platform/tree.js';
import { TRUE_RECT } from '../platform/true-rect.js';
import type { FittedDocument } from '../platform/true-rect.js';
import { IDENTITY } from './fit-geometry.js';
import type { Mapping } from './fit-geometry.js';

/** How far, in px of the screen, an engine's rounding may move the edge of a transformed box. */
const ROUNDING = 0.02;

const AXES = [
  { axis: 'x', client: 'clientX', page: 'pageX', movement: 'movementX' },
  { axis: 'y', client: 'clientY', page: 'pageY', movement: 'movementY' },
] as const;

/** The transform that is hidden from the page. */
export interface HiddenTransform {
  readonly mapping: Mapping;
  /** Calls `read` with the transform taken off. */
  without<Result>(read: () => Result): Result;
}

/** What each group of patches works with. */
interface Patching {
  view: View;
  signal: AbortSignal;
  transform: HiddenTransform;
}

/** Patches a getter wherever `prototype` has it from. WebKit and Firefox keep some of a mouse event's on `UIEvent`. */
function patchGetter<Self, Value>(
  prototype: object | null,
  name: string,
  read: (self: Self, value: Value) => Value,
  signal: AbortSignal,
): void {
  if (!prototype) return;
  if (Object.hasOwn(prototype, name)) {
    const replacement = (self: Self, original?: () => unknown) => read(self, original!() as Value);
    patch(prototype, name, 'get', replacement, signal);
  } else patchGetter(Object.getPrototypeOf(prototype) as object | null, name, read, signal);
}

/** A getter as it is before it is patched. */
function getterOf<Self>(prototype: object, name: string): (self: Self) => number {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name)!;
  const holder = Object.defineProperty({}, name, descriptor);
  return (self) => Reflect.get(holder, name, self) as number;
}

/** A modal dialog is in the top layer, which is not transformed. So all that is in it reads the truth. */
function mappingAt({ view, transform }: Patching, target: unknown): Mapping {
  const modal = lastModal(view.document);
  const node = target as Element | null;
  if (!modal || !node?.nodeType) return transform.mapping;
  // From outside a shadow root, the target of an event in it is its host.
  const isInModal = isInside(node, modal) || (!!node.shadowRoot && isInside(modal, node));
  return isInModal ? IDENTITY : transform.mapping;
}

const toPage = (mapping: Mapping, axis: 'x' | 'y', value: number): number =>
  (value - mapping[axis]) / mapping.scale;

const isZeros = ({ x, y, width, height }: DOMRect): boolean => !(x || y || width || height);

function rectToPage(mapping: Mapping, rect: DOMRectReadOnly): DOMRect {
  const { x, y, width, height } = rect;
  // A game that sizes its canvas by a rectangle would lose a pixel, because 640 comes back as
  // 639.99997. So what is within rounding of a whole number is that number.
  const tidy = (value: number): number =>
    Math.abs(value - Math.round(value)) * mapping.scale < ROUNDING ? Math.round(value) || 0 : value;
  const corner = [toPage(mapping, 'x', x), toPage(mapping, 'y', y)];
  return new DOMRect(...[...corner, width / mapping.scale, height / mapping.scale].map(tidy));
}

/** An event that a script has made has the page's coordinates already, so only trusted ones are mapped. */
function patchMouseEvents(patching: Patching): void {
  const { view, signal } = patching;
  const { prototype } = view.MouseEvent;
  for (const { axis, client, page, movement } of AXES) {
    const trueClient = getterOf<MouseEvent>(prototype, client);
    const shifted = (event: MouseEvent, value: number): number => {
      if (!event.isTrusted || !(event instanceof view.MouseEvent)) return value;
      const at = trueClient(event);
      const result = value - at + toPage(mappingAt(patching, event.target), axis, at);
      // Only pointer events have fractions, and a game may use a mouse's position as an index.
      return event.type.startsWith('pointer') ? result : Math.round(result);
    };
    const scaled = (event: MouseEvent, value: number): number =>
      event.isTrusted && !view.document.pointerLockElement
        ? value / mappingAt(patching, event.target).scale
        : value;
    for (const name of [client, axis, page]) {
      patchGetter(prototype, name, shifted, signal);
    }
    patchGetter(prototype, movement, scaled, signal);
  }
}

/**
 * A made event would have a wrong `offsetX`, because the browser works it out as if its `clientX` were
 * a true one. So it is worked out here. A trusted event's is right as it is.
 */
function patchOffsets({ view, signal }: Patching): void {
  const offsetsOf = (event: MouseEvent): Point | undefined => {
    const target = event.target as HTMLElement | null;
    if (event.isTrusted || !target?.getBoundingClientRect) return undefined;
    const { x, y, width, height } = target.getBoundingClientRect();
    return [
      (event.clientX - x) * (target.offsetWidth / width || 1) - target.clientLeft,
      (event.clientY - y) * (target.offsetHeight / height || 1) - target.clientTop,
    ];
  };
  for (const [index, name] of ['offsetX', 'offsetY'].entries()) {
    const read = (event: MouseEvent, value: number): number => offsetsOf(event)?.[index] ?? value;
    patchGetter(view.MouseEvent.prototype, name, read, signal);
  }
}

/**
 * `layerX` would be wrong, because it is a true position less the corner of a positioned ancestor.
 * Chromium and Firefox take that corner where it is drawn, and WebKit where it is laid out. So the
 * corner is worked out from the browser's value, and both are taken as the page sees them.
 */
function patchLayerOffsets(patching: Patching): void {
  const { view, signal } = patching;
  const { prototype } = view.MouseEvent;
  const isWebKit = view.navigator.vendor.startsWith('Apple');
  for (const { axis, client } of AXES) {
    const ownClient = getterOf<MouseEvent>(prototype, client);
    const read = (event: MouseEvent, value: number): number => {
      if (!(event instanceof view.MouseEvent)) return value;
      const corner = ownClient(event) - value;
      const mapping = isWebKit ? IDENTITY : mappingAt(patching, event.target);
      return Math.round(event[client] - toPage(mapping, axis, corner));
    };
    patchGetter(prototype, `layer${axis.toUpperCase()}`, read, signal);
  }
}

/** A touch does not say whether it is real, so the real ones are noted as a trusted event gives them out. */
function patchTouches(patching: Patching): void {
  const { view, signal } = patching;
  const real = new WeakSet<Touch>();
  let isPatched = false;
  // The prototype is taken from a touch, since a game may have a `Touch` of its own.
  function patchPrototype(prototype: object): void {
    isPatched = true;
    for (const { axis, client, page } of AXES) {
      const trueClient = getterOf<Touch>(prototype, client);
      const shifted = (touch: Touch, value: number): number => {
        if (!real.has(touch)) return value;
        const at = trueClient(touch);
        return value - at + toPage(mappingAt(patching, touch.target), axis, at);
      };
      for (const name of [client, page]) patchGetter(prototype, name, shifted, signal);
    }
  }
  function note(event: TouchEvent, touches: TouchList): TouchList {
    for (const touch of event.isTrusted ? touches : []) {
      if (!isPatched) patchPrototype(Object.getPrototypeOf(touch) as object);
      real.add(touch);
    }
    return touches;
  }
  // Desktop Firefox and Safari have no `TouchEvent`.
  const prototype = (view as Partial<View>).TouchEvent?.prototype ?? null;
  for (const name of ['touches', 'targetTouches', 'changedTouches']) {
    patchGetter(prototype, name, note, signal);
  }
}

function patchRectangles(patching: Patching): void {
  const { view, signal, transform } = patching;
  const document: FittedDocument = view.document;
  const trueRect = Reflect.get(view.Element.prototype, 'getBoundingClientRect');
  document[TRUE_RECT] = (element) => trueRect.call(element);
  signal.addEventListener('abort', () => delete document[TRUE_RECT]);

  const mappingOf = (self: Element | Range): Mapping => {
    const node = 'startContainer' in self ? self.startContainer : self;
    return node.ownerDocument === document ? mappingAt(patching, node) : IDENTITY;
  };
  const one = (self: Element | Range, original?: () => unknown): DOMRect => {
    const rect = original!() as DOMRect;
    // What is not drawn has a rectangle of zeros, but so has a point at the screen's corner.
    const isDrawn = !isZeros(rect) || self.getClientRects().length > 0;
    return isDrawn ? rectToPage(mappingOf(self), rect) : rect;
  };
  const all = (self: Element | Range, original?: () => unknown): DOMRect[] => {
    const rects = [...(original!() as DOMRectList)].map((r) => rectToPage(mappingOf(self), r));
    return Object.defineProperty(rects, 'item', { value: (index: number) => rects[index] ?? null });
  };
  // The prototype is taken from a range, since a game may have a `Range` of its own.
  const rangePrototype = Object.getPrototypeOf(document.createRange()) as object;
  for (const prototype of [view.Element.prototype, rangePrototype]) {
    patch(prototype, 'getBoundingClientRect', 'value', one, signal);
    patch(prototype, 'getClientRects', 'value', all, signal);
  }

  const observed = ({ target }: IntersectionObserverEntry, rect: DOMRect | null): DOMRect | null =>
    rect && !isZeros(rect) ? rectToPage(mappingOf(target), rect) : rect;
  for (const name of ['boundingClientRect', 'intersectionRect', 'rootBounds']) {
    patchGetter(view.IntersectionObserverEntry.prototype, name, observed, signal);
  }

  // Engines differ in how much of a CSS transform this matrix includes, so no one correction is
  // right for all. So it is read with the transform off.
  const matrix = (_: unknown, original?: () => unknown): unknown => transform.without(original!);
  patch(view.SVGGraphicsElement.prototype, 'getScreenCTM', 'value', matrix, signal);
}

function patchHitTests({ view, signal, transform }: Patching): void {
  const atTruePoint = (
    _: unknown,
    original: ((...args: unknown[]) => unknown) | undefined,
    pageX: number,
    pageY: number,
    ...rest: unknown[]
  ): unknown => {
    // Beside a modal dialog nothing else can be hit.
    const { x, y, scale } = lastModal(view.document) ? IDENTITY : transform.mapping;
    return original!(x + pageX * scale, y + pageY * scale, ...rest);
  };
  for (const prototype of [view.Document.prototype, view.ShadowRoot.prototype]) {
    for (const found of ['element', 'elements', 'caretPosition', 'caretRange']) {
      const name = `${found}FromPoint`;
      if (name in prototype) patch(prototype, name, 'value', atTruePoint, signal);
    }
  }
}

/** Hides a transform from all that a page can read a position with, until `signal` aborts. */
export function hideTransform(view: View, transform: HiddenTransform, signal: AbortSignal): void {
  const patching = { view, signal, transform };
  // This needs the browser's own `clientX`, so it comes first.
  patchLayerOffsets(patching);
  patchMouseEvents(patching);
  patchOffsets(patching);
  patchTouches(patching);
  patchRectangles(patching);
  patchHitTests(patching);
}
