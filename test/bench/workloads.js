import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Budget } from '../../dist/lib/engine/base/budget.js';
import { ByteWriter } from '../../dist/lib/engine/base/byte-writer.js';
import { writeRle } from '../../dist/lib/engine/formats/rle-writer.js';
import { parseRule } from '../../dist/lib/engine/rules/rule-parser.js';
import { readWorld } from '../../dist/lib/engine/seeds/read.js';

const FOLDER = 'dist/bench';

/** Writes a seed as an RLE file, so that both engines read the same bytes. */
export function seedFile(name, seed, rule = 'B3/S23', options = {}) {
  const [budget, path] = [new Budget(), `${FOLDER}/${name}.rle`];
  const world = readWorld(seed, { ...parseRule(rule), ...options }, budget);
  const out = new ByteWriter(budget);
  writeRle(world, world.cells, out, budget);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, out.finish());
  return path;
}

export const soupFile = (side, rule = 'B3/S23') =>
  seedFile(`soup-${side}-${rule.replace(/\W/g, '')}`, 'random:bench', rule, { cols: side, rows: side, density: 0.5 });

function gollyFile(name) {
  const listing = process.env.GOLLY_PATTERNS
    ? execFileSync('find', [process.env.GOLLY_PATTERNS])
    : execFileSync('dpkg', ['-L', 'golly']);
  return String(listing)
    .split('\n')
    .find((path) => path.endsWith(`/${name}`));
}

export function readText(path) {
  return String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
}

const quickLife = (generations) => ['-a', 'QuickLife', '-i', String(generations)];
const hashLife = (...flags) => ['-a', 'HashLife', '-M', '2000', ...flags];
const workload = (name, file, generations, flags, target) => ({ name, file, generations, flags, target });
const onQuickLife = (name, file, generations, target) =>
  workload(name, file, generations, quickLife(generations), target);

const HEADLINE = [
  onQuickLife('Soup 512², 10,000', () => soupFile(512), 1e4, 3),
  onQuickLife('Soup 512², 100,000', () => soupFile(512), 1e5, 5),
  workload('Soup 512², 10^9', () => soupFile(512), 1e9, hashLife(), 15),
  onQuickLife('Soup 2048², 1,000', () => soupFile(2048), 1000, 4),
  onQuickLife('Lidka, 30,000', () => seedFile('lidka', 'lidka'), 30_000, 2.5),
  workload('Turing machine, 10^6', () => gollyFile('Turing-Machine-3-state.rle'), 1e6, hashLife(), 4),
  workload('Metapixel galaxy, 2^20', () => gollyFile('metapixel-galaxy.mc.gz'), 2 ** 20, hashLife('-i', '32768'), 4),
  onQuickLife('Day & Night soup 512², 20,000', () => soupFile(512, 'B3678/S34678'), 20_000, 1.5),
  onQuickLife('HighLife soup 512², 20,000', () => soupFile(512, 'B36/S23'), 20_000, 1.5),
  workload('Torus 1024², 2,000', () => soupFile(1024, 'B3/S23:T1024,1024'), 2000, ['-a', 'QuickLife'], 50),
  workload('Torus 1000², 2,000', () => soupFile(1000, 'B3/S23:T1000,1000'), 2000, ['-a', 'QuickLife'], 50),
];

/** Others of the same kinds, as a check that the first are not special. */
const OTHERS = [
  onQuickLife('Soup 256², 30,000', () => soupFile(256), 30_000, 2),
  onQuickLife('Soup 1024², 5,000', () => soupFile(1024), 5000, 2),
  onQuickLife('Rabbits, 17,331', () => seedFile('rabbits', 'rabbits'), 17_331, 2),
  onQuickLife('Oscillator collection, 5,000', () => gollyFile('DRH-oscillators.rle'), 5000, 2),
  workload('Breeder, 10^6', () => gollyFile('breeder.lif'), 1e6, hashLife(), 2),
  workload('Twin primes, 10^5', () => gollyFile('twinprimes.rle'), 1e5, hashLife(), 2),
  workload('Catacryst, 10^6', () => gollyFile('catacryst.mc'), 1e6, hashLife(), 2),
  workload('Cordership gun, 10^6', () => gollyFile('Cordership-gun-p784.rle'), 1e6, hashLife(), 2),
  workload('Unit Life cell, 10^6', () => gollyFile('Unit-Life-Cell-512x512.rle'), 1e6, hashLife(), 2),
];

export const WORKLOADS = [...HEADLINE.map((one) => ({ ...one, isHeadline: true })), ...OTHERS];
