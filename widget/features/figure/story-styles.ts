import { css } from '@lit/reactive-element';

export const storyStyles = css`
  [part~='story'] { display: grid; contain: inline-size; font-size: 15px; line-height: 20px; text-align: center; }
  [part~='story'] > * { grid-area: 1 / 1; padding: 6px 0 2px; white-space: pre-line; overflow-wrap: anywhere; }
`;
