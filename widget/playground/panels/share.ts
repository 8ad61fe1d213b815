import { html, nothing, type TemplateResult } from 'lit';
import type { ComputeJob } from '../compute/worker-pool.ts';
import { forSvg, kindsFor, type Snippet, type SnippetKind, snippetOf } from '../model/snippets.ts';
import { fileNameOf, placeFloatingPiece } from './downloads.ts';
import { segments } from './inputs.ts';
import { Panel } from './panel.ts';

/** How many characters of a snippet are shown. All of it is copied. */
const LONGEST_SHOWN = 10_000;
const PAGES = { 'Light page': 'light', 'Dark page': 'dark' } as const;

/** The snippets, and a preview of their picture on a light or a dark page. */
export class Share extends Panel {
  #kind: SnippetKind = 'Tag';
  #page: keyof typeof PAGES | undefined;
  /** The code that was last copied, or that could not be. */
  #copied: string | undefined;
  #refused: string | undefined;

  protected override render(): TemplateResult {
    const { session } = this;
    const { code, note, needs } = this.#snippet();
    const isCopied = code === this.#copied;
    const chooseKind = (kind: string): void => {
      this.#kind = kind as SnippetKind;
      this.requestUpdate();
    };
    return html`<section class="card snippets" aria-labelledby="share">
      <h2 id="share">Put it on your page</h2>
      ${segments('kinds', 'Kind of snippet', kindsFor(session.site), this.#kind, chooseKind)}
      <p id="snippet-note" class="hint">${note}</p>
      <pre id="snippet" tabindex="0" ?hidden=${!code} @focus=${() => placeFloatingPiece(session)}>${code.length > LONGEST_SHOWN ? `${code.slice(0, LONGEST_SHOWN)}…` : code}</pre>
      <div class="actions">
        <button id="copy" class="primary" ?disabled=${!code} @click=${() => this.#copy()}>${isCopied ? 'Copied' : 'Copy'}</button>
        ${needs ? html`<life-download worded kind=${needs} .session=${session}></life-download>` : nothing}
        <span role="status" class=${isCopied ? 'unseen' : 'hint'}>${this.#statusOf(code)}</span>
      </div>
      </section>
    ${this.#preview()}`;
  }

  #snippet(): Snippet {
    const { site, state, binding } = this.session;
    const subject = { site, attributes: state.attributes, alt: binding.subject, fileName: fileNameOf(this.session) };
    return snippetOf(this.#kind, subject);
  }

  #statusOf(code: string): string {
    if (code === this.#copied) return 'The snippet is on the clipboard.';
    return code === this.#refused ? 'Selected. Press Ctrl+C to copy.' : '';
  }

  #preview(): TemplateResult {
    const { session } = this;
    const page = this.#page ?? (session.scheme === 'dark' ? 'Dark page' : 'Light page');
    const choosePage = (name: string): void => {
      this.#page = name as keyof typeof PAGES;
      this.requestUpdate();
    };
    const svg = forSvg(session.state.attributes);
    const job: ComputeJob =
      this.#kind === 'GIF'
        ? { output: 'gif', attributes: session.state.attributes }
        : { output: 'svg', attributes: svg.theme === 'auto' ? { ...svg, theme: PAGES[page] } : svg };
    return html`<section class="card image" aria-labelledby="image">
      <div class="heading"><h2 id="image">As an image</h2>${segments('pages', 'Page behind the image', Object.keys(PAGES), page, choosePage)}</div>
      <life-picture class="preview ${PAGES[page]}" image-id="preview" alt="The figure as an image" .job=${job} .session=${session}></life-picture>
    </section>`;
  }

  async #copy(): Promise<void> {
    await placeFloatingPiece(this.session);
    const { code } = this.#snippet();
    // The piece may have made the figure too long for a link, which the note then says.
    if (!code) return;
    try {
      await navigator.clipboard.writeText(code);
      this.#copied = code;
    } catch {
      getSelection()?.selectAllChildren(this.querySelector('#snippet') as Node);
      this.#refused = code;
    }
    this.requestUpdate();
  }
}
