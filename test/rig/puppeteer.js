/** What Chromium and Firefox, both driven by Puppeteer, do alike. */
export function puppeteerBasics(browser, page) {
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
      const other = await browser.newPage();
      try {
        await other.bringToFront();
        await whileBlurred();
      } finally {
        await other.close();
        await page.bringToFront();
      }
    },
    close: () => browser.close(),
  };
}
