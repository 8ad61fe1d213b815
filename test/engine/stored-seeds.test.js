// Links and tags are never edited again, so these digests may never change. A new name adds a line.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { GameOfLife } from '../../engine/index.ts';
import { catalogueEntries } from '../../engine/seeds/catalogue-facts.ts';
import { answerOf, madeUpYear } from '../support/calendar.js';
import { SAMPLES } from '../support/pictures.js';

function charactersFrom(first, last) {
  const length = last.charCodeAt(0) - first.charCodeAt(0) + 1;
  return String.fromCharCode(...Array.from({ length }, (_, index) => first.charCodeAt(0) + index));
}

test('every name, soup, layout and text means the cells it always has', async () => {
  const seeds = [
    ...catalogueEntries().flatMap(({ id, aliases }) => [id, ...aliases]),
    '0',
    '42',
    'random:',
    'random:alice',
    'random:é 🙂',
    'gosper-gun;eater@41,27;glider@60,0,flip-x,gen8,crimson',
    'lwss@0,0,r90;lwss@9,0,r180;lwss@18,0,r270;lwss@27,0,flip-y,r90;7@-40,-3',
    'text:Ada Lovelace\\n1815',
    `text:${charactersFrom('!', '?')}`,
    `text:${charactersFrom('@', '_')}`,
    `text:${charactersFrom('`', '~')}`,
    `text:ªµº${charactersFrom('À', 'ÿ').replace(/[×÷]/g, '')}`,
    '! dblife\\n2k3h@!\\n.O\\n2.O\\n3O35.40O',
    '#Life 1.05\\n-4 7\\n#P 2 2\\n.*\\n5 -1',
    '{"cells":[["1","0"],["0","1"],["1","1"]]}',
    'x = 4, y = 1, rule = History\\nABCF!',
    'rule = R3,C0,S6-9,12,B7-8,NN\\n7@0,0,gen5',
    'rule = R2,C2,S2-4,B3\\n7@0,0,gen5',
    'rule = R3,C0,S6-9,12,B7-8,NC\\n7@0,0,gen5',
    'x = 4, y = 1, rule = Super\\nAGHI!',
    'glider@0,0,gen-7;lwss@20,0,r90,gen-9;pulsar@40,0,gen-1',
    'glider@0,0,royalblue:Input A;block@9,9:B',
    '---\\nrule: highlife\\ngen: 20\\ncaption: A\\n---\\n7',
    'text:‘a’ “b” c–d—e',
  ];
  const symmetries = ['flip-x', 'flip-y', 'r180', 'r90', 'flip-x,flip-y', 'flip-x,r90'];
  const digest = (seed, options) =>
    createHash('sha256')
      .update(JSON.stringify(new GameOfLife(seed, options).cells()))
      .digest('hex')
      .slice(0, 12);
  const lines = [
    ...seeds.map((seed) => `${seed} ${digest(seed)}\n`),
    ...symmetries.map((symmetry) => `42 symmetry=${symmetry} ${digest('42', { symmetry })}\n`),
    ...[0, 1, 100].map((generations) => {
      const life = new GameOfLife(answerOf(madeUpYear(0.4)));
      life.advance(generations);
      const hash = createHash('sha256').update(JSON.stringify(life.toGrid())).digest('hex');
      return `a calendar under embers, generation ${generations} ${hash.slice(0, 12)}\n`;
    }),
    ...[`text:${charactersFrom('Ā', 'ſ')}`, 'text:ȘșȚț'].map((seed) => `${seed} ${digest(seed)}\n`),
    ...Object.entries(SAMPLES).flatMap(([name, file]) =>
      [{}, { cols: 13, invert: true }, { rows: 50, dither: true }].map(
        (options) => `a ${name} with ${JSON.stringify(options)} ${digest(file, options)}\n`,
      ),
    ),
  ];
  await expect(lines.join('')).toMatchFileSnapshot('stored-seeds.txt');
});
