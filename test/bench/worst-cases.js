// The dearest requests that we know of. Each is a path, and for a POST also a name and a function that makes the body.
import { deflateSync, gzipSync } from 'node:zlib';
import { encode } from 'jpeg-js';
import { boastfulJpeg, pngAround } from '../support/pictures.js';
import {
  callouts,
  explosiveTable,
  filled,
  gliderTape,
  layout,
  longScript,
  oscillators,
  synthesis,
  tour,
} from './worst-seeds.js';

const soup = (side) => `seed=1&cols=${side}&rows=${side}`;
const COUNT = '/json?fields=population';
const options = (values) => () => JSON.stringify(values);

const LIFE = [
  [`${COUNT}&seed=r-pentomino&rule=B23/S23&gen=1e6`],
  [`${COUNT}&seed=1&rule=seeds&gen=1e15`],
  [`${COUNT}&${soup(4096)}&gen=1e15`],
  [`${COUNT}&${soup(1500)}&gen=1e15`],
  [`${COUNT}&${soup(4096)}&wrap&rule=B34/S34&gen=1e15`],
  [`${COUNT}&${soup(23)}&wrap&rule=B34/S34&gen=1e15`],
  [`${COUNT}&${soup(4096)}&wrap&gens=10000`],
  [`${COUNT}&gen=1e9`, 'scattered blinkers', () => filled('3o99b', 'x = 0, y = 0\n', 200_000)],
  [`${COUNT}&gen=1`, 'scattered cells', () => filled('o99$')],
  [`${COUNT}&gen=1e9`, 'dense RLE, gzipped', () => gzipSync(filled(`${'bo2ob'.repeat(400)}$`))],
  [`${COUNT}&gen=100`, 'a tape of gliders', gliderTape],
  [COUNT, 'one-cell rows', () => filled('O\n')],
  [COUNT, 'one CSV row', () => filled('1,')],
  [COUNT, 'a ruled table', () => filled(`${'|X|O'.repeat(500)}|\n`, '+---+\n')],
  [COUNT, 'comments', () => filled('#C é\n', 'x = 1, y = 1\no!\n', 3e6)],
  [COUNT, 'empty lines', () => `${'\n'.repeat(4e6)}?`],
  [COUNT, 'Life 1.06', () => filled('1 1\n', '#Life 1.06\n')],
  [COUNT, 'macrocell', () => filled('4 1 1 1 1\n', '[M2]\n*$\n')],
  [COUNT, 'nested JSON', () => `{"cells":${'[{},'.repeat(200_000)}1${']'.repeat(200_000)}}`],
  ['/json?seed=gun&gen=1.49e6&fields=cells,seed'],
  [`/json?${soup(1024)}&fields=grid,seed`],
  [`/svg?${soup(4096)}&width=4096`],
  [`/svg?${soup(256)}&wrap&gens=1000&animate&cell=16&show=neighbors,changes,trails`],
  ['/svg?seed=max&gens=0-1e15&step=1e12&animate&width=4096'],
  [`/png?${soup(4096)}&wrap&cell=1`],
  [`/png?${soup(512)}&wrap&cell=4&theme=neon&gen=9&show=trails,changes`],
  ['/png?seed=o!&view=0,0,1,1&cell=4096&show=changes'],
  ['/png?seed=max&gen=1e15&width=4096&height=4096'],
  [`/gif?${soup(128)}&wrap&cell=16&gens=22&theme=github`],
  [`/gif?${soup(512)}&wrap&cell=8&gens=4`],
  [`/plot?${soup(2048)}&gens=10000`],
  ['/plot?seed=max&gens=0-1e15&step=1e11'],
  ['/plot?seed=acorn&gen=1e6'],
  [`/plot?${soup(256)}&wrap&rule=B34/S34&gen=1e5`],
  [`/txt?${soup(2047)}&wrap&gen=9`],
  [`/cells?${soup(2040)}&wrap&gen=9`],
  [`/rle?${soup(4096)}`],
  [`/mc?${soup(4096)}&wrap`],
  [`/mc?${soup(1800)}`],
  ['/analysis?seed=max'],
  [`/json?${soup(1024)}&gen=300&fields=objects`],
  [`/analysis?${soup(512)}`],
  [`/analysis?${soup(512)}&wrap`],
  [`/analysis?${soup(2048)}&rule=B/S012345678`],
  [`/analysis?${soup(23)}&wrap&rule=B34/S34`],
];

const SEARCHES = [
  ['/find?seed=gosper-gun&add=glider&limit=1000'],
  ['/find?seed=acorn&add=sir-robin'],
  ['/find?seed=sir-robin&add=pentadecathlon&leaves=nothing'],
  ['/find?seed=max&add=glider'],
  ['/find?seed=r-pentomino&add=eater&catch&near=900,900'],
  [`/find?${soup(64)}&wrap&add=lwss`],
  [`/find?${soup(128)}&add=glider&rule=B36/S23`],
  [`/find?${soup(512)}&add=block`],
  [`/find?${soup(2048)}&add=glider`],
  ['/find?add=glider', '10,000 oscillators', () => oscillators(100, 100)],
  ['/find?add=eater&catch', 'a synthesis of 900 stages', () => synthesis(30, 30)],
];

const REAL_FILES = [
  ...['/plot?', '/svg?animate', '/gif?', '/analysis?'].flatMap((path) => [
    [path, 'a synthesis of 900 stages', () => synthesis(30, 30)],
    [path, 'a synthesis of 40,000 stages', () => synthesis(200, 200)],
    [path, '10,000 oscillators', () => oscillators(100, 100)],
  ]),
  ['/analysis?seed=1&rule=B/S0&cols=1500&rows=1500&density=0.1'],
  [COUNT, 'a soup of combining marks', () => `random:${`a${'\u0315\u0301'.repeat(500)}`.repeat(2000)}`],
  [COUNT, 'one long word', () => filled('é', '', 2e6)],
  [COUNT, 'pairs of numbers', () => filled('17, 40\n')],
];

const FIGURES = [
  [COUNT, 'a layout of aged parts', () => layout(200, ',gen999999999')],
  [COUNT, 'a layout of many parts', () => filled('42@9,9,r90;')],
  [COUNT, 'a long text', () => filled('Wide ', 'text:')],
  ['/svg?gen=1e5', 'coloured parts', () => layout(200, ',red')],
  ['/gif?gens=1000&show=history,trails', 'coloured parts', () => layout(40, ',teal')],
  [`/png?${soup(1024)}&gen=1e6&show=history,coordinates`],
  ['/rle?gen=1e6&show=history', 'LifeHistory', () => synthesis(30, 30, 'LifeHistory')],
  ['/svg?animate&gens=1000', 'timed callouts', options({ seed: 'gun', callouts: callouts(200, ',gens10-900') })],
  ['/gif?gens=99&width=1000', 'large callouts', options({ seed: 'gun', callouts: callouts(200, ',size60') })],
  ['/png?width=2048', 'large callouts', options({ seed: 'gun', callouts: callouts(200, ',size60') })],
  ...['/svg?animate', '/gif?', '/png?'].map((path) => [
    path,
    'a long tour',
    options({ seed: 'max', tour: tour(50, 20), callouts: callouts(200) }),
  ]),
  [`/svg?${soup(256)}&wrap&gens=500-0&animate&repeat=bounce`],
  [`/json?${soup(512)}&gens=10000-0&fields=population`],
  ['/svg?script&animate', 'a long script', longScript],
];

const whys = (count) => Array.from({ length: count }, (_, index) => `why@${index % 20},${index}`).join(';');

const OVERLAYS = [
  [`/png?${soup(2048)}&wrap&gen=1000&cell=1&show=age`],
  [`/gif?${soup(512)}&gens=300&cell=1&show=age`],
  [`/svg?${soup(256)}&wrap&gens=60&animate&show=age`],
  ['/png?seed=max&gen=1e5&width=2048&show=age'],
  [`/svg?${soup(256)}&wrap&gen=300&show=names`],
  [`/svg?${soup(200)}&gens=1000&animate&show=names`],
  [`/gif?${soup(256)}&wrap&gens=1000-2000&show=names`],
  ['/svg?animate&gens=1000&show=names', 'a synthesis of 625 stages', () => synthesis(25, 25)],
  [`/svg?${soup(256)}&wrap&gens=1000&animate&show=rotor`],
  [`/png?${soup(2048)}&wrap&gen=500&cell=1&show=rotor`],
  ['/gif?show=rotor', '10,000 oscillators', () => oscillators(100, 100)],
  ['/svg?animate&gens=1000', 'labelled guns', () => layout(200, ':Gun')],
  ['/gif?gens=1000', 'labelled guns', () => layout(200, ':Gun')],
  ['/svg?gen=1e6', 'labelled methuselahs', () => layout(200, ':Acorn', 'acorn')],
  ['/svg?animate&gens=1000', 'whys', options({ seed: 1, cols: 256, rows: 256, callouts: whys(200) })],
  ['/gif?gens=1000&width=1000', 'whys', options({ seed: 'gun', callouts: whys(200) })],
  [`/gif?${soup(128)}&gens=1000&show=age,names,rotor,history,trails,why,plot`],
];

const OTHER_RULES = [
  ...['tlife', 'B2-a3/S12', 'B2/S34H', 'B13/S012V', 'B03/S23', 'brians-brain', 'star-wars', 'bugs', 'quadlife'].flatMap(
    (rule) => [[`${COUNT}&${soup(1024)}&rule=${rule}&gen=1e15`], [`/analysis?${soup(128)}&rule=${rule}`]],
  ),
  ...['klein', 'sphere', 'cylinder'].map((edges) => [`${COUNT}&${soup(2048)}&rule=B34/S34&edges=${edges}&gen=1e15`]),
  [`${COUNT}&${soup(4096)}&wrap&rule=brians-brain&gen=1e15`],
  [`${COUNT}&${soup(4096)}&wrap&rule=bugs&gen=1e15`],
  [`${COUNT}&${soup(512)}&rule=R100,C9,M1,S1..20000,B1..20000,NM&gen=1e15`],
  [`${COUNT}&seed=o/&rule=W30&gen=1e15`],
  [`${COUNT}&seed=o/&rule=langtons-ant&gen=1e15`],
  [`/json?${soup(512)}&wrap&rule=345/2/256&gen=200&fields=cells,grid,seed`],
  [`/svg?${soup(256)}&wrap&rule=345/2/256&gens=1000&animate`],
  [`/gif?${soup(256)}&wrap&rule=345/2/256&gens=99&cell=3`],
  [`/png?${soup(512)}&wrap&rule=B2/S34H&cell=4`],
  [`/mc?${soup(1024)}&rule=star-wars&gen=9`],
  [`${COUNT}&gen=1e9`, 'a table that explodes', () => explosiveTable(256, 2000)],
  [`${COUNT}&gen=1e9`, 'a long table', () => explosiveTable(6, 100_000)],
  [`${COUNT}&gen=1e9`, 'dense WireWorld', () => filled(`${'ABC.C'.repeat(400)}$`, 'x = 0, y = 0, rule = WireWorld\n')],
];

/** A PNG in RGBA whose rows all use Paeth's filter, the dearest. Its data is for `rows` rows. */
function paethPng(side, rows = side) {
  return pngAround(deflateSync(Buffer.alloc(rows * (4 * side + 1), 4)), { width: side, height: side, type: 6 });
}

const noise = (length) => Uint8Array.from({ length }, (_, at) => Math.imul(at, at * 2654435761) >>> 24);

/** A PNG in 1-bit grey, which has the most pixels for its bytes. Its rows take each filter in turn. */
function noisyPng(side) {
  const stride = side / 8 + 1;
  const rows = noise(side * stride).map((byte, at) => (at % stride ? byte : (at / stride) % 5));
  return pngAround(deflateSync(rows), { width: side, height: side, depth: 1 });
}

const noisyJpeg = (side) => encode({ data: noise(4 * side * side), width: side, height: side }, 90).data;

const PICTURES = [
  [COUNT, 'a picture: the largest PNG', () => paethPng(4096)],
  [COUNT, 'a picture: a PNG with 500 MB too much', () => paethPng(64, 2e6)],
  [`${COUNT}&cols=1800&dither`, 'a picture: a PNG for many cells', () => paethPng(2048)],
  [`${COUNT}&cols=1500&gen=1e9`, 'a picture: a noisy PNG, stepped', () => noisyPng(4096)],
  [COUNT, 'a picture: the largest JPEG', () => noisyJpeg(1000)],
  [`${COUNT}&cols=500&dither&gen=1e9`, 'a picture: the largest JPEG, stepped', () => noisyJpeg(1000)],
  [COUNT, 'a picture: a JPEG of many scans', () => boastfulJpeg(1000, 300_000)],
];

const named = ([path, name = '', bodyOf]) => ({ path, name, bodyOf, title: `${path} ${name}`.trim() });

export const CASES = [...LIFE, ...SEARCHES, ...REAL_FILES, ...FIGURES, ...OVERLAYS, ...OTHER_RULES, ...PICTURES].map(
  named,
);

/** Each of these is sent four times at once. */
export const UPLOADS = [
  [`${COUNT}&gen=1`, 'dense RLE', () => filled(`${'bo2ob'.repeat(400)}$`)],
  [`${COUNT}&gen=100`, 'a tape of gliders', gliderTape],
  ['/png?width=2048', 'a drawn grid', () => filled(`${'□■□□■'.repeat(200)}\n`, '', 1.39e6)],
  ['/svg?animate', 'a synthesis of 40,000 stages', () => synthesis(200, 200)],
  [COUNT, 'a picture: the largest PNG', () => paethPng(4096)],
  [COUNT, 'a picture: the largest JPEG', () => noisyJpeg(1000)],
].map(named);

/** The same request, and one with ten times the cells or frames. */
export const TENFOLD = [
  [`/json?${soup(256)}&gen=100`, `/json?${soup(810)}&gen=100`],
  [`/svg?${soup(64)}&wrap&gens=99&animate`, `/svg?${soup(64)}&wrap&gens=999&animate`],
  [`/png?${soup(128)}&cell=4`, `/png?${soup(405)}&cell=4`],
  [`/gif?${soup(64)}&wrap&cell=4&gens=99`, `/gif?${soup(64)}&wrap&cell=4&gens=999`],
  [`/plot?${soup(256)}&wrap&gens=999`, `/plot?${soup(256)}&wrap&gens=9999`],
  [`/rle?${soup(512)}`, `/rle?${soup(1619)}`],
];
