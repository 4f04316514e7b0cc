import { useStore } from '@react-three/fiber';
import { useEffect } from 'react';
import { CanvasLink } from './canvas-link.js';

/** Connects the `<Canvas>` to its world for as long as a component is mounted. */
export function useCanvasLink(component: string): CanvasLink | undefined {
  const link = CanvasLink.of(useStore());
  // Not a layout effect, which React undoes whenever a sibling suspends.
  useEffect(() => {
    if (!link) console.warn(`<${component}>: its <Canvas> must be inside an <rg-world>.`);
    return link?.retain();
  }, [link, component]);
  return link;
}
