// Probing is half the work of a default animation, so the build does it for every pattern of the catalogue.
import { behaviours } from '#behaviours';
import { isMove } from '../../analysis/objects.ts';
import type { Budget } from '../../base/budget.ts';
import { Recurrence } from '../../cells/recurrence.ts';
import { isLife } from '../../rules/rule.ts';
import { findInCatalogue } from '../../seeds/catalogue.ts';
import { PLANE } from '../../topology/topology.ts';
import type { Simulation } from '../../universe/simulation.ts';
import type { Behaviour } from './behaviour.ts';
import { DEFAULT_PROBE, type ProbeOptions } from './probe.ts';

const BY_NAME: ReadonlyMap<string, Behaviour> = new Map(behaviours as [string, Behaviour][]);

/** What the build found, if `simulation` is a pattern of the catalogue, untouched, and framed in the default way. */
export function catalogueBehaviour(
  simulation: Simulation,
  { view, pad, follows }: ProbeOptions,
  budget: Budget,
): Behaviour | undefined {
  const { rule, topology, marks, credits } = simulation.world;
  const { name = '' } = credits;
  const isDefault = view === DEFAULT_PROBE.view && pad === DEFAULT_PROBE.pad && follows === DEFAULT_PROBE.follows;
  // Marks may be walls.
  const isAsListed = simulation.generation === 0 && isLife(rule) && topology.suffix === PLANE.suffix && !marks;
  const listed = isDefault && isAsListed && findInCatalogue(name, budget);
  if (!listed) return undefined;
  // Any file may claim a name, and an edited game keeps its own, so the cells decide.
  const offset = new Recurrence(listed.cells, budget, null).displacementTo(simulation.cells(budget), null, budget);
  return offset && !isMove(offset) ? BY_NAME.get(name) : undefined;
}
