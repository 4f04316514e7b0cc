import puppeteer from 'puppeteer-core';
import { devtools } from './devtools.js';
import { find } from './programs.js';
import { puppeteerBasics } from './puppeteer.js';

const BUTTONS = ['left', 'middle', 'right', 'back', 'forward'];
const BUTTON_BITS = [1, 4, 2, 8, 16];

export async function chromium({ args = [], hasTouch = true }) {
  const browser = await puppeteer.launch({
    executablePath: find('CHROMIUM_BIN'),
    defaultViewport: { width: 800, height: 600, hasTouch },
    args: [
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      '--disable-gpu',
      '--enable-unsafe-swiftshader', // WebGL without a GPU
      '--disable-features=BackForwardCache,OverscrollHistoryNavigation',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      ...args,
    ],
  });
  // Not the first tab: it starts without document focus.
  const page = await browser.newPage();
  const cdp = await page.createCDPSession();
  const touch = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const mouse = (type, pointerType, { x, y, buttons }, extra) =>
    cdp.send('Input.dispatchMouseEvent', {
      type,
      pointerType,
      x,
      y,
      buttons: [...buttons].reduce((bits, button) => bits | BUTTON_BITS[button], 0),
      // A move must name a held button, or Chromium drops pointer capture.
      button: BUTTONS[[...buttons][0]] ?? 'none',
      force: buttons.size ? 0.5 : 0,
      ...extra,
    });
  const click = (button) => ({ button: BUTTONS[button], clickCount: 1 });
  return {
    ...(await puppeteerBasics(browser, page)),
    cdp,
    devtools: devtools(cdp),
    can: {
      touch: true,
      touchTogether: true,
      touchCancel: true,
      touchScroll: true,
      pen: true,
      penPressure: true,
      mouseButtons: true,
      outsideViewport: true,
      subpixel: true,
      touchRadius: true,
      devtools: true,
    },
    // Only the finger that changes is listed; for touchEnd that is the one that lifts.
    touchDown: (id, x, y, radius) =>
      touch('touchStart', [{ id, x, y, radiusX: radius, radiusY: radius }]),
    touchMove: (id, x, y) => touch('touchMove', [{ id, x, y }]),
    touchUp: (id, x, y) => touch('touchEnd', [{ id, x, y }]),
    touchTogether: (phase, touches) =>
      touch(
        { down: 'touchStart', move: 'touchMove', up: 'touchEnd' }[phase],
        touches.map(([id, x, y]) => ({ id, x, y })),
      ),
    touchCancel: () => touch('touchCancel', []),
    move: (type, at, extra) => mouse('mouseMoved', type, at, extra),
    down: (type, at, button, extra) =>
      mouse('mousePressed', type, at, { ...click(button), ...extra }),
    up: (type, at, button) => mouse('mouseReleased', type, at, click(button)),
    wheel: (at, deltaX, deltaY) => mouse('mouseWheel', 'mouse', at, { deltaX, deltaY }),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
  };
}
