import { Instance, Instances } from '@react-three/drei';
import { Canvas, useFrame } from '@react-three/fiber';
import { useRef, useState, type RefObject } from 'react';
import type { DragState, StickState } from 'rg-controls/actions';
import type { RgTouchControls } from 'rg-controls/touch-controls';
import 'rg-controls/touch-controls';
import { ConnectWorld, WorldPanel } from 'rg-controls/r3f';
import type { Group } from 'three';
import { ORDER, OrderContext, Shop, type Order } from './Shop';

/** In units a second, and in radians a pixel. */
const PACE = 0.5;
const LOOK_SPEED = 0.004;

function Player({ controls }: { controls: RefObject<RgTouchControls | null> }) {
  useFrame(({ camera }, seconds) => {
    const { move, look } = controls.current!.poll<{ move: StickState; look: DragState }>();
    const step = PACE * Math.min(seconds, 0.05);
    camera.translateX(move.x * step).translateZ(-move.y * step);
    camera.rotateY(-look.deltaX * LOOK_SPEED);
  });
  return null;
}

function Guard() {
  const figure = useRef<Group>(null);
  useFrame(({ clock }) => figure.current!.position.setX(Math.sin(clock.elapsedTime) - 4.5));
  return (
    <group ref={figure} position-z={-2}>
      <mesh>
        <capsuleGeometry args={[0.3, 1]} />
        <meshNormalMaterial />
      </mesh>
      <group name="head" position-y={1.2}>
        <WorldPanel id="tag" className="card" billboard pixelsPerUnit={50}>
          Guard
        </WorldPanel>
      </group>
    </group>
  );
}

export function Game({ cutout = false }) {
  const controls = useRef<RgTouchControls>(null);
  const [order, setOrder] = useState(ORDER);
  const [coins, setCoins] = useState(0);
  const change = (changes: Partial<Order>) => setOrder((order) => ({ ...order, ...changes }));
  return (
    <OrderContext value={{ order, change }}>
      <rg-world>
        <Canvas
          dpr={0.5}
          camera={{ fov: 50 }}
          onCreated={({ get }) => Object.assign(window, { three: get })}
        >
          <ConnectWorld cutout={cutout} />
          <color attach="background" args={['#9bd']} />
          <Player controls={controls} />
          <Guard />
          <mesh name="chest" position={[3, -1, 0]} onClick={() => setCoins(coins + 1)}>
            <boxGeometry args={[1.5, 1.5, 1.5]} />
            <meshNormalMaterial />
          </mesh>
          <WorldPanel id="shop" className="card" rotation={[0, -0.2, 0]} pixelsPerUnit={80}>
            <Shop />
          </WorldPanel>
          <Instances>
            <boxGeometry args={[8, 8, 0.2]} />
            <meshNormalMaterial />
            <Instance name="wall" position={[0, 0, 7]} />
          </Instances>
        </Canvas>
        <rg-touch-controls ref={controls}>
          <rg-control name="move" kind="stick" />
          <rg-control name="look" kind="drag" />
        </rg-touch-controls>
      </rg-world>
      <output>{[coins, ...Object.values(order)].join(' ')}</output>
    </OrderContext>
  );
}
