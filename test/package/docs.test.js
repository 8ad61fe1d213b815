// The docs' links and pictures. test/widget/manual.test.js runs their code blocks.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DOCUMENTS, picturesIn } from '../../.tools/documents.ts';
import { GameOfLife } from '../../engine/index.ts';
import app from '../../worker/index.ts';

const read = (path) => readFileSync(path, 'utf8');
const links = DOCUMENTS.flatMap((path) =>
  [...read(path).matchAll(/(?:`|life\.example|8787)(\/\w+\?[^\s`"')]+)/g)].map(([, link]) =>
    link.replaceAll('&amp;', '&'),
  ),
);

test.each([...new Set(links)])('the example %s works', async (link) => {
  // One example shows what an error looks like.
  const init = /seed=/.test(link) ? {} : { method: 'POST', body: 'bo$2bo$3o!' };
  expect((await app.request(link, init)).headers.get('Life-Error')).toBe(
    link.includes('glidr') ? 'unknown-pattern' : null,
  );
});

/** As GitHub makes them. */
const anchorsOf = (path) =>
  [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(DOCUMENTS)('%s links only to files and headings that exist', (path) => {
  const broken = [...read(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, name, anchor]) => {
    const file = name ? join(dirname(path), name) : path;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

/** The code in the last column of a document's tables that have this heading there. */
function examplesUnder(heading, path) {
  const tables = read(path)
    .split('\n\n')
    .filter((block) => new RegExp(`^\\|.*\\| ${heading} +\\|\n`).test(block));
  const cells = tables.flatMap((table) => table.match(/[^|\n]+(?=\|$)/gm));
  return cells.flatMap((cell) => cell.match(/`[^`]+`/g) ?? []).map((code) => code.slice(1, -1));
}

test.each([
  ['Try', 'docs/seeds.md', (seed) => new GameOfLife(seed)],
  ['Example', 'docs/seeds.md', (seed) => new GameOfLife(seed)],
  ['Names', 'docs/rules.md', (rule) => new GameOfLife('glider', { rule })],
])('all that is under "%s" in %s makes a game', (heading, path, gameOf) => {
  const examples = examplesUnder(heading, path);
  expect(examples.length).toBeGreaterThan(4);
  expect(examples.filter((example) => !gameOf(example).population)).toEqual([]);
});

test("the README's <picture> has files that a link draws", () => {
  const drawn = DOCUMENTS.flatMap(picturesIn).map(({ file }) => file);
  expect(drawn).toEqual(expect.arrayContaining(read('README.md').match(/(?<=src(?:set)?=")docs[^"]+/g)));
});

test('the docs name every route, option, value, attribute, member, event and export', () => {
  const code = DOCUMENTS.flatMap((path) => read(path).match(/`[^`\n]+`/g) ?? []).join(' ');
  const words = new Set(code.match(/[\w.-]+/g).flatMap((word) => [word, ...word.split('.')]));
  const names = read('test/package/surface.txt')
    .split('\n')
    .filter((line) => /^(route|options|value|attribute|member|event|styling|export|GameOfLife) /.test(line))
    .map((line) => line.split(/[ =/]/).at(-1));
  expect(names.length).toBeGreaterThan(300);
  expect(names.filter((name) => name && name !== 'constructor' && !words.has(name))).toEqual([]);
});

test.each(DOCUMENTS.flatMap(picturesIn).filter(({ file }) => file.endsWith('.svg')))(
  '$file is what its link gives: npm run pictures',
  async ({ file, link, init }) => {
    expect(read(file)).toBe(await (await app.request(link, init)).text());
  },
);
