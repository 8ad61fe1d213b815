import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Lowest first. A file may import, even for a type, only from its own layer and those before it. */
const LAYERS = [
  'engine/base/',
  'engine/cells/',
  'engine/topology/',
  'engine/rules/',
  'engine/formats/',
  'engine/seeds/',
  'engine/universe/',
  'engine/edits/',
  'engine/analysis/',
  'engine/drawing/',
  'engine/figure/',
  'engine/picture/',
  'engine/options/',
  'engine/outputs/',
  'engine/library/',
  'engine/cli/',
  'engine/markdown/',
  'engine/entries/',
  'engine/index.ts',
  'widget/',
  'worker/',
];
const layerOf = (path) => LAYERS.findIndex((layer) => path.startsWith(layer));

const sources = ['engine', 'widget', 'worker']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => posix.join(folder, name.replaceAll('\\', '/'))),
  )
  .filter((path) => path.endsWith('.ts'));

const IMPORT = /^(?:import|export) (?:[^;']*from )?'([^']+)'|\bimport\('([^']+)'\)/gm;

function importsOf(path) {
  const names = [...readFileSync(path, 'utf8').matchAll(IMPORT)].map(([, fixed, lazy]) => fixed ?? lazy);
  // AssemblyScript leaves the extension out.
  const resolve = (name) => posix.join(posix.dirname(path), name.endsWith('.ts') ? name : `${name}.ts`);
  return [...new Set(names.map((name) => (name.startsWith('.') ? resolve(name) : name)))];
}

const imports = new Map(sources.map((path) => [path, importsOf(path)]));
const edges = [...imports].flatMap(([from, targets]) => targets.map((to) => ({ from, to })));
const edgesWhere = (holds) => edges.filter(holds).map(({ from, to }) => `${from} -> ${to}`);

test('every source is in a layer, and imports run one way', () => {
  expect(sources.filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(edges.length).toBeGreaterThan(sources.length);
  expect(edgesWhere(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
});

test('no file imports itself, however indirectly', () => {
  const finished = new Set();
  const cycles = [];
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(' -> '));
    if (trail.includes(path) || finished.has(path)) return;
    for (const target of imports.get(path) ?? []) visit(target, [...trail, path]);
    finished.add(path);
  };
  for (const path of sources) visit(path, []);
  expect(cycles).toEqual([]);
});

test('the widget and the Worker reach the engine only through its entry files', () => {
  const isInner = (path) => path.startsWith('engine/') && !path.startsWith('engine/entries/');
  expect(edgesWhere(({ from, to }) => !from.startsWith('engine/') && isInner(to))).toEqual([]);
});

test('outside the command line and the Markdown plug-ins, the engine needs no platform', () => {
  const isPortable = (path) => path.startsWith('engine/') && !/^engine\/(cli|markdown)\//.test(path);
  const outside = edges.filter(({ from, to }) => isPortable(from) && !to.startsWith('engine/') && !to.startsWith('#'));
  expect([...new Set(outside.map(({ to }) => to))].sort()).toEqual(['color-name', 'fflate', 'jpeg-js']);
});

test('budget prices have names', () => {
  const BARE_PRICE = /budget\.(?:spend\(|spent \+= )[^;]*?(?<![\w.])(?:[3-9]|\d[\d._e]*\d)(?![\w.])[^;]*;/;
  expect(sources.filter((path) => BARE_PRICE.test(readFileSync(path, 'utf8')))).toEqual([]);
});

test('every exported type has a name of its own', () => {
  const DECLARED = /^export (?:abstract )?(?:type|interface|class) (\w+)/gm;
  const files = new Map();
  for (const path of sources)
    for (const [, name] of readFileSync(path, 'utf8').matchAll(DECLARED))
      files.set(name, new Set(files.get(name)).add(path));
  expect(files.get('Budget')).toEqual(new Set(['engine/base/budget.ts']));
  expect([...files].filter(([, paths]) => paths.size > 1)).toEqual([]);
});
