// People test their own apps with dispatched events. These are the ones that Testing Library sends.
import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { buildSync } from 'esbuild';
import { inEachEngine, serve } from '../support/e2e.js';

declare const user: any, fireEvent: any, queries: any, take: () => string;
declare const pad: any, stick: any, canvas: any, button: any;

const contents = `
  import { fireEvent, screen } from '@testing-library/dom';
  import userEvent from '@testing-library/user-event';
  const log = [];
  const types = 'rg-start rg-end rg-cancel rg-press rg-release rg-click rg-dblclick rg-contextmenu click';
  for (const type of types.split(' ')) addEventListener(type, () => log.push(type));
  const take = () => log.splice(0).join(' ');
  Object.assign(window, { fireEvent, queries: screen, user: userEvent.setup({ delay: null }), take });`;

const origin = await serve('dist', {
  '/tools.js': buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false })
    .outputFiles[0].text,
  '/': `<!doctype html><script src="rg-controls.min.js"></script><body style="margin:0">
    <canvas id="canvas" width="700" height="500"></canvas><rg-interface-host>
    <rg-joystick id="stick" aria-label="Move" dead-zone="0" style="width:200px;height:200px"></rg-joystick>
    <rg-pressable id="pad">Jump</rg-pressable><button id="button">Pause</button></rg-interface-host>
    <script src="tools.js"></script>`,
});

const CLICK = 'rg-press rg-release rg-click click';

inEachEngine('Testing Library', (browser) => {
  beforeEach(() => browser.goto(origin));
  const gives = async (expected: unknown, action: () => unknown) =>
    assert.deepEqual(await browser.eval(action), expected);

  it('finds the controls by role and name', () =>
    gives(['pad', 'stick'], () => [
      queries.getByRole('button', { name: 'Jump' }).id,
      queries.getByRole('group', { name: 'Move' }).id,
    ]));

  it('clicks a pressable once with user-event, by mouse, touch or key', () =>
    gives([CLICK, 'click', CLICK, 'click', CLICK, 'rg-contextmenu'], async () => {
      const logs: string[] = [];
      for (const act of [
        () => user.click(pad),
        () => user.click(button),
        () => user.pointer({ keys: '[TouchA]', target: pad }),
        () => user.click(button),
        () => (pad.focus(), user.keyboard('{Enter}')),
        () => user.pointer({ keys: '[MouseRight]', target: pad }),
      ]) {
        await act();
        logs.push(take());
      }
      return logs;
    }));

  it('double-clicks and hovers with user-event', () =>
    gives([`${CLICK} ${CLICK} rg-dblclick`, true, false], async () => {
      performance.now = () => 0;
      await user.dblClick(pad);
      const hovered = pad.hovered;
      await user.unhover(pad);
      return [take(), hovered, pad.hovered];
    }));

  it('drags a fixed stick, and a dynamic one from the canvas, with user-event', () =>
    gives([0.5, 0.5, 'rg-start rg-end rg-start rg-end'], async () => {
      const drag = async (key: string, target: Element, coords?: object) => {
        await user.pointer({ keys: `[${key}>]`, target, coords });
        await user.pointer({
          pointerName: key === 'TouchA' ? key : 'mouse',
          coords: { x: 150, y: 100 },
        });
        const { valueX } = stick;
        await user.pointer(`[/${key}]`);
        return valueX;
      };
      const fixed = await drag('MouseLeft', stick);
      stick.mode = 'dynamic';
      return [fixed, await drag('TouchA', canvas, { x: 100, y: 100 }), take()];
    }));

  it('presses with fireEvent, with or without its own click, also off screen', () =>
    gives([true, CLICK, CLICK], async () => {
      pad.style.top = '2000px';
      await fireEvent.pointerDown(pad);
      const { pressed } = pad;
      await fireEvent.pointerUp(pad);
      await fireEvent.click(pad);
      const first = take();
      // Another control in between keeps the two clicks from being a double click.
      fireEvent.pointerDown(button);
      fireEvent.click(pad);
      return [pressed, first, take()];
    }));

  it('drags and cancels with fireEvent, wherever the events are dispatched', () =>
    gives([0.5, true, 'rg-start rg-cancel rg-start rg-end', true], () => {
      fireEvent.pointerDown(stick);
      fireEvent.pointerMove(document, { clientX: 100, clientY: 50 });
      const { valueY } = stick;
      fireEvent.pointerCancel(window);
      stick.mode = 'following';
      stick.before(Object.assign(stick.cloneNode(), { id: '' }));
      fireEvent.pointerDown(stick, { pointerType: 'touch', pointerId: 4 });
      const { active } = stick;
      fireEvent.pointerUp(stick, { pointerType: 'touch', pointerId: 4 });
      const log = take();
      const { x, y } = pad.getBoundingClientRect();
      fireEvent.pointerOver(document);
      fireEvent.pointerDown(document, { clientX: x + 20, clientY: y + 20 });
      return [valueY, active, log, pad.pressed];
    }));
});
