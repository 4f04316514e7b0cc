// Checks, from events alone, what must be true of any sequence of input. It needs no DOM.

const STARTS = ['rg-start', 'rg-pointerdown'];
const ENDS = ['rg-end', 'rg-pointerup'];
const CANCELS = ['rg-cancel', 'rg-pointercancel'];
const OTHERS = ['rg-change', 'rg-direction', 'rg-press', 'rg-release', 'rg-click', 'rg-tap'];
const NUMBERS = 'x y localX localY deltaX deltaY clientX clientY pressure width height'.split(' ');

export const LEDGER_TYPES = [...STARTS, ...ENDS, ...CANCELS, ...OTHERS, 'rg-pointermove'];

const newAccount = () => ({
  tally: { starts: 0, ends: 0, cancels: 0, clicks: 0 },
  /** What a game that listens believes. */
  value: [0, 0],
  pressed: false,
  /** The contacts whose Up may still give a click or a tap. */
  lifted: new Set<string>(),
});

export class Ledger {
  readonly faults: string[] = [];
  readonly #owners = new Map<string, object>();
  readonly #accounts = new Map<object, ReturnType<typeof newAccount>>();

  of(control: object) {
    if (!this.#accounts.has(control)) this.#accounts.set(control, newAccount());
    return this.#accounts.get(control)!;
  }

  readonly hear = (event: any) => {
    const { type, control, device, pointerId, button, valueX, valueY } = event;
    const account = this.of(control);
    // Holds without a pointer all have one id.
    const contact = `${device} ${pointerId} ${button} ${pointerId < 0 ? event.currentTargetId : ''}`;
    const check = (ok: unknown, fault: string) =>
      ok || this.faults.push(`${fault}: ${type} on ${event.currentTargetId} by ${contact}`);

    if (STARTS.includes(type)) {
      check(!this.#owners.has(contact), 'a second owner');
      this.#owners.set(contact, control);
      account.lifted.delete(contact);
      account.tally.starts++;
    } else if (ENDS.includes(type) || CANCELS.includes(type)) {
      check(this.#owners.get(contact) === control, 'an end without a start');
      this.#owners.delete(contact);
      if (ENDS.includes(type)) account.lifted.add(contact);
      account.tally[ENDS.includes(type) ? 'ends' : 'cancels']++;
    } else if (type === 'rg-click' || type === 'rg-tap') {
      check(account.lifted.delete(contact), 'a click without a release');
      if (type === 'rg-click') account.tally.clicks++;
    } else if (type === 'rg-press' || type === 'rg-release') {
      check(account.pressed === (type === 'rg-release'), 'twice in a row');
      account.pressed = type === 'rg-press';
    }

    for (const name of NUMBERS) check(Number.isFinite(event[name]), 'a field that is not finite');
    if (valueX === undefined) return;
    const sound = (value: number) => Math.abs(value) <= 1 && !Object.is(value, -0);
    check(sound(valueX) && sound(valueY) && sound(event.magnitude), 'a value out of range');
    check(Number.isFinite(event.angle + event.travel), 'an angle or travel that is not finite');
    check(!event.canceled || (!valueX && !valueY), 'a cancel with a value');
    if (type === 'rg-change' || (type === 'rg-start' && (valueX || valueY))) {
      account.value = [valueX, valueY];
    }
  };

  /** The faults so far, and whatever a listener would believe is still held. */
  close(): string[] {
    const held = [...this.#accounts.values()].filter((a) => a.pressed || a.value.some(Boolean));
    return [
      ...this.faults,
      ...[...this.#owners.keys()].map((contact) => `no end for ${contact}`),
      ...held.map(({ pressed, value }) => `not at rest: ${pressed ? 'pressed' : value}`),
    ];
  }
}
