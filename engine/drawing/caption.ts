import { counted, grouped } from '../base/wording.ts';

export function captionOf(generation: number, population: number | bigint): string {
  return `Generation ${grouped(generation)} · ${counted(population, 'cell')}`;
}

/** What a screen reader says: "Glider, generation 5, 5 live cells". */
export function describe(name: string | undefined, generation: number, population: number | bigint): string {
  return `${subjectOf(name)}, generation ${grouped(generation)}, ${counted(population, 'live cell')}`;
}

export function rangeOf(first: number, last: number): string {
  return `generations ${grouped(first)} to ${grouped(last)}`;
}

export function subjectOf(name: string | undefined): string {
  return name?.replace(/\.(rle|cells|lif|mc)$/i, '').slice(0, 200) || 'Game of Life pattern';
}
