import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Lowest first. A file may import from its own layer and those before it. Types are free to go any way. */
const LAYERS = [
  /^engine\/(errors|wording|suggest|limits|budget|geometry|crc32|byte-writer)\.ts/,
  /^engine\/cells\//,
  /^engine\/(options|pattern)\//,
  /^engine\/universe\//,
  /^engine\/run\//,
  /^engine\/(analysis|picture)\//,
  /^engine\/[\w-]+\.ts/,
  /^widget\//,
  /^worker\//,
];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.test(path));

const sources = ['engine', 'widget', 'worker']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => posix.join(folder, name.replaceAll('\\', '/'))),
  )
  .filter((path) => path.endsWith('.ts') && !path.includes('/assembly/'));
const importsOf = (path) =>
  [
    ...readFileSync(path, 'utf8').matchAll(
      /^(?:import|export) (?!type)(?:[^;']*from )?'([^']+)'|(?<!typeof )import\('([^']+)'\)/gm,
    ),
  ]
    .map(([, one, other]) => one ?? other)
    .map((name) => (name.startsWith('.') ? posix.join(posix.dirname(path), name) : name));
const edges = sources
  .filter((path) => !path.endsWith('unroll.ts'))
  .flatMap((path) => importsOf(path).map((target) => [path, target]));

test('imports run one way', () => {
  expect(sources.filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(edges.length).toBeGreaterThan(sources.length);
  expect(edges.filter(([from, to]) => layerOf(to) > layerOf(from))).toEqual([]);
});

test('no file imports itself, however indirectly', () => {
  const finished = new Set();
  const visit = (path, trail) => {
    expect(trail).not.toContain(path);
    if (finished.has(path)) return;
    for (const [, to] of edges.filter(([from]) => from === path)) visit(to, [...trail, path]);
    finished.add(path);
  };
  for (const path of sources) visit(path, []);
});

test("the engine needs no platform, and only the pages' script uses the widget", () => {
  const outside = edges
    .filter(([from, to]) => from.startsWith('engine/') && !to.startsWith('engine/'))
    .map(([, to]) => to);
  expect(outside.sort()).toEqual(['#kernel', 'color-name', 'fflate']);
  expect(
    edges.filter(([from, to]) => to.startsWith('widget/') && !/^(widget|worker\/pages\/client)\//.test(from)),
  ).toEqual([]);
});
