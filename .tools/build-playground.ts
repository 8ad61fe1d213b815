// Bundles the playground, and writes it with the widget as a site that any static host can serve under any path.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { type Asset, bundleWhole, minifyCss } from './bundle.ts';
import { write } from './files.ts';

const SOURCE = 'widget/playground';
const SITE = 'dist/site';

async function stylesheet(): Promise<Asset> {
  const { outputFiles } = await build({ entryPoints: [`${SOURCE}/playground.css`], bundle: true, write: false });
  return { path: '/assets/playground.css', text: await minifyCss(outputFiles[0].text) };
}

export async function playgroundAssets(): Promise<Asset[]> {
  const parts = await Promise.all([
    // Each edit loads the board afresh, which must never wait for a chunk.
    bundleWhole({ input: `${SOURCE}/playground.ts`, entry: 'assets/playground.js' }),
    bundleWhole({ input: `${SOURCE}/compute/compute.ts`, entry: 'assets/compute.js' }),
    stylesheet(),
  ]);
  return parts.flat();
}

/** `assets` are the widget's and the playground's. */
export function writeSite(assets: readonly Asset[]): void {
  rmSync(SITE, { recursive: true, force: true });
  for (const { path, text } of assets) write(join(SITE, path), text);
  write(`${SITE}/index.html`, readFileSync(`${SOURCE}/index.html`, 'utf8'));
}
