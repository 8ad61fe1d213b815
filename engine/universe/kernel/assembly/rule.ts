// Which rule is loaded, and which of its two transitions comes next if it has two.
import { LIFE_CIRCUIT } from '../layout';

export let circuit: i32 = LIFE_CIRCUIT;
/** Whether blocks are stepped by code compiled for this rule: see ../../compiler. */
export let hasOwnCircuit = false;
/** 0 or 1: the transition that the next generation takes. */
export let phase: i32 = 0;
/** 1 if transitions alternate, else 0. */
let lastPhase: i32 = 0;

export function setCircuit(id: i32, phaseCount: i32): void {
  circuit = id;
  hasOwnCircuit = false;
  lastPhase = phaseCount - 1;
}

export function useOwnCircuit(): void {
  hasOwnCircuit = true;
}

/** The phase after some more generations. @inline */
export function phaseAfter(generations: i32): i32 {
  return (phase + generations) & lastPhase;
}

export function setPhase(next: i32): void {
  phase = next;
}
