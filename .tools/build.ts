import { execFileSync } from 'node:child_process';
import { buildKernel } from './build-kernel.ts';
import { binOf } from './files.ts';

buildKernel();
execFileSync(process.execPath, [binOf('typescript', 'tsc'), '-p', '.tools/tsconfig.library.json'], {
  stdio: 'inherit',
});
