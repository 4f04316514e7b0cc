import {
  Component,
  computed,
  CUSTOM_ELEMENTS_SCHEMA,
  provideZonelessChangeDetection,
  signal,
} from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';
import { Controls } from './controls';

@Component({
  selector: 'app-root',
  imports: [Controls],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button id="quit" (click)="playing.set(!playing())">Quit</button>
    <button id="disarm" (click)="armed.set(!armed())">Disarm</button>
    <button id="steady" (click)="steady.set(!steady())">Steady</button>
    <output>{{ move().x.toFixed(2) }} {{ move().y.toFixed(2) }} {{ firing() }}</output>
    <main>
      @if (playing()) {
        <app-controls
          [deadZone]="steady() ? 0.5 : 0"
          [armed]="armed()"
          [speed]="speed()"
          (move)="move.set($event)"
          (fire)="firing.set($event)"
        />
      }
    </main>
    <rg-world>
      <rg-world-panel [position]="[move().x, move().y, 0]" [alwaysOnTop]="steady()"
        >Player</rg-world-panel
      >
    </rg-world>
  `,
})
class App {
  move = signal({ x: 0, y: 0 });
  speed = computed(() => Math.hypot(this.move().x, this.move().y));
  firing = signal(false);
  playing = signal(true);
  armed = signal(true);
  steady = signal(false);
}

void bootstrapApplication(App, { providers: [provideZonelessChangeDetection()] });
