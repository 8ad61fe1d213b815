import { html, type TemplateResult } from 'lit';
import { DOWNLOADS, download } from '../downloads.ts';
import type { FileKind } from '../model/snippets.ts';
import { Panel } from './panel.ts';

export class DownloadButton extends Panel {
  static override properties = { kind: {}, isWorded: { type: Boolean, attribute: 'worded' } };
  declare kind: FileKind;
  /** Whether it says "Download" itself, having no heading that does. */
  declare isWorded: boolean;
  #isBusy = false;

  protected override render(): TemplateResult {
    const { kind, isWorded } = this;
    const label = isWorded ? `Download the ${kind === 'Page' ? 'page' : kind}` : `Download ${kind}`;
    return html`<button aria-label=${label} title=${DOWNLOADS[kind].about} aria-busy=${this.#isBusy} @click=${this.#save}>${isWorded ? label : kind}</button>`;
  }

  readonly #save = async (): Promise<void> => {
    if (this.#isBusy) return;
    this.#setBusy(true);
    const failure = await download(this.session, this.kind);
    this.#setBusy(false);
    if (!failure) return;
    const { stage } = this.session;
    stage.reveal();
    stage.tools.board.status.say(failure);
  };

  #setBusy(isBusy: boolean): void {
    this.#isBusy = isBusy;
    this.requestUpdate();
  }
}
