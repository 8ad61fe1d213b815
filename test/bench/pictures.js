import { createRequire } from 'node:module';
import { GameOfLife } from 'game-of-life-edge';
import app from 'game-of-life-edge/worker';
import { figure, perCall, printTable } from './measure.js';

const { GIFEncoder } = createRequire(import.meta.url)('gifenc');
const VIEW = [-2, -2, 48, 32];
const CELL = 10;
const GUN = `seed=gun&view=${VIEW}&cell=${CELL}`;
const TOUR = 'seed=gosper-gun;eater@41,27&tour=0@-2,-2,60,40:The+gun;120@35,21,18,12,hold2:They+meet';

function* framesOf(seed, first, count) {
  const game = new GameOfLife(seed).advance(first);
  for (let frame = 0; frame < count; frame++, game.advance()) yield game.cells({ view: VIEW });
}

function rectPerCell(frames) {
  const rect = ([x, y]) => `<rect x="${(x + 2) * CELL}" y="${(y + 2) * CELL}" width="9" height="9"/>`;
  const groups = [...frames].map(
    (cells, index) => `<g style="animation-delay:${index / 10}s">${cells.map(rect).join('')}</g>`,
  );
  return new TextEncoder().encode(`<svg xmlns="http://www.w3.org/2000/svg">${groups.join('')}</svg>`);
}

/** The same grid and cells, from ready-made palette indices. */
function byGifenc(frames) {
  const [width, height] = [VIEW[2] * CELL, VIEW[3] * CELL];
  const grid = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) grid[y * width + x] = Number(x % CELL === 0 || y % CELL === 0);
  const encoder = GIFEncoder();
  for (const cells of frames) {
    const pixels = grid.slice();
    for (const [x, y] of cells)
      for (let row = 1; row < CELL; row++) {
        const start = ((y + 2) * CELL + row) * width + (x + 2) * CELL;
        pixels.fill(2, start + 1, start + CELL);
      }
    encoder.writeFrame(pixels, width, height, {
      palette: [
        [255, 255, 255],
        [230, 233, 239],
        [28, 36, 51],
      ],
      colorDepth: 2,
    });
  }
  encoder.finish();
  return encoder.bytes();
}

export async function pictures() {
  const rows = [];
  for (const [name, path, baselineName, baseline] of [
    ['Glider, SVG', '/svg?seed=glider&gen=5', 'a rect per cell', () => rectPerCell(framesOf('glider', 5, 1))],
    [
      'Gun, animated SVG',
      `/svg?${GUN}&gens=90-119&animate`,
      'a rect per cell',
      () => rectPerCell(framesOf('gun', 90, 30)),
    ],
    ['Gun, animated SVG, loop found', '/svg?seed=gun&animate'],
    ['Gun and eater, 120-generation tour, SVG', `/svg?${TOUR}&animate`],
    ['Gun, PNG', `/png?${GUN}&gen=90`],
    ['Gun, 1200 x 630 preview', '/png?seed=gun&width=1200&height=630'],
    ['Gun, GIF', `/gif?${GUN}&gens=90-119`, 'gifenc', () => byGifenc(framesOf('gun', 90, 30))],
  ]) {
    const ask = async () => (await app.request(path)).arrayBuffer();
    rows.push({
      Picture: name,
      'Request, ms': figure(await perCall(ask)),
      Bytes: figure((await ask()).byteLength),
      'Baseline, without the request': baseline
        ? `${baselineName}: ${figure(await perCall(baseline))} ms, ${figure(baseline().length)} bytes`
        : '',
    });
  }
  printTable('Pictures', rows);
}
