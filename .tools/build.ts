// Everything generated goes to dist/. With --worker, only what the Worker needs is made.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { buildAssets } from './build-assets.ts';
import { buildBehaviours } from './build-behaviours.ts';
import { buildCli } from './build-cli.ts';
import { buildKernel } from './build-kernel.ts';
import { buildMarkdown } from './build-markdown.ts';
import { buildOptions } from './build-options.ts';
import { binOf } from './files.ts';

function run(packageName: string, command: string, ...args: string[]): void {
  execFileSync(process.execPath, [binOf(packageName, command), ...args], { stdio: 'inherit' });
}

buildKernel();
buildOptions();
await buildBehaviours();
await buildAssets();
if (!process.argv.includes('--worker')) {
  await Promise.all([buildCli(), buildMarkdown()]);
  rmSync('dist/lib', { recursive: true, force: true });
  run('typescript', 'tsc', '-p', '.tools/tsconfig.library.json');
  cpSync('widget/react.d.ts', 'dist/lib/widget/react.d.ts');
  run('@custom-elements-manifest/analyzer', 'cem', 'analyze', '--config', '.tools/manifest.config.js', '--quiet');
}
