import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { CameraControls, OrbitControls } from '@react-three/drei';
import { Example } from './Example';
import { Game } from './Game';
import { Viewer } from './Viewer';
import './style.css';

const PAGES: Record<string, ReactNode> = {
  '': <Game />,
  '?cutout': <Game cutout />,
  '?example': <Example />,
  '?OrbitControls': <Viewer controls={<OrbitControls enableDamping={false} />} />,
  '?CameraControls': <Viewer controls={<CameraControls smoothTime={0} draggingSmoothTime={0} />} />,
};

createRoot(document.getElementById('app')!).render(
  <StrictMode>{PAGES[location.search]}</StrictMode>,
);
