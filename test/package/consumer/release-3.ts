// A program written for version 1.2, using what that added. It must go on compiling, so it is never edited.
import {
  analyze,
  type BoardObject,
  type FileOptions,
  type FindAnswer,
  type FindOptions,
  type FindResult,
  find,
  GameOfLife,
  type GameOptions,
  objects,
  type PngOptions,
  type SvgOptions,
  toPng,
  toRle,
  toSvg,
} from 'game-of-life-edge';
import markdownItLife, { type FigureDefaults, type MarkdownOptions } from 'game-of-life-edge/markdown-it';
import remarkLife, {
  type FigureDefaults as RemarkDefaults,
  type MarkdownOptions as RemarkOptions,
} from 'game-of-life-edge/remark';
import type { GameOfLifeElement, LifeQuizDetail } from 'game-of-life-edge/widget';

declare const logo: Uint8Array;
const reading: GameOptions = { cols: 64, invert: true, dither: true };
export const fromPicture = new GameOfLife(logo, reading);

const day = { contributionLevel: 'FOURTH_QUARTILE', weekday: 0 };
const calendar = { weeks: [{ contributionDays: [day] }] };
export const years: GameOfLife[] = [
  new GameOfLife(calendar, { rule: 'embers' }),
  new GameOfLife({ data: { user: { contributionsCollection: { contributionCalendar: calendar } } } }),
];

const game = new GameOfLife('gosper-gun').place('glider', { x: 60, y: 0, turn: 'r90', gen: -8 });

const listed: readonly BoardObject[] | null = objects(game);
export const described = listed?.map(({ apgcode, name, kind, period, displacement, bounds }) => {
  // A program may switch on this, so a new member would break it.
  const known: 'still-life' | 'oscillator' | 'spaceship' = kind;
  const words: (string | null)[] = [apgcode, name, known];
  const numbers: number[] = [period, displacement.x, displacement.y, bounds.x, bounds.y, bounds.width, bounds.height];
  return { words, numbers };
});

const { heat, rotor, stator, volatility } = analyze(game);
export const measures: (number | null)[] = [heat, rotor, stator, volatility];

const search: FindOptions = { add: 'eater', catch: true, near: [41, 27], limit: 3, gen: 0 };
export const searches: FindOptions[] = [
  { add: 'glider', leaves: 'block,block', near: '0,0' },
  { add: 'glider', leaves: ['block'], near: { x: 0, y: 0 } },
];
const answer: FindAnswer = find(game, search);
const best: FindResult = answer.results[0];
export const found: { complete: boolean; part: string; seed: string; settlesAt: number | null; heat: number | null } = {
  ...best,
  complete: answer.complete,
};

const file: FileOptions = { onIgnored: (names: readonly string[]) => names.length };
const strip: PngOptions = { gens: '0-40', panels: 5, colors: ['gold', 'crimson'], show: ['blanks', 'plot'] };
const aged: SvgOptions = { colors: 'gold,crimson', show: ['age', 'names', 'rotor'], callouts: 'why@1,1' };
export const outputs: [string, string, Promise<Uint8Array>] = [
  toRle(game, file),
  toSvg(game, aged),
  toPng(game, strip),
];

const defaults: FigureDefaults & RemarkDefaults = { theme: 'paper', controls: true, buttons: ['play', 'step'] };
const site: MarkdownOptions & RemarkOptions = {
  outDir: '_site/life',
  publicPath: '/life/',
  live: true,
  defaults,
  budget: 1e8,
};
declare const md: Parameters<typeof markdownItLife>[0];
markdownItLife(md);
markdownItLife(md, site);
remarkLife()({ type: 'root' });
remarkLife(site)({ type: 'root' }, { path: 'post.md' });

const board: GameOfLifeElement = document.createElement('game-of-life');
board.backdrop = board.interactive = board.quiz = board.invert = board.dither = true;
board.buttons = board.colors = board.show = String(day.weekday);
board.addEventListener('click', (event): { x: number; y: number } | null => board.cellAt(event));
board.addEventListener('life-quiz', ({ detail }): number[] => {
  const { generation, right, missed, extra }: LifeQuizDetail = detail;
  return [generation, right, missed, extra];
});
