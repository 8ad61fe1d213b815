// What a pattern does, as far as an animation with no `gens` needs to know.
import type { Rect } from '../../base/geometry.ts';
import type { Velocity } from '../figure.ts';

/** A gun, or the engine of a puffer or rake. What it sends out leaves the picture. */
export interface Source {
  /** A generation, and where the source is then, with room for some of what it sends out. */
  readonly generation: number;
  readonly reach: Rect;
  readonly drift?: Velocity | undefined;
}

/** From generation `first` on, the picture comes round every `period` generations. */
export interface Loop {
  readonly kind: 'loop';
  readonly first: number;
  readonly period: number;
  /** Present if it travels. */
  readonly drift?: Velocity | undefined;
  /** Without it, all of the cells come round. */
  readonly source?: Source | undefined;
}

/** A puffer or rake whose wake was not seen to repeat. */
export interface Chase {
  readonly kind: 'chase';
  readonly source: Source;
}

/** Nothing new happens in the picture from generation `end` on, as far as was looked. */
export interface Reaction {
  readonly kind: 'reaction';
  readonly end: number;
  /** Of the population, from then on. */
  readonly period: number;
  readonly leaves: 'nothing' | 'ash' | 'growth';
}

/** Still busy when last seen. A machine, unlike a soup, keeps about the population that it starts with. */
export interface Open {
  readonly kind: 'open';
  readonly isMachine: boolean;
}

export type Story = Loop | Chase | Reaction | Open;
