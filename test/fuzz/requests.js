import fc from 'fast-check';
import { hostileText } from './seeds.js';

const SIZES = [1, 2, 3, 7, 33, 100, 700, 4096, 4097, 1e9, 1e15];
const VALUES = {
  rule: ['highlife', 'seeds', 'B1/S', 'B12345678/S012345678', 'B3/S23:T1,1', 'B3/S23:P40,9', 'B0/S'],
  edges: ['solid', 'wrap', 'infinite'],
  cols: SIZES,
  rows: SIZES,
  density: [0, 0.5, 1],
  gen: [0, 1, 5, 300, 1e4, 1e9, 1e15],
  gens: ['0', '3', '5-40', '0-1000', '999999999999990-1e15', '0-1e15'],
  step: [1, 2, 7, 1e3, 1e13, 1e15],
  fields: ['grid', 'seed', 'population,bounds', 'cells,grid,seed,cols'],
  view: ['0,0,1,1', '-5,-5,40,30', '0,0,4096,1', '1e15,1e15,9,9', '-4e15,-4e15,8e15,8e15', '0,0,1,1e15'],
  pad: [0, 3, 1e15],
  cell: SIZES,
  width: SIZES,
  height: SIZES,
  animate: ['', 'no'],
  fps: [0.1, 1000],
  theme: ['auto', 'neon', 'github', 'paper'],
  color: ['transparent', 'f008'],
  bg: ['transparent', 'black', '0f08'],
  shape: ['dot', 'rounded'],
  show: ['none', 'grid,neighbors,changes,trails,caption', 'caption', 'changes'],
  label: ['', '<&>'],
};
const SEEDS = [
  'glider',
  'gun',
  'die-hard',
  'blinker',
  'max',
  'lwss',
  '42',
  'b/',
  '{"cells":[[-1e15,-1e15],[1e15,1e15]]}',
  '2o/2o999999999/1000000000b2o',
];
const ROUTES = ['/svg', '/png', '/gif', '/plot', '/json', '/txt', '/cells', '/rle', '/mc', '/analysis'];
const OTHER_ROUTES = ['/', '/embed', '/oembed', '/patterns', '/health', '/openapi.json', '/widget.js', '/%', '/svg/'];

const mostly = (usual, rare) => fc.oneof({ weight: 20, arbitrary: usual }, rare);
const option = fc
  .constantFrom(...Object.keys(VALUES))
  .chain((name) => fc.tuple(fc.constant(name), mostly(fc.constantFrom(...VALUES[name]), fc.string())));

/** Arguments for `fetch`: any route, with any options, mostly well-formed and often extreme. */
export const requests = fc
  .record({
    route: mostly(fc.constantFrom(...ROUTES), fc.constantFrom(...OTHER_ROUTES)),
    seed: fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...SEEDS) }, hostileText),
    options: fc.uniqueArray(option, { maxLength: 6, selector: ([name]) => name }),
    method: mostly(fc.constantFrom('GET', 'GET', 'POST'), fc.constantFrom('HEAD', 'PUT', 'OPTIONS')),
  })
  .map(({ route, seed, options, method }) =>
    method === 'POST'
      ? [`${route}?${new URLSearchParams(options)}`, { method, body: seed }]
      : [`${route}?${new URLSearchParams([['seed', seed], ...options])}`, { method }],
  );

/** Throws unless `response` is a sound answer, or a refusal with a code. */
export async function checkSound(response) {
  const type = response.headers.get('Content-Type') ?? '';
  const bytes = await response.arrayBuffer();
  const body = /^image\/(png|gif)/.test(type) ? '' : new TextDecoder().decode(bytes);
  if (response.status >= 500) throw new Error(`Status ${response.status}`);
  if (response.ok === response.headers.has('Life-Error')) throw new Error('A failure, and only a failure, has a code.');
  if (type.includes('json') && body) JSON.parse(body);
  if (type.includes('svg') && /="[^"]*(NaN|Infinity|undefined)/.test(body))
    throw new Error('The SVG has a broken number.');
  if (!type.includes('json') && bytes.byteLength > 4 * 2 ** 20) throw new Error('The file is over 4 MiB.');
}
