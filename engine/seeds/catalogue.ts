import { CATALOGUE } from './catalogue-cells.ts';
import { finderOf } from './common-names.ts';

export function catalogueId(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export const findInCatalogue = finderOf(CATALOGUE);
