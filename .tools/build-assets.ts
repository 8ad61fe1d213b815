// Bundles the widget and the pages' files. They are written twice: as static assets, which Cloudflare serves
// for free, and into the module behind `#assets`, which makes the app complete wherever it is mounted.
// The widget also goes into dist/browser, for a CDN or a static site.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { Budget } from '../engine/base/budget.ts';
import { LOCAL_LIMITS } from '../engine/outputs/output.ts';
import { headersFor } from '../worker/headers.ts';
import { playgroundAssets, writeSite } from './build-playground.ts';
import { type Asset, bundle, bundleWhole, minifyCss } from './bundle.ts';
import { write } from './files.ts';

const PUBLIC = 'dist/public';
const BROWSER = 'dist/browser';
const CHUNKS = 'widget';
const TYPES: Readonly<Record<string, string>> = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };
const BRIEFLY = 'public, max-age=600';
/** For chunks, whose names change whenever they do. */
const FOR_EVER = 'public, max-age=31536000, immutable';

async function widgetAssets(): Promise<Asset[]> {
  const parts = await Promise.all([
    bundle({ input: 'widget/served.ts', entry: 'widget.js', folder: CHUNKS }),
    bundleWhole({ input: 'widget/index.ts', entry: 'game-of-life.js' }),
  ]);
  return parts.flat();
}

async function pageAssets(): Promise<Asset[]> {
  const stylesheet = async (path: string): Promise<Asset> => ({
    path: `/assets/${posix.basename(path)}`,
    text: await minifyCss(readFileSync(path, 'utf8')),
  });
  return [
    await stylesheet('worker/pages/embed.css'),
    ...['example.html', 'example.css', 'hero.html', 'hero.css', 'lesson.html', 'lesson.css'].map((name) => ({
      path: `/${name}`,
      text: readFileSync(`docs/${name}`, 'utf8'),
    })),
  ];
}

/** A static host has no `/svg`, so each picture that a page asks it for is drawn now. */
async function withPicturesInside({ path, text }: Asset): Promise<Asset> {
  // Imported late: they load the engine, whose kernel has only just been built.
  const { answer, parseRequest } = await import('../engine/outputs/request.ts');
  const { svgOutput } = await import('../engine/outputs/pictures.ts');
  let drawn = text;
  for (const [link, query] of text.matchAll(/"svg\?([^"]+)"/g)) {
    const request = parseRequest(new URLSearchParams(query.replaceAll('&amp;', '&')), svgOutput);
    const svg = await answer(request, svgOutput, { budget: new Budget(), limits: LOCAL_LIMITS });
    drawn = drawn.replace(link, `"data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"`);
  }
  return { path, text: drawn };
}

/** Changes whenever an answer could, so that caches let go of the old one. */
function buildIdOf(version: string, assets: readonly Asset[]): string {
  const hash = createHash('sha256').update(JSON.stringify(assets)).update(readFileSync('package-lock.json'));
  for (const folder of ['engine', 'worker', 'dist/kernel'])
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort())
      if (extname(name)) hash.update(readFileSync(join(folder, name)));
  return `${version}-${hash.digest('hex').slice(0, 8)}`;
}

/** Cloudflare applies every rule that matches, and `!` takes back a header that an earlier one gave. */
function headerRules(): string {
  const rule = (path: string, ...lines: string[]): string => `${[path, ...lines].join('\n  ')}\n`;
  const common = Object.entries(headersFor(null)).map(([name, value]) => `${name}: ${value}`);
  return [
    rule('/*', ...common, `Cache-Control: ${BRIEFLY}`),
    rule(`/${CHUNKS}/*`, '! Cache-Control', `Cache-Control: ${FOR_EVER}`),
    ...['/example.html', '/hero.html', '/lesson.html'].map((page) =>
      rule(page, `Content-Security-Policy: ${headersFor('text/html')['Content-Security-Policy']}`),
    ),
  ].join('');
}

function writeAssetsModule(version: string, assets: readonly Asset[]): void {
  const fileOf = ({ path, text }: Asset): object => ({
    text,
    type: `${TYPES[extname(path)]}; charset=utf-8`,
    cacheControl: path.startsWith(`/${CHUNKS}/`) ? FOR_EVER : BRIEFLY,
  });
  const files = Object.fromEntries(assets.map((asset) => [asset.path, fileOf(asset)]));
  const constants = Object.entries({ version, buildId: buildIdOf(version, assets), files });
  write(
    'dist/assets/index.js',
    constants.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`).join(''),
  );
  write(
    'dist/assets/index.d.ts',
    `export const version: string, buildId: string;
export const files: Record<string, { text: string; type: string; cacheControl: string }>;
`,
  );
}

export async function buildAssets(): Promise<void> {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const [widget, playground, pages] = await Promise.all([widgetAssets(), playgroundAssets(), pageAssets()]);
  const assets = [...widget, ...playground, ...pages];
  const lesson = pages.filter(({ path }) => path.startsWith('/lesson.'));
  writeSite([...widget, ...playground, ...(await Promise.all(lesson.map(withPicturesInside)))]);

  // The public folder itself stays, since wrangler may be watching it.
  for (const folder of [BROWSER, join(PUBLIC, CHUNKS), join(PUBLIC, 'assets')])
    rmSync(folder, { recursive: true, force: true });
  for (const { path, text } of widget) write(join(BROWSER, path), text);
  for (const { path, text } of assets) write(join(PUBLIC, path), text);
  write(`${PUBLIC}/_headers`, headerRules());
  writeAssetsModule(version, assets);
}
