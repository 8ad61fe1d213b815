// Seeds that are composed rather than drawn: texts and layouts.
import { LifeError } from '../base/errors.ts';
import { findRuleLine, ruleOfFile } from '../formats/file-rule.ts';
import type { Pattern, ReadContext } from '../formats/pattern.ts';
import { splitOffTable } from '../formats/rule-table.ts';
import { LIFE, type Rule } from '../rules/rule.ts';
import { joinParts } from './layout.ts';
import { inPart, looksLikeLayout, type Part, parseLayout } from './layout-text.ts';
import type { StepOnPlane } from './placement.ts';
import { drawText } from './text.ts';

export interface SeedContext extends ReadContext {
  readonly step: StepOnPlane;
  /** Set while a layout's part is read, which can't be another layout. */
  readonly isPart?: boolean;
}

type ReadText = (text: string, context: SeedContext) => Pattern;

const TEXT = /^\s*text:/i;
/** A line that only a file has. What is wrong with such a text is then wrong with a file. */
const FILE_LINE = /^[ \t]*(#[A-Za-z ]|!|x[ \t]*=[^@\n]*$|\[M2\])/m;

/** The request's rule. Without one, the rule that the parts name, if they agree. */
function ruleOfLayout(parts: readonly Part[], seeds: readonly Pattern[], given: Rule | undefined): Rule | undefined {
  const rule = given ?? seeds.find(({ universe }) => universe?.rule)?.universe?.rule;
  const odd = given ? -1 : seeds.findIndex(({ universe }) => universe?.rule && universe.rule.text !== rule?.text);
  if (odd < 0) return rule;
  return inPart(odd, parts[odd].seed, () => {
    throw new LifeError('bad-pattern', `It names another rule than ${rule?.text}. Give the whole layout one rule.`);
  });
}

function readLayout(text: string, context: SeedContext, readText: ReadText): Pattern {
  const { budget, step } = context;
  const parts = parseLayout(text) ?? [];
  const own = ruleOfFile(undefined, context);
  const given = context.options.rule ?? own?.rule;
  // A soup keeps its own size, whatever the board's.
  const options = { ...context.options, rule: given, cols: undefined, rows: undefined };
  const seeds = parts.map(({ seed }, index) =>
    inPart(index, seed, () => readText(seed, { budget, options, step, isPart: true })),
  );
  const rule = ruleOfLayout(parts, seeds, given);
  const cells = seeds.map((seed) => seed.cells);
  return { ...joinParts(parts, cells, { rule: rule ?? LIFE, step, budget }), universe: { ...own, rule } };
}

/** The seed as it was typed, if it has a text: tidying would change that text's quotes, tags and `\n`. */
function untidied(raw: string, context: ReadContext): string | undefined {
  const { file } = splitOffTable(raw.replace(/\r\n?/g, '\n'), context.budget);
  const typed = findRuleLine(file, context)?.rest ?? file;
  return /(^|[;\n])[ \t\ufeff]*text:/i.test(typed) ? typed : undefined;
}

/** How to read a text or a layout, if the seed looks like one. `raw` is as it was typed, before `tidied`. */
export function composedReader(
  raw: string,
  tidied: string,
  context: SeedContext,
  readText: ReadText,
): (() => Pattern) | undefined {
  const { budget, isPart } = context;
  const isLayout = (text: string): boolean =>
    !isPart && looksLikeLayout(text) && !(text.includes('\n') && FILE_LINE.test(text));
  // Below `text:`, even a line that names a rule is to be drawn.
  if (TEXT.test(raw) && !isLayout(raw)) return () => drawText(raw.replace(TEXT, ''), budget);
  const text = ((/text:/i.test(raw) && untidied(raw, context)) || tidied).trim();
  if (isLayout(text)) return () => readLayout(text, context, readText);
  if (!TEXT.test(text)) return undefined;
  return () => ({ ...drawText(text.replace(TEXT, ''), budget), universe: ruleOfFile(undefined, context) });
}
