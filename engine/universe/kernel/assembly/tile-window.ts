// The 32 x 32 cells that a visit steps (see tiles.ts), read from four tiles. Rows lie four to a vector, so a window is
// eight vectors: six from the tile and the one beside it, and two from the pair below those or above them.
//
// `bank` is the one being read. Inlined functions get it as a constant, so only their own branches are compiled. That
// takes a function for each bank, since the optimizer would merge the like arms of one `if`.
import { BANK_BYTES, TILE_CORE, TILE_HALO } from '../layout';
import { BESIDE, DIAGONAL, neighbour, VERTICAL } from './tile-pool';

/** The vectors in a bank, and in the part of it that the next tile's window takes. */
const CORE_VECTORS = TILE_CORE / 4;
const EDGE_VECTORS = TILE_HALO / 2;

/** Four rows of `tile`, continued by those of the tile beside it. @inline */
function joinedRows(bank: i32, tile: usize, beside: usize, vector: i32): v128 {
  const own = v128.load(tile + (bank * BANK_BYTES + vector * 16));
  const other = v128.load(beside + (bank * BANK_BYTES + vector * 16));
  if (bank) return v128.or(i32x4.shl(own, TILE_HALO), i32x4.shr_u(other, TILE_CORE - TILE_HALO));
  return v128.or(i32x4.shr_u(own, TILE_HALO), i32x4.shl(other, TILE_CORE - TILE_HALO));
}

/** One of the eight vectors of a tile's window. @inline */
export function windowRows(bank: i32, tile: usize, vector: i32): v128 {
  const own = vector - bank * EDGE_VECTORS;
  if (own >= 0 && own < CORE_VECTORS) return joinedRows(bank, tile, neighbour(tile, bank, BESIDE), own);
  const other = (own + CORE_VECTORS) % CORE_VECTORS;
  return joinedRows(bank, neighbour(tile, bank, VERTICAL), neighbour(tile, bank, DIAGONAL), other);
}

/** @inline */
function gather(bank: i32, tile: usize, to: usize): void {
  v128.store(to, windowRows(bank, tile, 0));
  v128.store(to, windowRows(bank, tile, 1), 16);
  v128.store(to, windowRows(bank, tile, 2), 32);
  v128.store(to, windowRows(bank, tile, 3), 48);
  v128.store(to, windowRows(bank, tile, 4), 64);
  v128.store(to, windowRows(bank, tile, 5), 80);
  v128.store(to, windowRows(bank, tile, 6), 96);
  v128.store(to, windowRows(bank, tile, 7), 112);
}

function gatherBank0(tile: usize, to: usize): void {
  gather(0, tile, to);
}

function gatherBank1(tile: usize, to: usize): void {
  gather(1, tile, to);
}

/** Writes a tile's window at `to`, row after row. */
export function gatherWindow(bank: i32, tile: usize, to: usize): void {
  if (bank) gatherBank1(tile, to);
  else gatherBank0(tile, to);
}
