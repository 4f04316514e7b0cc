import '../../../src/entries/controls-editor.js';
import { afterTest, centre, control, overlay, thumb, until } from './kit.js';

export * from './kit.js';

const CONTROLS =
  control('move', 'kind="stick" label="Move" keys="wasd"') +
  control('look', 'kind="drag" label="Look"') +
  control('jump', 'label="Jump" keys="Space" gamepad="south" emit="KeyJ"') +
  control('fire', 'label="Fire" keys="KeyF"');

export const STORAGE_KEY = `rg-controls:${location.pathname.replace(/index\.html$/, '')}`;

/** An overlay with the editor `editor`, and ways to find and press what is in that by its name. */
export async function withEditor(attributes = 'open', controls = CONTROLS, show = 'show="always"') {
  afterTest(() => localStorage.removeItem(STORAGE_KEY));
  const markup = `<rg-controls-editor id="editor" ${attributes}></rg-controls-editor>`;
  const elements = await overlay(controls + markup, show);
  const inside: ShadowRoot = elements.editor.shadowRoot;
  const find = (name: string): any =>
    [...inside.querySelectorAll('button,textarea')].find(
      (element) => (element.ariaLabel ?? element.textContent.trim()) === name,
    );
  /** Presses each, as a screen reader does. */
  const click = (...names: string[]) => {
    for (const name of names) find(name).click();
  };
  let last = { point: [NaN, NaN], time: 0 };
  /** A real tap, which waits until it cannot be the second of a double tap. */
  async function tap(name: string) {
    find(name).scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const point = centre(find(name));
    const isNear = Math.hypot(point[0] - last.point[0], point[1] - last.point[1]) < 42;
    await until(() => !isNear || performance.now() - last.time > 500);
    await thumb.tap(point);
    last = { point, time: performance.now() };
  }
  const changes = () =>
    JSON.parse(JSON.stringify({ ...elements.c.actions.profile, version: undefined }));
  const part = (name: string) => inside.querySelector<HTMLElement>(`[part~=${name}]`)!;
  const status = () => inside.querySelector('[role=status]')!.textContent;
  /** What a row of bindings shows. */
  const bound = (name: string) => find(name).nextElementSibling.textContent;
  return { ...elements, inside, find, click, tap, part, status, bound, changes } as any;
}
