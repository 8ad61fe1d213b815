// Gosper's HashLife, over the nodes of nodes.ts. The future of a node's middle half depends on that node alone,
// so it is worked out once and remembered. A node of level n sees up to 2^(n-2) generations ahead: a leap.
// Any shorter span is a hop: the leaps that its binary digits call for, in one descent.
// Under a rule that alternates, every leap is even and starts in phase 0. Phase 1 is only asked for a span of 1.
//
// A step halts when its fuel or the store runs out, and unwinds with UNFINISHED. All it had worked out is
// remembered, so calling it again, after the store has grown or been collected, soon picks up where it was.
import { BATCH_NOTES, BLOCK_BYTES, BLOCKS, UNFINISHED } from '../layout';
import { evolveBlocks } from './block';
import { branchOf, HOP, HOP_SPAN, internLeaf, LEAP, nodesEnd, pin, unpinAll } from './nodes';
import { phase } from './rule';

/** The level of a branch whose children are leaves: one block. */
const BLOCK_LEVEL = 5;

export let fuel: i64 = 0;
let blockFuel: i64 = 0;
let branchFuel: i64 = 0;
let haltAt: usize = 0;

/** @inline */
function nw(node: usize): usize {
  return load<usize>(node);
}

/** @inline */
function ne(node: usize): usize {
  return load<usize>(node, 4);
}

/** @inline */
function sw(node: usize): usize {
  return load<usize>(node, 8);
}

/** @inline */
function se(node: usize): usize {
  return load<usize>(node, 12);
}

/** Interleaves half of each of a node's four leaves into four vectors of a block. @inline */
function unpackHalf(node: usize, block: usize, half: usize): void {
  const a = v128.load(nw(node) + half * 16);
  const b = v128.load(ne(node) + half * 16);
  const c = v128.load(sw(node) + half * 16);
  const d = v128.load(se(node) + half * 16);
  const northLow = v128.shuffle<u16>(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  const southLow = v128.shuffle<u16>(c, d, 0, 8, 1, 9, 2, 10, 3, 11);
  const northHigh = v128.shuffle<u16>(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  const southHigh = v128.shuffle<u16>(c, d, 4, 12, 5, 13, 6, 14, 7, 15);
  v128.store(block + half * 64, v128.shuffle<u64>(northLow, southLow, 0, 2));
  v128.store(block + half * 64 + 16, v128.shuffle<u64>(northLow, southLow, 1, 3));
  v128.store(block + half * 64 + 32, v128.shuffle<u64>(northHigh, southHigh, 0, 2));
  v128.store(block + half * 64 + 48, v128.shuffle<u64>(northHigh, southHigh, 1, 3));
}

/** Columns 8 to 23 of the two middle lanes of two vectors: four rows of the middle leaf. @inline */
function middleRows(at: usize): v128 {
  const lanes = v128.shuffle<u32>(v128.load(at), v128.load(at, 16), 1, 2, 5, 6);
  return i32x4.shr_u(i32x4.shl(lanes, 8), 16);
}

function unpack(node: usize, block: usize): void {
  fuel -= blockFuel;
  unpackHalf(node, block, 0);
  unpackHalf(node, block, 1);
}

/** Leaves a block's middle leaf in its first 32 bytes. @inline */
function packMiddle(block: usize): void {
  const first = i16x8.narrow_i32x4_u(middleRows(block), middleRows(block + 32));
  v128.store(block, i16x8.narrow_i32x4_u(middleRows(block + 64), middleRows(block + 96)), 16);
  v128.store(block, first);
}

/** The middle leaf of a block, up to eight generations on. */
function blockFuture(node: usize, generations: i32): usize {
  unpack(node, BLOCKS);
  evolveBlocks(BLOCKS + BLOCK_BYTES, generations);
  packMiddle(BLOCKS);
  return internLeaf(BLOCKS);
}

/** Adds `node` to the batch if its leap is unknown. No branch: it would be a coin toss. @inline */
function enlist(node: usize, count: usize): usize {
  store<usize>(count * 4, node, BATCH_NOTES);
  return count + (load<usize>(node, LEAP) & UNFINISHED);
}

/** Works out the leaps of the blocks in the batch. */
function leapBatch(count: usize): void {
  if (!count) return;
  const end: usize = BLOCKS + count * BLOCK_BYTES;
  for (let at: usize = 0; at < count; at++) unpack(load<usize>(at * 4, BATCH_NOTES), BLOCKS + at * BLOCK_BYTES);
  evolveBlocks(end, 8);
  for (let block: usize = BLOCKS; block < end; block += BLOCK_BYTES) packMiddle(block);
  for (let at: usize = 0; at < count; at++)
    store<usize>(load<usize>(at * 4, BATCH_NOTES), internLeaf(BLOCKS + at * BLOCK_BYTES), LEAP);
}

/** @inline */
function leapSpan(level: i32): u64 {
  return (<u64>1) << (level - 2);
}

/** `isLeap` is a constant at each call, which keeps the arithmetic of hops out of the hot path. @inline */
function future(isLeap: bool, node: usize, level: i32, span: u64): usize {
  if (!isLeap) return hop(node, level, span);
  const known = load<usize>(node, LEAP);
  return known !== UNFINISHED ? known : leap(node, level);
}

/** Steps the nine overlapping squares of half the size, then the four that their futures make up. @inline */
function branchFuture(isLeap: bool, node: usize, level: i32, span: u64): usize {
  if (fuel < 0 || nodesEnd > haltAt) return UNFINISHED;
  fuel -= branchFuel;
  const below = level - 1;
  const firstSpan = span >= leapSpan(below) ? leapSpan(below) : 0;
  const a = nw(node);
  const c = ne(node);
  const g = sw(node);
  const i = se(node);
  // The look-ups come first, so that their cache misses overlap.
  const b = branchOf(ne(a), nw(c), se(a), sw(c));
  const d = branchOf(sw(a), se(a), nw(g), ne(g));
  const e = branchOf(se(a), sw(c), ne(g), nw(i));
  const f = branchOf(sw(c), se(c), nw(i), ne(i));
  const h = branchOf(ne(g), nw(i), se(g), sw(i));
  const isBatched = isLeap && below === BLOCK_LEVEL;
  if (isBatched)
    leapBatch(enlist(i, enlist(h, enlist(g, enlist(f, enlist(e, enlist(d, enlist(c, enlist(b, enlist(a, 0))))))))));
  const a1 = future(isLeap, a, below, firstSpan);
  const b1 = future(isLeap, b, below, firstSpan);
  const c1 = future(isLeap, c, below, firstSpan);
  const d1 = future(isLeap, d, below, firstSpan);
  const e1 = future(isLeap, e, below, firstSpan);
  const f1 = future(isLeap, f, below, firstSpan);
  const g1 = future(isLeap, g, below, firstSpan);
  const h1 = future(isLeap, h, below, firstSpan);
  const i1 = future(isLeap, i, below, firstSpan);
  if (!((a1 | b1 | c1 | d1 | e1 | f1 | g1 | h1 | i1) & UNFINISHED)) {
    const p = branchOf(a1, b1, d1, e1);
    const q = branchOf(b1, c1, e1, f1);
    const r = branchOf(d1, e1, g1, h1);
    const s = branchOf(e1, f1, h1, i1);
    if (isBatched) leapBatch(enlist(s, enlist(r, enlist(q, enlist(p, 0)))));
    const p2 = future(isLeap, p, below, span - firstSpan);
    const q2 = future(isLeap, q, below, span - firstSpan);
    const r2 = future(isLeap, r, below, span - firstSpan);
    const s2 = future(isLeap, s, below, span - firstSpan);
    if (!((p2 | q2 | r2 | s2) & UNFINISHED)) return branchOf(p2, q2, r2, s2);
    pinFour(p, q, r, s);
  }
  pinFour(a, c, g, i);
  pinFour(b, d, f, h);
  pin(e);
  return UNFINISHED;
}

function pinFour(a: usize, b: usize, c: usize, d: usize): void {
  pin(a);
  pin(b);
  pin(c);
  pin(d);
}

function leap(node: usize, level: i32): usize {
  const result = level === BLOCK_LEVEL ? blockFuture(node, 8) : branchFuture(true, node, level, leapSpan(level));
  store<usize>(node, result, LEAP);
  return result;
}

function hop(node: usize, level: i32, span: u64): usize {
  if (!node) return 0;
  if (span === leapSpan(level))
    return load<usize>(node, LEAP) === UNFINISHED ? leap(node, level) : load<usize>(node, LEAP);
  if (!span && level === BLOCK_LEVEL) return blockFuture(node, 0);
  if (!span) return branchOf(se(nw(node)), sw(ne(node)), ne(sw(node)), nw(se(node)));
  const key = span | ((<u64>phase) << 63);
  if (load<u64>(node, HOP_SPAN) === key) return load<usize>(node, HOP);
  const result = level === BLOCK_LEVEL ? blockFuture(node, <i32>span) : branchFuture(false, node, level, span);
  if (result === UNFINISHED) return result;
  store<usize>(node, result, HOP);
  store<u64>(node, key, HOP_SPAN);
  return result;
}

/** Sets what the next step may use, and what a block and a branch cost it. */
export function provision(work: f64, blockWork: i32, branchWork: i32, lastNode: usize): void {
  fuel = <i64>work;
  blockFuel = blockWork;
  branchFuel = branchWork;
  haltAt = lastNode;
}

/** The middle half of `node` after `span` generations, at most a leap; or UNFINISHED. */
export function stepNode(node: usize, level: i32, span: f64): usize {
  unpinAll();
  return hop(node, level, <u64>span);
}
