import 'rg-controls';
import type {} from 'rg-controls/react';

interface Props {
  deadZone: number;
  armed: boolean;
  speed: number;
  onMove(x: number, y: number): void;
  onFire(held: boolean): void;
}

export function Controls({ deadZone, armed, speed, onMove, onFire }: Props) {
  return (
    <rg-interface-host>
      <rg-joystick
        deadZone={deadZone}
        className={speed > 0.9 ? 'running' : 'walking'}
        onrg-change={(event) => onMove(event.valueX, event.valueY)}
      />
      {armed && (
        <rg-pressable onrg-press={() => onFire(true)} onrg-release={() => onFire(false)}>
          Fire
        </rg-pressable>
      )}
    </rg-interface-host>
  );
}
