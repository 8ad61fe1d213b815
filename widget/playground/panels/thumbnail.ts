import { html, type TemplateResult } from 'lit';
import { listCells, padded, rect } from '../../../engine/entries/editor.ts';
import { readingBudget, readWorld } from '../model/reading.ts';
import type { Card } from '../model/shelves.ts';
import { only, WORLD_ATTRIBUTES } from '../model/state.ts';

/** In cells, so that a block is not drawn as large as a gun. */
const LEAST_HEIGHT = 5;
/** In a wider pattern, gaps between cells would only make it pale. */
const WIDEST_WITH_GAPS = 20;
const GAPPED_CELL = 0.88;

const thumbnails = new WeakMap<Card, TemplateResult>();

/** It is inline and in the page's ink, so it suits a dark page in every browser. */
function draw({ attributes }: Card): TemplateResult {
  const budget = readingBudget();
  const { cells } = readWorld(only(attributes, WORLD_ATTRIBUTES));
  const bounds = cells.bounds(budget) ?? rect(0, 0, 1, 1);
  const margin = Math.max(0, LEAST_HEIGHT - bounds.height) / 2;
  const { x, y, width, height } = padded(bounds, margin);
  const side = Math.max(bounds.width, bounds.height) > WIDEST_WITH_GAPS ? 1 : GAPPED_CELL;
  const path = listCells(cells, budget).map(([left, top]) => `M${left} ${top}h${side}v${side}h-${side}z`);
  return html`<svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true" class=${side === 1 ? 'wide-pattern' : ''}><path d=${path.join('')}></path></svg>`;
}

export function thumbnailOf(card: Card): TemplateResult {
  const thumbnail = thumbnails.get(card) ?? draw(card);
  thumbnails.set(card, thumbnail);
  return thumbnail;
}
