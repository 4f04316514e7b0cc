import { useThree } from '@react-three/fiber';
import { useEffect } from 'react';
import type { Mesh } from 'three';
import { useCanvasLink } from './use-canvas-link.js';

export interface ConnectWorldProps {
  /** Geometry covers depth-tested panels pixel for pixel. Give each an opaque background. */
  cutout?: boolean;
  /** Which meshes are colliders. All that are visible, by default. */
  filter?: (mesh: Mesh) => boolean;
}

/**
 * This React component connects a `<Canvas>` to the `<rg-world>` around it, and follows the default
 * camera. `cutout` and `filter` mean the same as in `connectThree`.
 */
export function ConnectWorld({ cutout, filter }: ConnectWorldProps): null {
  const link = useCanvasLink('ConnectWorld');
  const invalidate = useThree((state) => state.invalidate);

  useEffect(() => {
    link?.setCutout(!!cutout);
    return () => link?.setCutout(false);
  }, [link, cutout]);

  useEffect(() => {
    if (!link || !filter) return undefined;
    if (typeof filter !== 'function') {
      console.warn(
        '<ConnectWorld>: filter must be a function that returns true or false for a mesh.',
      );
      return undefined;
    }
    link.filter = filter;
    invalidate();
    return () => {
      link.filter = undefined;
      invalidate();
    };
  }, [link, filter, invalidate]);

  return null;
}
