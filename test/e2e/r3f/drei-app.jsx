// Scenes with drei and effects, drawn by WebGL. Unless one has another camera, a unit at z = 0 is
// 100 px and the origin is at (400, 300). `show(settings)` renders the app again.
import * as drei from '@react-three/drei';
import { Canvas, createPortal, useFrame, useThree } from '@react-three/fiber';
import * as effects from '@react-three/postprocessing';
import { StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import 'rg-controls';
import { ConnectWorld, WorldPanel } from 'rg-controls/r3f';
import * as THREE from 'three';
import { CONTROLS, logging } from './common.jsx';

const FOV = (360 / Math.PI) * Math.atan(3 / 5);

const Square = ({ size = 1, color = 'red', children, ...props }) => (
  <mesh {...props}>
    <planeGeometry args={[size, size]} />
    {children ?? <meshBasicMaterial color={color} toneMapped={false} />}
  </mesh>
);

/** One unit square, green, and filled by a button. */
const Sign = ({ id = 'panel', ...props }) => (
  <WorldPanel id={id} style={{ background: '#0f0' }} {...props}>
    <button
      style={{ display: 'block', width: 100, height: 100, opacity: 0 }}
      {...logging(id, 'onClick')}
    />
  </WorldPanel>
);

const Sky = () => <color attach="background" args={['blue']} />;

/** A knob at (200, 300), a wide bar that hears hover at y = 100, and a crate in the centre. */
const Handlers = () => (
  <>
    <Square position-x={-2} {...logging('knob', 'onPointerDown')} />
    <Square position-y={2} scale-x={6} {...logging('bar', 'onPointerOver onPointerOut')} />
    <Square {...logging('crate', 'onClick')} />
    <Sign position={[0, 2, 0.01]} />
  </>
);

function InGroup({ children }) {
  const [group] = useState(() => new THREE.Group());
  return (
    <>
      <primitive object={group} />
      {createPortal(children, group)}
    </>
  );
}

const HudCamera = () => <drei.OrthographicCamera makeDefault zoom={100} position={[0, 0, 5]} />;

const InHud = ({ children }) => (
  <drei.Hud>
    <HudCamera />
    {children}
  </drei.Hud>
);

function InScene({ children }) {
  const [scene] = useState(() => new THREE.Scene());
  return createPortal(children, scene);
}

function Outlined({ children }) {
  return (
    <effects.Selection>
      <effects.EffectComposer autoClear={false} multisampling={0}>
        <effects.Outline visibleEdgeColor="white" edgeStrength={10} resolutionScale={0.25} />
        <effects.Bloom mipmapBlur levels={2} luminanceThreshold={0.9} />
        <effects.Vignette darkness={0.2} />
      </effects.EffectComposer>
      <effects.Select enabled>{children}</effects.Select>
    </effects.Selection>
  );
}

/** Moves the camera and draws the frame in one callback, after a pass that hides the scene. */
function OwnLoop() {
  const { gl, scene, camera } = useThree();
  const target = drei.useFBO(4, 4);
  useFrame(() => {
    camera.position.x = window.cameraX ?? 0;
    scene.visible = false;
    gl.setRenderTarget(target);
    gl.render(scene, camera);
    scene.visible = true;
    gl.setRenderTarget(null);
    gl.render(scene, camera);
  }, 1);
}

const SCENES = {
  plain: () => <Handlers />,
  'a portal': () => (
    <InGroup>
      <Handlers />
    </InGroup>
  ),
  'a Hud': () => (
    <InHud>
      <Handlers />
    </InHud>
  ),
  effects: () => (
    <Outlined>
      <Handlers />
    </Outlined>
  ),
  outlinedWall: () => (
    <>
      <Outlined>
        <Square position={[-0.5, 0, 0.1]} />
      </Outlined>
      <Square position={[-0.7, 0, -1]} {...logging('crate', 'onClick')} />
      <Sign />
    </>
  ),
  ownLoop: () => (
    <>
      <OwnLoop />
      <Sign />
    </>
  ),
  /** The HUD's plate covers the left half of both panels, and the left half of the crate. */
  hudOverScene: ({ plateX = -0.6 }) => (
    <>
      <Sign />
      <Square position-y={-2} {...logging('crate', 'onClick')} />
      <Square position={[0, 1, 2]} size={0.9} color="magenta" />
      <InHud>
        <Square position={[plateX, 0, 1]} scale={[1.2, 6, 1]} />
        <Sign id="hud" position={[0, 2, 0]} />
      </InHud>
    </>
  ),
  glass: () => (
    <>
      <Sign />
      <Square position-z={2} size={2}>
        <drei.MeshTransmissionMaterial resolution={32} samples={1} />
      </Square>
    </>
  ),
  /** Each of these is in front of a panel, from left to right. */
  decorations: ({ heard }) => (
    <>
      {[-3, -1, 1, 3].map((x, index) => (
        <Sign key={x} id={`panel${index}`} position={[x, 0, 0]} />
      ))}
      <drei.Grid
        args={[1, 1]}
        position={[-3, 0, 0.01]}
        side={THREE.DoubleSide}
        {...(heard && logging('grid', 'onClick'))}
      />
      <drei.Text font="kenpixel.ttf" fontSize={0.3} position={[-1, 0, 0.01]} name="text">
        A B
      </drei.Text>
      <drei.Line
        points={[
          [0, 0, 0.01],
          [2, 0, 0.01],
        ]}
        lineWidth={20}
        {...logging('line', 'onClick')}
      />
      <drei.Points positions={new Float32Array([3, 0, 0.01])}>
        <pointsMaterial size={1} color="red" blending={THREE.AdditiveBlending} />
      </drei.Points>
    </>
  ),
  gizmo: () => (
    <drei.TransformControls onObjectChange={({ target }) => (window.x = target.object.position.x)}>
      <Square size={3} position-z={0.1} {...logging('crate', 'onClick')} />
    </drei.TransformControls>
  ),
  pivot: () => (
    <>
      <Square size={5} position-z={1} onClick={(event) => event.stopPropagation()} />
      <drei.PivotControls depthTest={false} scale={2} onDrag={(m) => (window.x = m.elements[12])} />
    </>
  ),
  cameraControls: () => (
    <>
      <drei.CameraControls smoothTime={0} draggingSmoothTime={0} />
      <Handlers />
    </>
  ),
  texture: ({ panelZ }) => (
    <>
      <Square size={2}>
        <meshBasicMaterial>
          <drei.RenderTexture attach="map" width={16} height={16} samples={0}>
            <drei.PerspectiveCamera makeDefault manual aspect={1} position={[0, 0, 1]} />
            <Square size={9} {...logging('picture', 'onPointerDown')} />
          </drei.RenderTexture>
        </meshBasicMaterial>
      </Square>
      <WorldPanel position={[0, 0, panelZ]} style={{ width: 50, height: 50 }} />
    </>
  ),
  points: () => (
    <drei.Points positions={new Float32Array([-2, 0, 0])} {...logging('points', 'onPointerDown')}>
      <pointsMaterial />
    </drei.Points>
  ),
  lockControls: () => (
    <>
      <drei.PointerLockControls selector="menu" />
      <InHud>
        <Handlers />
      </InHud>
    </>
  ),
  undrawn: () => (
    <InScene>
      <drei.OrthographicCamera makeDefault zoom={100} position={[1, 0, 5]} />
      <Sign />
    </InScene>
  ),
  views: () => <drei.View.Port />,
};

/** The right half of the world, where the view's origin is at (600, 300). */
const RightView = ({ visible, panelX = 0 }) => (
  <drei.View
    visible={visible}
    style={{ position: 'absolute', left: 400, top: 0, width: 400, height: 600 }}
  >
    <Sky />
    <HudCamera />
    <Square position-y={-2} {...logging('knob', 'onPointerDown')} />
    <Sign position={[panelX, 1, 0]} />
  </drei.View>
);

function App({ scene, cutout, controls = 'none', pointer, gl, ...rest }) {
  const Scene = SCENES[scene];
  const around = useRef();
  const hasViews = scene === 'views';
  return (
    <div ref={around}>
      <rg-world id="world" pointer={pointer} style={{ height: 600 }}>
        {hasViews && <RightView {...rest} />}
        <Canvas
          frameloop="demand"
          gl={{ antialias: false, ...gl }}
          eventSource={hasViews ? around : undefined}
          camera={{ fov: FOV, position: [0, 0, 5] }}
          onCreated={(state) => (window.three = state.get)}
        >
          <ConnectWorld cutout={cutout} />
          <Sky />
          <Scene {...rest} />
        </Canvas>
        {CONTROLS[controls]}
      </rg-world>
      <menu style={{ position: 'absolute', inset: '0 0 0 650px', margin: 0, height: 150 }} />
    </div>
  );
}

const root = createRoot(document.getElementById('app'));
window.show = (settings) =>
  root.render(<StrictMode>{settings && <App {...settings} />}</StrictMode>);
