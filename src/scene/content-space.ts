import type { Space } from '../core/space.js';
import { pathOf, styleOf } from '../platform/tree.js';

/** The `rotate` property as a transform function. Its axis is a letter, three numbers or absent. */
function rotation(rotate: string): string {
  const parts = rotate.split(' ');
  return parts.length > 2
    ? `rotate3d(${parts.join()})`
    : `rotate${parts[1] ? parts[0] : ''}(${parts.at(-1)})`;
}

/** How an element is turned, scaled and skewed on the screen, but for `zoom`. */
function linearPart(element: Element): DOMMatrix {
  let total = new DOMMatrix();
  for (const step of pathOf(element)) {
    const { transform, rotate, scale, display, transformStyle } = styleOf(step);
    // Transforms do nothing to these.
    if (step !== element && (display === 'inline' || display === 'contents')) continue;
    if (transformStyle !== 'preserve-3d') {
      total = new DOMMatrix([total.a, total.b, total.c, total.d, 0, 0]);
    }
    const parts = [
      rotate === 'none' ? '' : rotation(rotate),
      scale === 'none' ? '' : `scale(${scale.split(' ').slice(0, 2).join()})`,
      transform === 'none' ? '' : transform,
    ];
    total.preMultiplySelf(new DOMMatrix(parts.join(' ').trim()));
    // The top layer escapes the transforms around it.
    if (step.matches(':modal,:popover-open,:fullscreen')) break;
  }
  return total;
}

/**
 * In WebKit a press would miss its node under a CSS `zoom`, because WebKit divides an element's
 * rectangle by the zoom. So the rectangle is multiplied by it again there.
 */
function clientBox(element: Element): DOMRect {
  const zoomed = (total: number, step: Element): number => total * (+styleOf(step).zoom || 1);
  const zoom = (element as Partial<Element>).currentCSSZoom ? 1 : pathOf(element).reduce(zoomed, 1);
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom);
}

/** One axis of a computed `object-position`, such as `50%` or `calc(100% - 8px)`, in pixels. */
function offsetOf(objectPosition: string, axis: number, spare: number): number {
  const position = objectPosition.match(/calc\(.*?\)|\S+/g)?.[axis] ?? '';
  const terms = position.replaceAll(' ', '').matchAll(/(-?[\d.]+)(%|px)/g);
  return [...terms].reduce((sum, [, n, unit]) => sum + +n! * (unit === '%' ? spare / 100 : 1), 0);
}

/**
 * From client coordinates to fractions of the picture in any element's content box. A canvas has
 * no room for markers, so unlike `measure` this does not follow perspective.
 */
export function contentSpace(element: HTMLElement): Space {
  if (!element.isConnected) return () => undefined;
  const style = styleOf(element);
  const px = (name: string): number => parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string): number => px(`padding-${side}`) + px(`border-${side}-width`);
  const around = [edge('left') + edge('right'), edge('top') + edge('bottom')] as const;
  const inner = style.boxSizing === 'border-box' ? 1 : 0;
  let width = px('width') - inner * around[0];
  let height = px('height') - inner * around[1];
  const [outerWidth, outerHeight] = [width + around[0], height + around[1]];
  let left = edge('left') - outerWidth / 2;
  let top = edge('top') - outerHeight / 2;

  const { width: bitmapWidth, height: bitmapHeight } = element as Partial<HTMLCanvasElement>;
  if (bitmapWidth && bitmapHeight && style.objectFit !== 'fill') {
    const ratios = [width / bitmapWidth, height / bitmapHeight];
    const fits = { contain: Math.min(...ratios), cover: Math.max(...ratios), none: 1 };
    const fit = fits[style.objectFit as keyof typeof fits] ?? Math.min(fits.contain, 1);
    left += offsetOf(style.objectPosition, 0, width - bitmapWidth * fit);
    top += offsetOf(style.objectPosition, 1, height - bitmapHeight * fit);
    [width, height] = [bitmapWidth * fit, bitmapHeight * fit];
  }

  const { a, b, c, d } = linearPart(element);
  const box = clientBox(element);
  const zoom = box.width / (Math.abs(a) * outerWidth + Math.abs(c) * outerHeight);
  const determinant = (a * d - b * c) * zoom;
  const [centreX, centreY] = [box.x + box.width / 2, box.y + box.height / 2];
  return (clientX, clientY) => {
    const [x, y] = [clientX - centreX, clientY - centreY];
    const u = ((d * x - c * y) / determinant - left) / width;
    const v = ((a * y - b * x) / determinant - top) / height;
    return isFinite(u + v) ? [u, v] : undefined;
  };
}
