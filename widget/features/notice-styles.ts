import { css } from '@lit/reactive-element';

export const noticeStyles = css`
  progress { position: absolute; inset: auto 20% 50%; width: 60%; }
  /* A seed that loads quickly should not flash a bar. */
  progress:indeterminate { animation: wait 0.4s step-end; }
  @keyframes wait { from { opacity: 0; } }
  /* A message is in the flow, so that a small board grows to fit it. */
  .stage:has([role='alert']) { grid-template-columns: minmax(0, max(var(--_width), 296px)) minmax(0, 1fr); min-height: min-content; }
  .stage > [role='alert'] {
    position: relative;
    grid-area: 1 / 1 / span 9 / -1;
    contain: inline-size;
    display: grid;
    place-content: safe center;
    margin: 0;
    padding: 1em;
    border: 1px solid #c8352b80;
    border-radius: 6px;
    overflow: auto;
    overflow-wrap: anywhere;
    color: #8f1d14;
    background: #fff5f3;
    font-size: 14px;
  }
`;
