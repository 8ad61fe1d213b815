// The game as its rules state it, on a set of cells. Every stepper is held to this.
import { PLANE } from '../../engine/topology/topology.ts';

export const sorted = (cells) => [...cells].sort((a, b) => a[1] - b[1] || a[0] - b[0]);

/** A patch's cells in reading order. */
const PATCH = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));

/** The cells that could be alive next: those next to a live one. */
function candidates(cells, topology) {
  const near = cells.flatMap(([x, y]) => PATCH.map(([dx, dy]) => topology.home(x + dx, y + dy)));
  return new Map(near.filter(Boolean).map(({ x, y }) => [`${x},${y}`, [x, y]])).values();
}

/** `next` gives the next state of the middle of a patch. */
export function oracleStep(cells, next, topology = PLANE) {
  const alive = new Set(cells.map(String));
  const stateAt = (x, y) => {
    const home = topology.home(x, y);
    return Number(Boolean(home) && alive.has(`${home.x},${home.y}`));
  };
  const patchAt = (x, y) => PATCH.reduce((patch, [dx, dy], bit) => patch | (stateAt(x + dx, y + dy) << bit), 0);
  return [...candidates(cells, topology)].filter(([x, y]) => next(patchAt(x, y)));
}

/** `cells` are at generation `from`, which matters under a rule that alternates. */
export function oracleRun(cells, { phases }, generations, topology = PLANE, from = 0) {
  let now = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  for (let at = from; at < from + generations; at++) now = oracleStep(now, phases[at % phases.length].next, topology);
  return sorted(now);
}

export function boxOf(cells) {
  if (!cells.length) return null;
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}
