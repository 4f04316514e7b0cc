// Seeded random play with real touches, judged only by what a page can see.
import type { Step } from '../../support/devices.js';
import { batch, can, expect, frames, listen, needs, record, until } from '../../support/index.js';
import { audit } from './audit.js';
import { box, coordinator, game, pressable, stick } from './game.js';
import { generator } from './generator.js';

const SEEDS = [1, 2, 3];
const STEPS = 70;
const SPOTS = [
  [170, 450],
  [330, 440],
  [650, 450],
  [650, 250],
  [450, 150],
  [100, 100],
  [520, 560],
];

needs('touch').describe('random touches', () => {
  for (const seed of SEEDS) {
    it(`leave nothing held, with seed ${seed}`, async () => {
      // The button must not pan: Chromium gives no pointer events to a finger that lands then.
      const { host } = await game(`
        ${stick('emit="wasd"')}${stick('latch="x"', 'throttle', 300)}${pressable('emit="Space"')}
        <rg-pressable id="other" emit="KeyD" ${box(600, 200, 100, 100)}></rg-pressable>
        <div ${box(0, 0, 300, 300)}>${stick('mode="following"', 'free')}</div>
        <button ${box(400, 100, 100, 100, 'touch-action: none')}></button>`);
      const controls = [...host.querySelectorAll('rg-joystick, rg-pressable')];
      const { random, pick } = generator(seed);
      const ledger = audit(window);
      const keys = record(document, 'keydown keyup');
      const page = record(document, 'pointerdown pointerup pointercancel');

      // Each of these undoes itself, or is undone by its next use.
      const upsets = [
        (control) => control.parentNode.append(control),
        (control) => ((control.disabled = true), (control.disabled = false)),
        (control) => (control.style.visibility = control.style.visibility ? '' : 'hidden'),
        (control) => control.replaceChildren(document.createElement('span')),
        () => ((coordinator.paused = true), (coordinator.paused = false)),
      ];
      let trap: ((control: Element) => unknown) | undefined;
      for (const type of ['rg-start', 'rg-change', 'rg-end', 'rg-press', 'rg-release']) {
        listen(host, type, ({ control }) => {
          const upset = trap;
          trap = undefined;
          upset?.(control);
        });
      }

      const down = new Set<number>();
      for (let count = 0; count < STEPS; count++) {
        const id = random(5);
        const at = pick(SPOTS).map((value) => value + random(21) - 10);
        const chance = random(20);
        if (chance < 2) pick(upsets)(pick(controls));
        else if (chance < 4) trap = pick(upsets);
        let step: Step = down.has(id) ? ['touchMove', id, ...at] : ['touchDown', id, ...at];
        if (chance === 4 && can.touchCancel) {
          step = ['touchCancel'];
          down.clear();
        } else if (down.has(id) && random(3)) {
          step = ['touchUp', id];
          down.delete(id);
        } else down.add(id);
        await batch(step);
        const owners = coordinator.contacts.map(({ owner }) => owner);
        for (const control of controls.filter((control) => control.active ?? control.pressed)) {
          expect(
            owners.includes(control),
            `a finger holds ${control.id} at step ${count}`,
          ).to.equal(true);
        }
        expect(coordinator.contacts.length).to.be.at.most(down.size);
      }

      trap = undefined;
      await batch(...[...down].map((id): Step => ['touchUp', id]));
      await frames(2);
      expect(controls.filter((control) => control.active ?? control.pressed)).to.have.length(0);
      expect(coordinator.pointers.filter(({ device }) => device === 'touch')).to.eql([]);
      host.querySelector('#throttle').latch = 'none';
      expect(ledger.close()).to.eql([]);
      const downs = () => keys.of('keydown').filter(({ repeat }) => !repeat);
      await until(() => downs().length === keys.of('keyup').length);
      const balance = new Map<number, string>();
      for (const { pointerId, type } of page.events) {
        balance.set(
          pointerId,
          (balance.get(pointerId) ?? '') + (type === 'pointerdown' ? '(' : ')'),
        );
      }
      for (const seen of balance.values()) expect(seen, 'what the page saw').to.match(/^(\(\))+$/);
      const starts = controls.map((control) => ledger.of(control).tally.starts);
      expect(
        starts.reduce((a, b) => a + b),
        'starts',
      ).to.be.above(8);
    });
  }
});
