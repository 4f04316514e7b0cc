// Each kind of control × each way of holding it × each way of losing control. One test holds a
// control in each way at once, each in a cell of its own. Its twin does things that must not cancel.
import { getCoordinator } from '../../../src/entries/coordinator.js';
import type { Point, Step } from '../../support/devices.js';
import { afterTest, batch, can, expect, frames, listen, record } from '../../support/index.js';
import { CAUSES, type Cause, type Held } from './causes.js';
import { HARMLESS, type Harmless } from './harmless.js';
import { PRESS, STICK, type Kind } from './kind.js';
import { PAGE, PLACES, type Place } from './places.js';

export * from './kind.js';

const KEYS = ['KeyG', 'KeyH', 'KeyJ', 'KeyK'];
const NATIVE = `pointerdown pointermove pointerup pointercancel mousedown mousemove mouseup
  touchstart touchmove touchend click auxclick dblclick`;
const SURFACES = 'rg-interface-host, rg-world-panel, rg-touch-controls';

const isPointer = (by: string) => by === 'mouse' || by === 'touch';
const words = (list: string) => list.split(' ').filter(Boolean);
const corner = (index: number): Point => [(index % 2) * 400, (index >> 1) * 300];

/** Builds a control in a cell, with what takes it, lets it go and watches it. */
function build(kind: Kind, by: string, index: number, stage: Element, keysDown: Set<string>) {
  const { lifecycle, path = [[200, 150]] } = kind;
  const key = KEYS[index];
  const [left, top] = corner(index);
  const cell = document.createElement('div');
  cell.style.cssText = `position: absolute; left: ${left}px; top: ${top}px; width: 400px; height: 300px`;
  cell.innerHTML = `<canvas width="400" height="300"></canvas>${kind.html(key)}`;
  stage.append(cell);
  const given = kind.setUp?.(cell, key) ?? {};
  const control = given.control ?? cell.querySelector('.control');
  const element = given.element ?? control;
  const held: Held = {
    host: element.closest(SURFACES),
    disable: (disabled) => (control.disabled = disabled),
    ...given,
    ...{ control, element, cell, by },
  };

  const lists = [STICK, PRESS, lifecycle].flatMap(({ start, cancel, end }) => [start, cancel, end]);
  const types = [...new Set(lists.flatMap(words))];
  const isHeld = () => !!lifecycle.isHeld(control) || keysDown.has(key);
  const heardWhileHeld: string[] = [];
  for (const type of types) listen(control, type, () => isHeld() && heardWhileHeld.push(type));

  const [first, ...rest] = path.map(([x, y]): Point => [left + x, top + y]);
  const move = (to: Point): Step =>
    by === 'mouse' ? ['mouseMove', ...to] : ['touchMove', 1, ...to];
  const down: Step[] = by === 'mouse' ? [move(first), ['mouseDown']] : [['touchDown', 1, ...first]];
  const up: Step = by === 'mouse' ? ['mouseUp'] : ['touchUp', 1];
  const holder = kind.holders?.[by];
  return {
    ...held,
    isHeld,
    heardWhileHeld,
    emits: cell.innerHTML.includes(key) ? key : undefined,
    log: record(control, types.join(' ')),
    // Scene nodes and world objects have no ancestors to bubble to.
    ancestorLog: control.nodeType ? record(cell, types.join(' ')) : undefined,
    take: () =>
      holder ? holder.hold(held) : batch(...down, ...rest.map(move), ...(kind.lifts ? [up] : [])),
    /** Moves too, to see that a cancelled contact starts nothing. */
    wander: () => holder ?? batch(move(rest.length ? first : [first[0] + 20, first[1]])),
    release: () => (holder ? holder.release(held) : kind.lifts || batch(up)),
  };
}

/** Holds a control in each way, and returns what watches them. */
async function holdAll(kind: Kind, place: Place, ways: string[]) {
  const { lifecycle } = kind;
  const stage = await place.enter();
  const document = stage.ownerDocument;
  const coordinator = getCoordinator(document);
  afterTest(() => coordinator.cancelAll());
  const keysDown = new Set<string>();
  listen(document, 'keydown', ({ code }) => keysDown.add(code));
  listen(document, 'keyup', ({ code }) => keysDown.delete(code));
  const all = ways.map((by, index) => build(kind, by, index, stage, keysDown));
  const pointers = all.filter(({ by }) => isPointer(by));
  const page = record(document, NATIVE);
  // A mouse with no button down is only hovering.
  const pageSaw = () =>
    page.events
      .splice(0)
      .filter(({ type, buttons }) => buttons !== 0 || !type.endsWith('move'))
      .map(({ type }) => type);
  const expectEvents = (one: (typeof all)[number], expected: string, when: string) => {
    expect(one.log.take(), `${one.by}, ${when}`).to.eql(words(expected));
    if (!one.ancestorLog) return;
    expect(one.ancestorLog.take(), `${one.by}, ${when}, on an ancestor`).to.eql(words(expected));
  };
  await frames();

  for (const one of all) await one.take();
  for (const one of all) {
    expectEvents(one, lifecycle.start, 'taken');
    expect(lifecycle.isHeld(one.control), `${one.by} holds it`).to.equal(!kind.waits);
    if (one.emits) expect([...keysDown], `${one.by} emits`).to.include(one.emits);
    one.heardWhileHeld.length = 0;
  }
  const before = pageSaw();
  if (kind.handedOver) expect(before).to.eql(['pointerdown', 'touchstart', 'pointercancel']);
  else if (!kind.shared) expect(before, 'the page, before').to.eql([]);
  else expect(before.filter((type) => type === 'pointerdown')).to.have.length(pointers.length);
  return { all, pointers, document, coordinator, keysDown, pageSaw, expectEvents };
}

async function check(kind: Kind, cause: Cause, place: Place, ways: string[]) {
  const { lifecycle } = kind;
  const held = await holdAll(kind, place, ways);
  const { all, pointers, document, coordinator, pageSaw, expectEvents } = held;

  const { reason, atOnce } = { ...cause, ...kind.except?.[cause.name] };
  const applied = cause.apply(all, document);
  const undo = applied instanceof Promise ? await applied : applied;
  if (!atOnce) await frames(2);
  for (const one of all) {
    expect(one.isHeld(), `${one.by} still holds it`).to.equal(false);
    // What has focus may lose it first.
    const reasons = [reason, isPointer(one.by) ? [] : 'blur'].flat();
    for (const event of one.log.events) {
      expect(event.canceled, `${one.by}: canceled`).to.equal(true);
      expect(event.reason, `${one.by}: reason`).to.be.oneOf(reasons);
    }
    expectEvents(one, lifecycle.cancel, 'cancelled');
    expect(one.heardWhileHeld, `${one.by}: heard before the reset`).to.eql([]);
  }
  expect(coordinator.contacts).to.eql([]);

  // The control is usable again before the old contact lifts, which must not revive that contact.
  undo?.();
  if (cause.ends) await batch(['releaseAll']);
  else {
    if (!kind.lifts) for (const one of pointers) await one.wander();
    for (const one of all) await one.release();
    const cancels = kind.shared ? pointers.map(() => 'pointercancel') : [];
    expect(pageSaw(), 'the page, afterwards').to.eql(cancels);
  }
  for (const one of all) expectEvents(one, '', 'after the cancel');

  for (const one of all) {
    await one.take();
    expectEvents(one, lifecycle.start, 'taken again');
    if (kind.waits) expect(coordinator.contacts[0].owner === one.control).to.equal(true);
    await one.release();
    if (!kind.lifts) expectEvents(one, lifecycle.end, 'released');
    expect(!!lifecycle.isHeld(one.control), `${one.by}, released`).to.equal(!!kind.lifts);
  }
}

/** Nothing harmless ends a hold or changes its value, and a real loss still does afterwards. */
async function checkHarmless(kind: Kind, things: Harmless[], ways: string[]) {
  const { lifecycle } = kind;
  const { all, coordinator, keysDown, expectEvents } = await holdAll(kind, PAGE, ways);
  const state = () => ({
    contacts: coordinator.contacts.length,
    held: all.map(({ control }) => [!!lifecycle.isHeld(control), control.valueX, control.valueY]),
    keys: [...keysDown].filter((code) => KEYS.includes(code)),
  });
  const before = state();
  for (const { name, apply } of things) {
    await apply(all);
    await frames(2);
    expect(state(), name).to.eql(before);
    for (const one of all) expectEvents(one, '', name);
  }
  document.dispatchEvent(new Event('visibilitychange'));
  for (const one of all) {
    expect(one.isHeld(), `${one.by} still holds it`).to.equal(false);
    expectEvents(one, lifecycle.cancel, 'cancelled');
  }
}

/** Declares the matrix for some kinds of control. */
export function neverStuck(kinds: Kind[]) {
  for (const kind of kinds) {
    const pointers = (kind.pointers ?? ['mouse', 'touch']).filter(
      (by) => by !== 'touch' || can.touch,
    );
    const declare = (cause: Cause, place: Place, title: string) => {
      if (kind.except?.[cause.name] === false || (kind.lifts && cause.ends)) return;
      const ways = [...pointers, ...Object.keys(kind.holders ?? {})].filter(
        (by) =>
          (cause.reaches?.(by) ?? true) &&
          (place.allows?.(by) ?? true) &&
          !(kind.resumes && cause.name === 'pause' && !isPointer(by)),
      );
      if (ways.length)
        it(`${title} (${ways.join(', ')})`, () =>
          check(kind, cause, place, ways).finally(place.leave));
    };
    describe(`${kind.name} stays held through`, () => {
      for (const [title, { things, reaches }] of Object.entries(HARMLESS)) {
        const ways = [...pointers, ...Object.keys(kind.holders ?? {})].filter(reaches);
        const wanted = things.filter(({ name }) => kind.except?.[name] !== false);
        if (!ways.length || !wanted.length) continue;
        it(`${title} (${ways.join(', ')})`, () => checkHarmless(kind, wanted, ways));
      }
    });
    describe(`${kind.name} is let go on`, () => {
      for (const cause of CAUSES) declare(cause, PAGE, cause.name);
      for (const place of PLACES.filter(({ missing }) => !missing && kind.places !== false)) {
        for (const cause of CAUSES.filter(({ name }) => place.causes.includes(name))) {
          declare(cause, place, `${cause.name}, ${place.name}`);
        }
      }
    });
  }
}
