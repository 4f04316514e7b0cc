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
  /* It stays, as a tab stop. */
  [part='button']:is([aria-expanded='true'], .unseen:not(:focus)) {
    opacity: 0;
    pointer-events: none;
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
    color: #fff;
    color-scheme: dark;
    /* It takes none of the page's text styles. */
    font:
      14px/1.2 system-ui,
      sans-serif;
    letter-spacing: normal;
    text-align: start;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    transform-origin: 0 0;
    pointer-events: auto;
    touch-action: none;
  }
  ::backdrop {
    background: none;
  }
  dialog * {
    box-sizing: border-box;
    min-width: 0;
  }
  dialog > * {
    position: absolute;
    -webkit-user-select: none !important;
    user-select: none !important;
    -webkit-tap-highlight-color: transparent !important;
  }
  dialog :focus-visible {
    outline: 3px solid var(--rg-focus-color, #2f8cff);
    outline-offset: -2px;
  }
  p,
  h2 {
    margin: 0;
  }

  [part~='handle'],
  .fan,
  .outline {
    padding: 0;
    border: 2px dashed #fff;
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 0 1px #141a28;
    cursor: grab;
    touch-action: none;
  }
  .fan {
    border: 0;
    cursor: pointer;
  }
  [part~='selected'],
  .outline {
    border: 3px solid #ffd24a;
  }
  [part~='handle']:focus-visible {
    outline-offset: 2px;
  }
  .outline {
    background: #ffd24a22;
    pointer-events: none;
  }

  [part='panel'] {
    padding: 4px;
    border: 1px solid #fff3;
    border-radius: 14px;
    background: #171d2c;
    box-shadow: 0 4px 20px #0008;
    pointer-events: auto;
  }
  :where([part='panel'], .chips) :where(button) {
    min-height: 44px;
    padding: 0 8px;
    border: 1px solid #0000;
    border-radius: 10px;
    background: #2c3650;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  .tools,
  .buttons,
  .row {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .buttons > *,
  .row > span,
  .dock .tool,
  .title {
    flex: 1;
  }
  .tool {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 48px;
    padding: 0 2px;
    background: none;
    font-size: 12px;
  }
  [part='done'] {
    background: var(--rg-accent, #1a5fd0);
  }
  svg {
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row {
    padding: 0 0 0 4px;
    border: 0;
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .step {
    flex: none;
    width: 44px;
    font-size: 20px;
  }
  output {
    width: 42px;
    text-align: center;
    white-space: nowrap;
  }
  /* A switch. */
  b {
    flex: none;
    width: 46px;
    height: 26px;
    border-radius: 13px;
    background: radial-gradient(circle, #fff 9px, #0000 10px) 0 / 26px no-repeat #56617d;
    forced-color-adjust: none;
  }
  [aria-checked='true'] b {
    background-position: 100%;
    background-color: var(--rg-accent, #1a5fd0);
  }
  /* The button is the whole row, with its binding drawn over it. */
  .binding {
    display: grid;
  }
  .binding > * {
    grid-area: 1 / 1;
  }
  .binding .row {
    padding-inline-end: 60%;
  }
  kbd {
    justify-self: end;
    pointer-events: none;
    display: grid;
    place-content: center;
    width: 60%;
    min-height: 44px;
    padding: 0 4px;
    border: 1px solid #fff6;
    border-radius: 10px;
    font: inherit;
    text-align: center;
  }
  .waiting,
  .title p,
  .selected span,
  .tabs [aria-current='true'] {
    border-color: currentColor;
    color: #ffd24a;
  }

  .dock {
    z-index: 1;
    display: grid;
    gap: 4px;
    width: 224px;
    pointer-events: none;
  }
  .dock [part='panel'],
  .selected {
    display: grid;
    gap: 4px;
  }
  .selected span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .dragging {
    opacity: 0.15;
  }
  .dock p:not(:empty),
  .question p {
    justify-self: center;
    padding: 3px 6px;
    border-radius: 8px;
    background: #171d2c;
    font-size: 12px;
    text-align: center;
  }
  .chips {
    display: flex;
    gap: 4px;
    justify-self: center;
    max-width: 100%;
    overflow: auto hidden;
    scrollbar-width: thin;
    pointer-events: auto;
  }
  .chips button {
    flex: none;
    border: 1px dashed #fff;
    border-radius: 22px;
  }
  .question {
    display: grid;
    place-content: end center;
  }
  .question p {
    margin: 8px;
    padding: 8px 12px;
    font-size: 16px;
  }

  .room {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .settings {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 104px minmax(0, 1fr);
    gap: 4px 8px;
    width: min(100cqw - 4px, 720px);
    height: min(100cqh - 4px, 420px);
  }
  .settings .tools,
  textarea {
    grid-column: 1 / -1;
  }
  h2 {
    overflow: hidden;
    font-size: 17px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title p {
    font-size: 13px;
  }
  .tabs,
  .page {
    display: grid;
    grid-auto-rows: max-content;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
    /* Phones hide scroll bars, so a glow says that there is more. The end of the list covers it. */
    background:
      linear-gradient(#171d2c 0 0) bottom / 100% 16px no-repeat local,
      radial-gradient(farthest-side at bottom, #8fb8ff66, #0000) bottom / 100% 10px no-repeat;
  }
  .tabs button {
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .page {
    grid-template-columns: repeat(auto-fit, minmax(max(200px, 40%), 1fr));
    gap: 4px 12px;
  }
  .reset {
    grid-column: 1;
    border-color: currentColor;
    background: none;
    color: #ffb4a6;
  }
  textarea {
    height: clamp(32px, 100cqh - 68px, 96px);
    padding: 6px;
    border: 1px solid #fff6;
    border-radius: 10px;
    background: #10141f;
    color: inherit;
    /* Safari on an iPhone zooms the page when a field with text under 16px gets the focus. */
    font:
      16px system-ui,
      sans-serif;
    word-break: break-all;
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }
  @container (width < 500px) {
    .settings {
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
      height: min(100cqh - 4px, 560px);
    }
    .tabs {
      display: flex;
      overflow: auto hidden;
      background: none;
    }
    .tabs button {
      flex: none;
      min-width: 44px;
    }
    textarea {
      height: clamp(32px, 100cqh - 116px, 96px);
    }
  }
`;
