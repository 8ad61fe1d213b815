import { expect, test } from 'vitest';
import { catalogueBehaviour } from '../../engine/figure/auto/catalogue-behaviours.ts';
import { behaviourOf, DEFAULT_PROBE } from '../../engine/figure/auto/probe.ts';
import { free, gameOf } from './films.js';

const knownOf = (seed, given, framing = {}) =>
  catalogueBehaviour(gameOf(seed, given).game, { ...DEFAULT_PROBE, ...framing }, free);
const namedGlider = (body, rule = 'B3/S23') => `#N Glider\nx = 5, y = 5, rule = ${rule}\n${body}!`;

test.each(['glider', 'gun', 'space-rake', 'diehard', 'acorn', namedGlider('bo$2bo$3o')])(
  'what the build found of %j is what a probe finds',
  (seed) => expect(knownOf(seed)).toEqual(behaviourOf(gameOf(seed).game, DEFAULT_PROBE, free)),
);

test.each([
  ['under another rule', 'glider', { rule: 'highlife' }],
  ['on a board', 'glider', { edges: 'wrap' }],
  ['with other padding', 'gun', {}, { pad: 30 }],
  ['in a given view', 'gun', {}, { view: { x: 0, y: 0, width: 9, height: 9 } }],
  ['before a camera that stays still', 'glider', {}, { follows: false }],
  ['as the name of other cells', namedGlider('3o$o$bo')],
  ['moved', namedGlider('$2bo$3bo$b3o')],
  ['with a wall', namedGlider('.A$2.A$3A2$4.F', 'LifeHistory')],
])('a pattern of the catalogue is probed afresh %s', (_, seed, given, framing) => {
  expect(knownOf(seed, given, framing)).toBeUndefined();
});

test('and so is one that has been stepped', () => {
  expect(catalogueBehaviour(gameOf('blinker').game.advance(2, free), DEFAULT_PROBE, free)).toBeUndefined();
});
