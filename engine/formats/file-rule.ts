// Where a file names its rule: in its header, on a line above its cells, or in a table below them.
import { LifeError } from '../base/errors.ts';
import * as PRICES from '../base/prices/formats.ts';
import { LIFE } from '../rules/rule.ts';
import { parseFileRule, parseRule, type RuleSpec } from '../rules/rule-parser.ts';
import type { ReadContext } from './pattern.ts';
import { linesOf } from './syntax.ts';

const RULE_LINE = /^[ \t]*(?:[#!]?[ \t]*(?:rule|r)[ \t]*[=:]|#rule |#r)(.*)/i;
/** A header, a size, a comment or a title: no cells yet. */
const ABOVE_CELLS = /^\s*([#![]|\d{0,4}[\sx,]*\d{0,4}$)|=|[acdg-kmnp-wyz]{2}/i;
const LONGEST_RULE_LINE = 500;

function namesTable(written: string, { table }: ReadContext): boolean {
  return written.split(':')[0].trim().toLowerCase() === table?.name.toLowerCase();
}

/** The rule of a file whose header says `written`, or says nothing. */
export function ruleOfFile(written: string | undefined, context: ReadContext): RuleSpec | undefined {
  const { table, ruleAbove, options } = context;
  const isReplaced = options.rule !== undefined;
  const text = written?.trim() || ruleAbove || (table?.isBelow ? table.name : undefined);
  if (!text || !table || !namesTable(text, context)) return parseFileRule(text, isReplaced);
  // The board is read as if it followed a rule that needs no table.
  const board = parseFileRule(LIFE.text + text.slice(table.name.length), isReplaced);
  return { ...board, hasMarkedStates: false, rule: options.rule ?? table.read() };
}

/** The rule on a `#R` line, as Life 1.05, Life 1.06 and macrocell files give it. */
export function ruleOfHashLine(text: string, context: ReadContext): RuleSpec | undefined {
  return ruleOfFile(/^[ \t]*#R[ \t](.*)/im.exec(text)?.[1], context);
}

/** Whether `text` is a rule, even of a family that can't be run, rather than any other words. */
export function isRuleText(text: string, context: ReadContext): boolean {
  context.budget.spend(PRICES.ruleTrial);
  try {
    return namesTable(text, context) || Boolean(parseRule(text, 'rule'));
  } catch (error) {
    if (error instanceof LifeError) return error.code === 'unsupported-rule';
    throw error;
  }
}

export interface RuleLine {
  readonly rule: string;
  /** The text with that line left blank. */
  readonly rest: string;
}

/** The first `rule =`, `r =`, `#R` or `!Rule:` above the cells that a rule follows. */
export function findRuleLine(text: string, context: ReadContext): RuleLine | undefined {
  if (!/r[ \t]*[=:]|rule|#r/i.test(text)) return undefined;
  for (const line of linesOf(text, context.budget)) {
    const sample = line.text.slice(0, LONGEST_RULE_LINE).replace(/^"|"(?=[,;\t]*$)/g, '');
    const rule = RULE_LINE.exec(sample)?.[1]
      .replace(/(?<![\s,;])[\s,;]+$/, '')
      .trim();
    if (rule && line.text.length <= LONGEST_RULE_LINE && isRuleText(rule, context))
      return { rule, rest: text.slice(0, line.start) + text.slice(line.start + line.text.length) };
    if (!ABOVE_CELLS.test(sample.replace(/true|false/gi, '.').replace(/\s+/g, ' '))) return undefined;
  }
  return undefined;
}

/** How many states a file's cells are written in: those of the rule that it will run under, unless it says fewer. */
export function stateCountOf(own: RuleSpec | undefined, { options }: ReadContext): number {
  if (own?.rule.states === 2 && !own.hasMarkedStates) return 2;
  return (options.rule ?? own?.rule ?? LIFE).states;
}

/** Whether runs with no header above them are in the letters of many states. */
export function hasStateLetters(context: ReadContext): boolean {
  const own = ruleOfFile(undefined, context);
  return stateCountOf(own, context) > 2 || (own?.hasMarkedStates ?? false);
}
