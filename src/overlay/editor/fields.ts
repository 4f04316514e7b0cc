// The kinds of field that the editor's views are made of. None is a slider, which a swipe could set.
import { html } from 'lit/html.js';
import type { TemplateResult } from 'lit/html.js';
import type { Session } from './session.js';
import { fill } from './strings.js';

export type Content = TemplateResult | '' | Content[];

export interface Stepper {
  label: string;
  /** What is drawn, if that is not the label. */
  caption?: string;
  /** The values that it steps through, in any order. */
  steps: readonly number[];
  value: number;
  /** A percentage by default. */
  shown?: string;
  set(value: number): void;
}

/** Paths in a square of 20 px. */
const ICONS = {
  undo: 'M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8',
  add: 'M10 3v14M3 10h14',
  settings: 'M2 4h16M2 10h16M2 16h16M13 2v4M6 8v4M12 14v4',
  done: 'm3 11 5 5 9-12',
  back: 'm13 3-7 7 7 7',
};

/** The hundredths from `first` to `last`. */
export const percents = (first: number, last: number, step: number): number[] =>
  Array.from({ length: (last - first) / step + 1 }, (_, index) => (first + index * step) / 100);

export const button = (label: string, click: () => unknown, kind = ''): TemplateResult =>
  html`<button class=${kind} @click=${click}>${label}</button>`;

const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;

/** A button with an icon, and under that the text of the same name. */
export const tool = (
  { text }: Session,
  name: keyof typeof ICONS,
  click: () => void,
  { label = text[name], isDisabled = false } = {},
): TemplateResult =>
  html`<button class="tool" aria-label=${label} aria-disabled=${isDisabled} @click=${click}>
    ${icon(name)}${text[name]}
  </button>`;

export const undoTool = (session: Session): TemplateResult =>
  tool(session, 'undo', () => session.undo(), { isDisabled: !session.history.canUndo });

export function doneTool({ editor, text, view }: Session): TemplateResult {
  const close = (): void => {
    editor.open = false;
  };
  return html`<button class="tool" part="done" ?autofocus=${view === 'stage'} @click=${close}>
    ${icon('done')}${text.done}
  </button>`;
}

export function stepper({ text }: Session, field: Stepper): TemplateResult {
  const { label, caption = label, steps, value, shown = `${Math.round(value * 100)}%` } = field;
  // It keeps the focus at the end of its range, so it is not really disabled.
  const stepTo = (next: number, name: string, sign: string): TemplateResult =>
    html`<button
      class="step"
      aria-label=${fill(name, { name: label })}
      aria-disabled=${!isFinite(next)}
      @click=${() => isFinite(next) && field.set(next)}
    >
      ${sign}
    </button>`;
  return html`<div class="row" role="group" aria-label=${label}>
    <span>${caption}</span>
    ${stepTo(Math.max(...steps.filter((step) => step < value)), text.less, '−')}
    <output>${shown}</output>
    ${stepTo(Math.min(...steps.filter((step) => step > value)), text.more, '+')}
  </div>`;
}

export const toggle = (label: string, isOn: boolean, click: () => unknown): TemplateResult =>
  html`<button class="row" role="switch" aria-checked=${isOn} @click=${click}>
    <span>${label}</span><b></b>
  </button>`;
