import { html, type TemplateResult } from 'lit';
import { type Colors, stateFills } from '../../../../engine/entries/editor.ts';
import type { Tools } from './tools.ts';

/** Under a rule of many states, a button for each that the pen can draw. It keeps out of the way of a playing board. */
export function statePicker({ board, modes, pen }: Tools, colors: Colors | undefined): TemplateResult | undefined {
  const { element, player } = board.bench;
  const rule = player?.world.rule;
  if (!rule || rule.states <= 2 || !colors || !element.editable || !element.paused || modes.current !== 'draw')
    return undefined;
  const buttons = stateFills(rule).map(
    ({ paint }, state) => html`<button aria-label="State ${state}" title="Draw state ${state}"
      aria-pressed=${state === pen.state} @click=${() => pen.choose(state)}
    ><svg viewBox="0 0 18 18" aria-hidden="true"><rect x="1" y="1" width="16" height="16" rx="3" fill=${paint(colors)} stroke="#ffffff80"></rect></svg>${state}</button>`,
  );
  return html`<div class="bar states" role="group" aria-label="State to draw"><div class="row">${buttons.slice(1)}</div></div>`;
}
