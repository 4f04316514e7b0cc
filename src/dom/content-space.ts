import type { Space } from '../geometry/space.js';
import { centreOf } from './measure.js';
import { pathOf, styleOf } from './tree.js';

/** How an element is turned, scaled and skewed on the screen, but for `zoom`. */
function linearPart(element: Element): DOMMatrix {
  const total = new DOMMatrix();
  for (const step of pathOf(element)) {
    const { transform, rotate, scale } = styleOf(step);
    const parts = [
      /^[^ ]+deg$/.test(rotate) ? `rotate(${rotate})` : '',
      scale === 'none' ? '' : `scale(${scale.split(' ').slice(0, 2).join()})`,
      transform === 'none' ? '' : transform,
    ];
    total.preMultiplySelf(new DOMMatrix(parts.join(' ').trim()));
  }
  return total;
}

/**
 * From client coordinates to fractions of the picture in any element's content box. A canvas has
 * no room for markers, so unlike `measure` this does not follow perspective.
 */
export function contentSpace(element: HTMLElement): Space {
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
    const offset = (index: number, spare: number): number => {
      const position = style.objectPosition.split(' ')[index] ?? '';
      return (parseFloat(position) || 0) * (position.endsWith('%') ? spare / 100 : 1);
    };
    left += offset(0, width - bitmapWidth * fit);
    top += offset(1, height - bitmapHeight * fit);
    [width, height] = [bitmapWidth * fit, bitmapHeight * fit];
  }

  const { a, b, c, d } = linearPart(element);
  const zoom =
    element.getBoundingClientRect().width / (Math.abs(a) * outerWidth + Math.abs(c) * outerHeight);
  const determinant = (a * d - b * c) * zoom;
  const [centreX, centreY] = centreOf(element);
  return (clientX, clientY) => {
    const [x, y] = [clientX - centreX, clientY - centreY];
    const u = ((d * x - c * y) / determinant - left) / width;
    const v = ((a * y - b * x) / determinant - top) / height;
    return isFinite(u + v) ? [u, v] : undefined;
  };
}
