import { html, nothing, type TemplateResult } from 'lit';
import type { Callout } from '../../../engine/entries/editor.ts';
import type { Request } from '../pointer.ts';
import { CALLOUT_KINDS, calloutRequest, calloutRow, calloutsOf } from './callout-list.ts';
import { type IconName, icon } from './inputs.ts';
import { Panel } from './panel.ts';
import { listedParts, partChip } from './part-list.ts';
import { stopRequest, stopRow, stopsOf } from './stop-list.ts';

const headings = (...names: string[]): TemplateResult =>
  html`<li class="columns" aria-hidden="true">${names.map((name) => html`<span>${name}</span>`)}</li>`;

/** What turns a pattern into a figure: callouts and a tour, made by pointing, and a colour for each part. */
export class Explain extends Panel {
  protected override render(): TemplateResult {
    const { session } = this;
    const parts = listedParts(session).map((part, index) => partChip(session, part, index));
    const callouts = calloutsOf(session).map((callout, index) => calloutRow(session, callout, index));
    const stops = stopsOf(session).map((stop, index) => stopRow(session, stop, index));
    const kinds = Object.keys(CALLOUT_KINDS) as Callout['kind'][];
    const hint = 'Choose one, then point at the board. A tour moves the camera from stop to stop.';
    return html`<section class="card" aria-labelledby="explain">
      <div class="heading">
        <h2 id="explain">Explain it</h2>
        <div class="actions">
          ${kinds.map((kind) =>
            this.#button(
              kind,
              calloutRequest(session, kind, () => kind === 'text' && this.#focus('callout', -1)),
            ),
          )}
          ${this.#button(
            'stop',
            stopRequest(session, (index) => this.#focus('stop', index)),
          )}
        </div>
      </div>
      <p class="hint">${session.pointer.request?.prompt ?? hint}</p>
      ${callouts.length ? html`<ul class="entries" aria-label="Callouts">${headings('Callout', 'Cells', 'Generations')}${callouts}</ul>` : nothing}
      ${stops.length ? html`<ul class="entries" aria-label="Tour">${headings('Tour stop', 'Window', 'Generation', 'Stay')}${stops}</ul>` : nothing}
      ${parts.length ? html`<h3>Parts, and their colours</h3><ul class="parts">${parts}</ul>` : nothing}
    </section>`;
  }

  #button(name: IconName, request: Request): TemplateResult {
    const { pointer } = this.session;
    const isPressed = pointer.request?.name === request.name;
    return html`<button aria-pressed=${isPressed} @click=${() => pointer.toggle(request)}>${icon(name)}${request.name}</button>`;
  }

  /** What was just added needs its words next. */
  async #focus(row: 'callout' | 'stop', index: number): Promise<void> {
    await this.updateComplete;
    // The fields in the new row render after it.
    await new Promise(requestAnimationFrame);
    const input = [...this.querySelectorAll<HTMLInputElement>(`.${row} .words input`)].at(index);
    // Focusing would scroll it to the middle of the window, and the board out of it.
    input?.focus({ preventScroll: true });
    input?.scrollIntoView({ block: 'nearest' });
    input?.select();
  }
}
