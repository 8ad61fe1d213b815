// Bundles the widget and the pages' files. They are written twice: as static assets, which Cloudflare serves
// for free, and into the module behind `#assets`, which makes the app complete wherever it is mounted.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { transform } from 'esbuild';
import { type Plugin, rolldown } from 'rolldown';
import { headersFor } from '../worker/headers.ts';
import { write } from './files.ts';

const PUBLIC = 'dist/public';
const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };

type Output = [path: string, text: string];

const minifyCss = async (css: string): Promise<string> =>
  (await transform(css, { loader: 'css', minify: true })).code.trim();

/** Minifiers leave template literals alone, and the widget's styles are in them. */
const minifyStyles: Plugin = {
  name: 'minify-styles',
  async transform(source, path) {
    const css = path.endsWith('styles.ts') && /css`([^`]*)`/.exec(source)?.[1];
    return css ? source.replace(css, await minifyCss(css)) : null;
  },
};

/**
 * Rolldown keeps all that the entry needs in one file, where esbuild makes seven that compress far worse.
 * Later chunks import that file, so it has a hashed name too, and `/entry` only points to it: were it the
 * entry, a page that loads `widget.js?v=2` would get two copies.
 */
async function bundle(input: string, entry: string, folder: string): Promise<Output[]> {
  const names = { entryFileNames: `${folder}/core-[hash].js`, chunkFileNames: `${folder}/[name]-[hash].js` };
  const bundler = await rolldown({
    input,
    plugins: [minifyStyles],
    preserveEntrySignatures: false,
    transform: { target: 'es2022' },
  });
  const { output } = await bundler.generate({ ...names, minify: true, comments: false });
  await bundler.close();
  const chunks = output.flatMap((chunk): Output[] =>
    chunk.type === 'chunk' ? [[`/${chunk.fileName}`, chunk.code]] : [],
  );
  return [[`/${entry}`, `import './${posix.relative(posix.dirname(entry), output[0].fileName)}';\n`], ...chunks];
}

/** Changes whenever an answer could, so that caches let go of the old one. */
function buildIdOf(version: string): string {
  const hash = createHash('sha256').update(readFileSync('docs/example.html'));
  for (const folder of ['engine', 'worker', 'widget'])
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort())
      if (extname(name)) hash.update(readFileSync(join(folder, name)));
  return `${version}-${hash.digest('hex').slice(0, 8)}`;
}

export async function buildAssets(): Promise<void> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  // Imported late: it loads the engine, whose kernel has only just been built.
  const { openApiDocument } = await import('../worker/openapi.ts');
  const stylesheet = async (path: string): Promise<Output> => [
    `/assets/${posix.basename(path)}`,
    await minifyCss(readFileSync(path, 'utf8')),
  ];
  const outputs = [
    ...(await bundle('widget/index.ts', 'widget.js', 'widget')),
    ...(await bundle('widget/playground/playground.ts', 'assets/playground.js', 'assets')),
    await stylesheet('widget/playground/playground.css'),
    await stylesheet('worker/pages/embed.css'),
    ['/example.html', readFileSync('docs/example.html', 'utf8')],
    ['/example.css', readFileSync('docs/example.css', 'utf8')],
  ];
  const files = Object.fromEntries(
    outputs.map(([path, text]) => [path, { text, type: `${TYPES[extname(path)]}; charset=utf-8` }]),
  );

  // The folder itself stays, since wrangler may be watching it.
  for (const folder of ['widget', 'assets']) rmSync(join(PUBLIC, folder), { recursive: true, force: true });
  for (const [path, text] of outputs) write(join(PUBLIC, path), text);
  const rule = (path: string, headers: Record<string, string>): string =>
    [path, ...Object.entries(headers).map(([name, value]) => `  ${name}: ${value}`), ''].join('\n');
  const policy = headersFor('text/html')['Content-Security-Policy'];
  write(
    `${PUBLIC}/_headers`,
    rule('/*', { ...headersFor(null), 'Cache-Control': 'public, max-age=600' }) +
      rule('/example.html', { 'Content-Security-Policy': policy }),
  );

  const constants = { version, buildId: buildIdOf(version), openApi: JSON.stringify(openApiDocument(version)), files };
  write(
    'dist/assets/index.js',
    Object.entries(constants)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
      .join(''),
  );
  write(
    'dist/assets/index.d.ts',
    'export const version: string, buildId: string, openApi: string;\nexport const files: Record<string, { text: string; type: string }>;\n',
  );
}
