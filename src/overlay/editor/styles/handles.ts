import { css } from '@lit/reactive-element';

/** The outlines by which the player drags controls. */
export const handleStyles = css`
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
`;
