import { css } from 'lit';

export const toolStyles = css`
  canvas.pans { cursor: grab; touch-action: pan-y; }
  canvas.draws { cursor: crosshair; touch-action: none; }
  [part='controls'] { position: relative; font-size: 13px; }
  .row { display: flex; align-items: center; justify-content: center; gap: 2px; height: 40px; }
  .row > * {
    flex: 0 1 36px;
    min-width: 24px;
    height: 36px;
    padding: 0;
    border: 0;
    border-radius: 7px;
    outline-offset: -2px;
    color: inherit;
    background: none;
    font: inherit;
    cursor: pointer;
  }
  .row select { flex: none; margin: 0 4px; padding: 0 2px; }
  option { color: CanvasText; background: Canvas; }
  .words { gap: 6px; }
  .words > * {
    flex: 0 1 auto;
    height: 32px;
    padding: 0 9px;
    border: 1px solid color-mix(in srgb, currentColor 22%, transparent);
    white-space: nowrap;
  }
  .row > :hover { background: color-mix(in srgb, currentColor 10%, transparent); }
  .row > [aria-pressed='true'] { border-color: currentColor; background: color-mix(in srgb, currentColor 12%, transparent); }
  .notice {
    position: absolute;
    inset: auto 0 calc(100% + 34px);
    width: fit-content;
    max-width: 85%;
    margin: auto;
    padding: 6px 12px;
    border-radius: 7px;
    color: #fff;
    background: #1c2433;
    pointer-events: none;
  }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;
