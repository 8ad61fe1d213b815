import { Given, Then, When } from 'quickpickle';
import { expect } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';

/** Every 3 x 3 matrix. */
const NEIGHBOURHOODS = Array.from({ length: 512 }, (_, bits) =>
  [0, 3, 6].map((row) => [0, 1, 2].map((x) => (bits >> (row + x)) & 1)),
);

// A scenario may play several games at once, and each must come out as it says.
function play(world, ...games) {
  expect(games).not.toHaveLength(0);
  world.data.games = games;
}

function expectEach(world, read, expected) {
  for (const game of world.data.games) expect(read(game)).toEqual(expected);
}

const lines = (picture) => `${String(picture).replaceAll('/', '\n')}\n`;

Given('a game with no live cells', (world) => play(world, new GameOfLife({ cells: [] })));
Given('the game', (world, picture) => play(world, new GameOfLife(String(picture))));
Given('the game {string}', (world, picture) => play(world, new GameOfLife(picture)));
Given('the wrapped game', (world, picture) => play(world, new GameOfLife(String(picture), { edges: 'wrap' })));
Given('a fixed board made from the matrix {word}', (world, matrix) => play(world, GameOfLife.new(JSON.parse(matrix))));
Given('a {word} cell with {int} live neighbours, in every arrangement', (world, state, count) => {
  const middle = Number(state === 'live');
  const matches = (matrix) => matrix[1][1] === middle && matrix.flat().filter(Boolean).length === count + middle;
  play(world, ...NEIGHBOURHOODS.filter(matches).map((matrix) => new GameOfLife(matrix)));
});

When('the game takes {int} turn(s)', (world, turns) => {
  for (const game of world.data.games) game.advance(turns);
});

Then('no cell is alive', (world) => expectEach(world, (game) => game.cells(), []));
Then('that cell is {word}', (world, fate) =>
  expectEach(world, (game) => (game.cells({ view: [1, 1, 1, 1] }).length ? 'alive' : 'dead'), fate),
);
Then('it looks like', (world, picture) => expectEach(world, String, lines(picture)));
Then('it looks like {string}', (world, picture) => expectEach(world, String, lines(picture)));
Then('its matrix is {word}', (world, matrix) => expectEach(world, (game) => game.toGrid(), JSON.parse(matrix)));
Then('its top-left corner is at {int}, {int}', (world, x, y) =>
  expectEach(world, ({ bounds }) => [bounds.x, bounds.y], [x, y]),
);
Then('a fixed board made from the matrix {word} is refused as a {string}', (_world, matrix, code) => {
  expect(() => GameOfLife.new(JSON.parse(matrix))).toThrow(expect.objectContaining({ name: 'LifeError', code }));
});
