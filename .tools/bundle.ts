// Turns the widget's and the playground's sources into files for a browser.
import { createHash } from 'node:crypto';
import { parse, resolve } from 'node:path';
import { transform } from 'esbuild';
import {
  type CodeSplittingGroup,
  type InputOptions,
  type OutputChunk,
  type OutputOptions,
  type Plugin,
  rolldown,
} from 'rolldown';
import { BUILD_KEY, lendEntryToChunks, loadImportsTogether } from './chunk-plugins.ts';
import { packsOf } from './packs.ts';
import { COMPILING, splitDeclarations } from './split-declarations.ts';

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
const HASH_LENGTH = 8;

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

/** Puts the file at `path` in the place of a dependency's file of the same name. */
function standIn(path: string): Plugin {
  return { name: 'stand-in', resolveId: (source) => (parse(source).name === parse(path).name ? resolve(path) : null) };
}

async function generate(input: InputOptions, plugins: Plugin[], options: OutputOptions): Promise<OutputChunk[]> {
  const bundler = await rolldown({
    ...input,
    plugins: [minifyStyles, standIn('widget/color-names.ts'), ...plugins],
    tsconfig: false,
    transform: COMPILING,
  });
  const { output } = await bundler.generate({ minify: true, comments: false, ...options });
  await bundler.close();
  return output.filter((file) => file.type === 'chunk');
}

function assetOf({ fileName, code }: OutputChunk): Asset {
  return { path: `/${fileName}`, text: code };
}

/** A module and its chunks, whose names hold a hash. A first build finds out what each feature uses. */
export async function bundle({ input, entry, folder }: Bundle): Promise<Asset[]> {
  const options = { input, preserveEntrySignatures: 'allow-extension' } as const;
  const plugins = [standIn('widget/features/lazy-families.ts'), standIn('widget/css-tag.ts'), splitDeclarations()];
  const survey = await generate(options, plugins, { minify: false });
  const packs = packsOf(survey);
  const groups: CodeSplittingGroup[] = [
    { name: parse(input).name, tags: ['$initial'], priority: 1 },
    { debugName: 'packs', name: (id) => packs.get(id) },
  ];
  const finishing = [lendEntryToChunks, loadImportsTogether];
  const chunks = await generate(options, [...plugins, ...finishing], {
    entryFileNames: entry,
    chunkFileNames: ({ name }) => `${folder}/${name.split('.')[0]}-${BUILD_KEY}.js`,
    codeSplitting: { includeDependenciesRecursively: false, groups },
    generatedCode: { symbols: false },
  });
  // One hash for all, since a chunk fits only its own build, and one hash compresses better than many.
  const assets = chunks.map(assetOf);
  const key = createHash('sha256').update(JSON.stringify(assets)).digest('hex').slice(0, HASH_LENGTH);
  return assets.map(({ path, text }) => ({
    path: path.replace(BUILD_KEY, key),
    text: text.replaceAll(BUILD_KEY, key),
  }));
}

/** One classic script with every chunk inside it. Unlike a module, it loads from `file://`. */
export async function bundleWhole({ input, entry }: Omit<Bundle, 'folder'>): Promise<Asset[]> {
  return (await generate({ input }, [], { entryFileNames: entry, format: 'iife', codeSplitting: false })).map(assetOf);
}
