import { lowBits } from '../cells/bits.ts';
import { isLife } from '../rules/rule.ts';
import type { Arena } from './arena.ts';
import type { StartStepper } from './board.ts';

/** Steps a board with the dense wasm kernel. The cells are copied in and out, so the board is never a tenant. */
export function simdStepper(arena: Arena): StartStepper {
  return ({ width, height, stride, words }, rule, wraps, budget) => {
    const { kernel } = arena;
    arena.enter(null, rule, budget);
    const end = kernel.layOutBoard(width, height, wraps);
    if (end > budget.arenaBytes || !kernel.reserve(end)) throw budget.exhausted('memory');
    budget.spend(words.length * 4 + height * 10 + 500);
    kernel.clearBoard();
    const memory = arena.words;
    const rowWords = kernel.rowBytes.value / 4;
    const stripRowWork = isLife(rule) ? 3.5 : 7;
    const firstWord = (): number => kernel.boardCells() / 4;
    for (let y = 0, row = firstWord(); y < height; y++, row += rowWords)
      for (let column = 0; column < stride; column++) memory[row + column] = words[y * stride + column];
    kernel.startBoard();

    return {
      step(generations) {
        kernel.runBoard(generations);
        return kernel.stripRows.value * stripRowWork;
      },
      state: () => memory.subarray(firstWord(), firstWord() + (height - 1) * rowWords + stride),
      finish() {
        const withoutGhost = lowBits(width - (stride - 1) * 32);
        for (let y = 0, row = firstWord(); y < height; y++, row += rowWords) {
          for (let column = 0; column < stride; column++) words[y * stride + column] = memory[row + column];
          words[(y + 1) * stride - 1] &= withoutGhost;
        }
      },
    };
  };
}
