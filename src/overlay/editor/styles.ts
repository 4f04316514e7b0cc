import { css } from '@lit/reactive-element';

export const styles = css`
  :host {
    display: contents;
  }
  /* That hides its button alone. A modal dialog that is not drawn would lock the page. */
  :host([hidden]) {
    display: contents !important;
  }
  [part='button'] {
    display: grid;
    place-items: center;
    opacity: 0.75;
  }
  [part='button'][hidden] {
    display: none;
  }
  /* It stays, to take the focus back. */
  [part='button'][aria-expanded='true'] {
    opacity: 0;
  }
  /* Three sliders, each a line with a knob. */
  i {
    --_line: linear-gradient(#fff 0 0) no-repeat;
    width: 22px;
    height: 22px;
    background:
      var(--_line) 0 2px / 100% 2px,
      var(--_line) 0 10px / 100% 2px,
      var(--_line) 0 18px / 100% 2px,
      var(--_line) 14px 0 / 4px 6px,
      var(--_line) 4px 8px / 4px 6px,
      var(--_line) 11px 16px / 4px 6px;
    forced-color-adjust: none;
  }
  dialog {
    inset: 0 auto auto 0;
    max-width: none;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    outline: 0;
    overflow: clip;
    background: none;
    transform-origin: 0 0;
    pointer-events: auto;
    touch-action: none;
  }
  ::backdrop {
    background: none;
  }
  dialog * {
    box-sizing: border-box;
  }
  dialog :focus-visible {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
  }
  [part~='handle'] {
    position: absolute;
    padding: 0;
    border: 2px dashed #fff;
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 0 1px #141a28;
    cursor: grab;
    touch-action: none;
  }
  [part~='selected'] {
    z-index: 1;
    border: 3px solid #ffd24a;
  }
  [part='panel'] {
    /* It takes none of the page's text styles. */
    all: initial;
    box-sizing: border-box;
    position: absolute;
    z-index: 1;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    border: 1px solid #fff4;
    border-radius: 14px;
    background: #171d2c;
    box-shadow: 0 4px 20px #0008;
    overflow: clip;
    color: #fff;
    color-scheme: dark;
    accent-color: var(--rg-accent, #5aa7ff);
    font:
      14px/1.25 system-ui,
      sans-serif;
  }
  dialog > * {
    -webkit-user-select: none !important;
    user-select: none !important;
    -webkit-tap-highlight-color: transparent !important;
  }
  textarea {
    -webkit-user-select: text;
    user-select: text;
  }
  [part='panel'].dragging {
    opacity: 0.15;
  }
  .fields {
    display: grid;
    padding: 0 10px 4px;
    grid-auto-rows: max-content;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    /* Phones hide scroll bars, so a glow says that there is more. The end of the form covers it. */
    background:
      linear-gradient(#171d2c 0 0) bottom / 100% 16px no-repeat local,
      radial-gradient(farthest-side at bottom, #8fb8ffaa, #0000) bottom / 100% 14px no-repeat;
  }
  .buttons {
    display: flex;
    gap: 6px;
    padding: 6px;
  }
  p {
    margin: 0;
    padding: 2px 0;
    color: #c3cbdc;
  }
  [role='status'] {
    flex: none;
    max-height: 40%;
    padding: 0 10px;
    overflow: hidden;
    color: #ffd24a;
  }
  hr {
    margin: 6px 0;
    border: 0;
    border-top: 1px solid #fff3;
  }
  [part='panel'] :is(button, select, textarea),
  kbd {
    min-width: 0;
    padding: 8px;
    border: 1px solid #fff4;
    border-radius: 9px;
    background: #2c3650;
    color: inherit;
    font: inherit;
  }
  .buttons button {
    flex: 1;
  }
  [part='panel'] :is([part='done'], [aria-pressed='true']) {
    background: var(--rg-accent, #1a5fd0);
  }
  label,
  [part='panel'] button {
    min-height: 40px;
  }
  label,
  [part='panel'] .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  select,
  kbd {
    width: 60%;
  }
  /* Safari on an iPhone zooms the page when a field with text under 16px gets the focus. So none has. */
  [part='panel'] :is(select, textarea) {
    font-size: 16px;
    resize: none;
  }
  [type='range'] {
    flex: none;
    width: calc(60% - 44px);
    height: 32px;
    margin: 0;
    margin-inline-start: auto;
    touch-action: pan-y;
  }
  [type='checkbox'] {
    width: 24px;
    height: 24px;
    margin: 0;
  }
  small {
    flex: none;
    width: 38px;
    text-align: end;
  }
  @container (width < 240px) {
    label:not(:has([type='checkbox'])),
    .row {
      flex-wrap: wrap;
      row-gap: 0;
    }
    select,
    kbd {
      width: 100%;
    }
    [type='range'] {
      width: calc(100% - 44px);
    }
    .buttons {
      flex-wrap: wrap;
    }
  }
`;
