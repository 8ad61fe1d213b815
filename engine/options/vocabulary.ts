// Every option, under the one name that URLs, tags and the library share.
import cssColors from 'color-name';
import { LifeError } from '../base/errors.ts';
import { MAX_COORDINATE } from '../base/limits.ts';
import { didYouMean } from '../base/suggest.ts';
import { badOption, flag, keywords, type Parser, wholeNumber } from '../base/values.ts';
import { quoted } from '../base/wording.ts';
import { parseRule, type RuleSpec } from '../rules/rule-parser.ts';
import { parseCell, parseColorWith, parseShape, parseShow, parseTheme } from './look-options.ts';
import { parseFps, parseGens, parseStep, parseView } from './run-options.ts';
import { parseCols, parseDensity, parseEdges, parseGen, parseRows } from './universe-options.ts';

export const FIELDS = [
  'generation',
  'rule',
  'edges',
  'cols',
  'rows',
  'population',
  'exactPopulation',
  'bounds',
  'cells',
  'grid',
  'seed',
] as const;
export type Field = (typeof FIELDS)[number];

const LONGEST_LABEL = 1000;

function color(option: string): Parser<string> {
  const digitsOfName = (name: string): string | undefined =>
    Object.hasOwn(cssColors, name)
      ? cssColors[name as keyof typeof cssColors].map((channel) => channel.toString(16).padStart(2, '0')).join('')
      : undefined;
  return (value) => parseColorWith(option, value, digitsOfName);
}

function parseRuleOption(value: unknown): RuleSpec {
  if (typeof value !== 'string')
    throw new LifeError('bad-rule', `A rule is text, like B36/S23, not ${quoted(value)}.`, { option: 'rule' });
  return parseRule(value, 'rule');
}

function parseLabel(value: unknown): string {
  if (typeof value === 'object' || String(value).length > LONGEST_LABEL)
    throw badOption('label', value, 'text of at most 1,000 characters');
  return String(value);
}

const PARSERS = {
  rule: parseRuleOption,
  edges: parseEdges,
  cols: parseCols,
  rows: parseRows,
  density: parseDensity,
  gen: parseGen,
  gens: parseGens,
  step: parseStep,
  fields: keywords('fields', FIELDS),
  view: parseView,
  pad: wholeNumber('pad', 0, MAX_COORDINATE),
  cell: parseCell,
  width: wholeNumber('width', 1, MAX_COORDINATE),
  height: wholeNumber('height', 1, MAX_COORDINATE),
  animate: flag('animate'),
  fps: parseFps,
  theme: parseTheme,
  color: color('color'),
  bg: color('bg'),
  shape: parseShape,
  show: parseShow,
  label: parseLabel,
} as const;

export type OptionName = keyof typeof PARSERS;
export type Options = { readonly [Name in OptionName]?: ReturnType<(typeof PARSERS)[Name]> };

export const OPTION_NAMES = Object.keys(PARSERS) as readonly OptionName[];

export function isOptionName(name: string): name is OptionName {
  return Object.hasOwn(PARSERS, name);
}

export function parseOption(name: OptionName, value: unknown): unknown {
  return PARSERS[name](value);
}

export function unknownOption(name: string, known: readonly string[]): LifeError {
  const advice = didYouMean(name, known) || ` The options are ${known.join(', ')}.`;
  return new LifeError('bad-option', `There is no option ${quoted(name)}.${advice}`, { option: name.slice(0, 40) });
}

/** Parses an object of options. One that is null or undefined counts as absent. */
export function parseOptions(given: object, allowed: readonly string[] = OPTION_NAMES): Options {
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!allowed.includes(name)) throw unknownOption(name, allowed);
    if (value != null && isOptionName(name)) options[name] = parseOption(name, value);
  }
  return options;
}
