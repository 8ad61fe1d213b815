// The kernels of assembly/, in a wasm module that two-state rules never load.
import compileStatesKernel from '#states-kernel';
import { rect } from '../../base/geometry.ts';
import * as PRICES from '../../base/prices/states.ts';
import { type GenerationsTransition, halfWidth, type LargerTransition } from '../../rules/states/transitions.ts';
import { type BlockKernel, type BlockShape, blockRows, type StartKernel } from './block-kernel.ts';
import { AROUND, BLOCK, CHANGED, MOST_SLICED_STATES, RESULT, RULE, WIDEST_FAST_RANGE } from './layout.ts';

interface StatesKernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  gather(top: number, bottom: number): void;
  compare(top: number, bottom: number, width: number): number;
  stepGenerations(top: number, bottom: number, generations: number, states: number): void;
  setCounts(birth: number, survival: number): void;
  stepSliced(top: number, bottom: number, generations: number, states: number): void;
  setNeighbourhood(range: number, isSquare: boolean): void;
  setBlock(side: number, range: number, margin: number): void;
  setLimits(leastBirth: number, mostBirth: number, leastSurvival: number, mostSurvival: number): void;
  stepLarger(top: number, bottom: number, generations: number, states: number): void;
}

let shared: StatesKernel | null | undefined;

/** Null where wasm or its SIMD is missing or forbidden. */
function sharedKernel(): StatesKernel | null {
  if (shared === undefined) {
    try {
      shared = new WebAssembly.Instance(compileStatesKernel()).exports as unknown as StatesKernel;
    } catch {
      shared = null;
    }
  }
  return shared;
}

/** `rule` is copied to where the kernel looks for it. */
function kernelIn(
  wasm: StatesKernel,
  shape: BlockShape,
  rule: ArrayLike<number>,
  step: BlockKernel['step'],
): StartKernel {
  const { side, range, margin, pitch } = shape;
  const { buffer } = wasm.memory;
  const patchWords = (side * side) / 4;
  const start = AROUND / 4;
  const words = new Int32Array(buffer);
  const changed = new Int32Array(buffer, CHANGED, 4);
  const kernel: BlockKernel = {
    block: new Uint8Array(buffer, BLOCK, pitch * blockRows(shape)),
    result: new Int32Array(buffer, RESULT, patchWords),
    gather(around, top, bottom) {
      // Of the patches above and below, only the nearest rows are needed.
      const near = (range * side) / 4;
      for (let place = 0; place < 3; place++) {
        if (top < range) words.set(around[place].subarray(patchWords - near), start + (place + 1) * patchWords - near);
        words.set(around[place + 3], start + (place + 3) * patchWords);
        if (bottom + range > side) words.set(around[place + 6].subarray(0, near), start + (place + 6) * patchWords);
      }
      wasm.gather(top, bottom);
    },
    step,
    changes(top, bottom, width) {
      if (!wasm.compare(top, bottom, width)) return null;
      return rect(changed[0], changed[1], changed[2] - changed[0], changed[3] - changed[1]);
    },
  };
  return () => {
    new Uint8Array(buffer).set(rule, RULE);
    wasm.setBlock(side, range, margin);
    return kernel;
  };
}

export function simdGenerations(rule: GenerationsTransition, states: number, shape: BlockShape): StartKernel | null {
  const wasm = sharedKernel();
  if (!wasm) return null;
  const { table, counts } = rule;
  const bits = new Uint8Array(table.length / 8);
  for (let index = 0; index < table.length; index++) bits[index >> 3] |= table[index] << (index & 7);
  return kernelIn(wasm, shape, bits, (top, bottom, generations) => {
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
  const halfWidths = Array.from({ length: 2 * range + 1 }, (_, row) => halfWidth(rule.shape, range, row - range));
  const itself = rule.countsItself ? 0 : 1;
  return kernelIn(wasm, shape, halfWidths, (top, bottom, generations) => {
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
