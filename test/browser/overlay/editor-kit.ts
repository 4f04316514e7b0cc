import '../../../src/entries/controls-editor.js';
import { afterTest, control, overlay } from './kit.js';

export * from './kit.js';

const CONTROLS =
  control('move', 'kind="stick" label="Move" keys="wasd"') +
  control('look', 'kind="drag" label="Look"') +
  control('jump', 'label="Jump" keys="Space" gamepad="south" emit="KeyJ"') +
  control('fire', 'label="Fire" keys="KeyF"');

/** An overlay with the editor `editor`, and ways to find what is in that by its name. */
export async function withEditor(attributes = 'open', controls = CONTROLS, show = 'show="always"') {
  afterTest(() => localStorage.removeItem(`rg-controls:${location.pathname}`));
  const markup = `<rg-controls-editor id="editor" ${attributes}></rg-controls-editor>`;
  const elements = await overlay(controls + markup, show);
  const inside: ShadowRoot = elements.editor.shadowRoot;
  const nameOf = (element: any): string =>
    element.ariaLabel ??
    [...(element.labels[0] ?? element).childNodes]
      .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
      .map(({ data }) => data)
      .join('')
      .trim();
  const find = (name: string): any =>
    [...inside.querySelectorAll('button,input,select,textarea')].find((e) => nameOf(e) === name);
  /** The same, scrolled into view. */
  const field = (name: string): any => {
    find(name).scrollIntoView({ block: 'center' });
    return find(name);
  };
  const changes = () => ({ ...elements.c.actions.profile, version: undefined });
  const part = (name: string) => inside.querySelector<HTMLElement>(`[part~=${name}]`)!;
  const status = () => inside.querySelector('[role=status]')!.textContent;
  return { ...elements, inside, find, field, part, status, changes: () => clean(changes()) } as any;
}

const clean = (value: object) => JSON.parse(JSON.stringify(value));
