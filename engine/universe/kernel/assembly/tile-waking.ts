// Which tiles the next pass must visit (see tiles.ts). A tile's cells lie in the windows of four tiles, its readers:
// itself and three neighbours. Whether each of them sees a change is a coin toss, so nothing here branches on it.
// A visit notes all four at READER_NOTES, and after each batch one loop lists those that are not yet awake.
import { BANK_BYTES, FIRST_TILE, IDLE_TILE, READER_NOTES, TILE_BYTES, VOID_TILE } from '../layout';
import { anyOf, CORE_COLUMNS, createNeighbour, currentBank, neighbour, pool, readersOf, wake } from './tile-pool';

/** The columns that the window of the tile to the west takes from bank 0, and of that to the east from bank 1. */
const WEST_EDGE = 0x00000ff0;
const EAST_EDGE = 0x0ff00000;

/** Returns the first slot of an empty list of the tiles awake for `pass`. @inline */
export function startList(pass: u32): usize {
  wake(pass & 1, IDLE_TILE, pass, FIRST_TILE);
  return FIRST_TILE;
}

/**
 * Notes at `note` the four tiles whose windows see `tile`'s `bank`, with IDLE_TILE for any that see no change.
 * A lane of `changes` has a bit for each column that changed: in any row, for lanes 0 and 1, and for lanes 2 and 3 in
 * the 8 rows that the windows above or below take.
 * @inline
 */
export function noteReaders(bank: i32, tile: usize, changes: v128, note: usize): void {
  const seen = bank
    ? v128.and(v128.shuffle<u32>(changes, changes, 1, 2, 3, 0), i32x4(EAST_EDGE, CORE_COLUMNS, EAST_EDGE, CORE_COLUMNS))
    : v128.and(changes, i32x4(CORE_COLUMNS, WEST_EDGE, CORE_COLUMNS, WEST_EDGE));
  v128.store(note, v128.bitselect(i32x4.splat(IDLE_TILE), readersOf(tile, bank), i32x4.eq(seen, i32x4.splat(0))));
}

/** Makes the tile that is missing from the note at `at`. IDLE_TILE if the pool is full. */
function createReader(bank: i32, at: usize): usize {
  // A note is in the order of `readersOf`, and has the tile itself if it has any other.
  const note = at & ~15;
  const tile = load<usize>(note + bank * 12);
  const side = <i32>(at - note) / 4 - (1 - bank);
  let reader = neighbour(tile, 1 - bank, side);
  // An earlier note may have had it made.
  if (reader === VOID_TILE) reader = createNeighbour(tile, 1 - bank, side);
  return reader ? reader : IDLE_TILE;
}

/** Wakes for `pass` the tiles in the first `count` notes, listing them from `slot` on. Returns the next free slot. */
export function wakeReaders(count: usize, pass: u32, slot: usize): usize {
  const bank = pass & 1;
  let end = slot;
  for (let at: usize = READER_NOTES, last = at + count * 16; at < last; at += 4) {
    let reader = load<usize>(at);
    if (reader === VOID_TILE) reader = createReader(bank, at);
    end = wake(bank, reader, pass, end);
  }
  return end;
}

/** A tile's changes as `noteReaders` takes them, from those of four rows to a vector. @inline */
export function changesOf(all: v128, edge: v128): v128 {
  const halves = v128.or(v128.shuffle<u64>(all, edge, 0, 2), v128.shuffle<u64>(all, edge, 1, 3));
  return v128.or(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2));
}

/** Wakes every tile, as if all its cells had just been born. */
export function wakeAll(): void {
  // Two on keeps the bank, and outdates every mark that an abandoned pass left behind.
  pool().pass += 2;
  const pass = pool().pass;
  const bank = currentBank();
  const end = pool().end;
  let slot = startList(pass);
  for (let tile: usize = FIRST_TILE; tile < end; tile += TILE_BYTES) {
    const rows = tile + bank * BANK_BYTES;
    const edgeRows = bank ? rows + BANK_BYTES - 32 : rows;
    noteReaders(
      bank,
      tile,
      changesOf(anyOf(rows), v128.or(v128.load(edgeRows), v128.load(edgeRows, 16))),
      READER_NOTES,
    );
    slot = wakeReaders(1, pass, wake(bank, tile, pass, slot));
  }
  pool().awakeEnd = slot;
}
