// The wasm module of the many-state kernels, assembly/, which two-state rules never load.
import compileStatesKernel from '#states-kernel';
import { rect } from '../../base/geometry.ts';
import { type BlockKernel, type BlockShape, blockRows, type StartKernel } from './block-kernel.ts';
import { AROUND, BLOCK, CHANGED, RESULT } from './layout.ts';

/** What assembly/index.ts exports. */
interface StatesKernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  gather(top: number, bottom: number, reach: number): void;
  compare(top: number, bottom: number, width: number): number;
  stepGenerations(top: number, bottom: number, generations: number, states: number, isCounted: boolean): void;
  setCounts(birth: number, survival: number): void;
  stepSliced(top: number, bottom: number, generations: number, states: number): void;
  setLargerRule(range: number, isSquare: boolean, limitRows: number): void;
  stepTree(top: number, bottom: number): void;
  stepTreeBlock(generations: number): void;
  stepShuffled(top: number, bottom: number): void;
  stepNibbleBlocks(bytes: number, generations: number): void;
  setBlock(side: number, range: number, margin: number): void;
  stepLarger(top: number, bottom: number, generations: number, states: number): void;
}

/** A patch's place among the nine that a block covers. */
const MIDDLE = 4;
const WIDEST_COPIED_WHOLE = 32;

let shared: StatesKernel | null | undefined;

/** The module, compiled on first need. Null where wasm or its SIMD is missing or forbidden. */
export function sharedKernel(): StatesKernel | null {
  if (shared === undefined) {
    try {
      shared = new WebAssembly.Instance(compileStatesKernel()).exports as unknown as StatesKernel;
    } catch {
      shared = null;
    }
  }
  return shared;
}

/** A rule's bytes, and where the kernel looks for them. */
export interface RuleImage {
  readonly bytes: Uint8Array;
  readonly at: number;
}

let loaded: RuleImage | undefined;

export function loadImage(wasm: StatesKernel, image: RuleImage): void {
  if (loaded !== image) new Uint8Array(wasm.memory.buffer).set(image.bytes, image.at);
  loaded = image;
}

export function kernelIn(
  wasm: StatesKernel,
  shape: BlockShape,
  image: RuleImage,
  step: BlockKernel['step'],
): StartKernel {
  const { side, range, margin, pitch } = shape;
  const { buffer } = wasm.memory;
  const patchWords = (side * side) / 4;
  const rowWords = side / 4;
  const words = new Int32Array(buffer);
  const changed = new Int32Array(buffer, CHANGED, 4);
  const copyRows = (patch: Int32Array, place: number, first: number, end: number): void => {
    if (first >= end) return;
    const start = AROUND / 4 + place * patchWords;
    // A small patch is copied whole in less time than it takes to make a view of some of it.
    if (side <= WIDEST_COPIED_WHOLE || end - first === side) words.set(patch, start);
    else words.set(patch.subarray(first * rowWords, end * rowWords), start + first * rowWords);
  };
  const kernel: BlockKernel = {
    block: new DataView(buffer, BLOCK, pitch * blockRows(shape)),
    result: new Int32Array(buffer, RESULT, patchWords),
    gather(around, top, bottom, reach) {
      for (let place = 0; place < 9; place++) {
        const above = (Math.floor(place / 3) - 1) * side;
        // The middle patch is wanted whole, for the result.
        if (place === MIDDLE) copyRows(around[place], place, 0, side);
        else copyRows(around[place], place, Math.max(0, top - reach - above), Math.min(side, bottom + reach - above));
      }
      wasm.gather(top, bottom, reach);
    },
    step,
    changes(top, bottom, width) {
      if (!wasm.compare(top, bottom, width)) return null;
      return rect(changed[0], changed[1], changed[2] - changed[0], changed[3] - changed[1]);
    },
  };
  return () => {
    loadImage(wasm, image);
    wasm.setBlock(side, range, margin);
    return kernel;
  };
}
