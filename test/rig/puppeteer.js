/** What Chromium and Firefox, both driven by Puppeteer, do alike. */
export async function puppeteerBasics(browser, page) {
  const otherTab = (await browser.pages()).find((tab) => tab !== page);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  return {
    page,
    errors,
    goto: (url) => page.goto(url),
    eval: (source) => page.evaluate(source),
    resize: (width, height) => page.setViewport({ ...page.viewport(), width, height }),
    screenshot: () => page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
    async blur(whileBlurred) {
      try {
        await otherTab.bringToFront();
        await whileBlurred();
      } finally {
        await page.bringToFront();
      }
    },
    close: () => browser.close(),
  };
}
