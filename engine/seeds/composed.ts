// Seeds that are composed rather than drawn: texts and layouts.
import { LifeError } from '../base/errors.ts';
import { findRuleLine, ruleOfFile } from '../formats/file-rule.ts';
import type { Pattern, ReadContext } from '../formats/pattern.ts';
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

/** How to read a text or a layout, if the seed looks like one. `raw` is as it was typed, before `tidied`. */
export function composedReader(
  raw: string,
  tidied: string,
  context: SeedContext,
  readText: ReadText,
): (() => Pattern) | undefined {
  // Tidying would change a text's quotes, tags and `\n`.
  const typed = context.ruleAbove ? findRuleLine(raw.replace(/\r\n?/g, '\n'), context)?.rest : raw;
  const hasText = typed !== undefined && !context.table && /(^|[;\n])[ \t\ufeff]*text:/i.test(typed);
  const text = (hasText ? typed : tidied).trim();
  const isFile = /[\n\r]/.test(text) && FILE_LINE.test(text);
  if (!context.isPart && !isFile && looksLikeLayout(text)) return () => readLayout(text, context, readText);
  return TEXT.test(text) ? () => drawText(text.replace(TEXT, ''), context.budget) : undefined;
}
