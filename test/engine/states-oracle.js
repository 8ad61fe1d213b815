// Many-state rules as their definitions say them, a cell at a time. Cells are sorted lists of [x, y, state].
import { Budget } from '../../engine/base/budget.ts';
import { listCells } from '../../engine/cells/listing.ts';
import { StateTiles } from '../../engine/cells/states.ts';

export function cellsOf(list) {
  const cells = new StateTiles();
  for (const [x, y, state] of list) cells.set(x, y, state, new Budget());
  return cells;
}

export function listOf(cells) {
  const states = StateTiles.from(cells, new Budget());
  return listCells(cells, new Budget()).map(([x, y]) => [x, y, states.get(x, y)]);
}

/** `next(see)` gives a cell's next state, where `see(dx, dy)` is the state of a cell near it. */
export function evolve(list, next, range, topology, generations) {
  let cells = list;
  for (let done = 0; done < generations; done++) {
    const states = new Map(cells.map(([x, y, state]) => [x * 2 ** 20 + y, state]));
    const span = (axis, size) => {
      const places = cells.map((cell) => cell[axis]);
      return size < Infinity ? [0, size - 1] : [Math.min(...places) - range, Math.max(...places) + range];
    };
    const [left, right] = span(0, topology.width);
    const [top, bottom] = span(1, topology.height);
    cells = [];
    for (let y = top; y <= bottom; y++)
      for (let x = left; x <= right; x++) {
        const state = next((dx, dy) => {
          const home = topology.home(x + dx, y + dy);
          return (home && states.get(home.x * 2 ** 20 + home.y)) ?? 0;
        });
        if (state) cells.push([x + 0, y + 0, state]);
      }
  }
  return cells;
}

export const RINGS = {
  Moore: [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
  ],
  vonNeumann: [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ],
  hexagonal: [
    [0, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 0],
    [-1, -1],
  ],
  oneDimensional: [
    [-1, 0],
    [1, 0],
  ],
};

/** A rule in which cells that die take `states` to fade. `lives(isAlive, count)` counts the cells at `offsets`. */
export function ageing(states, offsets, lives) {
  return (see) => {
    const state = see(0, 0);
    if (state < 2 && lives(state === 1, offsets.filter(([dx, dy]) => see(dx, dy) === 1).length)) return 1;
    return state && (state + 1) % states;
  };
}

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

function arrangements(ring, symmetry) {
  if (symmetry === 'permute') return permutations(ring);
  if (symmetry === 'reflect') return [ring, ring.toReversed()];
  const turns = Number(/\d/.exec(symmetry) ?? 1);
  const turned = Array.from({ length: turns }, (_, turn) => {
    const cut = (turn * ring.length) / turns;
    return [...ring.slice(cut), ...ring.slice(0, cut)];
  });
  const mirrored = turned.map(([first, ...rest]) => [first, ...rest.reverse()]);
  return symmetry.includes('reflect') ? [...turned, ...mirrored] : turned;
}

/** A table whose lines are lists of states and of the names in `variables`, of which each line repeats at most one. */
export function byTable({ neighborhood, symmetry, variables, lines }) {
  const rings = arrangements(RINGS[neighborhood], symmetry);
  const spelled = lines.flatMap((line) => {
    const repeated = line.find((term, at) => term in variables && line.indexOf(term) < at);
    return repeated
      ? variables[repeated].map((state) => line.map((term) => (term === repeated ? state : term)))
      : [line];
  });
  return (see) => {
    const fits = (term, state) => (variables[term] ?? [term]).includes(state);
    const line = spelled.find(
      ([cell, ...rest]) =>
        fits(cell, see(0, 0)) && rings.some((ring) => ring.every((offset, at) => fits(rest[at], see(...offset)))),
    );
    return line ? line.at(-1) : see(0, 0);
  };
}
