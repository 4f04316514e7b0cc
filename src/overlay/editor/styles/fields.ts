import { css } from '@lit/reactive-element';

/** A panel, and the buttons, steppers, switches and bindings in it. */
export const fieldStyles = css`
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
`;
