import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FILE = 'dist/typed-widget.ts';
const SOURCE = `import 'game-of-life-edge/widget';
const board = document.createElement('game-of-life');
board.rule = board.theme = board.src = undefined;
board.cols = board.gen = board.fps = 5;
board.cell = board.view = board.show = null;
board.edges = board.shape = board.tour = String(Math.random());
board.seed = [[1, 1, 1]];
export const texts = (): (string | null | undefined)[] => [
  board.src, board.rule, board.edges, board.view, board.theme, board.color, board.bg, board.shape, board.show, board.label,
];
export const numbers = (): (number | string | null | undefined)[] => [
  board.cols, board.rows, board.density, board.gen, board.cell, board.fps, board.step,
];
board.seed = board.edges = board.view = board.color = board.bg = board.shape = board.show = board.label = undefined;
board.cols = board.rows = board.density = board.gen = board.cell = board.fps = board.step = undefined;
board.paused = !board.playing;
export const waiting: Promise<void> = board.goTo(4);
export const hasArrived: boolean = await board.goTo(4);
export const state: number = (await board.set(1, 2).place('glider', { x: 3, turn: ['r90'] })).get(1, 2);
board.addEventListener('life-end', ({ detail }) => detail.generation + board.camera.width);
// @ts-expect-error
board.paused = 'yes';
// @ts-expect-error
board.animate = true;
`;

test("the element's types take what its docs allow, old and new", () => {
  writeFileSync(FILE, SOURCE);
  const flags = [
    '--ignoreConfig',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  ];
  try {
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, FILE], { encoding: 'utf8' });
  } catch ({ stdout, message }) {
    expect.fail(stdout || message);
  } finally {
    rmSync(FILE);
  }
});
