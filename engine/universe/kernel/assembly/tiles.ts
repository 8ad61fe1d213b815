// The plane as sleeping tiles. A tile owns a core of 24 x 24 cells. A visit (tile-visit.ts) adds a halo of 4 cells from
// the eight neighbours and steps up to four generations, which leaves exactly the core right. A tile is visited only
// if the last pass changed a cell of its core or halo, so still lifes and oscillators of period 2 and 4 cost nothing.
import { BATCH_NOTES, BATCH_SIZE, FIRST_TILE, LIFE_CIRCUIT, TILE_BYTES, TILE_HALO } from '../layout';
import { circuit, phase, phaseAfter, setPhase } from './rule';
import { countSightings } from './sightings';
import { AWAKE, anyOf, currentBank, isPoolFull, pool, sweep, wake, wakeToward } from './tile-pool';
import { directionsOf, QUARTET, visit } from './tile-visit';

/** The first sweep comes when the pool has doubled, and grown by this as well. */
const FIRST_SWEEP_SLACK = 42 * TILE_BYTES;

/** Visits made by the last `runTiles`. */
export let visits: f64 = 0;

/** Visits the tiles listed in some slots, at most a batch. Returns where the next pass's list now ends. */
function visitBatch(firstSlot: usize, count: usize, generations: i32, nextEnd: usize): usize {
  const pass = pool().pass;
  const listed = firstSlot + (pass & 1) * 4;
  if (circuit === LIFE_CIRCUIT && count % QUARTET === 0) visit(true, listed, count, currentBank(), generations);
  else visit(false, listed, count, currentBank(), generations);
  // Apart from the rest, because its branches are hard to predict and would stall it.
  let end = nextEnd;
  for (let at: usize = 0; at < count; at++)
    end = wakeToward(load<usize>(listed + at * TILE_BYTES, AWAKE), load<i32>(at * 4, BATCH_NOTES), pass + 1, end);
  return end;
}

/** Visits every tile that is awake. If the pool fills, the current bank still holds the cells from before. */
function runPass(generations: i32): void {
  const count = (pool().awakeEnd - FIRST_TILE) / TILE_BYTES;
  let nextEnd: usize = FIRST_TILE;
  for (let done: usize = 0; done < count; ) {
    let batch = min<usize>(count - done, BATCH_SIZE);
    if (circuit === LIFE_CIRCUIT && batch > QUARTET) batch -= batch % QUARTET;
    nextEnd = visitBatch(FIRST_TILE + done * TILE_BYTES, batch, generations, nextEnd);
    done += batch;
  }
  visits += <f64>count + 1;
  if (isPoolFull) return;
  pool().pass++;
  pool().awakeEnd = nextEnd;
}

/** Wakes every tile, as if all its cells had just been born. */
function wakeAll(): void {
  // Two on keeps the bank, and outdates every mark that an abandoned pass left behind.
  pool().pass += 2;
  const pass = pool().pass;
  const bank = currentBank();
  const end = pool().end;
  let slot: usize = FIRST_TILE;
  for (let tile: usize = FIRST_TILE; tile < end; tile += TILE_BYTES) {
    const directions = directionsOf(v128.load(tile + bank), anyOf(tile + bank), v128.load(tile + bank, 80));
    slot = wakeToward(tile, directions, pass, wake(tile, pass, slot));
  }
  pool().awakeEnd = slot;
}

/** Steps until `generations` are done, `mostVisits` are made or the pool is full. Returns the generations done. */
export function runTiles(generations: f64, mostVisits: f64): f64 {
  let left = <i64>generations;
  visits = 0;
  countSightings();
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
