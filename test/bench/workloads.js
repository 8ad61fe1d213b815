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

/** The folder of Golly's rule tables, which is beside its patterns. */
const gollyRules = () => gollyFile('WireWorld/primes.mc').replace(/Patterns\/.*/, 'Rules/');

export function readText(path) {
  return String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
}

const QUICK_LIFE = ['-a', 'QuickLife'];
const HASH_LIFE = ['-a', 'HashLife', '-M', '2000'];
/** `flags` are Golly's, or a function that gives them if that needs Golly to be installed. */
const workload = (name, file, generations, flags) => ({ name, file, generations, flags });
const onQuickLife = (name, file, generations) =>
  workload(name, file, generations, [...QUICK_LIFE, '-i', String(generations)]);
const onHashLife = (name, file, generations, ...flags) => workload(name, file, generations, [...HASH_LIFE, ...flags]);
const soup = (side, rule) => () => soupFile(side, rule);
const named = (name) => () => seedFile(name, name);
const golly = (name) => () => gollyFile(name);
/** Those that are also timed as whole requests. */
const headline = (one) => ({ ...one, isHeadline: true });

const GROUPS = {
  'Life on the plane': [
    headline(onQuickLife('Soup 512², 10,000', soup(512), 1e4)),
    headline(onQuickLife('Soup 512², 100,000', soup(512), 1e5)),
    headline(onHashLife('Soup 512², 10^9', soup(512), 1e9)),
    headline(onQuickLife('Soup 2048², 1,000', soup(2048), 1000)),
    headline(onQuickLife('Lidka, 30,000', named('lidka'), 30_000)),
    headline(onHashLife('Turing machine, 10^6', golly('Turing-Machine-3-state.rle'), 1e6)),
    headline(onHashLife('Metapixel galaxy, 2^20', golly('metapixel-galaxy.mc.gz'), 2 ** 20, '-i', '32768')),
    onHashLife('Metapixel gun, 2^19', golly('metapixel-p216-gun.mc.gz'), 2 ** 19, '-i', '32768'),
    onQuickLife('Soup 256², 30,000', soup(256), 30_000),
    onQuickLife('Soup 1024², 5,000', soup(1024), 5000),
    onQuickLife('Rabbits, 17,331', named('rabbits'), 17_331),
    onQuickLife('Oscillator collection, 5,000', golly('DRH-oscillators.rle'), 5000),
    onHashLife('Breeder, 10^6', golly('breeder.lif'), 1e6),
    onHashLife('Twin primes, 10^5', golly('twinprimes.rle'), 1e5),
    onHashLife('Catacryst, 10^6', golly('catacryst.mc'), 1e6),
    onHashLife('Cordership gun, 10^6', golly('Cordership-gun-p784.rle'), 1e6),
    onHashLife('Unit Life cell, 10^6', golly('Unit-Life-Cell-512x512.rle'), 1e6),
  ],
  Methuselahs: [onQuickLife('Bunnies, 17,332', named('bunnies'), 17_332)],
  'Named B/S rules': [
    headline(onQuickLife('Day & Night soup 512², 20,000', soup(512, 'B3678/S34678'), 20_000)),
    headline(onQuickLife('HighLife soup 512², 20,000', soup(512, 'B36/S23'), 20_000)),
    onQuickLife('Morley soup 512², 5,000', soup(512, 'B368/S245'), 5000),
    onQuickLife('2x2 soup 512², 5,000', soup(512, 'B36/S125'), 5000),
    onQuickLife('Diamoeba soup 512², 2,000', soup(512, 'B35678/S5678'), 2000),
    onQuickLife('Seeds soup 256², 500', soup(256, 'B2/S'), 500),
    onQuickLife('Maze soup 256², 2,000', soup(256, 'B3/S12345'), 2000),
  ],
  'Isotropic rules': [
    onQuickLife('tlife soup 1024², 5,000', soup(1024, 'B3/S2-i34q'), 5000),
    onQuickLife('Just Friends soup 1024², 5,000', soup(1024, 'B2-a/S12'), 5000),
    onQuickLife('LeapLife soup 512², 5,000', soup(512, 'B2n3/S23-q'), 5000),
    onQuickLife('Snowflakes soup 512², 2,000', soup(512, 'B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e'), 2000),
    onQuickLife('Just Friends oscillators, 10,000', golly('JustFriends/oscillators.rle'), 10_000),
    onHashLife('Horiship guns, 10^5', golly('horiship-guns.rle'), 1e5),
    onHashLife('Sierpinski builder, 10^6', golly('Sierpinski-builder.rle'), 1e6),
    onHashLife('Just Friends rake, 10^6', golly('p8256c4dirtyrake.rle'), 1e6),
  ],
  Tori: [
    headline(workload('Torus 1024², 2,000', soup(1024, 'B3/S23:T1024,1024'), 2000, QUICK_LIFE)),
    headline(workload('Torus 1000², 1,000', soup(1000, 'B3/S23:T1000,1000'), 1000, QUICK_LIFE)),
  ],
  'Other topologies': [
    workload('Klein bottle 512², 2,000', soup(512, 'B3/S23:K512*,512'), 2000, QUICK_LIFE),
    workload('Cylinder 512², 200', soup(512, 'B3/S23:T512,0'), 200, QUICK_LIFE),
  ],
  'Many states': [
    workload("Brian's Brain soup 256², 1,000", soup(256, '/2/3'), 1000, ['-a', 'Generations', '-M', '2000', '-i', '8']),
    workload('Bugs on a torus 512², 1,000', soup(512, 'R5,C0,M1,S34..58,B34..45,NM:T512,512'), 1000, [
      '-a',
      'Larger than Life',
    ]),
    workload('WireWorld primes, 2^20', golly('WireWorld/primes.mc'), 2 ** 20, () => [
      '-a',
      'RuleLoader',
      '-s',
      gollyRules(),
      '-M',
      '2000',
      '-i',
      '1048576',
    ]),
  ],
};

const WORKLOADS = Object.entries(GROUPS).flatMap(([group, members]) => members.map((one) => ({ ...one, group })));

/** Picks workloads by their name or their group's. */
export const workloadsMatching = (filter = '') =>
  WORKLOADS.filter(({ name, group }) => new RegExp(filter, 'i').test(`${name} ${group}`));
