import { Canvas } from '@react-three/fiber';
import { useState, type ReactNode } from 'react';
import { ConnectWorld, WorldPanel } from 'rg-controls/r3f';

/** A model with a label, drawn only when something changes. */
export function Viewer({ controls }: { controls: ReactNode }) {
  const [taps, setTaps] = useState(0);
  return (
    <rg-world>
      <Canvas frameloop="demand" dpr={0.5}>
        <ConnectWorld cutout />
        {controls}
        <mesh onClick={() => setTaps(taps + 1)}>
          <boxGeometry />
          <meshNormalMaterial />
        </mesh>
        <WorldPanel id="label" className="card" position={[0, 1.5, 2]} billboard>
          <button onClick={() => setTaps(0)}>Reset</button> <output>{taps}</output>
        </WorldPanel>
      </Canvas>
    </rg-world>
  );
}
