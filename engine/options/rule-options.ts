import { LifeError } from '../base/errors.ts';
import type { Parser } from '../base/values.ts';
import { quoted } from '../base/wording.ts';
import { parseRule, type RuleSpec } from '../rules/rule-parser.ts';
import type { OptionSpecs } from './spec.ts';

const parseRuleOption: Parser<RuleSpec, string> = (value, option) => {
  if (typeof value === 'string') return parseRule(value, option);
  throw new LifeError('bad-rule', `A rule is text, like B36/S23, not ${quoted(value)}.`, { option });
};

export const RULE_OPTIONS = {
  /** A rule, or its name. It beats the seed's own. @example B36/S23 */
  rule: { group: 'seed', parse: parseRuleOption, default: 'B3/S23' },
} as const satisfies OptionSpecs;
