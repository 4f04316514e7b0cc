// Random sequences of input and interference, played to the real code and to the model.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { samePointer } from '../../../src/core/contact.js';
import { Ledger, LEDGER_TYPES } from '../../support/ledger.js';
import { CONTROLS, Model, type Input } from './model.js';
import { createSystem, sample } from './system.js';

/** Ten pointers, some with the same id; the mouse has two buttons. */
const CONTACTS = [
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((id) => ({ device: 'touch', id, button: 0 })),
  { device: 'pen', id: 1, button: 0 },
  { device: 'mouse', id: 1, button: 0 },
  { device: 'mouse', id: 1, button: 2 },
] as const;
const FINGERS = 8;
const IN_PANEL = [CONTROLS.indexOf('dynamic') * 100 + 50, 50];
const INTERFERENCE = ['disable', 'remove', 'reconfigure', 'cancelAll', 'pause'];
const times = (count: number, what: string) => Array<string>(count).fill(what);

// Nothing pairs the steps up, so Ups go missing and Downs repeat.
const step = fc.record({
  what: fc.constantFrom(
    ...[
      times(10, 'down'),
      times(5, 'move'),
      times(6, 'up'),
      times(2, 'set'),
      times(3, 'restore'),
      times(2, 'panel'),
      times(3, 'swipe'),
    ].flat(),
    ...['cancel', 'elapse', 'elapse', ...INTERFERENCE],
  ),
  contact: fc.nat(CONTACTS.length - 1),
  /** Aims at a contact that is held, if there is one: chance alone seldom would. */
  aimed: fc.boolean(),
  control: fc.nat(CONTROLS.length),
  offset: fc.constantFrom([50, 50], [53, 54], [90, 50], [10, 20], [50, -400], [NaN, NaN]),
  /** What a listener does, once, during this step. */
  trap: fc.option(
    fc.record({
      on: fc.constantFrom('rg-offer', ...LEDGER_TYPES, ...times(6, 'any')),
      what: fc.constantFrom('throw', 'refuse', ...INTERFERENCE),
      /** Which control it does that to, counted from its own. */
      shift: fc.constantFrom(0, 0, 1, 3),
    }),
    { freq: 2 },
  ),
});
type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

const THROWN = new Error('from a listener');

function play(steps: Step[], timers: Map<number, () => void>, totals: Record<string, number>) {
  const model = new Model();
  const ledger = new Ledger();
  let trap: Step['trap'];
  let sprung: { what: string; control: number; early: boolean; refused: boolean } | undefined;

  const { router, controls } = createSystem((event: any) => {
    const { type } = event;
    if (type !== 'rg-offer') ledger.hear(event);
    if (!trap || (trap.on !== type && trap.on !== 'any')) return;
    const { what, shift } = trap;
    const own = controls.findIndex(({ owner }) => owner === event.control);
    trap = null;
    sprung = {
      what,
      control: (own + shift) % controls.length,
      // These events come before a step starts a hold or clicks, so it may yet be stopped.
      early: event.canceled || /offer|release|pointerup/.test(type),
      refused: type === 'rg-offer' && (what === 'throw' || what === 'refuse'),
    };
    totals.interruptions++;
    if (what === 'throw') throw THROWN;
    if (what === 'refuse') event.preventDefault();
    interfere(what, sprung.control);
  });

  const phases = new Map<object, string>();
  const note = (phase: string, contact: object) =>
    void phases.set(contact, (phases.get(contact) ?? '') + phase[0]);
  router.observers.add(note);
  router.followers.add((contact) => note('move', contact));

  function interfere(what: string, control: number) {
    const { owner } = controls[control];
    if (what === 'pause') router.paused = true;
    if (what === 'disable') owner.disabled = true;
    if (what === 'remove') owner.removed = true;
    const all = what === 'pause' || what === 'cancelAll';
    if (INTERFERENCE.includes(what)) router.cancel('requested', (c) => all || c.anchor === owner);
  }

  function expectInterference(what: string, control: number) {
    if (what === 'pause') model.paused = true;
    if (what === 'disable') model.controls[control].disabled = true;
    if (what === 'remove') model.controls[control].removed = true;
    const all = what === 'pause' || what === 'cancelAll';
    if (INTERFERENCE.includes(what)) model.cancel(all ? undefined : control);
  }

  function act(what: string, input: Input, control: number, value: [number, number]) {
    const at = sample(input);
    if (what === 'down') router.down(at, at);
    else if (what === 'panel') router.down(at, { ...at, inPanel: true } as typeof at);
    else if (what === 'swipe') {
      const contact = router.contacts.find(
        (c) => samePointer(c, at) && c.lane === 'world-ui' && !c.ours,
      );
      if (contact && router.handToLane(contact, 'deferred')) totals.handovers++;
    } else if (what === 'move') router.move(at);
    else if (what === 'up') router.up(at);
    else if (what === 'cancel') {
      router.lift('pointer', (c) => samePointer(c, at) && c.button === at.button);
    } else if (what === 'set') controls[control].stick?.set('automation', ...value);
    else if (what === 'elapse') for (const [id, run] of timers) timers.delete(id) && run();
    else if (what === 'restore') {
      router.paused = false;
      for (const { owner } of controls) owner.disabled = owner.removed = false;
    } else interfere(what, control);
  }

  function predict(what: string, input: Input, control: number, value: [number, number]) {
    let clicked: number | undefined;
    if (what === 'down' || what === 'panel' || what === 'cancel') model.lose(input);
    else if (what === 'move') model.move(input);
    else if (what === 'up') clicked = model.up(input);
    else if (what === 'set') model.set(control, ...value);
    else if (what === 'restore') {
      model.paused = false;
      for (const state of model.controls) state.disabled = state.removed = false;
    } else expectInterference(what, control);

    if (sprung?.early) expectInterference(sprung.what, sprung.control);
    if (what === 'down' && !sprung?.refused) model.down(input);
    if (what === 'panel' && !model.paused) model.landInPanel(input);
    if (what === 'swipe' && !sprung?.refused) model.handOver(input);
    if (what === 'elapse') model.elapse();
    if (clicked !== undefined && model.works(clicked)) model.controls[clicked].tally.clicks++;
    if (sprung && !sprung.early) expectInterference(sprung.what, sprung.control);
  }

  function compare() {
    controls.forEach(({ owner, stick, press }, index) => {
      const { value, tally, kind } = model.controls[index];
      const heard = ledger.of(owner);
      const near = ([x, y]: number[]) => Math.hypot(x - value[0], y - value[1]) < 1e-6;
      for (const name of ['starts', 'ends', 'cancels', 'clicks'] as const) {
        if (heard.tally[name] !== tally[name]) assert.deepEqual(heard.tally, tally);
      }
      if (!!(stick ?? press)!.holder !== model.isHeld(index)) assert.fail(`who holds ${kind}`);
      if (press && heard.pressed !== press.pressed) assert.fail('listeners are wrong on `pressed`');
      if (stick && !near([stick.value.valueX, stick.value.valueY])) assert.fail(`${kind}'s value`);
      if (!near(heard.value)) assert.fail(`listeners believe ${heard.value} of ${kind}`);
    });
  }

  function run(what: string, input: Input, control = 0, value: [number, number] = [0, 0]) {
    sprung = undefined;
    act(what, input, control, value);
    trap = null;
    predict(what, input, control, value);
    compare();
  }

  for (const { what, contact, aimed, control, offset, trap: next } of steps) {
    const lands = what === 'down' || what === 'panel';
    const pointed = [...model.holds.filter(({ device }) => device), ...model.swipes];
    const held = what === 'swipe' ? model.swipes : aimed && !lands ? pointed : [];
    const hold = held[contact % held.length];
    const { device, id, button } = hold ?? CONTACTS[what === 'panel' ? contact % FINGERS : contact];
    // Every other aimed step stays on its control.
    const column = hold && 'control' in hold && control % 2 ? hold.control : control;
    const [x, y] = what === 'panel' ? IN_PANEL : [column * 100 + offset[0], offset[1]];
    const input = { device, id, button, x, y } as Input;
    trap = next;
    run(what, input, control % controls.length, [
      (offset[0] - 50) / 50 || 0,
      (offset[1] - 50) / 50 || 0,
    ]);
  }

  for (const contact of CONTACTS) run('up', { ...contact, x: 0, y: 0 });
  assert.ok(
    router.contacts.every(({ virtual }) => virtual),
    'a contact outlived its Up',
  );
  assert.equal(timers.size, 0, 'a timer outlived its contact');
  // Only a script's hold or a latched value can be left.
  run('cancelAll', { ...CONTACTS[0], x: 0, y: 0 });
  assert.deepEqual([ledger.close(), router.contacts], [[], []]);
  for (const heard of phases.values()) assert.match(heard, /^dm*[uc]$/);

  totals.steps += steps.length;
  for (const { tally } of model.controls) {
    for (const [name, count] of Object.entries(tally)) totals[name] += count;
  }
}

/** Throws the shortest failing sequence that it can find. Otherwise, says how much it covered. */
export function checkSequences(numRuns: number, seed: number) {
  const totals = {
    steps: 0,
    starts: 0,
    ends: 0,
    cancels: 0,
    clicks: 0,
    interruptions: 0,
    handovers: 0,
  };
  const real = [{ setTimeout, clearTimeout }, { error: console.error }];
  const timers = new Map<number, () => void>();
  let lastTimer = 0;
  let logged: unknown;
  Object.assign(globalThis, {
    setTimeout(run: (...args: unknown[]) => void, _delay: number, ...args: unknown[]) {
      timers.set(++lastTimer, () => run(...args));
      return lastTimer;
    },
    clearTimeout: (id: number) => timers.delete(id),
  });
  console.error = (error) => (logged ??= error === THROWN ? undefined : error);
  try {
    const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      timers.clear();
      logged = undefined;
      play(steps, timers, totals);
      assert.ifError(logged);
    });
    fc.assert(property, { numRuns, seed, unbiased: true, includeErrorInReport: true });
  } finally {
    Object.assign(globalThis, real[0]);
    Object.assign(console, real[1]);
  }
  return totals;
}
