// Gosper's HashLife, over the nodes of nodes.ts. The future of a node's middle half depends on that node alone,
// so it is worked out once and remembered. A node of level n sees up to 2^(n-2) generations ahead: a leap.
// Any shorter span is a hop: the leaps that its binary digits call for, in one descent.
// Under a rule that alternates, every leap is even and starts in phase 0. Phase 1 is only asked for a span of 1.
//
//   a b c    A node's future takes two stages. First come the nine overlapping squares of half its side, of which
//   d e f    the corners are its children. Their futures make up four more squares, abde, bcef, degh and efhi,
//   g h i    and the futures of those are the children of the result.
//
// Nearly all of that is finding nodes, which is fastest many at a time. So the recursion is over batches: nodes of one
// level, whose futures are wanted for one span, go through each stage together. Those of their squares whose futures
// are unknown make up the next level's batches. A node that joins a batch is marked as if its future were known, so
// that it joins only once. Nothing reads that future early, since a batch only looks at lower levels.
//
// The lists of nodes in hand are stacked from NODE_STACK: a batch, its nines, later its fours, and then a batch of the
// level below. A step halts when its fuel or the store runs out, and unwinds, taking its marks back. All that it had
// worked out is remembered, and a collection spares what is on the stack. So calling it again, after the store has
// grown or been collected, soon picks up where it was. A batch pays as it ends, so every call gets further.
import { FIRST_NODE, FUTURES, KEYS, NODE_STACK, UNFINISHED } from '../layout';
import { pinStack } from './collection';
import { stepBlocks } from './leaves';
import { findBranches, HOP, HOP_SPAN, LEAP, nodesEnd } from './nodes';
import { phase } from './rule';

/** The level of a branch whose children are leaves: one block. */
const BLOCK_LEVEL = 5;
/** What each node of a batch needs of the stack: a word for itself, nine, four, and one towards padding. */
const STACK_BYTES_PER_NODE = 60;

export let fuel: i64 = 0;
let blockFuel: i64 = 0;
let branchFuel: i64 = 0;
let haltAt: usize = 0;
let widestBatch: usize = 0;

/** @inline */
function leapSpan(level: i32): u64 {
  return (<u64>1) << (level - 2);
}

/** @inline */
function childrenOf(branch: usize, quadrant: usize): v128 {
  return v128.load(load<usize>(branch + quadrant * 4));
}

/** One field of each of the four nodes listed at `nodes`. @inline */
function fieldOfFour(nodes: usize, field: usize): v128 {
  let fields = v128.load32_zero(load<usize>(nodes) + field);
  fields = v128.load32_lane(load<usize>(nodes, 4) + field, fields, 1);
  fields = v128.load32_lane(load<usize>(nodes, 8) + field, fields, 2);
  return v128.load32_lane(load<usize>(nodes, 12) + field, fields, 3);
}

/** The children of the square that straddles two others, side by side. @inline */
function across(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

/** The children of the square that straddles two others, one above the other. @inline */
function down(north: v128, south: v128): v128 {
  return v128.shuffle<u64>(north, south, 1, 2);
}

/** Lists the nine squares of each node of a batch: every node's a, c, g and i, then every node's b, d, e, f and h. */
function listNines(batch: usize, count: usize, nines: usize): void {
  for (let index: usize = 0, keys: usize = KEYS; index < count; index++, keys += 5 * 16) {
    const node = load<usize>(batch + index * 4);
    const a = childrenOf(node, 0);
    const c = childrenOf(node, 1);
    const g = childrenOf(node, 2);
    const i = childrenOf(node, 3);
    const b = across(a, c);
    const h = across(g, i);
    v128.store(nines + index * 16, v128.load(node));
    v128.store(keys, b);
    v128.store(keys, down(a, g), 16);
    v128.store(keys, down(b, h), 32);
    v128.store(keys, down(c, i), 48);
    v128.store(keys, h, 64);
  }
  findBranches(5 * count, nines + count * 16);
}

/** Lists the four squares of each node of a batch, from the futures of the nines, which are at FUTURES. */
function listFours(count: usize, fours: usize): void {
  for (let index: usize = 0, keys: usize = KEYS; index < count; index++, keys += 4 * 16) {
    const acgi = v128.load(index * 16, FUTURES);
    const bdef = v128.load(count * 16 + index * 20, FUTURES);
    const defh = v128.load(count * 16 + index * 20, FUTURES + 4);
    v128.store(keys, v128.shuffle<u32>(acgi, bdef, 0, 4, 5, 6));
    v128.store(keys, v128.shuffle<u32>(acgi, bdef, 4, 1, 6, 7), 16);
    v128.store(keys, v128.shuffle<u32>(acgi, defh, 4, 5, 2, 7), 32);
    v128.store(keys, v128.shuffle<u32>(acgi, defh, 5, 6, 7, 3), 48);
  }
  findBranches(4 * count, fours);
}

/** Halts the step if `isDue`, with the stack reaching to `top`, and says whether it did. @inline */
function haltIf(isDue: bool, top: usize): bool {
  if (isDue) pinStack(top);
  return isDue;
}

/** Lists at FUTURES the futures of a batch, which is on top of the stack. False if the step halts. */
function stepBatch(batch: usize, count: usize, level: i32, span: u64): bool {
  const nines = batch + count * 4;
  if (haltIf(fuel < 0 || nodesEnd > haltAt, nines)) return false;
  if (level === BLOCK_LEVEL) {
    stepBlocks(batch, count, <i32>span, FUTURES);
    fuel -= blockFuel * count;
    return true;
  }
  const below = level - 1;
  const firstSpan = span >= leapSpan(below) ? leapSpan(below) : 0;
  const fours = nines + 9 * count * 4;
  listNines(batch, count, nines);
  let isFinished = listFutures(nines, fours, below, firstSpan, FUTURES);
  if (isFinished) {
    listFours(count, fours);
    isFinished = listFutures(fours, fours + 4 * count * 4, below, span - firstSpan, KEYS);
  }
  if (isFinished) findBranches(count, FUTURES);
  // However few its nodes, a batch waits for memory about as long as one more would take.
  fuel -= branchFuel * (count + 1);
  return isFinished;
}

/** Steps a batch and remembers its futures in `field`. If the step halts, takes the batch's marks back. @inline */
function settleBatch(batch: usize, end: usize, level: i32, span: u64, field: usize): bool {
  if (stepBatch(batch, (end - batch) / 4, level, span)) {
    for (let at = batch; at < end; at += 4) store<usize>(load<usize>(at) + field, load<usize>(at - batch, FUTURES));
    return true;
  }
  for (let at = batch; at < end; at += 4) {
    if (field === LEAP) store<usize>(load<usize>(at), UNFINISHED, LEAP);
    else store<u64>(load<usize>(at), 0, HOP_SPAN);
  }
  return false;
}

/** How far a batch that starts at `top` may reach. The levels below it are left as much of the stack each. @inline */
function batchLimit(top: usize, level: i32): usize {
  const levels: usize = level - BLOCK_LEVEL + 1;
  return top + min(widestBatch, (FIRST_NODE - top) / (levels * STACK_BYTES_PER_NODE)) * 4;
}

/** Works out the unknown leaps of the nodes listed, whose number is a multiple of four. @inline */
function leapAll(nodes: usize, top: usize, level: i32): bool {
  const lastStart = batchLimit(top, level) - 16;
  for (let at = nodes; at < top; ) {
    let end = top;
    for (; at < top && end <= lastStart; at += 16) {
      // UNFINISHED is the only odd leap.
      for (let unknown = i32x4.bitmask(i32x4.shl(fieldOfFour(at, LEAP), 31)); unknown; unknown &= unknown - 1) {
        const node = load<usize>(at + ctz(unknown) * 4);
        if (load<usize>(node, LEAP) !== UNFINISHED) continue;
        store<usize>(node, 0, LEAP);
        store<usize>(end, node);
        end += 4;
      }
    }
    if (end > top && !settleBatch(top, end, level, leapSpan(level), LEAP)) return false;
  }
  return true;
}

/** Works out the hops of the nodes listed, where what they remember is for another span. */
function hopAll(nodes: usize, top: usize, level: i32, span: u64): bool {
  const limit = batchLimit(top, level);
  const hopSpan = span | ((<u64>phase) << 63);
  for (let at = nodes; at < top; ) {
    let end = top;
    for (; at < top && end < limit; at += 4) {
      const node = load<usize>(at);
      if (!node || load<u64>(node, HOP_SPAN) === hopSpan) continue;
      store<u64>(node, hopSpan, HOP_SPAN);
      store<usize>(end, node);
      end += 4;
    }
    if (end > top && !settleBatch(top, end, level, span, HOP)) return false;
  }
  return true;
}

/** Lists at FUTURES the middle halves of the nodes listed, as they are. Those are not worth remembering. */
function listMiddles(nodes: usize, top: usize, level: i32): bool {
  for (let first = nodes; first < top; first += widestBatch * 4) {
    if (haltIf(nodesEnd > haltAt, top)) return false;
    const count = min(widestBatch, (top - first) / 4);
    const middles = FUTURES + first - nodes;
    if (level === BLOCK_LEVEL) {
      stepBlocks(first, count, 0, middles);
      continue;
    }
    for (let index: usize = 0; index < count; index++) {
      const node = load<usize>(first + index * 4);
      const north = across(childrenOf(node, 0), childrenOf(node, 1));
      v128.store(index * 16, down(north, across(childrenOf(node, 2), childrenOf(node, 3))), KEYS);
    }
    findBranches(count, middles);
  }
  return true;
}

/** Lists at `futures` the futures of the nodes from `nodes` to `end`, the top of the stack. False if the step halts. */
function listFutures(nodes: usize, end: usize, level: i32, span: u64, futures: usize): bool {
  if (!span) {
    if (!listMiddles(nodes, end, level)) return false;
    if (futures !== FUTURES) memory.copy(futures, FUTURES, end - nodes);
    return !haltIf(nodesEnd > haltAt, end);
  }
  // The list is read four at a time, so it is padded with empty nodes.
  v128.store(end, i32x4.splat(0));
  const top = end + ((nodes - end) & 15);
  const isLeap = span === leapSpan(level);
  if (!(isLeap ? leapAll(nodes, top, level) : hopAll(nodes, top, level, span))) return false;
  const field: usize = isLeap ? LEAP : HOP;
  for (let at = nodes; at < top; at += 16) v128.store(futures + at - nodes, fieldOfFour(at, field));
  return !haltIf(nodesEnd > haltAt, top);
}

/** Sets what the next step may use, what a block and a branch cost it, and the most nodes in a batch: 4 or more. */
export function setStepLimits(work: f64, blockWork: i32, branchWork: i32, lastNode: usize, batchNodes: usize): void {
  fuel = <i64>work;
  blockFuel = blockWork;
  branchFuel = branchWork;
  haltAt = lastNode;
  widestBatch = batchNodes;
}

/** The middle half of `node` after `span` generations, at most a leap; or UNFINISHED. */
export function stepNode(node: usize, level: i32, span: f64): usize {
  pinStack(NODE_STACK);
  store<usize>(NODE_STACK, node);
  return listFutures(NODE_STACK, NODE_STACK + 4, level, <u64>span, FUTURES) ? load<usize>(FUTURES) : UNFINISHED;
}
