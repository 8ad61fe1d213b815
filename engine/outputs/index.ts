import { analyzeSimulation } from '../analysis/analysis.ts';
import type { Budget } from '../base/budget.ts';
import type { OptionName, Options } from '../options/table.ts';
import type { Simulation } from '../universe/simulation.ts';
import { plotOf } from './draw.ts';
import { cellsFile, macrocellFile, rleFile, textFile } from './files.ts';
import { jsonAnswer } from './json.ts';
import { PICTURE_FORMATS, pictureAnswer } from './pictures.ts';

/** A route that takes a seed. */
export interface Answer {
  readonly summary: string;
  readonly type: string;
  /** The options that apply. The route ignores the other known ones. */
  readonly options: readonly OptionName[];
  /** `seed` is at generation 0, and is the writer's to use up. */
  write(
    seed: Simulation,
    options: Options,
    budget: Budget,
  ): string | Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
}

const TEXT = 'text/plain; charset=utf-8';
const UNIVERSE: readonly OptionName[] = ['rule', 'edges', 'cols', 'rows', 'density', 'gen'];
const RUN: readonly OptionName[] = [...UNIVERSE, 'gens', 'step'];
const LOOKS: readonly OptionName[] = ['width', 'height', 'theme', 'color', 'bg', 'label'];
const PICTURE: readonly OptionName[] = [...RUN, 'view', 'pad', 'cell', ...LOOKS, 'shape', 'show'];

export const ANSWERS: Readonly<Record<string, Answer>> = {
  '/svg': {
    summary: 'A picture, still or animated',
    options: [...PICTURE, 'animate', 'fps'],
    ...pictureAnswer('/svg'),
  },
  '/png': { summary: 'A still picture', options: PICTURE, ...pictureAnswer('/png') },
  '/gif': { summary: 'An animation', options: [...PICTURE, 'fps'], ...pictureAnswer('/gif') },
  '/plot': {
    summary: 'A chart of population',
    options: [...RUN, ...LOOKS],
    type: PICTURE_FORMATS['/plot'].type,
    write: plotOf,
  },
  '/json': {
    summary: 'The cells, and facts about them',
    options: [...RUN, 'fields', 'view', 'pad'],
    type: 'application/json',
    write: jsonAnswer,
  },
  '/txt': {
    summary: 'The window as lines of . and *',
    options: [...UNIVERSE, 'view', 'pad'],
    type: TEXT,
    write: textFile,
  },
  '/cells': {
    summary: 'A .cells file of the window',
    options: [...UNIVERSE, 'view', 'pad'],
    type: TEXT,
    write: cellsFile,
  },
  '/rle': { summary: 'An RLE file', options: [...UNIVERSE, 'view'], type: TEXT, write: rleFile },
  '/mc': { summary: 'A macrocell file', options: [...UNIVERSE, 'view'], type: TEXT, write: macrocellFile },
  '/analysis': {
    summary: 'What the pattern is, and what becomes of it',
    options: UNIVERSE,
    type: 'application/json',
    write: (seed, { gen = 0 }, budget) => JSON.stringify(analyzeSimulation(seed.advance(gen, budget), budget)),
  },
};
