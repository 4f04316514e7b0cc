// What should happen, as a list of holds. It imports nothing from src/, and knows no events.

/** Side by side, each 100 px wide. The dynamic stick's region is the last 100 px; then the page. */
export const CONTROLS = ['fixed', 'latch', 'delay', 'press', 'press', 'dynamic'] as const;

const KNOB_RADIUS = 21;

export interface Input {
  device: 'touch' | 'mouse' | 'pen';
  id: number;
  button: number;
  x: number;
  y: number;
}

interface Hold extends Partial<Input> {
  control: number;
  /** Where the value is measured from. */
  origin?: [number, number];
  waiting?: boolean;
  strayed?: boolean;
}

const samePointer = (a: Partial<Input>, b: Input) => a.device === b.device && a.id === b.id;
const sameContact = (a: Partial<Input>, b: Input) => samePointer(a, b) && a.button === b.button;

function clamped(x: number, y: number) {
  const length = Math.max(Math.hypot(x, y), 1);
  return [x / length, y / length];
}

export class Model {
  paused = false;
  holds: Hold[] = [];
  /** Where each contact landed that the page has, and could hand over. */
  swipes: (Input & { origin: [number, number] })[] = [];
  readonly controls = CONTROLS.map((kind) => ({
    kind,
    disabled: false,
    removed: false,
    value: [0, 0],
    tally: { starts: 0, ends: 0, cancels: 0, clicks: 0 },
  }));

  isHeld = (control: number) =>
    this.holds.some((hold) => hold.control === control && !hold.waiting && !hold.button);

  works(control: number) {
    const { kind, disabled, removed } = this.controls[control] ?? { removed: true };
    return !disabled && !removed && (kind === 'press' || !this.paused);
  }

  /** Takes holds away, and returns one of them. */
  drop(how: 'ends' | 'cancels', which: (hold: Hold) => boolean) {
    const dropped = this.holds.filter(which);
    this.holds = this.holds.filter((hold) => !which(hold));
    for (const { control, waiting, device } of dropped) {
      if (waiting) continue;
      const { kind, tally, value } = this.controls[control];
      tally[how]++;
      const keeps = kind === 'latch' && how === 'ends' && device;
      this.controls[control].value = [keeps ? value[0] : 0, 0];
    }
    return dropped.at(0);
  }

  /** Cancels one control, or all. */
  cancel(control?: number) {
    this.controls.forEach((state, index) => {
      if (index !== (control ?? index)) return;
      this.drop('cancels', (hold) => hold.control === index);
      state.value = [0, 0];
    });
  }

  lose(input: Input) {
    this.#endSwipe(input);
    this.drop('cancels', (hold) => sameContact(hold, input));
  }

  /** A contact lands in a panel that lies over the dynamic stick's region. */
  landInPanel(input: Input) {
    this.swipes.push({ ...input, origin: [input.x, input.y] });
  }

  /** The page's contact goes to the dynamic stick, from where it landed, if that will have it. */
  handOver(input: Input) {
    const swipe = this.swipes.find((swipe) => sameContact(swipe, input));
    if (!swipe) return;
    const [x, y] = swipe.origin;
    const starts = this.controls.at(-1)!.tally.starts;
    this.down({ ...input, x, y });
    if (this.controls.at(-1)!.tally.starts === starts) return;
    this.#endSwipe(input);
    this.move(swipe);
  }

  down(input: Input) {
    const control = Math.floor(input.x / 100);
    if (!this.works(control)) return;
    const { kind } = this.controls[control];
    const rivals = this.holds.filter(
      (hold) => hold.control === control && hold.button === input.button && !hold.strayed,
    );
    if (rivals.length || (input.button && kind !== 'press')) return;
    const centre = control * 100 + 50;
    // A touch on a latched knob resumes from its value.
    const resting = this.isHeld(control) ? 0 : this.controls[control].value[0] * 50;
    const resumes = resting && Math.hypot(input.x - centre - resting, input.y - 50) <= KNOB_RADIUS;
    const centred = (kind === 'fixed' || kind === 'latch') && !resumes;
    const origin: Hold['origin'] = centred ? [centre, 50] : [input.x - resting, input.y];
    const hold = { ...input, control, origin, waiting: kind === 'delay' };
    this.holds.push(hold);
    if (!hold.waiting) this.#start(hold);
  }

  move(input: Input) {
    if (Number.isNaN(input.x)) return;
    for (const swipe of this.swipes) {
      if (samePointer(swipe, input)) [swipe.x, swipe.y] = [input.x, input.y];
    }
    for (const hold of this.holds.filter((hold) => samePointer(hold, input))) {
      [hold.x, hold.y] = [input.x, input.y];
      const [x, y] = hold.origin!;
      if (hold.waiting) hold.strayed ||= Math.hypot(input.x - x, input.y - y) >= 10;
      else this.#push(hold);
    }
  }

  /** Returns the control that it would click. */
  up(input: Input) {
    this.#endSwipe(input);
    const hold = this.drop('ends', (hold) => sameContact(hold, input));
    const x = Number.isNaN(input.x) ? hold?.x : input.x;
    const landed = hold && !hold.button && Math.floor(x! / 100) === hold.control;
    return landed && CONTROLS[hold.control] === 'press' ? hold.control : undefined;
  }

  /** The hold delay passes. */
  elapse() {
    const hold = this.holds.find(({ waiting, strayed }) => waiting && !strayed);
    if (!hold) return;
    Object.assign(hold, { waiting: false, origin: [hold.x, hold.y] });
    this.#start(hold);
  }

  set(control: number, x: number, y: number) {
    const state = this.controls[control];
    const hold = this.holds.find((hold) => hold.control === control && !hold.waiting);
    if (state.kind === 'press' || !this.works(control) || hold?.device) return;
    if (!x && !y) this.drop('ends', (other) => other === hold);
    else if (!hold) {
      this.holds.push({ control });
      state.tally.starts++;
    }
    state.value = clamped(x, y);
  }

  #endSwipe(input: Input) {
    this.swipes = this.swipes.filter((swipe) => !sameContact(swipe, input));
  }

  #start(hold: Hold) {
    this.drop('cancels', ({ control, device }) => control === hold.control && !device);
    this.controls[hold.control].tally.starts++;
    this.#push(hold);
  }

  #push({ control, origin, x, y }: Hold) {
    if (CONTROLS[control] === 'press') return;
    this.controls[control].value = clamped((x! - origin![0]) / 50, (origin![1] - y!) / 50);
  }
}
