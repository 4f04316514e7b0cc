// The built bundle, on the kinds of page that it promises to work on.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inEachEngine, serve } from '../support/e2e.js';

const SCRIPT = '<script src="/rg-controls.min.js"></script>';
const CSS = `body { margin: 0 } canvas { display: block; width: 100%; height: 100vh }
  iframe { position: absolute; left: 40px; top: 20px; width: 700px; height: 550px; border: 0 }
  #pad, #button { position: absolute; left: 500px; top: 100px; width: 100px; height: 100px }
  #button { top: 300px }`;
const GAME = `<canvas></canvas><rg-interface-host id="host">
  <rg-joystick id="stick" mode="dynamic" dead-zone="0"></rg-joystick>
  <rg-pressable id="pad" emit="Space">Jump</rg-pressable><p><button id="button">Pause</button></p></rg-interface-host>`;
const HEAD =
  '<!doctype html><link rel="icon" href="/game.css"><link rel="stylesheet" href="/game.css">';

const origin = await serve('dist', {
  '/game.css': CSS,
  '/plain': HEAD + SCRIPT + GAME,
  '/twice': `${HEAD + SCRIPT + GAME}<script type="module">
    import { getCoordinator } from '/rg-controls.esm.js';
    window.shared = getCoordinator() === RgControls.getCoordinator();</script>`,
  '/watch.js': `violations = []; addEventListener('securitypolicyviolation', (e) => violations.push(e.violatedDirective));`,
  '/strict': {
    body: `${HEAD}<script src="/watch.js"></script>${SCRIPT + GAME}`,
    headers: {
      'content-security-policy':
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'",
    },
  },
  '/early': `${HEAD + GAME}<script>
    stick.removeAttribute('mode');
    Object.assign(stick, { mode: 'Dynamic', knobRatio: '.3', axis: 'diagonal', enabled: true });
    Object.assign(pad, { toggle: true, disabled: false });
    warnings = [];
    console.warn = (message) => warnings.push(message);</script>${SCRIPT}`,
  '/parsed': `${HEAD}<script>warnings = []; console.warn = (message) => warnings.push(message);</script>${SCRIPT}
    <rg-interface-host><div><div><p data-hit-test="solid"></p><rg-joystick latch="z"></rg-joystick></div></div></rg-interface-host>`,
  '/bare': HEAD + '<body>',
  '/framed': `${HEAD + SCRIPT}<rg-joystick mode="dynamic"></rg-joystick><iframe src="/plain"></iframe>`,
  '/moved': `${HEAD + SCRIPT}<div id="game">${GAME}</div><iframe src="/bare"></iframe>`,
});

const folder = mkdtempSync(join(tmpdir(), 'rg-controls-'));
const file = join(folder, 'game.html');
writeFileSync(
  file,
  `<!doctype html><style>${CSS}</style><script src="${pathToFileURL('dist/rg-controls.min.js')}"></script>${GAME}`,
);
after(() => rmSync(folder, { recursive: true }));

inEachEngine('the bundle', (browser) => {
  /** Works the stick, the pressable and the native button, in the page or in its frame. */
  async function play() {
    await browser.eval(() => {
      const view = window[0] ?? window;
      const log = ((window as any).log = [] as string[]);
      for (const type of ['rg-start', 'rg-change', 'rg-end', 'click', 'keydown']) {
        view.addEventListener(type, (e: any) =>
          log.push(`${type} ${e.valueX ?? e.code ?? e.target.id}`),
        );
      }
    });
    const pointer = browser.thumb;
    await pointer.drag([300, 300], [328, 300]);
    await pointer.up();
    await browser.mouse.tap([570, 160]);
    await browser.mouse.tap([570, 360]);
    assert.deepEqual(await browser.eval('() => log'), [
      'rg-start 0',
      'rg-change 0.5',
      'rg-change 0',
      'rg-end 0',
      'keydown Space',
      'click pad',
      'click button',
    ]);
  }

  it('loaded twice, shares one coordinator and routes once', async () => {
    await browser.goto(`${origin}/twice`);
    await browser.until('() => window.shared');
    await play();
  });

  it('needs nothing of a strict Content-Security-Policy', async () => {
    await browser.goto(`${origin}/strict`);
    await play();
    assert.deepEqual(await browser.eval('() => violations'), []);
  });

  it('works from a file', async () => {
    await browser.goto(pathToFileURL(file).href);
    await play();
  });

  it('takes up properties that were set before it loaded', async () => {
    await browser.goto(`${origin}/early`);
    await play();
    const read = '() => [stick.mode, stick.knobRatio, stick.axis, pad.checked, warnings.length]';
    assert.deepEqual(await browser.eval(read), ['dynamic', 0.3, 'both', true, 1]);
  });

  it('warns once for each bad value that the parser meets', async () => {
    await browser.goto(`${origin}/parsed`);
    assert.equal(await browser.eval('() => warnings.length'), 2);
  });

  it('works in a frame that loads its own copy', async () => {
    await browser.goto(`${origin}/framed`);
    await play();
  });

  it('works when its elements are moved into a frame that has none', async () => {
    await browser.goto(`${origin}/moved`);
    await browser.eval('() => frames[0].document.body.append(game)');
    await browser.frames(2);
    await play();
    const read = '() => [frames[0].stick.offsetWidth, frames[0].stick.mode]';
    assert.deepEqual(await browser.eval(read), [112, 'dynamic']);
  });
});
