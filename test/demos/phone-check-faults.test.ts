// Each check of the phone page must report a fault that is staged, as a phone might have it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine } from '../support/e2e.js';
import { AS_A_PHONE, phoneCheck, TITLES, type CheckName } from './phone-check-kit.js';

/** Source text that makes the page drop each event that it dispatches and that passes a test. */
const dropping = (test: string) => `
  const { dispatchEvent } = EventTarget.prototype;
  EventTarget.prototype.dispatchEvent = function (event) {
    return (${test}) || dispatchEvent.call(this, event);
  };`;

/** A check, its fault, the source text that stages it, and what the result must say. */
const FAULTS: [CheckName, string, string, RegExp][] = [
  [
    'zoneTap',
    'a tap that is not passed on',
    `stage.addEventListener('rg-tap', (event) => event.preventDefault())`,
    /Taps: 1\. Clicks: 0/,
  ],
  [
    'twoThumbs',
    'a second thumb that is ignored',
    `stage.querySelector('[name=aim]').addEventListener('rg-offer', (event) => event.preventDefault())`,
    /did not follow|took a finger/,
  ],
  [
    'twoThumbs',
    'a stick that stays pushed',
    dropping(`event.type === 'rg-change' && !event.valueX && !event.valueY`),
    /stayed pushed/,
  ],
  [
    'secondFinger',
    'a tap that clicks twice',
    `const button = stage.querySelector('button'); button.addEventListener('click', () => setTimeout(() => button.click()), { once: true })`,
    /Taps: 2\. Clicks: [3-9]/,
  ],
  [
    'longPress',
    'a hold that ends early',
    `stage.addEventListener('rg-press', () => setTimeout(() => RgControls.getCoordinator().cancelAll(), 500))`,
    /not held/,
  ],
  [
    'quickTaps',
    'lost keys',
    dropping(`event.type === 'keydown'`),
    /Taps: 5\. Presses: 5\. Keys: 0/,
  ],
  [
    'sound',
    'sound that stays locked',
    `AudioContext.prototype.resume = () => new Promise(() => {})`,
    /did not play/,
  ],
  [
    'fittedGame',
    'taps that are read in the wrong place',
    `Object.defineProperty(PointerEvent.prototype, 'pageX', { get: () => 0 })`,
    /wrong place, by pageX/,
  ],
  [
    'editor',
    'a place that is not kept',
    `stage.querySelector('rg-touch-controls').actions.addEventListener('rg-profile', function ({ currentTarget }) { setTimeout(() => currentTarget.profile.controls && (currentTarget.profile = null)); })`,
    /not kept/,
  ],
  ['turning', 'a key that stays down', dropping(`event.type === 'keyup'`), /key stayed down/],
  [
    'switchingApps',
    'a button that is dead afterwards',
    `addEventListener('blur', () => { ${dropping(`event.type === 'keydown'`)} })`,
    /did not work afterwards/,
  ],
];

/** The judging is the same in every engine, so the others stage only these. */
const IN_EVERY_ENGINE: CheckName[] = ['zoneTap', 'fittedGame', 'switchingApps'];

it('has a staged fault for every check of the phone page', () => {
  assert.deepEqual([...new Set(FAULTS.map(([name]) => name))], Object.keys(TITLES));
});

inEachEngine(
  'the page for a real phone',
  (browser, engine) => {
    const page = phoneCheck(browser);

    for (const [name, fault, source, expected] of FAULTS) {
      if (engine !== 'chromium' && !IN_EVERY_ENGINE.includes(name)) continue;
      it(`reports ${fault}`, async () => {
        await page.skipTo(name);
        await browser.eval(`() => { ${source} }`);
        await page.perform(name);
        const { verdict, note } = await page.verdictOf(name);
        assert.equal(verdict, 'FAIL');
        assert.match(note!, expected);
      });
    }
  },
  AS_A_PHONE,
);
