// The Markdown plug-ins as they are built, in markdown-it, in Vue's compiler and in MDX.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { evaluateSync } from '@mdx-js/mdx';
import { GameOfLife, toSvg } from 'game-of-life-edge';
import markdownItLife from 'game-of-life-edge/markdown-it';
import remarkLife from 'game-of-life-edge/remark';
import MarkdownIt from 'markdown-it';
import { createElement } from 'react';
import * as jsx from 'react/jsx-runtime';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import { launchChromium } from '../../.tools/chromium.js';
import { serveFolder } from '../support/package.js';
import { withPage } from '../support/post.js';

const scratch = mkdtempSync(join(tmpdir(), 'life-markdown-'));
const LIVE = { outDir: join(scratch, 'life'), publicPath: '/life' };
const fence = (options, seed = 'glider') => `\`\`\`life\n${options ? `---\n${options}\n---\n` : ''}${seed}\n\`\`\`\n`;

let browser;
let page;
let site;
beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  site = await serveFolder(scratch);
});
afterAll(async () => {
  await browser.close();
  site.stop();
  rmSync(scratch, { recursive: true, force: true });
});

/** Every element of some HTML, in order, as a browser reads it. */
const elementsOf = (html) =>
  page.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, 'text/html').querySelectorAll(':is(head, body) :not(link)')].map(
        (element) => ({
          tag: element.localName,
          text: element.textContent,
          ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
        }),
      ),
    html,
  );

function svgAt(url) {
  const [, encoded] = url.split('base64,');
  return encoded ? Buffer.from(encoded, 'base64').toString() : readFileSync(join(LIVE.outDir, basename(url)), 'utf8');
}

const HOSTS = {
  'markdown-it': (text, options, path) => MarkdownIt().use(markdownItLife, options).render(text, { path }),
  MDX(value, options, path) {
    const { default: Post } = evaluateSync(
      { value, path },
      { ...jsx, format: 'mdx', remarkPlugins: [[remarkLife, options]] },
    );
    return renderToStaticMarkup(createElement(Post));
  },
};

const HOSTILE = '</figcaption><script>alert(1)</script>" onerror="x\' {{ 6*7 }} {% raw %} $& &amp; \\u0022';
const HOSTILE_FENCE = fence(`caption: ${HOSTILE}\nlabel: ${HOSTILE}\ngens: 0-4`, `#C ${HOSTILE}\n\nx = 3, y = 1\n3o!`);

function expectInert(elements) {
  expect(elements.map(({ tag }) => tag)).toEqual(['figure', 'game-of-life', 'picture', 'source', 'img', 'figcaption']);
  const [, board, , , img, caption] = elements;
  expect([board.label, img.alt, caption.text]).toEqual([HOSTILE, HOSTILE, HOSTILE]);
  expect(board.seed).toBe(`#C ${HOSTILE}\n\nx = 3, y = 1\n3o!`);
}

describe.each(Object.keys(HOSTS))('in %s', (host) => {
  const render = HOSTS[host];
  const parse = (...given) => elementsOf(render(...given));
  const find = async (wanted, ...given) => (await parse(...given)).filter(({ tag }) => tag === wanted);

  test('with no folder, a fence is the inline picture that the library draws', async () => {
    const elements = await parse(fence('gens: 0-9\ncaption: Gliding'));
    expect(elements.map(({ tag }) => tag)).toEqual(['figure', 'picture', 'source', 'img', 'figcaption']);
    const [, , source, img] = elements;
    const drawn = (options) => toSvg(new GameOfLife('glider'), { gens: 9, theme: 'auto', ...options });
    expect(svgAt(img.src)).toBe(drawn({ animate: true }));
    expect(svgAt(img.src)).toContain(`width="${img.width}" height="${img.height}"`);
    expect(img.alt).toBe('Glider, generations 0 to 9, animated');
    expect([source.media, svgAt(source.srcset)]).toEqual(['print', drawn({ panels: 4 })]);
  });

  test.each([{}, LIVE])('with no script, a run is printed as a strip, under %j', async (options) => {
    writeFileSync(join(scratch, 'index.html'), `<!doctype html>${render(fence('gens: 0-30'), options)}`);
    await withPage(browser, { javaScriptEnabled: false }, async (paper) => {
      await paper.goto(site.origin);
      // The strip's captions are the only text. Emulating print would not do, since it waits for pictures to load.
      expect((await paper.pdf()).toString('latin1')).toContain('/FontName');
    });
  });

  test.each([{}, LIVE])("a quiz's picture gives no answer, under %j", async (options) => {
    const pictures = async (text) => [...(await find('img', text, options)), ...(await find('source', text, options))];
    const plain = await pictures(fence('quiz'));
    expect(plain).toHaveLength(1);
    expect(await pictures(fence('quiz\ngens: 0-4\nshow: neighbors,changes\ncallouts: why@1,1'))).toEqual(plain);
  });

  test("a quiz takes just its picture's room, and can be answered", async () => {
    writeFileSync(join(scratch, 'index.html'), `<!doctype html>${render(fence('quiz\ncontrols'), LIVE)}`);
    const heights = [];
    for (const javaScriptEnabled of [false, true])
      await withPage(browser, { javaScriptEnabled }, async (post) => {
        await post.goto(site.origin);
        if (javaScriptEnabled) {
          await post.getByRole('button', { name: 'Check' }).click();
          await post.getByText('5 missed', { exact: true }).waitFor();
        }
        heights.push((await post.locator('figure').boundingBox()).height);
      });
    expect(heights[1]).toBe(heights[0]);
  });

  test('a page has one script if it has a board, and else none', async () => {
    const scripts = (...given) => find('script', ...given).then((found) => found.map(({ src }) => src));
    expect(await scripts(`${fence()}\n> ${fence().replaceAll('\n', '\n> ')}`, LIVE)).toEqual(['/life/widget.js']);
    expect(readdirSync(join(LIVE.outDir, 'widget'))).toEqual(readdirSync('dist/browser/widget'));
    expect(await scripts(fence(), { ...LIVE, publicPath: 'https://cdn.example/' })).toEqual([
      'https://cdn.example/game-of-life.js',
    ]);
    expect(existsSync(join(LIVE.outDir, 'game-of-life.js'))).toBe(true);
    expect(await scripts(fence(), { ...LIVE, live: false })).toEqual([]);
    expect(await scripts(fence('gens: 8\npanels: 3'), LIVE)).toEqual([]);
    expect(await scripts('```lifecycle\nglider\n```\n````md\n```life\nglider\n```\n````', LIVE)).toEqual([]);
  });

  test('a board has the cells as they were typed, and the defaults that its fence does not beat', async () => {
    const defaults = { theme: 'paper', controls: true, paused: true, gens: [0, 8], show: ['grid', 'caption'] };
    const [board] = await find('game-of-life', fence('gen: 3\npaused: no', '.*.\n..*\n***'), { ...LIVE, defaults });
    expect(board).toEqual({
      tag: 'game-of-life',
      text: '',
      seed: '.*.\n..*\n***',
      theme: 'paper',
      controls: '',
      gen: '3',
      show: 'grid,caption',
    });
  });

  test.each([
    [fence('gens: 0-8'), '-1,-1,7,7'],
    [fence('', 'blinker'), '-1,-2,5,5'],
    [fence('', 'glider'), undefined],
    [fence('editable', 'blinker'), undefined],
  ])("the board of %j keeps its picture's window if nothing can leave it", async (text, view) => {
    const [board] = await find('game-of-life', text, LIVE);
    expect(board.view).toBe(view);
  });

  test.each(['---\nooo\n---', 'rule: B3/S23\n***', 'label maker\n***'])(
    '%j is a seed, and no stray option',
    async (seed) => {
      const [img] = await find('img', fence('', seed));
      expect(img.alt).toMatch(/ 3 live cells$/);
    },
  );

  test("a board's picture stays with a reaction's ash, as the board does, and lets its gliders go", async () => {
    const [img] = await find('img', fence('gen: 1103\nshow: names', 'r-pentomino'), LIVE);
    const svg = svgAt(img.src);
    expect([svg.includes('>Beehive<'), svg.includes('>Glider<')]).toEqual([true, false]);
  });

  test('a run that is too long to draw is still a board, around its first frame', async () => {
    const [img] = await find('img', fence('gens: 0-2000', 'r-pentomino'), LIVE);
    expect(img.alt).toBe('R-pentomino, generation 0, 5 live cells');
  });

  test("a stranger's text stays text", async () => {
    expectInert(
      (await parse(HOSTILE_FENCE, LIVE)).filter(({ tag, src }) => !(tag === 'script' && src === '/life/widget.js')),
    );
  });

  test.each([
    [fence('gen: 1\nthem: dark'), /:9: There is no option "them". Did you mean theme/],
    [fence('gen: 1\ngens: 5'), /:9: Give gen for one generation or gens/],
    [fence('gen: 1', 'x = 3, y = 1\n2o?!'), /:11:3: /],
    [fence('show=names'), /:8: Write "show=names" as "show: names"/],
    [fence('control'), /:8: There is no option "control". Did you mean controls/],
    [fence('\ngens: 0-4'), /:9: The first option must come straight after/],
    [fence('', 'gens: 0-4\n.*.\n..*\n***'), /:7: "gens: 0-4" is not in the front matter/],
    [fence('panels: 4'), /:8: panels needs the generations/],
    [fence('', 'glidr'), /:6: .*glider/],
    [fence('', 'nothing'), /:6: .* see npx game-of-life-edge patterns\.$/],
    [fence('', ''), /:6: The seed is empty\. Try glider, bo\/2bo\/3o or random:alice\.$/],
    [fence('edges: solid\ncols: 5\nrows: 5', 'pulsar'), /:\d+: .* or edges: infinite\.$/],
    [fence().replace('life', 'life gens=0-9'), /:6: "gens=0-9" can't follow life/],
    [fence().replace('life', 'life{gens=9}'), /:6: .* can't follow life/],
    [fence('src: /pattern.rle'), /:8: Front matter may not set src/],
    [fence('budget: 1e15'), /:8: Front matter may not set budget/],
    [fence('rule: package.json'), /:8: /],
    [fence('', 'package.json'), /:6/],
    [fence('gen: 1e12\ncols: 999\nrows: 999\nwrap', '7'), /:6: The work budget ran out.*budget option/],
  ])('%j fails the build, with its place in the file', (bad, message) => {
    const [file, text] = [join(scratch, 'post.md'), `Text\n\n${bad}`];
    writeFileSync(file, `---\ntitle: Post\n---\n${text}`);
    expect(() => render(text, { ...LIVE, budget: 2e7 }, file)).toThrow(new RegExp(`post\\.md${message.source}`));
  });

  test('a page has a budget too', () => {
    expect(() => render(fence().repeat(9), { budget: 1e6 })).not.toThrow();
    expect(() => render(fence().repeat(2000), { budget: 1e6 })).toThrow(/^Line \d+: .*the page's share/);
  });

  test.each([
    [{ outDir: 'a' }, /both outDir and publicPath/],
    [{ live: true }, /both outDir and publicPath/],
    [{ outdir: 'a' }, /Did you mean outDir/],
    [{ defaults: { theme: 'pink' } }, /^theme can't be "pink"/],
    [{ defaults: { src: 'a.rle' } }, /no option "src"/],
    [{ defaults: { add: 'eater' } }, /no option "add"/],
    [{ defaults: { fields: 'cells' } }, /no option "fields"/],
  ])('the options %j are refused', (options, message) => {
    expect(() => render('Text', options)).toThrow(message);
  });
});

test("a stranger's text holds no template syntax, and stays text through Vue", async () => {
  expect(HOSTS['markdown-it'](HOSTILE_FENCE, LIVE)).not.toMatch(/[{}]/);
  const env = { sfcBlocks: {}, frontmatter: { head: [['meta', {}]] } };
  const template = MarkdownIt().use(markdownItLife, LIVE).render(HOSTILE_FENCE, env);
  expectInert(await elementsOf(await renderToString(createSSRApp({ template }))));
  expect(env.frontmatter.head).toEqual([
    ['meta', {}],
    ['script', { type: 'module', async: '', src: '/life/widget.js' }],
  ]);
});
