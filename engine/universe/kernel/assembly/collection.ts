// Frees the entries of nodes.ts that are no longer needed, by marking the rest and sliding them down.
// Meanwhile the hash table's memory holds a word per entry: first its mark, then its new address.
import { FIRST_NODE, NODE_BYTES, NODE_STACK, UNFINISHED } from '../layout';
import { HOP, HOP_SPAN, indexOf, isLeafEntry, LEAP, nodesEnd, refileNodes, setLeafFlag, table } from './nodes';

let pinsEnd: usize = NODE_STACK;

/** Has the next collection spare the nodes listed from NODE_STACK to `end`, and their futures. */
export function pinStack(end: usize): void {
  pinsEnd = end;
}

/** @inline */
function noteOf(node: usize): usize {
  return table + indexOf(node) * 4;
}

/** Marks `node` and what is under it. Returns how many entries that newly marked. */
function mark(node: usize, withFutures: bool): i32 {
  if (node <= <usize>UNFINISHED || load<u32>(noteOf(node))) return 0;
  store<u32>(noteOf(node), 1);
  if (isLeafEntry(node)) return 1;
  let count = 1;
  const linksEnd: usize = withFutures ? HOP_SPAN : LEAP;
  for (let field: usize = 0; field < linksEnd; field += 4) count += mark(load<usize>(node + field), withFutures);
  return count;
}

function markAll(root: usize, withFutures: bool): i32 {
  memory.fill(table, 0, indexOf(nodesEnd) * 4);
  let count = mark(root, withFutures);
  for (let at: usize = NODE_STACK; at < pinsEnd; at += 4) {
    const node = load<usize>(at);
    count += mark(node, withFutures);
    count += mark(load<usize>(node, LEAP), withFutures) + mark(load<usize>(node, HOP), withFutures);
  }
  return count;
}

/** Where `node` moves to, or UNFINISHED if it is dropped. @inline */
function forwarded(node: usize): usize {
  if (node <= <usize>UNFINISHED) return node;
  return max(load<usize>(noteOf(node)), UNFINISHED);
}

/**
 * Drops what neither `root` nor a pinned node needs, closes the gaps and returns the root's new address.
 * Remembered futures are spared too, unless that would keep more than `mostKept` entries.
 */
export function collectNodes(root: usize, mostKept: i32): usize {
  if (markAll(root, true) > mostKept) markAll(root, false);
  let end: usize = FIRST_NODE;
  for (let node: usize = FIRST_NODE; node < nodesEnd; node += NODE_BYTES) {
    if (!load<u32>(noteOf(node))) continue;
    store<usize>(noteOf(node), end);
    end += NODE_BYTES;
  }
  for (let node: usize = FIRST_NODE; node < nodesEnd; node += NODE_BYTES) {
    const target = load<usize>(noteOf(node));
    if (!target) continue;
    const isLeaf = isLeafEntry(node);
    setLeafFlag(target, isLeaf);
    v128.store(target, v128.load(node));
    v128.store(target, v128.load(node, 16), 16);
    if (isLeaf) continue;
    for (let field = target; field < target + HOP_SPAN; field += 4) store<usize>(field, forwarded(load<usize>(field)));
    if (load<usize>(target, HOP) === UNFINISHED) store<u64>(target, 0, HOP_SPAN);
  }
  const newRoot = forwarded(root);
  pinStack(NODE_STACK);
  refileNodes(end);
  return newRoot;
}
