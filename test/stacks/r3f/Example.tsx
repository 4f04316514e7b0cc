import { Canvas } from '@react-three/fiber';
import { useState } from 'react';
import { ConnectWorld, WorldPanel } from 'rg-controls/r3f';

export function Example() {
  const [count, setCount] = useState(0);
  return (
    <rg-world style={{ height: '100dvh' }}>
      <Canvas>
        <ConnectWorld />
        <mesh onClick={() => setCount(count + 1)}>
          <boxGeometry />
          <meshNormalMaterial />
          <WorldPanel position={[0, 1, 0]} billboard>
            <button onClick={() => setCount(0)}>Reset {count}</button>
          </WorldPanel>
        </mesh>
      </Canvas>
    </rg-world>
  );
}
