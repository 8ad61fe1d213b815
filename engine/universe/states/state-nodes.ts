// HashLife's nodes for many states. A node of level n is 2^n cells across, and node 0 is empty at every level.
//
//   leaf (level 2)   four words, each a row of four bytes. The node is its entry plus one, which no branch is.
//   branch           four children, north-west first; then what state-futures.ts remembers of it
import { BYTE_LEAVES } from './byte-cells.ts';
import { QuadTable } from './quad-table.ts';

export const STATE_LEAF_LEVEL = BYTE_LEAVES.level;
const LEAF_WORDS = 4;
const BRANCH_WORDS = 8;

export class StateNodes {
  readonly format = BYTE_LEAVES;
  readonly leaves = new QuadTable(LEAF_WORDS);
  readonly branches = new QuadTable(BRANCH_WORDS);

  /** Whether `count` more nodes fit in `mostBytes`, with a table's old copy still there while it doubles. */
  hasRoom(count: number, mostBytes: number): boolean {
    const { leaves, branches } = this;
    if (leaves.room > count && branches.room > count) return true;
    const doubling = leaves.room > count ? branches : leaves;
    return leaves.bytes + branches.bytes + 2 * doubling.bytes <= mostBytes;
  }

  leaf(first: number, second: number, third: number, fourth: number): number {
    const entry = this.leaves.intern(first, second, third, fourth);
    return entry && entry + 1;
  }

  leafRow(leaf: number, row: number): number {
    return this.leaves.words[(leaf & ~1) + row];
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    return this.branches.intern(nw, ne, sw, se);
  }

  child(branch: number, quadrant: number): number {
    return this.branches.words[branch + quadrant];
  }

  /** The node of `level` whose four rows or children `part` gives. */
  make(level: number, part: (index: number) => number): number {
    return level === STATE_LEAF_LEVEL
      ? this.leaf(part(0), part(1), part(2), part(3))
      : this.branch(part(0), part(1), part(2), part(3));
  }

  /** The branch of twice the size with `node` in its middle. */
  padded(node: number): number {
    const [nw, ne, sw, se] = this.branches.words.subarray(node, node + 4);
    return this.branch(
      this.branch(0, 0, 0, nw),
      this.branch(0, 0, ne, 0),
      this.branch(0, sw, 0, 0),
      this.branch(se, 0, 0, 0),
    );
  }

  /** The middle half of a branch of branches. */
  middle(node: number): number {
    const { words } = this.branches;
    return this.branch(
      words[words[node] + 3],
      words[words[node + 1] + 2],
      words[words[node + 2] + 1],
      words[words[node + 3]],
    );
  }
}
