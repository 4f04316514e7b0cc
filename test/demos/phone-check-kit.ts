// Does what each check of the phone page asks, as a person would.
import type { Browser } from '../support/e2e.js';
import { DRAWN } from '../support/fit.js';
import { site } from '../support/site.js';

export const TITLES = {
  zoneTap: 'A tap under the overlay',
  twoThumbs: 'Two thumbs',
  secondFinger: 'A second finger’s tap',
  longPress: 'A long press',
  quickTaps: 'Quick taps',
  sound: 'Sound',
  fittedGame: 'A fitted game’s taps',
  editor: 'The editor',
  turning: 'Turning',
  switchingApps: 'Switching apps',
};
export type CheckName = keyof typeof TITLES;

/** Desktop Firefox hides `TouchEvent` without this. On Android it has it. */
export const AS_A_PHONE = { prefs: { 'dom.w3c_touch_events.enabled': 1 } };

const JUMP = '#stage [name=jump]';
const EDITOR = `document.querySelector('rg-controls-editor')`;

export function phoneCheck(browser: Browser) {
  const resultOf = (name: CheckName) => `history.state.results['${TITLES[name]}']`;
  let current: CheckName;

  /** Waits for the page to ask for something. False if it has judged the check instead. */
  async function isAsked(words: string) {
    const isJudged = resultOf(current);
    await browser.waitFor(`${isJudged} || instruction.textContent.includes('${words}')`);
    return !(await browser.read(isJudged));
  }
  async function drawnAt(element: string, dx = 0, dy = 0): Promise<[number, number]> {
    const [x, y, width, height] = await browser.read(`${DRAWN}(${element})`);
    return [x + width / 2 + dx, y + height / 2 + dy];
  }
  /** On a busy machine a press may last too long for a tap. A person would tap again. */
  async function tap(selector: string, pointer = browser.thumb) {
    do await pointer.tap(selector);
    while (await browser.read('lastPressMs >= 450'));
  }
  /** A button of the editor's, by its name. */
  const buttonNamed = (name: string) => `(function find(root) {
    for (const element of root.querySelectorAll('*')) {
      const isButton = element.matches('button, [role=button]') && element.checkVisibility();
      if (isButton && (element.ariaLabel ?? element.textContent).trim() === '${name}') return element;
      const found = element.shadowRoot && find(element.shadowRoot);
      if (found) return found;
    }
  })(stage)`;
  async function pressNamed(name: string) {
    await browser.waitFor(buttonNamed(name));
    await browser.thumb.tap(await drawnAt(buttonNamed(name)));
  }
  async function holdThrough(interrupt: () => Promise<unknown>) {
    await browser.thumb.down(JUMP);
    await interrupt();
    const isGoingOn = await isAsked('once more');
    await browser.releaseAll();
    await browser.frames(2);
    if (isGoingOn) await browser.thumb.tap(JUMP);
  }

  const steps: Record<CheckName, () => Promise<unknown>> = {
    zoneTap: () => tap('.target'),
    async twoThumbs() {
      await browser.finger(1).drag('[name=move]', await browser.centre('[name=move]', 0, -60));
      await browser.finger(2).drag('[name=aim]', await browser.centre('[name=aim]', -60, 0));
      await isAsked('lift');
      for (const id of [1, 2]) await browser.finger(id).up();
    },
    async secondFinger() {
      await browser.finger(1).drag('[name=move]', await browser.centre('[name=move]', 30, 0));
      for (let taps = 0; taps < 2; taps++) await tap('.target', browser.finger(2));
      await isAsked('lift');
      await browser.finger(1).up();
    },
    async longPress() {
      await browser.thumb.down(JUMP);
      await isAsked('lift');
      await browser.thumb.up();
    },
    async quickTaps() {
      const at = await browser.centre(JUMP);
      for (let taps = 0; taps < 5; taps++) await browser.thumb.tap(at);
    },
    sound: () => tap(JUMP),
    async fittedGame() {
      const next = `stage.querySelector('.target:not(.done)')`;
      await browser.waitFor(
        `${resultOf('fittedGame')} || getComputedStyle(document.documentElement).position === 'fixed'`,
      );
      for (let left = 2; left >= 0 && !(await browser.read(resultOf('fittedGame'))); left--) {
        await browser.thumb.tap(await drawnAt(next));
        await browser.waitFor(`stage.querySelectorAll('.target:not(.done)').length <= ${left}`);
        await browser.frames(2);
      }
    },
    async editor() {
      const from = await browser.centre(JUMP);
      await pressNamed('Edit controls');
      await browser.waitFor(`${EDITOR}.open`);
      await browser.frames(2);
      await browser.thumb.drag(from, [from[0] - 40, from[1]], [from[0] - 120, from[1] - 10]);
      await browser.thumb.up();
      await pressNamed('Done');
      if (await isAsked('new place')) await browser.thumb.tap(JUMP);
    },
    turning: () =>
      holdThrough(async () => {
        const [width, height] = await browser.read('[innerWidth, innerHeight]');
        // WebKit's driver cannot release a mouse that the window has left behind.
        await browser.resize(browser.can.touch ? height : width - 10, width);
      }),
    switchingApps: () => holdThrough(() => browser.blurAndRefocus()),
  };

  async function load() {
    await browser.goto(`${site}phone-check/?${Math.random()}`);
    await timePresses();
    // Only Chromium can be told that it has a touch screen.
    await browser.eval(() => {
      const real = matchMedia.bind(window);
      window.matchMedia = (query) => real(/pointer: ?coarse/.test(query) ? 'all' : query);
    });
  }
  const timePresses = () =>
    browser.eval(() => {
      let downAt = 0;
      const on = (type, listener) =>
        addEventListener(type, (event) => event.isTrusted && listener(event), true);
      on('pointerdown', ({ timeStamp }) => (downAt = timeStamp));
      on('pointerup', ({ timeStamp }) =>
        Object.assign(window, { lastPressMs: timeStamp - downAt }),
      );
    });
  async function reach(name: CheckName) {
    current = name;
    await browser.waitFor(`title.textContent.endsWith('${TITLES[name]}')`);
    await browser.frames(2);
  }

  return {
    load,
    /** Opens the page at one check, by skipping those before it. */
    async skipTo(name: CheckName) {
      await load();
      await browser.read('start.click()');
      for (const earlier of Object.keys(TITLES).slice(0, Object.keys(TITLES).indexOf(name))) {
        await browser.waitFor(`title.textContent.endsWith('${TITLES[earlier]}')`);
        await browser.read('skip.click()');
      }
      await reach(name);
    },
    reach,
    async verdictOf(name: CheckName): Promise<{ verdict: string; note?: string }> {
      await browser.waitFor(resultOf(name));
      return browser.read(resultOf(name));
    },
    perform: (name: CheckName) => steps[name](),
  };
}
