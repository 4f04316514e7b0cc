/** What only Chromium's DevTools protocol can do. A page under test gets these and no more. */
export function devtools(cdp) {
  async function countListeners(expression) {
    const objectGroup = 'listeners';
    const { result } = await cdp.send('Runtime.evaluate', { expression, objectGroup });
    const { listeners } = await cdp.send('DOMDebugger.getEventListeners', {
      objectId: result.objectId,
    });
    await cdp.send('Runtime.releaseObjectGroup', { objectGroup });
    return listeners.length;
  }

  const calls = {
    collectGarbage: () => cdp.send('HeapProfiler.collectGarbage'),
    /** Every node, as the protocol's `AXNode`s. */
    accessibilityTree: async () => (await cdp.send('Accessibility.getFullAXTree')).nodes,
    /** `insets` is any of { top, right, bottom, left }, in pixels. */
    safeArea: (insets) => cdp.send('Emulation.setSafeAreaInsetsOverride', { insets }),
    /** `features` is such as { 'forced-colors': 'active', 'prefers-reduced-motion': 'reduce' }. */
    media: (features) =>
      cdp.send('Emulation.setEmulatedMedia', {
        features: Object.entries(features).map(([name, value]) => ({ name, value })),
      }),
    stopEmulating: () => Promise.all([calls.safeArea({}), calls.media({})]),
    /** A running total: compare two readings. */
    async layoutCount() {
      await cdp.send('Performance.enable');
      const { metrics } = await cdp.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'LayoutCount').value;
    },
    /** Starts to count how often the page is sorted into layers. */
    async countLayerings() {
      await cdp.send('Tracing.start', { traceConfig: { includedCategories: ['blink'] } });
    },
    /** Stops counting, and gives the count. */
    async layeringCount() {
      let count = 0;
      const collect = ({ value }) =>
        (count += value.filter(({ name }) => name === 'PaintArtifactCompositor::Update').length);
      cdp.on('Tracing.dataCollected', collect);
      const complete = new Promise((resolve) => cdp.once('Tracing.tracingComplete', resolve));
      await Promise.all([cdp.send('Tracing.end'), complete]);
      cdp.off('Tracing.dataCollected', collect);
      return count;
    },
    listenerCount: async () => ({
      window: await countListeners('window'),
      document: await countListeners('document'),
    }),
  };
  return calls;
}
