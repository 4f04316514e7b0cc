// Runs the code blocks of docs/engines.md in the small games of engines/. Each game has one
// interactive object, which logs to `heard`.
import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { build } from 'esbuild';
import { blocks } from '../docs/blocks.js';
import type { Point } from '../support/devices.js';
import { inEachEngine, serve, type Browser } from '../support/e2e.js';

declare const heard: string[], ready: boolean, audioLocked: () => boolean, hideButton: () => void;
declare const scene: any, camera: any, anchor: any, wall: any, project: any;

const BUTTON: Point = [600, 300];
const GROUND: Point = [150, 450];

const recipes = blocks.filter(({ page }) => page === 'docs/engines.md');

const codeOf = (name: string) =>
  recipes.find(({ code }) => code.toLowerCase().includes(`function ${name}`))!.code;

const WORLD = `<rg-world style="height: 100dvh">
  <canvas></canvas>
  <rg-world-panel style="width: 200px; height: 100px"><button>Open</button></rg-world-panel>
  <rg-interface-host><rg-joystick mode="dynamic"></rg-joystick></rg-interface-host>
</rg-world>`;

/** Serves a game with its recipe, and returns its origin. */
async function host(game: string) {
  const recipe = codeOf('unlockaudio') + codeOf(`connect${game}`);
  const markup = game === 'babylon' ? WORLD : recipes.find((it) => it.language === 'html')!.code;
  const { outputFiles } = await build({
    entryPoints: [`test/e2e/engines/${game}.js`],
    bundle: true,
    format: 'esm',
    write: false,
    external: ['rg-controls'],
    plugins: [
      {
        name: 'recipe',
        setup(bundler) {
          bundler.onResolve({ filter: /^recipe$/ }, () => ({ path: game, namespace: 'docs' }));
          bundler.onLoad({ filter: /./, namespace: 'docs' }, () => ({
            contents: recipe,
            resolveDir: '.',
          }));
        },
      },
    ],
  });
  return serve('dist', {
    '/game.js': outputFiles[0].text,
    '/': `<!doctype html><body style="margin: 0; overflow: hidden">
      ${markup}
      <script type="importmap">{ "imports": { "rg-controls": "/rg-controls.esm.js" } }</script>
      <script>heard = []; ready = false</script>
      <script type="module" src="rg-controls.esm.js"></script>
      <script type="module" src="game.js"></script>`,
  });
}

const origins: Record<string, string> = {};

function sharesInput(browser: Browser, engine: string, game: string) {
  const take = () =>
    browser.eval(() => [heard.splice(0), (document.querySelector('rg-joystick') as any).active]);

  beforeEach(async () => {
    // Chromium remembers a gesture from one page of a site to the next.
    if (engine === 'chromium') await browser.goto('about:blank');
    await browser.goto((origins[game] ??= await host(game)));
    await browser.until(() => ready);
  });

  if (engine === 'chromium') {
    it('unlocks audio by the stick alone', async () => {
      assert.equal(await browser.eval(() => audioLocked()), true);
      await browser.finger().drag(GROUND, [200, 450]);
      assert.deepEqual(await take(), [[], true]);
      await browser.finger().up();
      await browser.until(() => !audioLocked());
    });

    it('tries again at a tap, where a drag cannot unlock audio, as on iOS', async () => {
      await browser.read('void (window.realResume = AudioContext.prototype.resume)');
      await browser.read('void (AudioContext.prototype.resume = () => new Promise(() => {}))');
      await browser.finger().drag(GROUND, [200, 450]);
      await browser.finger().up();
      await browser.frames(2);
      assert.equal(await browser.eval(() => audioLocked()), true);
      await browser.read('void (AudioContext.prototype.resume = window.realResume)');
      await browser.finger().tap(GROUND);
      await browser.until(() => !audioLocked());
    });
  }

  it('gives its object a Down on it, and nothing of a drag that ends on it', async () => {
    for (const pointer of [browser.mouse, ...(browser.can.touch ? [browser.finger()] : [])]) {
      await pointer.down(BUTTON);
      assert.equal(
        await browser.eval(() => (document.querySelector('rg-joystick') as any).active),
        false,
      );
      await pointer.up();
      assert.deepEqual(await take(), [['down', 'up'], false], pointer.type);
      await pointer.drag(GROUND, [400, 400], BUTTON);
      assert.deepEqual(await take(), [[], true], pointer.type);
      await pointer.up();
      assert.deepEqual(await take(), [[], false], pointer.type);
    }
    await browser.eval(() => hideButton());
    await browser.mouse.down(BUTTON);
    assert.deepEqual(await take(), [[], true]);
  });

  it('lets a second finger use its object while the first walks', async (t) => {
    if (!browser.can.touch) return t.skip('no touch');
    await browser.finger(1).drag(GROUND, [200, 450]);
    await browser.finger(2).tap(BUTTON);
    assert.deepEqual(await take(), [['down', 'up'], true]);
  });
}

function placesPanels(browser: Browser) {
  it('draws a panel where its left-handed camera projects it, and not mirrored', async () => {
    const errors = await browser.eval(async () => {
      const panel = document.querySelector('rg-world-panel')!;
      const marker = panel.appendChild(document.createElement('i'));
      const errors: number[] = [];
      for (let step = 0; step < 4; step++) {
        const [right, down] = [step % 2, step >> 1];
        marker.style.cssText = `position: absolute; left: ${right}00%; top: ${down}00%`;
        camera.position.x = step;
        camera.rotation.set(-step / 20, -step / 10, 0);
        anchor.rotation.set(step / 8, step / 7, step / 5);
        scene.render();
        await Promise.resolve();
        const [x, y] = project(right ? 1 : -1, down ? -0.5 : 0.5);
        const box = marker.getBoundingClientRect();
        errors.push(Math.hypot(box.x - x, box.y - y));
      }
      return errors;
    });
    assert.ok(
      errors.every((error) => error < 1),
      `${errors}`,
    );
  });

  it('lets a panel be clicked from the front, unless a mesh hides it', async () => {
    await browser.eval(
      () => (document.querySelector('button')!.onclick = () => heard.push('click')),
    );
    const at = await browser.centre('button');
    const clicksWith = async (wallZ: number, turn: number) => {
      await browser.eval(
        (z, y) => ((wall.position.z = z), (anchor.rotation.y = y), scene.render()),
        wallZ,
        turn,
      );
      await browser.finger().tap(at);
      await browser.frames(2);
      return browser.eval(() => [
        heard.splice(0),
        document.querySelector('button')!.checkVisibility({ visibilityProperty: true }),
      ]);
    };
    assert.deepEqual(await clicksWith(3, 0), [['click'], true]);
    assert.deepEqual(await clicksWith(-1, 0), [[], false]);
    assert.deepEqual(await clicksWith(3, Math.PI), [[], false]);
  });
}

inEachEngine(
  'the recipes',
  (browser, engine) => {
    describe('for Phaser', () => sharesInput(browser, engine, 'phaser'));
    // The others need WebGL, which only Chromium can be relied on to have when headless.
    if (engine !== 'chromium') return;
    describe('for PixiJS', () => sharesInput(browser, engine, 'pixi'));
    describe('for Babylon.js', () => {
      sharesInput(browser, engine, 'babylon');
      placesPanels(browser);
    });
  },
  { timeout: 30_000 },
);
