import { useState, useSyncExternalStore } from 'react';
import type {} from 'rg-controls/react';

const subscribe = () => () => {};
const useHydrated = () =>
  useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );

export function Throttle() {
  const [power, setPower] = useState(0);
  return (
    <p>
      <rg-joystick
        key={`${useHydrated()}`}
        suppressHydrationWarning
        axis="y"
        deadZone={0.5}
        onrg-change={(event) => setPower(event.valueY)}
      />
      <output>{power.toFixed(2)}</output>
    </p>
  );
}
