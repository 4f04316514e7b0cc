// What an unchanged game believes, from the events of its window and from the pads that it polls.
import { listen } from '../../../support/index.js';

/** Of each family of events, the field that tells its inputs apart. */
const FAMILIES = { key: 'code', mouse: 'button', pointer: 'pointerId' };
const OTHER_EVENTS = ['keypress', 'mousemove', 'pointermove', 'click', 'wheel'];
const STAND_IN_PAD = 'Pad';

export class GameView {
  readonly faults: string[] = [];
  /** Each emitted event, such as "keydown Space". */
  readonly heard: string[] = [];
  /** How many emitted pads it found or was told of, less those that it was told have gone. */
  connectedPads: number;
  readonly #view: Window;
  readonly #emitted = new Set<string>();
  readonly #real = new Set<string>();
  /** Those whose state it knows. Any other may have gone down before this page loaded. */
  readonly #known = new Set<string>();
  readonly #isReloaded: boolean;

  constructor(view: Window, isReloaded: boolean) {
    this.#view = view;
    this.#isReloaded = isReloaded;
    this.connectedPads = this.#emittedPads().length;
    for (const [family, field] of Object.entries(FAMILIES)) {
      for (const phase of ['down', 'up', 'cancel']) {
        listen(view, family + phase, (event) => {
          if (!event.isTrusted) this.heard.push(`${event.type} ${event[field]}`);
          const input = `${family} ${event[field]}`;
          if (phase === 'down') this.#down(input, event);
          else this.#up(input, event);
        });
      }
    }
    for (const type of OTHER_EVENTS) {
      listen(view, type, ({ isTrusted }) => isTrusted || this.heard.push(type));
    }
    listen(view, 'gamepadconnected', ({ gamepad }) => gamepad && this.connectedPads++);
    listen(view, 'gamepaddisconnected', ({ gamepad }) => {
      if (gamepad && this.connectedPads) this.connectedPads--;
      else if (gamepad) this.faults.push('a pad went that had never come');
    });
    // A real up goes to whichever window has the focus by then.
    listen(view, 'blur', () => this.#real.clear());
  }

  #mayPredate = (input: string) => this.#isReloaded && !this.#known.has(input);

  #down(input: string, { isTrusted, repeat }: KeyboardEvent) {
    if (isTrusted) return void this.#real.add(input);
    const isDown = this.#emitted.has(input);
    if (isDown && !repeat) this.faults.push(`${input} went down twice`);
    if (!isDown && repeat && !this.#mayPredate(input))
      this.faults.push(`${input} repeats while up`);
    this.#emitted.add(input);
    this.#known.add(input);
  }

  #up(input: string, { isTrusted }: Event) {
    if (isTrusted) return void this.#real.delete(input);
    // We may also end a real input that the game will see no more of.
    const wasDown = this.#emitted.delete(input) || this.#real.delete(input);
    if (!wasDown && !this.#mayPredate(input)) this.faults.push(`${input} came up with no down`);
    this.#known.add(input);
  }

  #emittedPads() {
    return this.#view.navigator.getGamepads().filter((pad) => pad && pad.id !== STAND_IN_PAD);
  }

  /** All that it believes is down, such as "key Space", "mouse 0" and "pad button 0". */
  held(): string[] {
    const onPads = this.#emittedPads().flatMap(({ axes, buttons }) => [
      ...axes.flatMap((value, i) => (value ? `pad axis ${i}` : [])),
      ...buttons.flatMap(({ pressed, value }, i) => (pressed || value ? `pad button ${i}` : [])),
    ]);
    return [...this.#emitted, ...[...this.#real].map((input) => `real ${input}`), ...onPads];
  }
}
