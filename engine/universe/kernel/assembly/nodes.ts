// HashLife's store: every distinct square of cells, once. A node is the address of a 32-byte entry.
//
//   leaf     16 x 16 cells, laid out as in cells/quadtree.ts
//   branch    0  four children: north-west, north-east, south-west, south-east
//            16  leap     its middle half, a quarter of its side in generations later
//            20  hop      its middle half after some smaller number of generations
//            24  hopSpan  that number, with the rule's phase in its top bit
//   0        the empty square of every size. Its memory is all zeros, so its children and its leap are empty.
//
// Entries are handed out in order from FIRST_NODE. After them come a bit per entry, which says whether it is a leaf,
// and a hash table. That has buckets of four slots, which fill from the left and spill into the next bucket.
// A slot holds a node divided by 32 and, in the high bits that this leaves, a tag: the same bits of the node's hash.
//
// A node is found by its key, which is its children or its cells. In a large store that misses the cache twice, for
// the bucket and for the entry, and a miss takes ten times as long alone as among others. So keys are found many at
// a time, in passes that never branch on what they load: hash every key, guess its node by the tags in its bucket,
// fetch those nodes, and check them. A few guesses are wrong, mostly for new nodes, and those keys are found singly.
import { FIRST_NODE, HASHES, KEYS, NODE_BYTES, PREFETCHED, UNFINISHED } from '../layout';
import { hashesOf, weigh } from './hash';
import { leastOfEach } from './lanes';

export const LEAP = 16;
export const HOP = 20;
export const HOP_SPAN = 24;

const BUCKET_BYTES = 16;
const NODE_SHIFT = 5;
/** Set in every leaf's hash and no branch's, so that one is never taken for the other. */
const LEAF_TAG: u32 = 1 << 31;
/** The bytes of a list of nodes whose guesses are checked at a time, at a bit each. */
const CHECKED_BYTES: usize = 64 * 4;
/** The entries that are hashed at a time when the table is rebuilt. */
const REFILED_AT_ONCE: usize = 256;

/** The end of the entries in use. */
export let nodesEnd: usize = FIRST_NODE;
export let table: usize = 0;
let leafFlags: usize = 0;
let bucketMask: u32 = 0;
let tagBits: u32 = 0;

/** @inline */
export function indexOf(node: usize): usize {
  return (node - FIRST_NODE) / NODE_BYTES;
}

/** @inline */
export function isLeafEntry(node: usize): bool {
  return <bool>((load<u32>(leafFlags + (indexOf(node) >> 5) * 4) >> indexOf(node)) & 1);
}

/** @inline */
export function setLeafFlag(node: usize, isLeaf: bool): void {
  const word = leafFlags + (indexOf(node) >> 5) * 4;
  store<u32>(word, (load<u32>(word) & ~(1 << indexOf(node))) | ((<u32>isLeaf) << indexOf(node)));
}

// Wherever `isLeaf` is a constant at the call, only the code for that kind of node is compiled.

/** The hashes of four keys, `stride` apart. @inline */
function hashFour(isLeaf: bool, key: usize, stride: usize): v128 {
  const hashes = hashesOf(
    weigh(key, isLeaf),
    weigh(key + stride, isLeaf),
    weigh(key + 2 * stride, isLeaf),
    weigh(key + 3 * stride, isLeaf),
  );
  return isLeaf ? v128.or(hashes, i32x4.splat(LEAF_TAG)) : i32x4.shr_u(hashes, 1);
}

/** @inline */
function hashOf(isLeaf: bool, key: usize): u32 {
  return i32x4.extract_lane(hashFour(isLeaf, key, 0), 0);
}

/** All ones in each lane where `node` agrees with `key`. @inline */
function agreement(isLeaf: bool, node: usize, key: usize): v128 {
  const first = i32x4.eq(v128.load(node), v128.load(key));
  return isLeaf ? v128.and(first, i32x4.eq(v128.load(node, 16), v128.load(key, 16))) : first;
}

/** @inline */
function bucketOf(hash: u32): usize {
  return table + ((hash * BUCKET_BYTES) & bucketMask);
}

/** A bit for each of four slots that is 0. @inline */
function zerosIn(slots: v128): i32 {
  return i32x4.bitmask(i32x4.eq(slots, i32x4.splat(0)));
}

/** @inline */
function newEntry(isLeaf: bool, key: usize): usize {
  const node = nodesEnd;
  nodesEnd = node + NODE_BYTES;
  v128.store(node, v128.load(key));
  if (isLeaf) {
    v128.store(node, v128.load(key, 16), 16);
    setLeafFlag(node, true);
  } else {
    store<u64>(node, UNFINISHED, LEAP);
    store<u64>(node, 0, HOP_SPAN);
  }
  return node;
}

/** The node with this key, made if there is none. Whoever finds nodes sees to it that there is room. @inline */
function find(isLeaf: bool, key: usize, hash: u32): usize {
  if (i32x4.all_true(agreement(isLeaf, 0, key))) return 0;
  const tags = tagBits;
  let probe = hash;
  while (true) {
    const bucket = bucketOf(probe++);
    const slots = v128.load(bucket);
    for (let hits = zerosIn(v128.and(v128.xor(slots, i32x4.splat(hash)), i32x4.splat(tags))); hits; hits &= hits - 1) {
      const node = (load<u32>(bucket + ctz(hits) * 4) & ~tags) << NODE_SHIFT;
      if (i32x4.all_true(agreement(isLeaf, node, key))) return node;
    }
    const vacancies = zerosIn(slots);
    if (!vacancies) continue;
    store<u32>(bucket + ctz(vacancies) * 4, (nodesEnd >> NODE_SHIFT) | (hash & tags));
    return newEntry(isLeaf, key);
  }
}

/** The leaf with the 32 bytes at `key`. */
export function internLeaf(key: usize): usize {
  return find(true, key, hashOf(true, key));
}

export function internBranch(nw: u32, ne: u32, sw: u32, se: u32): usize {
  v128.store(KEYS, i32x4(nw, ne, sw, se));
  return find(false, KEYS, hashOf(false, KEYS));
}

/**
 * Brings the addresses listed into the cache, four at a time. Wasm has no prefetch, so these are loads, whose sum is
 * stored to keep the compiler from dropping them.
 */
function prefetch(list: usize, end: usize): void {
  let sum = 0;
  for (let at = list; at < end; at += 16) {
    sum += load<i32>(load<usize>(at)) + load<i32>(load<usize>(at, 4));
    sum += load<i32>(load<usize>(at, 8)) + load<i32>(load<usize>(at, 12));
  }
  store<i32>(PREFETCHED, sum);
}

/** The slots of a hash's bucket, xor the hash. Those with its tag are then the least. @inline */
function scoresAt(at: usize, buckets: usize, mask: u32): v128 {
  const bucket = buckets + ((load<u32>(at, HASHES) * BUCKET_BYTES) & mask);
  return v128.xor(v128.load(bucket), v128.load32_splat(at, HASHES));
}

/** For each hash listed, lists at `found` a node in its bucket that has its tag, or else 0. */
function guessAll(end: usize, found: usize): void {
  const buckets = table;
  const mask = bucketMask;
  const tags = i32x4.splat(tagBits);
  for (let at: usize = 0; at < end; at += 16) {
    const best = leastOfEach(
      scoresAt(at, buckets, mask),
      scoresAt(at + 4, buckets, mask),
      scoresAt(at + 8, buckets, mask),
      scoresAt(at + 12, buckets, mask),
    );
    const nodes = i32x4.shl(v128.andnot(v128.xor(best, v128.load(at, HASHES)), tags), NODE_SHIFT);
    v128.store(found + at, v128.and(nodes, i32x4.eq(v128.and(best, tags), i32x4.splat(0))));
  }
}

/** A bit for each of the four nodes listed at `nodes` that is not the one for its key. @inline */
function wrongOfFour(isLeaf: bool, nodes: usize, key: usize, stride: usize): u64 {
  const a = agreement(isLeaf, load<usize>(nodes), key);
  const b = agreement(isLeaf, load<usize>(nodes, 4), key + stride);
  const c = agreement(isLeaf, load<usize>(nodes, 8), key + 2 * stride);
  const d = agreement(isLeaf, load<usize>(nodes, 12), key + 3 * stride);
  const bytes = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
  return <u32>i32x4.bitmask(i32x4.eq(bytes, i32x4.splat(-1))) ^ 15;
}

/** The passes take four keys at a time, so up to three more words at `found` are overwritten. @inline */
function findAll(isLeaf: bool, count: usize, found: usize): void {
  const end = count * 4;
  const keyWords: usize = isLeaf ? 8 : 4;
  for (let at: usize = 0; at < end; at += 16)
    v128.store(at, hashFour(isLeaf, KEYS + at * keyWords, keyWords * 4), HASHES);
  guessAll(end, found);
  prefetch(found, found + end);
  for (let first: usize = 0; first < end; first += CHECKED_BYTES) {
    const bytes = min(CHECKED_BYTES, end - first);
    let wrong: u64 = 0;
    for (let at = first; at < first + bytes; at += 16)
      wrong |= wrongOfFour(isLeaf, found + at, KEYS + at * keyWords, keyWords * 4) << ((at - first) / 4);
    for (wrong &= <u64>-1 >> ((CHECKED_BYTES - bytes) / 4); wrong; wrong &= wrong - 1) {
      const at = first + <usize>ctz(wrong) * 4;
      store<usize>(found + at, find(isLeaf, KEYS + at * keyWords, load<u32>(at, HASHES)));
    }
  }
}

/** Lists at `found` the branches whose children are the first `count` vectors at KEYS. */
export function findBranches(count: usize, found: usize): void {
  findAll(false, count, found);
}

/** Lists at `found` the first `count` leaves whose cells are at KEYS. */
export function findLeaves(count: usize, found: usize): void {
  findAll(true, count, found);
}

/** Puts a node in the table that is known not to be there. @inline */
function file(node: usize, hash: u32): void {
  let probe = hash;
  while (load<u32>(bucketOf(probe), BUCKET_BYTES - 4)) probe++;
  const bucket = bucketOf(probe);
  store<u32>(bucket + ctz(zerosIn(v128.load(bucket))) * 4, (node >> NODE_SHIFT) | (hash & tagBits));
}

/** Keeps the entries up to `end`, and files them in an empty table. */
export function refileNodes(end: usize): void {
  nodesEnd = end;
  // A new branch leaves its flag as it finds it.
  let unused = end;
  for (; indexOf(unused) % 32; unused += NODE_BYTES) setLeafFlag(unused, false);
  const unusedFlags = leafFlags + indexOf(unused) / 8;
  memory.fill(unusedFlags, 0, table + bucketMask + BUCKET_BYTES - unusedFlags);
  for (let first: usize = FIRST_NODE; first < end; first += REFILED_AT_ONCE * NODE_BYTES) {
    const count = min(REFILED_AT_ONCE, (end - first) / NODE_BYTES);
    for (let index: usize = 0; index < count; index++) {
      const node = first + index * NODE_BYTES;
      const hash = isLeafEntry(node) ? hashOf(true, node) : hashOf(false, node);
      store<u32>(index * 4, hash, HASHES);
      store<usize>(index * 4, bucketOf(hash), KEYS);
    }
    prefetch(KEYS, KEYS + (count & ~3) * 4);
    for (let index: usize = 0; index < count; index++) file(first + index * NODE_BYTES, load<u32>(index * 4, HASHES));
  }
}

export function clearNodes(): void {
  nodesEnd = FIRST_NODE;
}

/** Makes room for `capacity` entries, a multiple of 128, keeping those there are. `slots` is a power of two. */
export function resizeNodes(capacity: usize, slots: u32): void {
  const entriesEnd = FIRST_NODE + capacity * NODE_BYTES;
  memory.copy(entriesEnd, leafFlags, (indexOf(nodesEnd) + 7) / 8);
  leafFlags = entriesEnd;
  table = leafFlags + capacity / 8;
  bucketMask = slots * 4 - BUCKET_BYTES;
  tagBits = ~0 << (32 - clz(<u32>entriesEnd >> NODE_SHIFT));
  refileNodes(nodesEnd);
}
