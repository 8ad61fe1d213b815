// The plane as sleeping tiles. A tile holds 24 x 24 cells. A visit steps a window of 32 x 32 by up to four generations,
// which leaves just its middle 24 x 24 right. So that a window takes four tiles rather than nine, the grid of tiles
// moves with each pass, four cells south-east and then back, and a tile has a bank for each position:
//
//     bank 0   | west      | tile      | east      |
//     window               |---------------|           The tile, and 8 cells to its east and south.
//     bank 1     | west      | tile      | east      |
//     window             |---------------|             The tile, and 8 cells to its west and north.
//     bank 0   | west      | tile      | east      |
//
// A tile is visited only if the last pass changed a cell of its window. If not, the bank that it would write is right
// already, so still lifes and oscillators of period 2 and 4 cost nothing.
import { FIRST_TILE, READER_NOTES, TILE_BATCH, TILE_BYTES, TILE_HALO, TILE_WINDOWS } from '../layout';
import { canStepQuartets } from './quartet';
import { phase, phaseAfter, setPhase } from './rule';
import { noteSighting, resetSightingCounts } from './sightings';
import { visitBlocks } from './tile-blocks';
import { currentBank, FIRST_SWEEP_SLACK, isPoolFull, listedIn, pool, sweep } from './tile-pool';
import { visitQuartet } from './tile-quartet';
import { startList, wakeAll, wakeReaders } from './tile-waking';
import { gatherWindow } from './tile-window';

let visits: f64 = 0;

/** Visits made by the last `runTiles`. JS calls a function several times as fast as it reads a global. */
export function visitCount(): f64 {
  return visits;
}

/**
 * Notes the window of bank 0 for the tile that a slot lists: see sightings.ts.
 * Bank 1 is left out, since its windows would show the same cells again as new ones.
 */
function sample(slot: usize): void {
  gatherWindow(0, listedIn(0, slot), TILE_WINDOWS);
  noteSighting(TILE_WINDOWS);
}

/** Visits the `count` tiles that are listed from the slot `listed` on, and notes which tiles they wake. */
function visitBatch(listed: usize, count: usize, generations: i32): void {
  const bank = currentBank();
  let done: usize = 0;
  // Three tiles are quicker as a quartet than as blocks.
  if (canStepQuartets())
    for (; done + 3 <= count; done += 4)
      visitQuartet(bank, listed + done * TILE_BYTES, count - done, generations, READER_NOTES + done * 16);
  if (done < count) visitBlocks(bank, listed + done * TILE_BYTES, count - done, generations, READER_NOTES + done * 16);
}

/** Visits every tile that is awake. If the pool fills, the current bank still holds the cells from before. */
function runPass(generations: i32): void {
  const count = (pool().awakeEnd - FIRST_TILE) / TILE_BYTES;
  const nextPass = pool().pass + 1;
  let nextEnd = startList(nextPass);
  for (let done: usize = 0; done < count; done += TILE_BATCH) {
    const batch = min<usize>(count - done, TILE_BATCH);
    if (!currentBank()) sample(FIRST_TILE + (done + batch / 2) * TILE_BYTES);
    visitBatch(FIRST_TILE + done * TILE_BYTES, batch, generations);
    nextEnd = wakeReaders(batch, nextPass, nextEnd);
  }
  visits += <f64>count + 1;
  if (isPoolFull) return;
  pool().pass++;
  pool().awakeEnd = nextEnd;
}

/** Steps until `generations` are done, `mostVisits` are made or the pool is full. Returns the generations done. */
export function runTiles(generations: f64, mostVisits: f64): f64 {
  let left = <i64>generations;
  visits = 0;
  resetSightingCounts();
  if (!pool().sweepAt) pool().sweepAt = 2 * pool().end - FIRST_TILE + FIRST_SWEEP_SLACK;
  while (left > 0 && visits < mostVisits) {
    const stride = <i32>min(left, TILE_HALO);
    if (stride !== pool().stride || phase !== pool().phase) wakeAll();
    if (!isPoolFull) runPass(stride);
    pool().stride = isPoolFull ? 0 : stride;
    if (isPoolFull) break;
    pool().phase = phase;
    setPhase(phaseAfter(stride));
    left -= stride;
    if (pool().awakeEnd === FIRST_TILE) left %= stride;
    if (pool().end <= pool().sweepAt) continue;
    visits += <f64>((pool().end - FIRST_TILE) / TILE_BYTES);
    sweep();
  }
  return generations - <f64>left;
}
