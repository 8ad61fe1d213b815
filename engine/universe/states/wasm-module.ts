// The wasm module of the many-state kernels, assembly/, which two-state rules never load.
import compileStatesKernel from '#states-kernel';
import { rect } from '../../base/geometry.ts';
import { type BlockKernel, type BlockShape, blockRows, type StartKernel } from './block-kernel.ts';
import { AROUND, BLOCK, CHANGED, RESULT } from './layout.ts';

/** What assembly/index.ts exports. */
interface StatesKernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  gather(top: number, bottom: number): void;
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
    loadImage(wasm, image);
    wasm.setBlock(side, range, margin);
    return kernel;
  };
}
