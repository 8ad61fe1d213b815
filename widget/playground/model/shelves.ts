// What the catalogue offers, in the order that a newcomer will want it.
import { type Attributes, catalogueEntries } from '../../../engine/entries/editor.ts';
import { FIGURES } from './figures.ts';

export interface Card {
  readonly name: string;
  readonly attributes: Attributes;
  /** What else a search finds it by. */
  readonly keywords: readonly string[];
  /** Whether it can be added to a board, as well as opened. */
  readonly isPart: boolean;
}

export interface Shelf {
  readonly title: string;
  readonly about: string;
  readonly cards: readonly Card[];
}

function cardsOf(...kinds: string[]): Card[] {
  return catalogueEntries()
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ id, name, kind, aliases }) => ({
      name,
      attributes: { seed: id },
      keywords: [kind, ...aliases],
      isPart: true,
    }));
}

export const SHELVES: readonly Shelf[] = [
  {
    title: 'Finished figures',
    about: 'to start from',
    cards: FIGURES.map(({ name, attributes }) => ({ name, attributes, keywords: ['example'], isPart: false })),
  },
  { title: 'Guns', about: 'fire for ever', cards: cardsOf('gun') },
  { title: 'Spaceships', about: 'travel', cards: cardsOf('spaceship') },
  { title: 'Oscillators', about: 'repeat', cards: cardsOf('oscillator') },
  { title: 'Still lifes', about: 'never change', cards: cardsOf('still-life') },
  { title: 'Methuselahs', about: 'take ages to settle', cards: cardsOf('methuselah') },
  { title: 'Puffers and rakes', about: 'leave a trail', cards: cardsOf('puffer', 'rake') },
  { title: 'Growers', about: 'never stop', cards: cardsOf('infinite-growth', 'spacefiller') },
];
