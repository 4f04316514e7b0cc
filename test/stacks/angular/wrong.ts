// The checker must report each line that is marked, and no other. Angular checks the events of a
// custom element, but none of its properties.
import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';

@Component({
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <div (rg-press)="$event.name.trim()">
      <rg-joystick #stick (rg-tap)="stick.setValue($event.valueX, 0)" />
      <rg-control name="zoom" kind="pinch" (rg-change)="$event.pointerId.toFixed()" />
    </div>

    <rg-joystick (rg-change)="$event.detail.toFixed()" class="wrong" />
    <rg-joystick (rg-tap)="stick.mode = 'static'" class="wrong" />
    <rg-pressable (rg-press)="$event.valueX.toFixed()" class="wrong" />
    <div (rg-change)="$event.valueX.toFixed()" class="wrong"></div>
  `,
})
export class Wrong {}
