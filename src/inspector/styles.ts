import { css } from 'lit';

export const styles = css`
  :host {
    position: fixed;
    inset: 0;
    pointer-events: none !important;
  }
  [popover] {
    all: initial;
    position: fixed;
    inset: 0;
    overflow: clip;
    direction: ltr;
    forced-color-adjust: none;
    color: #eef2ff;
    font:
      12px/1.35 system-ui,
      sans-serif;
    pointer-events: none;
    overflow-wrap: anywhere;
  }
  button {
    position: absolute;
    top: 50%;
    left: env(safe-area-inset-left);
    translate: 0 -50%;
    width: 44px;
    height: 44px;
    padding: 0;
    border: 1px solid #fff6;
    border-radius: 0 8px 8px 0;
    background: #0b1020eb;
    color: inherit;
    font: inherit;
    line-height: 1.1;
    cursor: pointer;
    pointer-events: auto;
    touch-action: manipulation;
  }
  [hidden] {
    display: none !important;
  }
  [inert] > * {
    position: absolute;
    box-sizing: border-box;
  }
  .took {
    --tone: #6ee7a0;
  }
  .passed,
  .result {
    --tone: #8ecbff;
  }
  .consumed,
  .waited,
  .paused {
    --tone: #fcd34d;
  }
  .blocked,
  .refused,
  .cancelled {
    --tone: #ff9d9d;
  }
  .nothing-there,
  .not-asked {
    --tone: #a3adc9;
  }

  [part='region'] {
    display: flex;
    align-items: center;
    justify-content: end;
    border: 2px dashed #c084fc;
    background: #c084fc14;
  }
  [part='region'] span,
  .tag {
    padding: 2px 6px;
    border-radius: 5px;
    background: #0b1020eb;
    color: var(--tone, #e2c4ff);
  }
  .tag {
    width: max-content;
    max-width: 90%;
  }
  [part='contact'] {
    width: 64px;
    height: 64px;
    translate: -50% -50%;
    border: 3px solid var(--tone);
    border-radius: 50%;
    box-shadow:
      0 0 0 1px #000,
      inset 0 0 0 1px #000;
  }
  b {
    display: inline-block;
    min-width: 16px;
    border-radius: 8px;
    background: #eef2ff;
    color: #0b1020;
    text-align: center;
  }
  .pin {
    translate: -50% -50%;
    box-shadow: 0 0 0 1px #000;
  }

  /* Entries that do not fit wrap into a column that is clipped, so that none is shown in part. */
  [part='log'] {
    display: flex;
    flex-flow: column wrap;
    align-content: start;
    gap: 4px;
    top: max(6px, env(safe-area-inset-top));
    left: max(6px, env(safe-area-inset-left));
    width: min(380px, 100% - 12px);
    height: calc(50% - 30px);
    overflow-x: clip;
  }
  [part='log'].low {
    flex-direction: column-reverse;
    top: auto;
    bottom: max(6px, env(safe-area-inset-bottom));
  }
  section {
    box-sizing: border-box;
    width: 100%;
    padding: 5px 8px;
    border-radius: 8px;
    background: #0b1020eb;
    box-shadow: inset 0 0 0 1px #fff3;
  }
  @media (min-width: 640px) {
    [part='log'] {
      width: min(764px, 100% - 12px);
    }
    section {
      width: calc(50% - 2px);
    }
  }
  header {
    font-weight: 600;
  }
  strong,
  footer {
    color: var(--tone);
  }
  .nothing-there strong,
  .not-asked strong {
    font-weight: 400;
  }

  /* The latest decision is a table, and earlier ones are run together. */
  p {
    display: inline-block;
    margin: 0 0.5em 0 0;
    font-size: 11px;
  }
  section:first-child {
    display: grid;
    grid-template-columns: max-content max-content 1fr;
    gap: 1px 8px;
  }
  section:first-child p {
    display: contents;
    font-size: inherit;
  }
  header,
  footer {
    grid-column: 1 / -1;
  }
`;
