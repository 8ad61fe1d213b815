// A quartet is four squares of 32 x 32 cells, stepped together: one to a lane, with a row to a vector. Each generation
// can then leave out the two rows that it would spoil, and no lane has to move. Tiles' windows (tile-quartet.ts) and
// HashLife's blocks (leaves.ts) are both stepped so, from TILE_WINDOWS.
import { FIRST_OWN_QUARTET_CIRCUIT, LIFE_CIRCUIT, QUARTET_ROWS, TILE_WINDOWS } from '../layout';
import { circuit, hasOwnCircuit, phaseAfter } from './rule';
import { evolveLifeQuartet } from './unrolled';

/** Only Life and compiled rules have a circuit for quartets. @inline */
export function canStepQuartets(): bool {
  return circuit === LIFE_CIRCUIT || hasOwnCircuit;
}

/** Leaves the middle `keptRows` rows of the quartet at QUARTET_ROWS, some generations on. @inline */
export function evolveQuartet(keptRows: i32, generations: i32): void {
  let from: usize = TILE_WINDOWS + ((32 - keptRows) / 2 - generations) * 16;
  for (let done = 0; done < generations; done++) {
    const rows = keptRows + 2 * (generations - done - 1);
    if (hasOwnCircuit) call_indirect<void>(FIRST_OWN_QUARTET_CIRCUIT + phaseAfter(done), from, rows);
    else evolveLifeQuartet(from, rows);
    from = QUARTET_ROWS;
  }
}
