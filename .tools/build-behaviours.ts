// Writes `#behaviours`: what each pattern of the catalogue does, by its name, as an animation's probe finds it.
import { Budget } from '../engine/base/budget.ts';
import { write } from './files.ts';

const OUT = 'dist/behaviours';

export async function buildBehaviours(): Promise<void> {
  // Imported late: they load the engine, whose kernel has only just been built.
  const { behaviourOf, DEFAULT_PROBE } = await import('../engine/figure/auto/probe.ts');
  const { CATALOGUE } = await import('../engine/seeds/catalogue.ts');
  const { readWorld } = await import('../engine/seeds/read.ts');
  const { Simulation, stepOnPlane } = await import('../engine/universe/simulation.ts');
  const behaviours = CATALOGUE.map(({ name }) => {
    const budget = new Budget();
    return [name, behaviourOf(new Simulation(readWorld(name, {}, budget, stepOnPlane)), DEFAULT_PROBE, budget)];
  });
  write(`${OUT}/index.js`, `export const behaviours = ${JSON.stringify(behaviours)};\n`);
  write(`${OUT}/index.d.ts`, 'export const behaviours: [name: string, behaviour: unknown][];\n');
}
