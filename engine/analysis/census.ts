// Counts objects as Catagolue does: two blocks side by side are two blocks, but a block on a table is one object.
import type { Budget } from '../base/budget.ts';
import { ORIGIN } from '../base/geometry.ts';
import type { Cell } from '../cells/listing.ts';
import { cellsAt, type Isolation } from './isolation.ts';
import { apgcodeOf, type Cycle } from './shapes.ts';

/** With more islands than this, only single ones and pairs are tried as objects. */
const MOST_ISLANDS_SEARCHED = 10;

/** For each phase, the island that each of its cells belongs to: cells that touch in space or time share one. */
function islandsOf(cycle: Cycle, budget: Budget): number[][] {
  const parents: number[] = [];
  const rootOf = (id: number): number => {
    let root = id;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const join = (a: number, b: number | undefined): void => {
    if (b !== undefined) parents[rootOf(a)] = rootOf(b);
  };
  let before = new Map<string, number>();
  const ids = [...cycle.phases, cellsAt({ cycle, place: ORIGIN }, cycle.phases.length)].map((cells) => {
    budget.spend(cells.length * 3000);
    budget.hold(cells.length * 24);
    const now = new Map<string, number>();
    for (const [x, y] of cells) {
      const id = parents.push(parents.length) - 1;
      for (let near = 0; near < 9; near++) {
        const key = `${x + (near % 3) - 1},${y + Math.floor(near / 3) - 1}`;
        join(id, now.get(key));
        join(id, before.get(key));
      }
      now.set(`${x},${y}`, id);
    }
    before = now;
    return [...now.values()];
  });
  ids.pop()?.forEach((id, index) => {
    join(id, ids[0][index]);
  });
  return ids.map((phase) => phase.map(rootOf));
}

function* subsetsOf(items: readonly number[], size: number): Generator<number[]> {
  if (size === 0) yield [];
  else
    for (const [at, item] of items.entries())
      for (const rest of subsetsOf(items.slice(at + 1), size - 1)) yield [item, ...rest];
}

/** The smallest parts of a cycle that each behave alone just as they do together. */
function partsOf(cycle: Cycle, isolation: Isolation, budget: Budget): Cycle[] {
  const islands = islandsOf(cycle, budget);
  const period = cycle.phases.length;
  const cellsOf = (chosen: Set<number>, age: number): Cell[] =>
    cycle.phases[age].filter((_, at) => chosen.has(islands[age][at]));
  const alone = (chosen: readonly number[]): Cycle | undefined => {
    const set = new Set(chosen);
    budget.spend(cycle.phases[0].length * 30);
    const placed = isolation.place(cellsOf(set, 0), period);
    if (!placed || period % placed.cycle.phases.length) return undefined;
    budget.spend(cycle.phases[0].length * period * 200);
    return cycle.phases.every((_, age) => String(cellsAt(placed, age)) === String(cellsOf(set, age)))
      ? placed.cycle
      : undefined;
  };

  const parts: Cycle[] = [];
  let [rest, restCycle] = [[...new Set(islands[0])], cycle];
  const splitOff = (size: number): boolean => {
    for (const chosen of subsetsOf(rest, size)) {
      const part = alone(chosen);
      const others = part && rest.filter((island) => !chosen.includes(island));
      const othersCycle = others && alone(others);
      if (!part || !others || !othersCycle) continue;
      parts.push(part);
      [rest, restCycle] = [others, othersCycle];
      return true;
    }
    return false;
  };
  for (let size = 1; size * 2 <= rest.length && (size <= 2 || rest.length <= MOST_ISLANDS_SEARCHED); )
    size = splitOff(size) ? 1 : size + 1;
  return [...parts, restCycle];
}

/** The apgcode of each object, with how many there are; commonest first. */
export function censusOf(
  cycles: readonly Cycle[],
  isolation: Isolation,
  budget: Budget,
): [apgcode: string, count: number][] {
  const codesOf = new Map<Cycle, string[]>();
  const counts = new Map<string, number>();
  for (const cycle of cycles) {
    const codes = codesOf.get(cycle) ?? partsOf(cycle, isolation, budget).map((part) => apgcodeOf(part, budget));
    codesOf.set(cycle, codes);
    for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return [...counts].sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1));
}
