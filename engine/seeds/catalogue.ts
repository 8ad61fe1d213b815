import type { Budget } from '../base/budget.ts';
import type { Pattern } from '../formats/pattern.ts';
import { CATALOGUE } from './catalogue-cells.ts';
import { findNamed } from './common-names.ts';

export function catalogueId(name: string): string {
  return name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');
}

export function findInCatalogue(text: string, budget: Budget): Pattern | undefined {
  return findNamed(CATALOGUE, text, budget);
}
