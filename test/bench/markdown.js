// What a post of 20 figures adds to a build. Each run is a new process, so loading and warming up are counted.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, inNewProcess, printTable } from './measure.js';

const RUNS = 5;
const KINDS = [
  () => 'pulsar',
  (n) => `---\ngen: ${100 * n}\n---\nr-pentomino`,
  (n) => `---\ngens: 0-${28 + n}\ncontrols\n---\ngosper-gun`,
  (n) => `---\ngens: 0-${50 + n}\ncallouts: text@8,-3:Here\n---\nglider@0,0,royalblue; glider@14,-5,flip-x,gen3`,
  (n) => `---\ngens: 0-${4 * n}\npanels: 5\nshow: changes\n---\nlwss`,
];
const POST = [1, 2, 3, 4].flatMap((n) => KINDS.map((kind) => `\`\`\`life\n${kind(n)}\n\`\`\`\n`)).join('\n');

async function once(mode) {
  const { default: MarkdownIt } = await import('markdown-it');
  const outDir = mkdtempSync(join(tmpdir(), 'life-bench-'));
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const { default: life } = await import('game-of-life-edge/markdown-it');
  MarkdownIt()
    .use(life, mode === 'live' ? { outDir, publicPath: '/life/' } : {})
    .render(POST);
  const { user, system } = process.cpuUsage(cpu);
  console.log(JSON.stringify({ ms: performance.now() - start, cpuMs: (user + system) / 1000 }));
  rmSync(outDir, { recursive: true });
}

export function markdown() {
  const rows = ['inline', 'live'].map((mode) => {
    const runs = Array.from({ length: RUNS }, () => inNewProcess('test/bench/markdown.js', '--once', mode));
    const least = (key) => figure(Math.min(...runs.map((run) => run[key])));
    return { Figures: mode, ms: least('ms'), 'ms of CPU': least('cpuMs') };
  });
  printTable('A post of 20 figures', rows);
}

if (process.argv[2] === '--once') await once(process.argv[3]);
