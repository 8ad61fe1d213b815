// A sample of the windows that tiles step, to tell how many have been seen before: HashLife would get those for free.
// Each is noted as a hash, in a table where newer ones overwrite older.
import { BLOCK_BYTES, SIGHTING_BITS, SIGHTINGS } from '../layout';

/** Windows noted since `resetSightingCounts`, and how many of them had been seen before. */
let sightings = 0;
let repeats = 0;
/** Part of every note, so that changing it forgets them all. */
let era: u32 = 0;

export function forgetSightings(): void {
  era++;
}

export function resetSightingCounts(): void {
  sightings = 0;
  repeats = 0;
}

export function repeatShare(): f64 {
  return <f64>repeats / <f64>(sightings + 1);
}

/** @inline */
function withCells(hash: u64, cells: u64): u64 {
  return rotl(hash + cells, 27) * 0x9e3779b97f4a7c15;
}

/**
 * Notes a tile's window.
 * The hash is not seeded, since what is counted here must be repeatable. A collision only loses a note.
 */
export function noteSighting(window: usize): void {
  let hash: u64 = 0;
  for (let at = window; at < window + BLOCK_BYTES; at += 16)
    hash = withCells(withCells(hash, load<u64>(at)), load<u64>(at, 8));
  const slot = <usize>(hash >> (64 - SIGHTING_BITS)) * 4;
  const note = <u32>(hash >> 16) + era;
  sightings++;
  repeats += i32(load<u32>(slot, SIGHTINGS) === note);
  store<u32>(slot, note, SIGHTINGS);
}
