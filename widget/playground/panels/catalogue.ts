import { html, nothing, type TemplateResult } from 'lit';
import { nameKey, pageQueryOf } from '../../../engine/entries/editor.ts';
import { type Card, SHELVES, type Shelf } from '../model/shelves.ts';
import { areSame, only } from '../model/state.ts';
import { icon, textOf } from './inputs.ts';
import { Panel } from './panel.ts';
import { thumbnailOf } from './thumbnail.ts';

function matches(card: Card, shelf: Shelf, search: string): boolean {
  const text = nameKey([card.name, shelf.title, ...card.keywords].join(' '));
  const words = search.split(/\s+/).map(nameKey);
  return words.every((word) => text.includes(word) || (word.length > 3 && text.includes(word.replace(/e?s$/, ''))));
}

/** Patterns to open or to add to the board, by kind, and finished figures to start from. */
export class Catalogue extends Panel {
  #search = '';
  /** The title of the one shelf to show, if not all. */
  #kind = '';

  protected override render(): TemplateResult {
    const onSearch = (event: Event): void => {
      this.#search = textOf(event);
      this.requestUpdate();
    };
    const onKind = (event: Event): void => {
      this.#kind = textOf(event);
      this.requestUpdate();
    };
    const shelves = SHELVES.filter(({ title }) => !this.#kind || title === this.#kind)
      .map((shelf) => ({
        ...shelf,
        cards: shelf.cards.filter((card) => matches(card, shelf, this.#search)),
      }))
      .filter(({ cards }) => cards.length);
    return html`<section class="card" aria-labelledby="catalogue">
      <h2 id="catalogue">Catalogue</h2>
      <p class="hint">Pick one to open it, or press its + to add it to the board.</p>
      <div class="entry">
        <input id="search" type="search" placeholder="Search" aria-label="Search the catalogue" @input=${onSearch}>
        <select aria-label="Kind of pattern" @change=${onKind}>
          <option value="">All kinds</option>${SHELVES.map(({ title }) => html`<option>${title}</option>`)}
        </select>
      </div>
      <div id="gallery">${shelves.map((shelf) => this.#shelf(shelf))}</div>
      <p class="hint" role="status">${shelves.length ? '' : 'Nothing here matches. You can open any pattern file, or paste its RLE as the seed.'}</p>
    </section>`;
  }

  #shelf({ title, about, cards }: Shelf): TemplateResult {
    return html`<div class="shelf"><h3>${title} <small>${about}</small></h3><ul>${cards.map((card) => this.#card(card))}</ul></div>`;
  }

  #card(card: Card): TemplateResult {
    const { name, attributes, isPart } = card;
    const isOpen = areSame(attributes, only(this.session.state.attributes, Object.keys(attributes)));
    const add = html`<button aria-label="Add ${name}" title="Add to the board" @click=${() => this.#add(card)}>${icon('plus')}</button>`;
    return html`<li>
      <a href="?${pageQueryOf(attributes)}" aria-current=${isOpen} @click=${(event: MouseEvent) => this.#open(event, card)}>${thumbnailOf(card)}<span>${name}</span></a>
      ${isPart ? add : nothing}
    </li>`;
  }

  #open(event: MouseEvent, { attributes }: Card): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { stage } = this.session;
    stage.start(attributes);
    stage.reveal();
  }

  #add({ attributes }: Card): void {
    const { stage, pointer } = this.session;
    pointer.cancel();
    stage.element.scrollIntoView({ block: 'nearest' });
    stage.element.focus({ preventScroll: true });
    stage.add(attributes.seed);
  }
}
