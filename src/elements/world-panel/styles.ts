import { css } from '@lit/reactive-element';

export const styles = css`
  :host {
    position: relative;
  }
  :host(:not([double-sided])) {
    backface-visibility: hidden;
  }
`;
