import puppeteer from 'puppeteer-core';
import { find } from './programs.js';
import { puppeteerBasics } from './puppeteer.js';
import { w3cInput } from './w3c-input.js';

/**
 * Runs in the page. Firefox keeps a locked cursor at the centre by moving the system's mouse, and
 * now and then reports that as a move. It has none of the driver's buttons down, so it would be
 * taken for a lost Up.
 */
function hideRecentring() {
  const hide = (event) => {
    const still = !event.buttons && !event.movementX && !event.movementY;
    if (still && event.isTrusted && document.pointerLockElement) event.stopImmediatePropagation();
  };
  for (const type of ['pointermove', 'mousemove']) addEventListener(type, hide, true);
}

export async function firefox({ prefs = {} }) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: find('FIREFOX_BIN'),
    defaultViewport: { width: 800, height: 600 },
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' }, // honour services.settings.server
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'app.normandy.enabled': false,
      'browser.region.network.url': '',
      'browser.region.update.enabled': false,
      'browser.topsites.contile.enabled': false,
      'dom.push.connection.enabled': false,
      'extensions.systemAddon.update.enabled': false,
      'telemetry.fog.test.localhost_port': -1,
      ...prefs,
    },
  });
  // Not the first tab: it never has document focus and ignores defaultViewport.
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(hideRecentring);
  // A Puppeteer internal, to send BiDi input.performActions directly; keep the version pinned.
  const context = page.mainFrame().browsingContext;
  return {
    ...(await puppeteerBasics(browser, page)),
    ...w3cInput((actions) => context.performActions(actions)),
    can: { touch: true, mouseButtons: true },
  };
}
