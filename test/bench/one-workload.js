// Times one file in a process of its own, so that the arena's size is this workload's peak.
import { GameOfLife } from 'game-of-life-edge';
import { sharedArena } from '../../dist/lib/engine/universe/arena.js';
import { bestOf, bestWithin, ROUND_MS } from './measure.js';
import { readText } from './workloads.js';

const [path, generations] = process.argv.slice(2);
let population;
const run = () => {
  population = String(new GameOfLife(readText(path)).advance(Number(generations)).exactPopulation);
};
const cold = bestOf(1, run);
const warm = bestWithin(ROUND_MS, run);
console.log(JSON.stringify({ cold, warm, population, arenaBytes: sharedArena().kernel.memory.buffer.byteLength }));
