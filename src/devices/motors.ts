import type { Hub } from '../coordinator/hub.js';
import { sampleOf, STILL } from '../core/contact.js';
import type { Contact } from '../core/contact.js';
import type { Pad } from './gamepads.js';

export interface RumbleOptions {
  /** How hard a gamepad's heavy motor shakes, from 0 to 1. It is 1 by default. */
  strong?: number;
  /** The same for its light motor. */
  weak?: number;
  /** In ms: 100 by default. Above 5000 it acts as 5000. */
  duration?: number;
}

/** In ms. The Gamepad standard recommends this limit, and a browser may refuse a longer effect. */
const LONGEST_RUMBLE = 5000;

async function attempt(command: () => unknown): Promise<void> {
  try {
    await command();
  } catch {
    // A browser refuses an effect for a pad with no such motor, and while the page is hidden.
  }
}

/** Shakes one gamepad or the phone at a time. A shake is a hold in the router, so every cancel stops it. */
export class Motors {
  readonly #hub: Hub;
  #hold: Contact | undefined;

  constructor(hub: Hub) {
    this.#hub = hub;
  }

  /** Shakes a pad, or with none the phone, in place of any earlier shake. */
  shake(pad: Pad | undefined, { strong, weak, duration: wanted }: Required<RumbleOptions>): void {
    const { view, router } = this.#hub;
    const { navigator } = view;
    const motor = pad?.motor;
    const duration = Math.min(wanted, LONGEST_RUMBLE);
    this.stop();
    if (!duration || !(strong + weak) || !(pad ? motor : 'vibrate' in navigator)) return;
    const effect = { strongMagnitude: strong, weakMagnitude: weak, duration };
    void attempt(() =>
      motor ? motor.playEffect('dual-rumble', effect) : navigator.vibrate(duration),
    );
    const cancel = (): void => {
      void attempt(() => (motor ? motor.reset() : navigator.vibrate(0)));
    };
    const hold = router.hold(sampleOf('automation'), { ...STILL, end() {}, cancel });
    this.#hold = hold;
    setTimeout(() => router.release(hold), duration);
  }

  stop(): void {
    this.#hub.router.cancel('replaced', (contact) => contact === this.#hold);
  }
}
