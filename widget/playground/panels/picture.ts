import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Job, Result } from '../compute/job.ts';
import { Latest } from '../compute/latest.ts';
import { Panel } from './panel.ts';

/** A picture that the browser computes. While the next is on its way, the last one fades. */
export class Picture extends Panel {
  static override properties = { job: { attribute: false }, alt: {}, imageId: { attribute: 'image-id' } };
  declare job: Job;
  declare alt: string;
  declare imageId: string | undefined;
  readonly #latest = new Latest((result) => this.#take(result));
  #url: string | undefined;
  #failure: string | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#latest.stop();
    this.#show(undefined);
  }

  protected override willUpdate(): void {
    this.#latest.ask(this.session.computer, this.job);
  }

  protected override render(): TemplateResult | undefined {
    if (this.#failure) return html`<p class="fault">${this.#failure}</p>`;
    return this.#url ? html`<img id=${ifDefined(this.imageId)} src=${this.#url} alt=${this.alt}>` : undefined;
  }

  #take(result: Result | undefined): void {
    this.classList.toggle('stale', !result);
    this.#failure = result && 'failure' in result ? result.failure : undefined;
    if (result) this.#show('file' in result ? result.file : undefined);
    this.requestUpdate();
  }

  #show(file: Blob | undefined): void {
    if (this.#url) URL.revokeObjectURL(this.#url);
    this.#url = file && URL.createObjectURL(file);
  }
}
