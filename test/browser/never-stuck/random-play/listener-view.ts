// What a game that was written for the overlay believes, from its controls' events and from `poll()`.
import { listen } from '../../../support/index.js';
import type { Stage } from './stage.js';

export class ListenerView {
  readonly faults: string[] = [];
  readonly #overlays: any[];
  readonly #held = new Set<string>();

  constructor({ controls, overlays }: Stage) {
    this.#overlays = overlays;
    for (const [name, control] of Object.entries(controls)) {
      const note = (isHeld: unknown) => this.#held[isHeld ? 'add' : 'delete'](name);
      for (const type of ['rg-press', 'rg-release']) {
        listen(control, type, () => {
          const isPress = type === 'rg-press';
          if (this.#held.has(name) === isPress) this.faults.push(`${name} had ${type} out of turn`);
          note(isPress);
        });
      }
      if (control.kind !== 'stick') continue;
      listen(control, 'rg-change', ({ valueX, valueY }) => note(valueX || valueY));
    }
  }

  /** All that it believes is in use. It polls twice, as the first poll has what came before. */
  held(): string[] {
    const polled = this.#overlays.flatMap((overlay) => {
      overlay.poll();
      return Object.entries<any>(overlay.poll())
        .filter(([, { held, x, y }]) => held || x || y)
        .map(([name]) => `${name} in poll()`);
    });
    return [...polled, ...[...this.#held].map((name) => `${name} by its events`)];
  }
}
