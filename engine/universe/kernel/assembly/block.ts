// A block is 32 x 32 cells in eight vectors. A 32-bit lane is a row, and vector j holds rows j, j + 8,
// j + 16 and j + 24. So the rows above and below are simply the vectors before and after, and only the
// first and last vectors need their lanes moved. Each generation spoils one more cell along every edge.
//
// Blocks are stepped in batches. One block's generations must follow one another, but the processor can
// overlap different blocks.
import { isLife } from './rule';
import { evolveAny, evolveLife } from './unrolled';

/** Steps the blocks from BLOCKS to `end` in place. @inline */
export function evolveBlocks(end: usize, generations: i32): void {
  for (let done = 0; done < generations; done++) {
    if (isLife) evolveLife(end);
    else evolveAny(end);
  }
}
