// The checker must report each line that is marked, and no other.
import { createRef } from 'react';
import type { RgJoystick, RgWorld } from 'rg-controls';
import 'rg-controls/controls-editor';
import 'rg-controls/inspector';

export const right = (
  <rg-interface-host key="a" disabled data-hit-test="opaque" onrg-press={(event) => event.name}>
    <rg-joystick ref={createRef<RgJoystick>()} dead-zone="0.2" directions={8} style={{ left: 0 }} />
    <rg-joystick deadZone="15%" />
    <rg-joystick visibility="when-touched" devices={['touch']} mode={undefined} hidden />
    <rg-joystick onrg-tap={(event) => event.valueX} onrg-endCapture={(event) => event.angle} />
    <rg-pressable toggle emit="Space" onClick={(event) => event.currentTarget.checked} />
    <rg-touch-controls show="always" fit="canvas" pad={1} left-handed storageKey="game">
      <rg-control name="fire" at="right 80px bottom 120px" size={64} turbo={10} while-paused />
      <rg-control name="look" kind="drag" emit="mouse-look" at="none" size="large" />
      <rg-controls-editor open={false} />
      <rg-control
        name="zoom"
        kind="pinch"
        onrg-change={(event) => 'scale' in event && event.scale}
      />
    </rg-touch-controls>
    <rg-world-panel position="1 0 0" scale={2} />
    <rg-inspector />
  </rg-interface-host>
);

export const wrong = [
  <rg-joystick mode="static" />, // wrong
  <rg-joystick deadZone="wide" />, // wrong
  <rg-joystick dead-zone={true} />, // wrong
  <rg-joystick directions={6} />, // wrong
  <rg-joystick valueX={1} />, // wrong
  <rg-joystick treshold={1} />, // wrong
  <rg-joystick ref={createRef<RgWorld>()} />, // wrong
  <rg-joystick onrg-change={(event) => event.detail} />, // wrong
  <rg-pressable onrg-press={(event) => event.valueX} />, // wrong
  <rg-interface-host onrg-change={(event) => event.valueX} />, // wrong
  <rg-control kind="wheel" />, // wrong
  <rg-world-panel position={true} />, // wrong
  <rg-stick />, // wrong
];
