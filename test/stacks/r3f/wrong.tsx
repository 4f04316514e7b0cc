// The checker must report each line that is marked, and no other.
import { createRef } from 'react';
import type { RgWorld, RgWorldPanel } from 'rg-controls';
import { ConnectWorld, WorldPanel } from 'rg-controls/r3f';
import { Vector3 } from 'three';

export const right = [
  <ConnectWorld cutout filter={(mesh) => mesh.geometry.name !== 'rain'} />,
  <WorldPanel ref={createRef<RgWorldPanel>()} position={new Vector3()} scale={2} visible />,
  <WorldPanel doubleSided maxDistance={3} data-hit-test="opaque" style={{ width: 100 }} />,
  <WorldPanel onClick={(event) => event.currentTarget.billboard} onrg-press={({ name }) => name} />,
];

export const wrong = [
  <ConnectWorld filter="walls" />, // wrong
  <WorldPanel position="1 0 0" />, // wrong
  <WorldPanel pixelsPerUnit="many" />, // wrong
  <WorldPanel matrix={[]} />, // wrong
  <WorldPanel occlude />, // wrong
  <WorldPanel ref={createRef<RgWorld>()} />, // wrong
];
