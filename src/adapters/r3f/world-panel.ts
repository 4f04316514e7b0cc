import { useStore } from '@react-three/fiber';
import type { ThreeElements } from '@react-three/fiber';
import { FiberProvider, useContextBridge } from 'its-fine';
import {
  createElement,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { ReactNode, Ref } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Root } from 'react-dom/client';
import { Group } from 'three';
import type { RgProps } from '../../entries/react.js';
import type { RgWorldPanel } from '../../entries/world-panel.js';
import type { CanvasLink } from './canvas-link.js';
import type { Anchor } from './canvas-scenes.js';
import { useCanvasLink } from './use-canvas-link.js';

type Place = Pick<
  ThreeElements['group'],
  'position' | 'rotation' | 'quaternion' | 'scale' | 'visible'
>;

type ElementProps = Omit<
  RgProps<RgWorldPanel>,
  keyof Place | 'matrix' | 'concealed' | 'ref' | 'key'
> & { ref?: Ref<RgWorldPanel> };

/** A group's place, as everywhere in the scene graph, and the rest of a panel's props. */
export type WorldPanelProps = Place & ElementProps;

interface PanelElementProps extends Anchor {
  link: CanvasLink;
  props: ElementProps;
}

/** The part that React DOM renders. */
function PanelElement({ link, object, store, props }: PanelElementProps): ReactNode {
  const panel = useRef<RgWorldPanel>(null);
  useImperativeHandle(props.ref, () => panel.current!, []);
  useLayoutEffect(() => link.attach(panel.current!, { object, store }), [link, object, store]);
  // A world draws its own children fastest, so there is no wrapper.
  return createPortal(createElement('rg-world-panel', { ...props, ref: panel }), link.world);
}

/** A React DOM root, since the renderer of a `<Canvas>` makes only three.js objects. */
function useDomRoot(content: ReactNode): void {
  const root = useRef<Root>(null);
  useEffect(() => {
    const created = createRoot(document.createElement('div'));
    root.current = created;
    // React DOM may be in the middle of unmounting the canvas, and cannot nest another unmount.
    return () => queueMicrotask(() => created.unmount());
  }, []);
  useEffect(() => root.current!.render(content));
}

function BridgedPanel(allProps: WorldPanelProps): ReactNode {
  const { position, rotation, quaternion, scale, visible, ...props } = allProps;
  const link = useCanvasLink('WorldPanel');
  const [group] = useState(() => new Group());
  const store = useStore();
  const Bridge = useContextBridge();
  const element = link && createElement(PanelElement, { link, object: group, store, props });
  useDomRoot(createElement(Bridge, null, element));
  const place = Object.entries({ position, rotation, quaternion, scale, visible });
  const given = Object.fromEntries(place.filter(([, value]) => value !== undefined));
  return createElement('primitive', { ...given, object: group });
}

/**
 * This React component shows its DOM children on an `<rg-world-panel>`, at its own place in the
 * scene. The children get React's context.
 *
 * - `position`, `rotation` (in radians), `quaternion`, `scale` and `visible` are set on a group in
 *   the scene. The panel follows that group.
 * - `pixelsPerUnit`, `billboard`, `doubleSided`, `alwaysOnTop`, `maxDistance` and `disabled` are
 *   the settings of the panel.
 * - All other props, such as `ref`, `style`, `className`, `data-hit-test` and event handlers, are
 *   set on the `<rg-world-panel>` element.
 */
export function WorldPanel(props: WorldPanelProps): ReactNode {
  return createElement(FiberProvider, null, createElement(BridgedPanel, props));
}
