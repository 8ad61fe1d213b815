import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/base/budget.ts';
import { GameOfLife, toSvg } from '../../engine/index.ts';
import { readFrontMatter, writeFigure } from '../../engine/options/front-matter.ts';
import { LOCAL_LIMITS } from '../../engine/outputs/output.ts';
import { answer, parseRequest } from '../../engine/outputs/request.ts';
import { OUTPUTS } from '../../engine/outputs/table.ts';

const RLE = 'x = 3, y = 3\nbo$2bo$3o!';
const figure = (options, seed = 'glider') => `---\n${options}\n---\n${seed}\n`;

async function ask(name, seed, options = {}) {
  const request = parseRequest(Object.entries({ seed, ...options }), OUTPUTS[name]);
  return new TextDecoder().decode(await answer(request, OUTPUTS[name], { budget: new Budget(), limits: LOCAL_LIMITS }));
}

describe('reading', () => {
  const TEXT = figure(
    'Generation: 5\ncallouts: text@1,1:a: b;\n  arrow@0,0,1,1\n\ncolor: #f00\ncontrols\nwrap',
    ' O\n  O\nOOO',
  );
  const READ = {
    options: { gen: '5', callouts: 'text@1,1:a: b;\narrow@0,0,1,1', color: '#f00', controls: '', edges: 'wrap' },
    seed: ' O\n  O\nOOO',
  };

  test.each([
    ['as typed', TEXT],
    ['from Windows', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['indented in a tag', `\n\n${TEXT.replace(/^/gm, '\t  ')}`],
    ['on one line', TEXT.replaceAll('\n', '\\n')],
    ['with its fence', `\`\`\`life\n${TEXT}\`\`\`\n`],
  ])('a figure %s', (_, text) => {
    const { options, seed } = readFrontMatter(text);
    expect({ options, seed }).toEqual(READ);
  });

  test.each([
    '---\nOOO\n---',
    '---\nooo\n---',
    '---\n---',
    '---\n',
    `---\ntitle: Glider\ngen: 5\n---\n${RLE}`,
    `---\ngen: 5\n${RLE}`,
  ])('%j has none', (text) => expect(readFrontMatter(text)).toBeUndefined());

  test.each(['add: eater', 'catch', 'limit: 3', 'fields: cells'])('%j is refused only in a fence', (line) => {
    expect(() => readFrontMatter(figure(line), true)).toThrow(/^Line 2: \w+ does nothing in a figure/);
    expect(() => readFrontMatter(`~~~life\n${figure(line)}~~~`)).toThrow(/^Line 3: \w+ does nothing in a figure/);
    expect(Object.keys(readFrontMatter(figure(line)).options)).toEqual([line.split(':')[0]]);
  });

  test.each([
    ['a fence', 'Look:\n\n```\n.O.\n..O\nOOO\n```'],
    ['a fence of tildes', '~~~text\nbo$2bo$3o!\n~~~'],
    ["a forum's tags", '[code].O.\n..O\nOOO[/code]'],
    ['HTML', '<pre>bo$2bo$3o!</pre>'],
    ['a header after a name', `Glider: ${RLE}`],
    ['a header with no-break spaces', RLE.replaceAll(' ', '\u00a0')],
  ])("a post's own block is a title above %s", (_, below) => {
    for (const block of ['---\ntitle: A post\ndate: 1970-10-01\n---\n', '---\nlabel: Never closed\n'])
      expect(new GameOfLife(block + below).cells()).toEqual(new GameOfLife(RLE).cells());
  });

  test('in a fence, a block above a header is never a title', () => {
    expect(() => readFrontMatter(figure('title: Glider', RLE), true)).toThrow('Line 2: There is no option "title"');
  });

  test.each([
    [`\n${figure('gen: 5\nthem: dark')}`, /^Line 4: .*Did you mean theme/],
    [figure('caption: At x=1, y=2\nthem: dark'), /^Line 3: .*Did you mean theme/],
    [figure('gen: 5\ntheme: drak'), /^Line 3: theme can't be "drak"/],
    [figure('gen: 5\ngen: 6'), /^Line 3: gen is already set on line 2/],
    [figure('gens'), /^Line 2: gens needs a value/],
    [figure('controls: maybe'), /^Line 2: controls can't be/],
    [figure('gen: 5', '\nx = 3, y = 3\nbo$2b?o!'), /^Line 6, column 6/],
    [figure('gen: 5', ''), /The seed is empty/],
    ['---\ngen: 5\nglider', /^Line 1: .*never closed/],
    ...['seed', 'src', 'budget', 'memory', 'output'].map((name) => [figure(`${name}: 1`), `may not set ${name}`]),
  ])('%j is refused', async (text, message) => {
    await expect(ask('svg', text)).rejects.toThrow(message);
    expect(() => new GameOfLife(text)).toThrow(message);
  });

  test('the lines below it are paid for', () => {
    const seed = figure('gen: 1', 'o\r'.repeat(10_000));
    expect(() => parseRequest([['seed', seed]], OUTPUTS.json, new Budget(1e6))).toThrow('budget ran out');
  });

  test('what is written is read back', () => {
    const value = fc
      .array(fc.stringMatching(/^[!-~]([ -~]*[!-~])?$/), { minLength: 1 })
      .map((lines) => lines.join('\n'));
    const options = fc.record({ caption: value, tour: value, paused: fc.constantFrom('', 'false') });
    const property = fc.property(options, fc.constantFrom('glider', RLE, '---\nOOO\n---', ' O\n O'), (given, seed) => {
      expect(readFrontMatter(writeFigure({ seed, ...given }))).toMatchObject({ options: given, seed });
    });
    fc.assert(property, { seed: 1 });
    expect(writeFigure({ seed: 'glider', src: 'a.rle' })).toBe('glider');
    expect(writeFigure({ seed: figure('gens: 9\nfps: 2'), gen: '3' })).toBe('---\nfps: 2\ngen: 3\n---\nglider');
  });
});

describe('applying', () => {
  test.each([
    'glider',
    RLE,
    '.O.\n..O\nOOO',
    'text:Hi',
    'random:a',
    '42',
    'glider@0,0; block@9,9',
    '[[1,1,1]]',
    '010/001/111',
  ])('above %j, it is the same as the options', async (seed) => {
    const options = { rule: 'highlife', gen: 5, theme: 'dark' };
    const text = figure('rule: highlife\ngen: 5\ntheme: dark\ncaption: Ignored', seed);
    const expected = await ask('svg', seed, options);
    const bytes = new TextEncoder().encode(text);
    for (const form of [text, bytes, gzipSync(bytes)]) {
      expect(await ask('svg', form)).toBe(expected);
      expect(toSvg(new GameOfLife(form).clone())).toBe(expected);
    }
  });

  test.each([
    ['gens: 0-8', {}, { gens: '0-8', animate: true }],
    ['tour: 0;8', {}, { tour: '0;8', animate: true }],
    ['gens: 0-8', { gens: '0-4' }, { gens: '0-4', animate: true }],
    ['gens: 0-8', { animate: false }, { gens: '0-8' }],
    ['gens: 0-8\npanels: 3', {}, { gens: '0-8', step: 4 }],
    ['gens: 0-8\nstep: 2', { panels: 3 }, { gens: '0-8', step: 4 }],
    ['gens: 0-8', { gen: 3 }, { gen: 3 }],
    ['gen: 3', { gens: '0-2' }, { gens: '0-2' }],
    ['theme: dark', { theme: 'paper' }, { theme: 'paper' }],
  ])('%j under %j', async (front, given, meaning) => {
    const expected = await ask('svg', 'glider', meaning);
    expect(await ask('svg', figure(front), given)).toBe(expected);
    expect(toSvg(new GameOfLife(figure(front)), given)).toBe(expected);
  });

  test('a game starts at its gen, and goes on from there', () => {
    const game = new GameOfLife(figure('gen: 4\nrule: highlife'), { rule: 'B3/S23' }).advance(4);
    expect(toSvg(game)).toBe(toSvg(new GameOfLife('glider', { gen: 8 })));
    expect(new GameOfLife([[0]]).place(figure('gen: 4')).cells()).toEqual(new GameOfLife('glider', { gen: 4 }).cells());
  });
});

describe('panels', () => {
  test.each([
    [{ gens: '0-10', panels: 4 }, [0, 3, 6, 10]],
    [{ gens: '10-0', panels: 4 }, [10, 6, 3, 0]],
    [{ gens: '5-7', panels: 9 }, [5, 6, 7]],
    [{ gens: '5-7', panels: 1 }, [5]],
    [{ gens: '0-1e15', panels: 4 }, [0, 333333333333333, 666666666666666, 1e15]],
    [{ tour: '0;1;2;3;9', panels: 3 }, [0, 2, 9]],
  ])('%j', async (options, generations) => {
    const svg = await ask('svg', 'block', { ...options, width: 4000, show: 'caption' });
    const shown = [...svg.matchAll(/<text[^>]*>Gen\w* ([\d,]+)/g)].map(([, text]) => Number(text.replaceAll(',', '')));
    expect(shown).toEqual(generations);
  });

  test('does not go with step', async () => {
    await expect(ask('svg', 'glider', { gens: 8, panels: 3, step: 2 })).rejects.toThrow(/panels.*step/);
  });
});
