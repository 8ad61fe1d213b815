import '../../.tools/offline.js';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';

export const DEPLOYED_ENTRY = 'worker/deployed.ts';

const keepWasm = {
  name: 'keep-wasm',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path: `./${basename(path)}`, external: true })),
};

/** The modules of a Worker of the project in `folder`, bundled as wrangler does it. */
export async function bundleWorker(entry, folder = '.') {
  const { outputFiles } = await build({
    entryPoints: [resolve(folder, entry)],
    bundle: true,
    minify: true,
    format: 'esm',
    conditions: ['workerd'],
    write: false,
    plugins: [keepWasm],
  });
  const kernels = resolve(folder, 'dist/kernel');
  const wasmFiles = readdirSync(kernels).filter((name) => name.endsWith('.wasm'));
  return [
    { type: 'ESModule', path: 'worker.js', contents: outputFiles[0].text },
    ...wasmFiles.map((path) => ({ type: 'CompiledWasm', path, contents: readFileSync(resolve(kernels, path)) })),
  ];
}

export const kibibytesOf = (modules) =>
  modules.reduce((sum, { contents }) => sum + Buffer.byteLength(contents), 0) / 1024;

/** Serves a Worker from workerd on loopback. `modules` spares bundling it again. */
export async function startWorker({ entry = 'worker/index.ts', modules, ...options } = {}) {
  const miniflare = new Miniflare({
    modules: modules ?? (await bundleWorker(entry)),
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
  entry: DEPLOYED_ENTRY,
  assets: { directory: 'dist/public', routerConfig: { has_user_worker: true }, assetConfig: { html_handling: 'none' } },
};
