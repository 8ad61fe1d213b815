import '../../.tools/offline.js';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { Miniflare } from 'miniflare';

const keepWasm = {
  name: 'keep-wasm',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\.wasm$/ }, ({ path }) => ({ path: `./${basename(path)}`, external: true })),
};

/** The modules of a Worker, bundled as wrangler does it. `entry` is by default what the project in `folder` deploys. */
export async function bundleWorker({ folder = '.', entry } = {}) {
  const config = readFileSync(resolve(folder, 'wrangler.toml'), 'utf8');
  const { outputFiles } = await build({
    entryPoints: [resolve(folder, entry ?? /^main = "(.*)"/m.exec(config)[1])],
    bundle: true,
    minify: true,
    keepNames: !/^keep_names = false/m.test(config),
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
export async function startWorker({ entry, modules, ...options } = {}) {
  const miniflare = new Miniflare({
    modules: modules ?? (await bundleWorker({ entry })),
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
