// What can go wrong when HashLife steps many nodes together. universes.test.js holds it to the oracle at large.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import compileKernel from '#kernel';
import { Budget } from '../../engine/base/budget.ts';
import { toQuadtree } from '../../engine/cells/tree-builder.ts';
import { LIFE } from '../../engine/rules/rule.ts';
import { Arena, sharedArena } from '../../engine/universe/arena.ts';
import { FIRST_NODE, INBOX, NODE_BYTES, UNFINISHED } from '../../engine/universe/kernel/layout.ts';
import { HashLifeUniverse } from '../../engine/universe/plane/hashlife-universe.ts';
import { NodeStore } from '../../engine/universe/plane/node-store.ts';
import { TileUniverse } from '../../engine/universe/plane/tile-universe.ts';
import { advanced, free, listOf, RUNS, ruleOf, rules, seeded, soups, tilesOf } from './stepping.js';

const kernelModule = compileKernel();
const soup = seeded(5, { cols: 400, rows: 400 });
const hashLifeOf = (arena, cells, rule = LIFE) => new HashLifeUniverse(arena, toQuadtree(cells, free()), rule);
const onTiles = (cells, generations, rule = LIFE) =>
  listOf(advanced(TileUniverse.from(sharedArena(), cells, rule, free()), generations));
const nodeCount = ({ kernel }) => (kernel.nodesEnd.value - FIRST_NODE) / NODE_BYTES;

/** A new arena, with other hashes than any before it. `wrap` gives stand-ins for some of its kernel's functions. */
function newArena(wrap = () => ({})) {
  const arena = new Arena(kernelModule);
  arena.kernel = { ...arena.kernel, ...wrap(arena.kernel) };
  return arena;
}

/** A new arena that counts the calls to a function of its kernel which follow a halted step. */
function countingAfterHalts(name) {
  const calls = { count: 0 };
  let result;
  const arena = newArena((kernel) => ({
    stepNode(...args) {
      result = kernel.stepNode(...args);
      return result;
    },
    [name](...args) {
      if (result === UNFINISHED) calls.count++;
      return kernel[name](...args);
    },
  }));
  return [arena, calls];
}

describe('a halt in the middle of a batch', () => {
  test('gets further with every call, however little work it is allowed', () => {
    const universe = hashLifeOf(sharedArena(), soup);
    let calls = 0;
    for (; universe.age < 77 && calls < 5000; calls++) universe.step(77 - universe.age, free(), 1);
    expect(calls).toBeGreaterThan(50);
    expect(listOf(universe)).toEqual(onTiles(soup, 77));
  });

  test('leaves no mark that a step of another span, or a later one of the same, could take for a future', () => {
    const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 16 }), fc.nat(3000)), { minLength: 4, maxLength: 12 });
    fc.assert(
      fc.property(soups(40, 40), rules, steps, (cells, rule, attempts) => {
        const universe = hashLifeOf(sharedArena(), tilesOf(cells), rule);
        for (const [span, work] of attempts) universe.step(span, free(), work);
        advanced(universe, 9);
        expect(listOf(universe)).toEqual(onTiles(tilesOf(cells), universe.age, rule));
      }),
      RUNS,
    );
  });

  test('survives the growth of the table', () => {
    const [arena, growths] = countingAfterHalts('resizeNodes');
    expect(listOf(advanced(hashLifeOf(arena, soup), 301))).toEqual(onTiles(soup, 301));
    expect(growths.count).toBeGreaterThan(1);
  });

  test.each([
    ['life', 301],
    ['B013568/S01', 151],
  ])('survives collections under %s', (name, generations) => {
    const [arena, collections] = countingAfterHalts('collectNodes');
    const budget = new Budget(Infinity, 2 ** 20);
    const universe = advanced(hashLifeOf(arena, soup, ruleOf(name)), generations, budget);
    expect(listOf(universe)).toEqual(onTiles(soup, generations, ruleOf(name)));
    expect(collections.count).toBeGreaterThan(3);
  });
});

describe('a batch', () => {
  test('steps a node once, however often it is listed', () => {
    const blocksStepped = (seed) => {
      let blocks = 0;
      const arena = newArena((kernel) => ({
        // A block costs 1, and nothing else costs anything.
        setStepLimits: (_work, _blockWork, _branchWork, ...limits) => kernel.setStepLimits(0x10000, 1, 0, ...limits),
        stepNode(...args) {
          const result = kernel.stepNode(...args);
          blocks += 0x10000 - Number(kernel.fuel.value);
          return result;
        },
      }));
      const universe = hashLifeOf(arena, seeded(seed));
      // A leap of the squares that hold many copies, and then a hop.
      universe.span = 1024;
      advanced(universe, 1024 + 3);
      return blocks;
    };
    const copies = Array.from({ length: 30 }, (_, index) => `pulsar@${128 * index},0`);
    expect(blocksStepped(copies[0])).toBeGreaterThan(0);
    expect(blocksStepped(copies.join(';'))).toBe(blocksStepped(copies[0]));
  });

  test('makes the same nodes for the same work, whatever the hashes', () => {
    const runs = Array.from({ length: 3 }, () => {
      const [arena, budget] = [newArena(), new Budget(Infinity, 2 ** 22)];
      advanced(hashLifeOf(arena, soup), 200, budget);
      return { work: budget.spent, nodes: nodeCount(arena) };
    });
    expect(runs).toEqual([runs[0], runs[0], runs[0]]);
  });

  test('fits the stack when every level of the deepest tree is wide', () => {
    const apart = (index) => Math.round((index / 300) ** 8 * 9e14) + 100 * index;
    const gliders = Array.from({ length: 300 }, (_, index) => [apart(index), -apart(index)]).flatMap(([x, y]) =>
      [
        [1, 0],
        [2, 1],
        [0, 2],
        [1, 2],
        [2, 2],
      ].map(([dx, dy]) => [x + dx, y + dy]),
    );
    const universe = hashLifeOf(sharedArena(), tilesOf(gliders));
    universe.span = 2 ** 30;
    const moved = gliders.map(([x, y]) => [x + 2 ** 20 + 1, y + 2 ** 20 + 1]);
    expect(listOf(advanced(universe, 2 ** 22 + 4))).toEqual(moved.sort(([ax, ay], [bx, by]) => ay - by || ax - bx));
  });
});

test('a leaf is never taken for the branch with the same bytes, before or after the table grows', () => {
  const arena = newArena();
  const store = new NodeStore(arena);
  store.load(toQuadtree(tilesOf([]), free()), free());
  const internAll = () =>
    Array.from({ length: 2000 }, (_, index) => {
      arena.words.set([index + 1, 0, 0, 0, UNFINISHED, 0, 0, 0], INBOX / 4);
      return [arena.kernel.internLeaf(INBOX), arena.kernel.internBranch(index + 1, 0, 0, 0)];
    }).flat();
  const nodes = internAll();
  expect(new Set(nodes).size).toBe(4000);
  expect(store.grow(free())).toBe(true);
  expect(internAll()).toEqual(nodes);
});
