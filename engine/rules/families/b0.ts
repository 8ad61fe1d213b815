// Under B0 the whole empty plane comes alive. As in Golly, the cells kept are those that differ from that background,
// and the rule is rewritten for them. Every two-state family passes through here, since any may have B0.
import { transitionOf } from '../lookup.ts';
import { FULL_PATCH } from '../patches.ts';
import type { Neighbourhood, Rule } from '../rule.ts';
import type { Transition } from '../transition.ts';

type Next = (patch: number) => number;

function phasesOf(next: Next): Transition[] {
  if (!next(0)) return [transitionOf(next)];
  const onLiveBackground: Next = (patch) => next(patch ^ FULL_PATCH);
  const backgroundStaysAlive = next(FULL_PATCH) === 1;
  if (backgroundStaysAlive) return [transitionOf((patch) => 1 - onLiveBackground(patch))];
  return [transitionOf((patch) => 1 - next(patch)), transitionOf(onLiveBackground)];
}

/** The rule under which `next` gives the next state of the middle of each patch. */
export function twoStateRule(text: string, neighbourhood: Neighbourhood, next: Next): Rule {
  return {
    text,
    states: 2,
    range: 1,
    neighbourhood,
    phases: phasesOf(next),
    hasB0: next(0) === 1,
  };
}
