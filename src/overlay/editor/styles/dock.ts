import { css } from '@lit/reactive-element';

/** The dock, and the messages that float over the game. */
export const dockStyles = css`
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
`;
