// A layout as it is written: `gosper-gun;eater@41,27;glider@60,0,flip-x,gen8,crimson`.
import { colorOf } from '../base/color.ts';
import { LifeError } from '../base/errors.ts';
import { MAX_GENERATION } from '../base/limits.ts';
import { wholeNumberOf } from '../base/values.ts';
import { quoted } from '../base/wording.ts';
import type { Placement } from './placement.ts';
import { TURNS, type Turn } from './turns.ts';

export interface Part extends Placement {
  /** Any seed that fits on one line. */
  readonly seed: string;
  /** As it was written: a name, or hex without `#`. */
  readonly color?: string | undefined;
}

const PLACE = /@[ \t]{0,9}[-+]?\d{1,30}[ \t]{0,9},[ \t]{0,9}[-+]?\d/;
const WHOLE_NUMBER = /^[-+]?\d+$/;
const MOST_PARTS = 10_000;
const MOST_MODIFIERS = 100;

export function looksLikeLayout(text: string): boolean {
  return text.includes('@') && PLACE.test(text);
}

/** Runs `task`, and names the part in any complaint about it. */
export function inPart<T>(index: number, text: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    if (!(error instanceof LifeError) || error.code === 'over-budget') throw error;
    throw new LifeError(error.code, `Part ${index + 1} of the layout, ${quoted(text)}: ${error.message}`);
  }
}

function fault(problem: string): LifeError {
  return new LifeError('bad-pattern', problem);
}

function parseGen(word: string): number {
  const gen = wholeNumberOf(word.slice('gen'.length));
  if (gen <= MAX_GENERATION) return gen;
  throw fault(`${quoted(word)} needs a whole number of generations up to 10^15, like gen8.`);
}

function parseColorWord(word: string): string {
  // Three digits are a colour in CSS, but here more likely an angle.
  if (/^\d{2,3}$/.test(word))
    throw fault(`${quoted(word)} is unclear. Write a turn as r90, r180 or r270, and a colour with six digits.`);
  if (colorOf(word)) return word.replace('#', '');
  throw fault(`${quoted(word)} is not one of ${TURNS.join(', ')}, a head start like gen8, or a colour.`);
}

function parseModifiers(words: readonly string[]): Pick<Part, 'turn' | 'gen' | 'color'> {
  const turn: Turn[] = [];
  const gens: number[] = [];
  const colors: string[] = [];
  for (const word of words) {
    const known = TURNS.find((name) => name === word);
    if (known) turn.push(known);
    else if (word.startsWith('gen')) gens.push(parseGen(word));
    else if (word) colors.push(parseColorWord(word));
  }
  if (gens.length > 1 || colors.length > 1) throw fault('A part takes one head start and one colour at most.');
  return { turn, gen: gens[0] ?? 0, color: colors[0] };
}

function parsePart(text: string): Part {
  const at = text.lastIndexOf('@');
  const tail = text.slice(at + 1).toLowerCase();
  // An @ that no number follows belongs to the seed: it may be a grid's mark, or in a text.
  if (at < 0 || !/^\s*[-+]?\d/.test(tail)) return { seed: text, x: 0, y: 0, turn: [], gen: 0 };
  const [x, y = '', ...modifiers] = tail.split(',', MOST_MODIFIERS + 3).map((word) => word.trim());
  if (!WHOLE_NUMBER.test(x) || !WHOLE_NUMBER.test(y))
    throw fault('After @ come two whole numbers, like glider@10,-4. Put ; between parts.');
  if (modifiers.length > MOST_MODIFIERS) throw fault(`A part takes ${MOST_MODIFIERS} modifiers at most.`);
  const seed = text.slice(0, at).trim();
  if (!seed) throw fault('A seed comes before the @, like glider@10,-4.');
  return { seed, x: Number(x) || 0, y: Number(y) || 0, ...parseModifiers(modifiers) };
}

/** The parts of a layout, whose seeds are not yet read. Undefined if `text` has no `@x,y`. */
export function parseLayout(text: string): Part[] | undefined {
  if (!looksLikeLayout(text)) return undefined;
  const parts: Part[] = [];
  for (const [written] of text.matchAll(/[^;\s][^;\r\n]*/g)) {
    if (parts.length === MOST_PARTS) throw new LifeError('too-large', 'A layout has 10,000 parts at most.');
    parts.push(inPart(parts.length, written.trim(), () => parsePart(written.trim())));
  }
  return parts;
}

/** One line that reads back as `parts`, if their seeds have no `;`, `!` or RLE header. */
export function formatLayout(parts: readonly Part[]): string {
  const written = parts.map(({ seed, x, y, turn, gen, color }, index) => {
    // Text that starts with random: is one soup to its end.
    const lead = index === 0 && /^random:/i.test(seed) ? ';' : '';
    const modifiers = [...turn, gen && `gen${gen}`, color?.replace('#', '')].filter(Boolean);
    const needsPlace = x || y || modifiers.length || seed.includes('@');
    return lead + (needsPlace ? `${seed}@${[x, y, ...modifiers].join(',')}` : seed);
  });
  const text = written.join(';');
  return looksLikeLayout(text) ? text : `${text}@0,0`;
}
