// Builds what action.yml runs, and nothing else, since every job that uses the action waits for it.
import { buildBehaviours } from './build-behaviours.ts';
import { bundleForNode } from './build-cli.ts';
import { buildKernel } from './build-kernel.ts';
import { buildOptions } from './build-options.ts';

buildKernel();
buildOptions();
await buildBehaviours();
await bundleForNode('engine/cli/github/main.ts', 'dist/action/main.js');
