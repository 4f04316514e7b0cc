import { css } from '@lit/reactive-element';

/** The box of the settings, with its tabs and pages. */
export const settingsStyles = css`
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
