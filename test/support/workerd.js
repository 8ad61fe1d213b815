import '../../.tools/offline.js';
import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';

/** Bundles a Worker as wrangler does, and serves it from workerd on loopback. */
export async function startWorker({ entry = 'worker/index.ts', ...options } = {}) {
  const keepWasm = {
    name: 'keep-wasm',
    setup: (bundler) =>
      bundler.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path: `./${basename(path)}`, external: true })),
  };
  const bundled = {
    bundle: true,
    minify: true,
    format: 'esm',
    conditions: ['workerd'],
    write: false,
    plugins: [keepWasm],
  };
  const { outputFiles } = await build({ entryPoints: [entry], ...bundled });
  const wasmFiles = readdirSync('dist/kernel').filter((name) => name.endsWith('.wasm'));
  const miniflare = new Miniflare({
    modulesRoot: 'dist/kernel',
    modules: [
      { type: 'ESModule', path: resolve('dist/kernel/worker.js'), contents: outputFiles[0].text },
      ...wasmFiles.map((name) => ({ type: 'CompiledWasm', path: resolve('dist/kernel', name) })),
    ],
    compatibilityDate: '2026-04-01',
    cf: false,
    host: '127.0.0.1',
    handleRuntimeStdio: (...streams) => streams.map((stream) => stream.resume()),
    ...options,
  });
  return { origin: (await miniflare.ready).origin, stop: () => miniflare.dispose(), miniflare };
}

/** The default deployment: the widget comes from static assets. */
export const WITH_ASSETS = {
  assets: { directory: 'dist/public', routerConfig: { has_user_worker: true }, assetConfig: { html_handling: 'none' } },
};
