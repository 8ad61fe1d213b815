// What both plug-ins do with the fences of one page: draw them within a budget, and say where a bad one is.
import { readFileSync, statSync } from 'node:fs';
import { Budget } from '../base/budget.ts';
import { LifeError } from '../base/errors.ts';
import { quoted } from '../base/wording.ts';
import { type AdviceSpelling, respellAdvice } from '../options/advice.ts';
import { abandonGames } from '../universe/arena.ts';
import { drawFigure } from './figure.ts';
import { dataUrlOf, writeElement, writeImage } from './folder.ts';
import type { FenceImage } from './images.ts';
import type { MarkupNode } from './nodes.ts';
import type { MarkdownSettings } from './settings.ts';

export interface Fence {
  /** All that follows the backticks on the opening line. */
  readonly info: string;
  readonly text: string;
  /** The opening line, counted from 1, in the Markdown that the host handed over. */
  readonly line: number;
}

export interface DrawnFence {
  readonly figure: MarkupNode;
  /** Present for the page's first live board. */
  readonly script?: MarkupNode;
}

const LANGUAGE = /^\s*life(?![\w-])\s*/i;
/** A page may do the work of this many of the dearest fences. */
const FENCES_OF_WORK = 10;
const MEMORY_BYTES = 2 ** 28;
/** A fence is known in its file by this many of its lines. */
const COMPARED_LINES = 100;
const PLACE = /^Line \d+(?:, column \d+)?: /;
const AS_FRONT_MATTER: AdviceSpelling = {
  option: (name) => `${name}: `,
  route: (name) => `npx game-of-life-edge ${name}`,
};

export function isLifeFence(info: string): boolean {
  return LANGUAGE.test(info);
}

/** The fence's line in its file. Hosts take off the page's own front matter before they hand it over. */
function lineInFile({ text, line }: Fence, file: string | undefined): number {
  if (!file || !statSync(file, { throwIfNoEntry: false })?.isFile()) return line;
  const lines = readFileSync(file, 'utf8').split(/\r?\n/);
  const inside = text.trimEnd().split(/\r?\n/, COMPARED_LINES);
  const opensIt = (opening: string, at: number): boolean =>
    at >= line - 1 &&
    /(```|~~~)\s*life/i.test(opening) &&
    inside.every((own, index) => lines[at + 1 + index]?.trimEnd().endsWith(own.trim()));
  return lines.findIndex(opensIt) + 1 || line;
}

function located(error: LifeError, fence: Fence, file: string | undefined): LifeError {
  const { code, message, option, column } = error;
  const line = lineInFile(fence, file) + (error.line ?? 0);
  const place = file
    ? `${file}:${line}${column ? `:${column}` : ''}`
    : `Line ${line}${column ? `, column ${column}` : ''}`;
  const cause = respellAdvice(message.replace(PLACE, ''), AS_FRONT_MATTER);
  return new LifeError(code, `${place}: ${cause}`, { option, line, column });
}

export class MarkdownPage {
  readonly #settings: MarkdownSettings;
  readonly #file: string | undefined;
  #workLeft: number;
  #hasScript = false;

  constructor(settings: MarkdownSettings, file: string | undefined) {
    this.#settings = settings;
    this.#file = file;
    this.#workLeft = FENCES_OF_WORK * settings.work;
  }

  /** @throws {LifeError} that names the file and the line. */
  draw(fence: Fence): DrawnFence {
    const { folder, isLive, defaults, work } = this.#settings;
    const budget = new Budget(Math.min(work, this.#workLeft), MEMORY_BYTES);
    const publish = (image: FenceImage): string => (folder ? writeImage(image, folder) : dataUrlOf(image));
    try {
      const extra = fence.info.replace(LANGUAGE, '').trim();
      if (extra) {
        const advice = 'Put options inside the fence, as name: value, between two lines of ---.';
        throw new LifeError('bad-option', `${quoted(extra)} can't follow life on the fence's line. ${advice}`);
      }
      const { figure, hasBoard } = drawFigure(fence.text, { defaults, isLive, budget, publish });
      if (!hasBoard || !folder || this.#hasScript) return { figure };
      this.#hasScript = true;
      return { figure, script: writeElement(folder) };
    } catch (error) {
      throw error instanceof LifeError ? located(this.#withAdvice(error), fence, this.#file) : error;
    } finally {
      this.#workLeft -= budget.spent;
      abandonGames(budget);
    }
  }

  #withAdvice(error: LifeError): LifeError {
    if (error.code !== 'over-budget' || !error.message.includes('work')) return error;
    const cause = this.#workLeft < this.#settings.work ? " The figures above have used up the page's share." : '';
    return new LifeError(error.code, `${error.message}${cause} The plug-in's budget option allows more.`);
  }
}
