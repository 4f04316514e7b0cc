import { Component, CUSTOM_ELEMENTS_SCHEMA, input, output } from '@angular/core';
import 'rg-controls';

@Component({
  selector: 'app-controls',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <rg-interface-host>
      <rg-joystick
        [deadZone]="deadZone()"
        [class.running]="speed() > 0.9"
        (rg-change)="move.emit({ x: $event.valueX, y: $event.valueY })"
      />
      @if (armed()) {
        <rg-pressable (rg-press)="fire.emit(true)" (rg-release)="fire.emit(false)"
          >Fire</rg-pressable
        >
      }
    </rg-interface-host>
  `,
})
export class Controls {
  deadZone = input(0);
  armed = input(true);
  speed = input(0);
  move = output<{ x: number; y: number }>();
  fire = output<boolean>();
}
