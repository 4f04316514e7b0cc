// One unit is 100 px, and the origin is at (400, 300). `show(settings)` renders the app again.
import { Canvas } from '@react-three/fiber';
import { createContext, StrictMode, Suspense, use, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'rg-controls';
import { ConnectWorld, WorldPanel } from 'rg-controls/r3f';
import * as THREE from 'three';
import { CONTROLS, logging } from './common.jsx';

const Price = createContext(0);
const never = new Promise(() => {});
const Loading = () => use(never);

/** Does all that a renderer does but draw. Headless Firefox has no WebGL. */
const renderer = ({ canvas }) => ({
  domElement: canvas,
  setPixelRatio() {},
  setSize: (width, height) => Object.assign(canvas, { width, height }),
  render(scene, camera) {
    scene.updateMatrixWorld();
    camera.updateMatrixWorld();
    scene.onBeforeRender(this, scene, camera);
    window.renders++;
  },
});

const Square = ({ size = 1, ...props }) => (
  <mesh {...props}>
    <planeGeometry args={[size, size]} />
  </mesh>
);

/** A square whose one bone has carried it well out of its first bounding sphere. */
function posedFigure() {
  const geometry = new THREE.PlaneGeometry();
  const weights = [0, 1, 2, 3].flatMap(() => [1, 0, 0, 0]);
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Array(16).fill(0), 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const [figure, bone] = [new THREE.SkinnedMesh(geometry), new THREE.Bone()];
  figure.add(bone).bind(new THREE.Skeleton([bone]));
  figure.computeBoundingSphere();
  bone.position.set(3, -2, 0);
  return figure;
}
const figure = posedFigure();

function Shop() {
  const [bought, setBought] = useState(0);
  return (
    <button id="buy" onClick={() => setBought(bought + 1)}>
      {bought} at {use(Price)}
    </button>
  );
}

function App({ controls = 'none', cutout, price = 5, panel = {}, wall, ...rest }) {
  const { suspended, connected = true, pointer, outside } = rest;
  const World = outside ? 'div' : 'rg-world';
  return (
    <Price value={price}>
      <World id="world" pointer={pointer} style={{ height: 600 }}>
        <Canvas
          gl={renderer}
          frameloop="demand"
          orthographic
          camera={{ zoom: 100, position: [0, 0, 5] }}
          onCreated={(state) => (window.three = state.get)}
          onPointerMissed={() => window.log.push('missed')}
        >
          {connected && <ConnectWorld cutout={cutout} filter={(mesh) => mesh.name !== 'rain'} />}
          <Square {...logging('crate', 'onClick')} />
          <Square position-x={2} {...logging('door', 'onClick onDoubleClick')} />
          <group {...logging('lever', 'onPointerDown onPointerUp onClick')}>
            <Square position={[0, -2, 0]} />
          </group>
          <primitive object={figure} {...logging('figure', 'onClick')} />
          {wall && <Square size={9} position-z={2} {...wall} />}
          <Suspense>
            {suspended && <Loading />}
            {panel && (
              <group position-x={1}>
                <WorldPanel
                  id="panel"
                  ref={(element) => void (window.panelRef = element)}
                  position={[1, 2, 1]}
                  style={{ width: 100, height: 100, background: 'white' }}
                  {...panel}
                >
                  <Shop />
                </WorldPanel>
              </group>
            )}
          </Suspense>
        </Canvas>
        {CONTROLS[controls]}
        <rg-pressable style={{ position: 'absolute', left: 0, top: 0 }}>Hold</rg-pressable>
      </World>
    </Price>
  );
}

const root = createRoot(document.getElementById('app'));
window.show = (settings) =>
  root.render(<StrictMode>{settings && <App {...settings} />}</StrictMode>);
