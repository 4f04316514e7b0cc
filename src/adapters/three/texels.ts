import { FloatType, RGBAFormat, UnsignedByteType } from 'three';
import type { Texture, Vector2 } from 'three';

/** Red, green, blue and alpha, from 0 to 1. */
export type Texel = [number, number, number, number];

interface Picture {
  width?: number;
  height?: number;
  naturalWidth?: number;
  naturalHeight?: number;
  videoWidth?: number;
  videoHeight?: number;
  data?: Uint8Array | Float32Array | null;
}

/** The value of a full channel, in the kinds of raw data that we read. */
const FULL_CHANNEL: Record<number, number> = { [UnsignedByteType]: 255, [FloatType]: 1 };

let scratch: OffscreenCanvasRenderingContext2D | null = null;
/** Images that a canvas cannot give back: compressed, on the GPU alone, or from another origin. */
const unreadable = new WeakSet<Picture>();

function readImage(image: Picture, x: number, y: number): Uint8ClampedArray | undefined {
  if (unreadable.has(image)) return undefined;
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  try {
    scratch.clearRect(0, 0, 1, 1);
    scratch.drawImage(image as CanvasImageSource, x, y, 1, 1, 0, 0, 1, 1);
    return scratch.getImageData(0, 0, 1, 1).data;
  } catch {
    unreadable.add(image);
    // Another origin's image taints a canvas for good.
    scratch = null;
    return undefined;
  }
}

/** The texel that a texture shows at a mesh's coordinates, if script can read it. */
export function readTexel(texture: Texture, uv: Vector2 | undefined): Texel | undefined {
  const image = texture.image as Picture | null;
  const width = image?.naturalWidth ?? image?.videoWidth ?? image?.width;
  const height = image?.naturalHeight ?? image?.videoHeight ?? image?.height;
  if (!uv || !image || !width || !height) return undefined;

  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const place = texture.transformUv(uv.clone());
  // WebGL ignores `flipY` for a bitmap, and `transformUv` does not.
  if (texture.flipY && texture.image instanceof ImageBitmap) place.y = 1 - place.y;
  const x = Math.min(Math.floor(place.x * width), width - 1);
  const y = Math.min(Math.floor(place.y * height), height - 1);

  const { data } = image;
  const full = data ? texture.format === RGBAFormat && FULL_CHANNEL[texture.type] : 255;
  const start = 4 * (y * width + x);
  const channels = data ? data.subarray(start, start + 4) : readImage(image, x, y);
  return channels && full ? (Array.from(channels, (value) => value / full) as Texel) : undefined;
}
