// Turns the widget's and the playground's sources into files for a browser.
import { basename, resolve } from 'node:path';
import { transform } from 'esbuild';
import { type InputOptions, type OutputOptions, type Plugin, rolldown } from 'rolldown';
import { lendEntryToChunks, loadImportsTogether } from './chunk-plugins.ts';

export interface Asset {
  /** From the site's root, with a slash before it. */
  readonly path: string;
  readonly text: string;
}

export interface Bundle {
  readonly input: string;
  /** The path of the file that a page names, and of the folder for the chunks that it loads later. */
  readonly entry: string;
  readonly folder: string;
}

/** The oldest browser that the docs name. */
const TARGET = 'safari16.4';

export async function minifyCss(css: string): Promise<string> {
  return (await transform(css, { loader: 'css', minify: true, target: TARGET })).code.trim();
}

/** Minifiers leave template literals alone, and the widget's styles are in them. */
const minifyStyles: Plugin = {
  name: 'minify-styles',
  async transform(source, path) {
    if (!path.endsWith('styles.ts')) return null;
    let minified = source;
    for (const [, css] of source.matchAll(/css`([^`]*)`/g)) minified = minified.replace(css, await minifyCss(css));
    return minified;
  },
};

/** Puts the file at `path` in the place of the engine's file of the same name. */
function standIn(path: string): Plugin {
  return { name: 'stand-in', resolveId: (source) => (basename(source) === basename(path) ? resolve(path) : null) };
}

async function generate(input: InputOptions, plugins: Plugin[], options: OutputOptions): Promise<Asset[]> {
  const bundler = await rolldown({
    ...input,
    plugins: [minifyStyles, standIn('widget/color-names.ts'), ...plugins],
    transform: { target: 'es2022' },
  });
  const { output } = await bundler.generate({ minify: true, comments: false, ...options });
  await bundler.close();
  return output.flatMap((file) => (file.type === 'chunk' ? { path: `/${file.fileName}`, text: file.code } : []));
}

/** A module and its chunks, whose names hold their hashes. Rolldown keeps all that the entry needs in one file. */
export function bundle({ input, entry, folder }: Bundle): Promise<Asset[]> {
  const plugins = [standIn('widget/features/lazy-families.ts'), lendEntryToChunks(), loadImportsTogether];
  return generate({ input, preserveEntrySignatures: 'allow-extension' }, plugins, {
    entryFileNames: entry,
    chunkFileNames: `${folder}/[name]-[hash].js`,
  });
}

/** One classic script with every chunk inside it. Unlike a module, it loads from `file://`. */
export function bundleWhole({ input, entry }: Omit<Bundle, 'folder'>): Promise<Asset[]> {
  return generate({ input }, [], { entryFileNames: entry, format: 'iife', codeSplitting: false });
}
