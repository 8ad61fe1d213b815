// What objects are called: the apgcode, which is the shortest spelling over all phases and orientations, and the
// catalogue's name.
import type { Budget } from '../base/budget.ts';
import type { Rect } from '../base/geometry.ts';
import * as PRICES from '../base/prices/analysis.ts';
import { withRoom } from '../cells/bits.ts';
import { type ApgcodeStrips, STRIP_ROWS, writeStrips } from '../formats/apgcode.ts';
import { readRuns } from '../formats/runs.ts';
import { isLife, type Rule, rhythmOf } from '../rules/rule.ts';
import { type CatalogueEntry, catalogueEntries } from '../seeds/catalogue-facts.ts';
import type { Simulation } from '../universe/simulation.ts';
import { isMove, type ObjectCycle, type ObjectRecogniser } from './objects.ts';
import { populationOf } from './runs.ts';
import { Shape } from './shapes.ts';
import { type RuleSymmetry, symmetriesOf } from './symmetries.ts';

const WIDEST_CODED = 512;
/** A gap of this many blank columns takes two characters. A shorter one takes one. */
const LONG_GAP = 4;

/** Whether a rule's objects can be spelled. A code holds no states, and a one-dimensional rule leaves no objects. */
export function hasApgcodes({ states, neighbourhood }: Rule): boolean {
  return states === 2 && neighbourhood !== 'row-above';
}

export function isTooWideToSpell({ width, height }: Rect): boolean {
  return Math.max(width, height) > WIDEST_CODED;
}

/** The columns of the strips last cut. A long period has thousands of spellings, too many for an array each. */
let columns: Int32Array = new Int32Array();

/** A shape, turned and cut into strips, which are good until the next call. */
function stripsOf({ xs, ys }: Shape, { xx, xy, yx, yy }: RuleSymmetry, budget: Budget): ApgcodeStrips {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = 0; at < xs.length; at++) {
    const x = xx * xs[at] + xy * ys[at];
    const y = yx * xs[at] + yy * ys[at];
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const width = right - left + 1;
  const count = Math.floor((bottom - top) / STRIP_ROWS) + 1;
  budget.spend(PRICES.newShape + xs.length * PRICES.touchCell + width * count * PRICES.measureColumn);
  columns = withRoom(columns, width * count).fill(0, 0, width * count);
  for (let at = 0; at < xs.length; at++) {
    const x = (xx * xs[at] + xy * ys[at] - left) | 0;
    const y = (yx * xs[at] + yy * ys[at] - top) | 0;
    columns[((y / STRIP_ROWS) | 0) * width + x] |= 1 << (y % STRIP_ROWS);
  }
  return { columns, width, count };
}

/** A lower bound on the length of the strips' spelling, which is far quicker to find than that. */
function leastLengthOf({ columns, width, count }: ApgcodeStrips): number {
  let length = count - 1;
  for (let strip = 0; strip < count; strip++) {
    let gap = 0;
    for (let x = 0; x < width; x++) {
      if (columns[strip * width + x]) {
        length += gap ? (gap >= LONG_GAP ? 3 : 2) : 1;
        gap = 0;
      } else gap++;
    }
  }
  return length;
}

function spellingOf(strips: ApgcodeStrips, budget: Budget): string {
  const code = writeStrips(strips);
  budget.spend(code.length * PRICES.spellCharacter + strips.width * strips.count * PRICES.measureColumn);
  return code;
}

/** The shortest, then alphabetically first, spelling of any of `phases`. Null if one is too wide. */
export function canonicalStrips(phases: readonly Shape[], rule: Rule, budget: Budget): string | null {
  const orientations = symmetriesOf(rule);
  let best: string | null = null;
  for (const phase of phases) {
    if (isTooWideToSpell(phase.box)) return null;
    for (const orientation of orientations) {
      const strips = stripsOf(phase, orientation, budget);
      if (best !== null && leastLengthOf(strips) > best.length) continue;
      const code = spellingOf(strips, budget);
      if (best === null || code.length < best.length || (code.length === best.length && code < best)) best = code;
    }
  }
  return best;
}

function prefixOf({ phases, displacement }: ObjectCycle): string {
  if (isMove(displacement)) return `q${phases.length}`;
  return phases.length > 1 ? `p${phases.length}` : `s${phases[0].size}`;
}

/** An object's apgcode. One too wide to spell out is named by its kind alone, as `ov_p30`. */
export function apgcodeOf(
  cycle: ObjectCycle,
  { rule, generation, apgcodes }: ObjectRecogniser,
  budget: Budget,
): string {
  const known = apgcodes.get(cycle);
  if (known) return known;
  // A code is read as generation 0, so under a rule that alternates, only every other phase will do.
  const phases = cycle.phases.filter((_, age) => (generation + age) % rhythmOf(rule) === 0);
  const strips = canonicalStrips(phases, rule, budget);
  const code = strips === null ? `ov_${prefixOf(cycle)}` : `x${prefixOf(cycle)}_${strips}`;
  apgcodes.set(cycle, code);
  return code;
}

/** The catalogue's name for an apgcode. Only Life has names. */
export function nameOfObject(apgcode: string, rule: Rule): string | null {
  return (isLife(rule) && catalogueEntries().find((entry) => entry.apgcode === apgcode)?.name) || null;
}

let uncodedByPopulation: ReadonlyMap<number, readonly CatalogueEntry[]> | undefined;

/** The catalogue's patterns of this population that have no apgcode. */
function uncodedEntries(population: number): readonly CatalogueEntry[] {
  const countOf = ({ seed }: CatalogueEntry): number =>
    [...seed.matchAll(/(\d*)o/g)].reduce((sum, [, run]) => sum + Number(run || 1), 0);
  if (!uncodedByPopulation) {
    const groups = new Map<number, CatalogueEntry[]>();
    for (const entry of catalogueEntries().filter(({ apgcode }) => !apgcode))
      groups.set(countOf(entry), [...(groups.get(countOf(entry)) ?? []), entry]);
    uncodedByPopulation = groups;
  }
  return uncodedByPopulation.get(population) ?? [];
}

/** The catalogue's name for a pattern that does not repeat, in any orientation. */
export function nameOfShape(start: Simulation, budget: Budget): string | null {
  const { rule } = start.world;
  const entries = isLife(rule) ? uncodedEntries(populationOf(start, budget)) : [];
  if (!entries.length) return null;
  const shape = Shape.of(start.cells(budget), budget);
  const sidesOf = ({ box }: Shape): string => `${Math.min(box.width, box.height)} ${Math.max(box.width, box.height)}`;
  const orientations = symmetriesOf(rule);
  const isSame = ({ seed }: CatalogueEntry): boolean => {
    const named = Shape.of(readRuns(seed, 0, budget), budget);
    if (sidesOf(named) !== sidesOf(shape)) return false;
    const strips = spellingOf(stripsOf(named, orientations[0], budget), budget);
    return orientations.some((orientation) => spellingOf(stripsOf(shape, orientation, budget), budget) === strips);
  };
  return entries.find(isSame)?.name ?? null;
}
