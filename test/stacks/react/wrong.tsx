// The checker must report each line that is marked, and no other.
import { createRef } from 'react';
import type { RgJoystick, RgWorld } from 'rg-controls';
import 'rg-controls/inspector';

export const right = (
  <rg-interface-host key="a" disabled data-hit-test="opaque" onrg-press={(event) => event.name}>
    <rg-joystick ref={createRef<RgJoystick>()} dead-zone="0.2" directions={8} style={{ left: 0 }} />
    <rg-joystick visibility="when-touched" devices={['touch']} mode={undefined} hidden />
    <rg-joystick onrg-tap={(event) => event.valueX} onrg-endCapture={(event) => event.angle} />
    <rg-pressable toggle emit="Space" onClick={(event) => event.currentTarget.checked} />
    <rg-touch-controls show="always">
      <rg-control name="zoom" kind="pinch" onrg-change={(event) => event.scale} />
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
