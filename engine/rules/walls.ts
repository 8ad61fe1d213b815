// LifeHistory's and LifeSuper's state 6 is a wall: it never changes, and a live cell that touches it dies.
// A two-state rule among walls is a rule of three states, which is written here as a decision tree.
import { NEIGHBOURS } from './patches.ts';
import type { Rule } from './rule.ts';
import type { Offset, TreeTransition } from './states/transitions.ts';
import { MIDDLE } from './transition.ts';

export const WALL = 2;
const OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Offset => [dx, dy]));

/** What has been seen of a patch so far. */
interface Seen {
  readonly live: number;
  readonly isWall: boolean;
  readonly touchesWall: boolean;
}

/** For a rule of one phase. The states are dead, live and WALL. */
export function treeAmongWalls({ phases: [transition], neighbourhood }: Rule): TreeTransition {
  const entries: number[] = [];
  const bySeen = new Map<string, number>();
  const byChildren = new Map<string, number>();
  const nodeFor = (depth: number, seen: Seen): number => {
    const { live, isWall, touchesWall } = seen;
    if (depth === OFFSETS.length) {
      if (isWall) return ~WALL;
      return ~(touchesWall && live & MIDDLE ? 0 : transition.next(live));
    }
    const key = [depth, live, isWall, touchesWall].join();
    const known = bySeen.get(key);
    if (known !== undefined) return known;
    const cell = 1 << depth;
    const seenWall = {
      live,
      isWall: isWall || cell === MIDDLE,
      touchesWall: touchesWall || (cell & NEIGHBOURS[neighbourhood]) > 0,
    };
    const children = [seen, { ...seen, live: live | cell }, seenWall].map((next) => nodeFor(depth + 1, next));
    const node = byChildren.get(children.join()) ?? entries.push(...children) - children.length;
    byChildren.set(children.join(), node);
    bySeen.set(key, node);
    return node;
  };
  const root = nodeFor(0, { live: 0, isWall: false, touchesWall: false });
  return { kind: 'tree', offsets: OFFSETS, entries: Int32Array.from(entries), root };
}
