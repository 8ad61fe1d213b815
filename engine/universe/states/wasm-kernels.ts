// Generations and Larger than Life in wasm.
import * as PRICES from '../../base/prices/states.ts';
import {
  type CountRange,
  type GenerationsTransition,
  halfWidth,
  type LargerTransition,
} from '../../rules/states/transitions.ts';
import type { BlockShape, StartKernel } from './block-kernel.ts';
import { BY_TOTAL, LIMITS, LIMITS_ROW_BYTES, MOST_SLICED_STATES, RULE, WIDEST_FAST_RANGE } from './layout.ts';
import { kernelIn, type RuleImage, sharedKernel } from './wasm-module.ts';

/** Nine cells may have from 0 to 9 alive. */
const TOTALS_OF_NINE = 10;

export function wasmGenerationsKernel(
  rule: GenerationsTransition,
  states: number,
  shape: BlockShape,
): StartKernel | null {
  const wasm = sharedKernel();
  if (!wasm) return null;
  const { table, counts } = rule;
  const bits = new Uint8Array(BY_TOTAL - RULE + TOTALS_OF_NINE);
  for (let index = 0; index < table.length; index++) bits[index >> 3] |= table[index] << (index & 7);
  // A live cell's total includes itself.
  for (let total = 0; counts && total < TOTALS_OF_NINE; total++)
    bits[BY_TOTAL - RULE + total] = ((counts.birth >> total) & 1) | (((counts.survival << 2) >> total) & 2);
  const byteCellWork = counts ? PRICES.countedGenerationsCell : PRICES.generationsCell;
  return kernelIn(wasm, shape, { bytes: bits, at: RULE }, (top, bottom, generations) => {
    const byteWork = generations * (bottom - top + generations) * shape.pitch * byteCellWork;
    const cellWork = generations * PRICES.slicedCell + (states - 1) * PRICES.sliceCell;
    const slicedWork = (bottom - top + 2 * generations) * shape.pitch * cellWork;
    if (!counts || states > MOST_SLICED_STATES || shape.generations === 1 || byteWork < slicedWork) {
      wasm.stepGenerations(top, bottom, generations, states, Boolean(counts));
      return byteWork;
    }
    wasm.setCounts(counts.birth, counts.survival);
    wasm.stepSliced(top, bottom, generations, states);
    return slicedWork;
  });
}

/** A least count and a spread that no cell's count is within, whether that has 8 bits or 16. */
const NO_COUNTS = [0xffff, 0];

/** The rule's rows of limits, and then its neighbourhood's half-widths. */
function largerImageOf(rule: LargerTransition, range: number, limitRows: number): RuleImage {
  const bytes = new Uint8Array(RULE - LIMITS + 2 * range + 1);
  const fieldsOf = (counts: CountRange | undefined, added: number): number[] =>
    counts ? [counts.least + added, counts.most - counts.least] : NO_COUNTS;
  const itself = rule.countsItself ? 0 : 1;
  for (let row = 0; row < limitRows; row++) {
    const fields = [...fieldsOf(rule.birth[row], 0), ...fieldsOf(rule.survival[row], itself)];
    new Uint16Array(bytes.buffer, row * LIMITS_ROW_BYTES, fields.length).set(fields);
  }
  for (let dy = -range; dy <= range; dy++) bytes[RULE - LIMITS + range + dy] = halfWidth(rule.shape, range, dy);
  return { bytes, at: LIMITS };
}

export function wasmLargerKernel(rule: LargerTransition, states: number, shape: BlockShape): StartKernel | null {
  const { pitch } = shape;
  const range = shape.range / shape.generations;
  const limitRows = Math.max(1, rule.birth.length, rule.survival.length);
  const wasm = range <= WIDEST_FAST_RANGE && LIMITS + limitRows * LIMITS_ROW_BYTES <= RULE && sharedKernel();
  if (!wasm) return null;
  const isSquare = rule.shape === 'square';
  const cellWork = PRICES.fastLargerCell + (limitRows - 1) * PRICES.fastLargerLimits;
  return kernelIn(wasm, shape, largerImageOf(rule, range, limitRows), (top, bottom, generations) => {
    wasm.setLargerRule(range, isSquare, limitRows);
    wasm.stepLarger(top, bottom, generations, states);
    // The rows stepped in an average generation.
    const rows = bottom - top + (generations - 1) * range;
    const stretches = (2 * range + 1) * (isSquare ? 1 : rows);
    const width = generations > 1 ? pitch : shape.side;
    return generations * ((rows + 2 * range) * pitch * cellWork + stretches * width * PRICES.fastLargerRow);
  });
}
