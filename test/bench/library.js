import { execFileSync } from 'node:child_process';
import { GameOfLife } from 'game-of-life-edge';
import { bestOf, figure, printTable } from './measure.js';

const CALLS = 100_000;
const COMMAND = 'dist/cli/game-of-life-edge.js';

/** Visits cells scattered over a square of this side. */
function scatter(side, visit) {
  for (let call = 0; call < CALLS; call++) visit((call * 7919) % side, Math.floor((call * 104_729) / 1009) % side);
}

/** The peer is what a program would use without the library: a Set of "x,y". */
function edits() {
  const soup = new GameOfLife(1, { cols: 1000, rows: 1000 }).advance(10);
  const keys = new Set(soup.cells().map(String));
  const cases = {
    '`set`, then a step': {
      ours() {
        const game = new GameOfLife([[0]]);
        scatter(1000, (x, y) => game.set(x, y));
        game.advance();
      },
      peer() {
        const cells = new Set();
        scatter(1000, (x, y) => cells.add(`${x},${y}`));
      },
    },
    '`get`, on a soup that has just stepped': {
      ours() {
        soup.advance();
        scatter(1000, (x, y) => soup.get(x, y));
      },
      peer: () => scatter(1000, (x, y) => keys.has(`${x},${y}`)),
    },
  };
  const rows = Object.entries(cases).map(([name, { ours, peer }]) => {
    const ms = bestOf(7, ours);
    return { '100,000 calls of': name, ms: figure(ms), 'Times a Set of strings': figure(ms / bestOf(7, peer)) };
  });
  printTable('Edits', rows);
}

function startUp() {
  const time = (...args) => bestOf(15, () => execFileSync(process.execPath, args));
  const bare = time('-e', '');
  const rows = ['txt glider', 'svg glider --animate', 'gif gosper-gun'].map((command) => {
    const ms = time(COMMAND, ...command.split(' '));
    return { Command: `\`${command}\``, 'ms over bare Node': figure(ms - bare), 'Times bare Node': figure(ms / bare) };
  });
  printTable('The command line', rows);
}

export function library() {
  edits();
  startUp();
}
