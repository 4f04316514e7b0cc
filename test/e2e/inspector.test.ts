import assert from 'node:assert/strict';
import { it } from 'node:test';
import { inEachEngine, serve } from '../support/e2e.js';

const STICK = '<rg-joystick id="move" mode="dynamic"></rg-joystick>';
const origin = await serve('dist', {
  '/strict': {
    headers: {
      'content-security-policy':
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
    },
    body: `<!doctype html><script src="watch.js"></script><script src="rg-inspector.min.js"></script>
      <rg-inspector></rg-inspector><script src="rg-controls.min.js"></script>${STICK}`,
  },
  '/watch.js': `var violations = [];
    addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));`,
  '/copies': `<!doctype html><script src="rg-controls.min.js"></script>${STICK}<rg-pressable id="go"></rg-pressable>`,
});

inEachEngine('separate bundles', (browser) => {
  it('the inspector draws under a strict policy, though it is loaded first', async () => {
    await browser.goto(`${origin}/strict`);
    await browser.mouse.down([300, 400]);
    await browser.frames(3);
    const seen = await browser.eval(() => {
      const root = document.querySelector('rg-inspector').shadowRoot;
      const { x, y } = root.querySelector('[part=contact]').getBoundingClientRect();
      return [
        x + 32,
        y + 32,
        root.querySelector('p.took').textContent.match(/\S+/g).slice(0, 3),
        (window as any).violations,
      ];
    });
    assert.deepEqual(seen, [300, 400, ['deferred', 'took', 'rg-joystick#move'], []]);
  });

  it("one copy's coordinator lists and drives the elements of another", async () => {
    await browser.goto(`${origin}/copies`);
    const seen = await browser.eval(`async () => {
      const coordinator = (await import('${origin}/rg-controls.esm.js')).getCoordinator();
      let presses = 0;
      go.addEventListener('rg-press', () => presses++);
      coordinator.perform({ id: 'go', action: 'press' });
      coordinator.perform({ id: 'move', action: 'setValue', value: '0,1' });
      return [presses, ...coordinator.snapshot().map(({ role, value }) => [role, value])];
    }`);
    assert.deepEqual(seen, [1, ['joystick', '0,1'], ['button', null]]);
  });
});
