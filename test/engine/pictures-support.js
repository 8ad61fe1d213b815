// Makes pictures as the routes do, and decodes them with other libraries.
import { createRequire } from 'node:module';
import { PNG } from 'pngjs';
import { Budget } from '../../engine/base/budget.ts';
import { animatedFilms, givenFilm } from '../../engine/figure/plan-film.ts';
import { svgOutput } from '../../engine/outputs/pictures.ts';
import { plotOutput } from '../../engine/outputs/plot.ts';
import { parseRequest, worldOf } from '../../engine/outputs/request.ts';
import { pictureOf } from '../../engine/picture/film-picture.ts';
import { encodeGif } from '../../engine/picture/raster/gif.ts';
import { encodePng } from '../../engine/picture/raster/png.ts';
import { encodeSvg } from '../../engine/picture/svg/svg.ts';
import { Simulation } from '../../engine/universe/simulation.ts';

const { GifReader } = createRequire(import.meta.url)('omggif');

function prepared(seed, given) {
  const text = typeof seed === 'object' ? JSON.stringify(seed) : String(seed);
  const question = parseRequest(Object.entries({ seed: text, ...given }), svgOutput);
  return { game: new Simulation(worldOf(question, new Budget())), options: question.options };
}

export function pictureFor(seed, given = {}, isAnimated = false, format = 'svg') {
  const { game, options } = prepared(seed, given);
  const budget = new Budget();
  const [film] = isAnimated
    ? animatedFilms(game, options, () => 1000, budget)
    : [givenFilm(game, options, false, budget)];
  return pictureOf(film, game.world, options, format, budget);
}

export function plot(seed, given, work = Infinity) {
  const { game, options } = prepared(seed, given);
  return new TextDecoder().decode(plotOutput.write(game, options, { budget: new Budget(work) }));
}

export const svg = (seed, given, isAnimated) =>
  new TextDecoder().decode(encodeSvg(pictureFor(seed, given, isAnimated), new Budget()));
export const png = (seed, given) =>
  PNG.sync.read(Buffer.from(encodePng(pictureFor(seed, given, false, 'png'), new Budget())));

/** Each frame as a viewer would show it. */
export function gif(seed, given) {
  const reader = new GifReader(encodeGif(pictureFor(seed, given, true, 'gif'), new Budget()));
  const { width, height } = reader;
  const canvas = new Uint8Array(width * height * 4);
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    const info = reader.frameInfo(index);
    reader.decodeAndBlitFrameRGBA(index, canvas);
    const data = Buffer.from(canvas);
    for (let y = info.y; info.disposal === 2 && y < info.y + info.height; y++)
      canvas.fill(0, (y * width + info.x) * 4, (y * width + info.x + info.width) * 4);
    return { width, height, data, info };
  });
}

export function colorAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4;
  return `#${data.subarray(at, at + 3).toString('hex')}`;
}

export function gridOf({ width, height, data }, cell) {
  const isInked = (at) => Number(data[at] < 128 && data[at + 3] > 127);
  const middle = (index) => index * cell + (cell >> 1);
  return Array.from({ length: height / cell }, (_, y) =>
    Array.from({ length: width / cell }, (_, x) => isInked((middle(y) * width + middle(x)) * 4)),
  );
}

export function drawingsOf(picture) {
  const drawings = [];
  picture.forEachDrawing((drawing) => drawings.push(drawing));
  return drawings;
}

/** "x,y,digit" for each cell that has a wanted mark. */
export function marked(drawing, isWanted) {
  const cells = [];
  for (const { mark, cells: bitmap } of drawing.layers.filter((layer) => isWanted(layer.mark)))
    bitmap.forEachRun((x, y, length) =>
      cells.push(...Array.from({ length }, (_, along) => [x + along, y, mark.shape.text].join())),
    );
  return cells.sort();
}
