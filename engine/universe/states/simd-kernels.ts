// Generations and Larger than Life in wasm.
import * as PRICES from '../../base/prices/states.ts';
import { type GenerationsTransition, halfWidth, type LargerTransition } from '../../rules/states/transitions.ts';
import type { BlockShape, StartKernel } from './block-kernel.ts';
import { MOST_SLICED_STATES, RULE, WIDEST_FAST_RANGE } from './layout.ts';
import { kernelIn, sharedKernel } from './wasm-module.ts';

export function simdGenerations(rule: GenerationsTransition, states: number, shape: BlockShape): StartKernel | null {
  const wasm = sharedKernel();
  if (!wasm) return null;
  const { table, counts } = rule;
  const bits = new Uint8Array(table.length / 8);
  for (let index = 0; index < table.length; index++) bits[index >> 3] |= table[index] << (index & 7);
  return kernelIn(wasm, shape, { bytes: bits, at: RULE }, (top, bottom, generations) => {
    const byteWork = generations * (bottom - top + generations) * shape.pitch * PRICES.generationsCell;
    const cellWork = generations * PRICES.slicedCell + (states - 1) * PRICES.sliceCell;
    const slicedWork = (bottom - top + 2 * generations) * shape.pitch * cellWork;
    if (!counts || states > MOST_SLICED_STATES || shape.generations === 1 || byteWork < slicedWork) {
      wasm.stepGenerations(top, bottom, generations, states);
      return byteWork;
    }
    wasm.setCounts(counts.birth, counts.survival);
    wasm.stepSliced(top, bottom, generations, states);
    return slicedWork;
  });
}

export function simdLarger(rule: LargerTransition, states: number, shape: BlockShape): StartKernel | null {
  const { pitch } = shape;
  const range = shape.range / shape.generations;
  const wasm = range <= WIDEST_FAST_RANGE && sharedKernel();
  if (!wasm) return null;
  const { birth, survival } = rule;
  const isSquare = rule.shape === 'square';
  const halfWidths = Uint8Array.from({ length: 2 * range + 1 }, (_, row) => halfWidth(rule.shape, range, row - range));
  const itself = rule.countsItself ? 0 : 1;
  return kernelIn(wasm, shape, { bytes: halfWidths, at: RULE }, (top, bottom, generations) => {
    wasm.setNeighbourhood(range, isSquare);
    wasm.setLimits(birth.least, birth.most, survival.least + itself, survival.most + itself);
    wasm.stepLarger(top, bottom, generations, states);
    // Of an average generation.
    const rows = bottom - top + (generations - 1) * range;
    const stretches = halfWidths.length * (isSquare ? 1 : rows);
    const width = generations > 1 ? pitch : shape.side;
    return (
      generations * ((rows + 2 * range) * pitch * PRICES.fastLargerCell + stretches * width * PRICES.fastLargerRow)
    );
  });
}
