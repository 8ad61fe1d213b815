import { LifeError } from '../base/errors.ts';
import { nameKey, quoted } from '../base/wording.ts';
import type { UniverseSpec } from '../formats/pattern.ts';
import type { Rule } from './rule.ts';
import { refusalOfRule, unsupported } from './rule-families.ts';

export const NAMED_RULES: Readonly<Record<string, string>> = {
  life: 'B3/S23',
  conway: 'B3/S23',
  'conways-life': 'B3/S23',
  'game-of-life': 'B3/S23',
  'conways-game-of-life': 'B3/S23',
  highlife: 'B36/S23',
  seeds: 'B2/S',
  'day-and-night': 'B3678/S34678',
  'day-night': 'B3678/S34678',
  maze: 'B3/S12345',
  mazectric: 'B3/S1234',
  replicator: 'B1357/S1357',
  fredkin: 'B1357/S02468',
  'life-without-death': 'B3/S012345678',
  '34-life': 'B34/S34',
  '2x2': 'B36/S125',
  diamoeba: 'B35678/S5678',
  morley: 'B368/S245',
  move: 'B368/S245',
  anneal: 'B4678/S35678',
  coral: 'B3/S45678',
  drylife: 'B37/S23',
  'pedestrian-life': 'B38/S23',
};

/** What a rule string says: the rule, and a board if it has Golly's suffix for one. */
export interface RuleSpec extends UniverseSpec {
  readonly rule: Rule;
  /** LifeHistory and LifeSuper mark cells with extra states, of which the odd ones are alive. */
  readonly hasMarkedStates: boolean;
}

const LONGEST_RULE = 400;
const SPELLINGS = [
  /^b(?<birth>[0-8]*)[/_,]?s(?<survival>[0-8]*)$/,
  /^s(?<survival>[0-8]*)[/_,]?b(?<birth>[0-8]*)$/,
  /^s?(?<survival>[0-8]*)\/b?(?<birth>[0-8]*)$/,
  /^b(?<birth>[0-8]+)$/,
];

function maskOf(digits = ''): number {
  return [...digits].reduce((mask, digit) => mask | (1 << Number(digit)), 0);
}

function lifeLikeRule(text: string): Rule | null {
  const name = Object.keys(NAMED_RULES).find((known) => nameKey(known) === nameKey(text));
  const spelled = (name ? NAMED_RULES[name] : text).toLowerCase().replace(/\s/g, '');
  for (const spelling of SPELLINGS) {
    const counts = spelling.exec(spelled)?.groups;
    // A repeated digit means that something else has run into the rule.
    if (!counts || spelled === '/' || /(\d)\d*\1/.test(spelled)) continue;
    return { family: 'life-like', birth: maskOf(counts.birth), survival: maskOf(counts.survival) };
  }
  return null;
}

function boardOf(suffix: string, whole: string, option?: string): UniverseSpec {
  // In a URL, the + of a shift arrives as a space.
  const match = /^([tpkcs])(\d+)(\*?)([-+ ]\d+)?(?:, ?(\d+)(\*?)([-+ ]\d+)?)?$/.exec(suffix.trim().toLowerCase());
  const malformed = (): LifeError =>
    new LifeError('bad-rule', `The board in ${quoted(whole)} should look like :T40,30 (wrapped) or :P40,30 (solid).`, {
      option,
    });
  if (!match) throw malformed();
  const [, kind, width, twistAcross, shiftAcross, height = width, twistDown, shiftDown] = match;
  const surface = { k: 'Klein bottles', c: 'Cross-surfaces', s: 'Spheres' }[kind];
  if (surface) throw unsupported(surface, whole, option);
  if (twistAcross || twistDown) throw malformed();
  if (Number(shiftAcross ?? 0) || Number(shiftDown ?? 0)) throw unsupported('Shifted tori', whole, option);
  const [cols, rows] = [Number(width), Number(height)];
  if (!cols && !rows) return {};
  if (!cols || !rows) throw unsupported(kind === 't' ? 'Cylinders (tubes)' : 'Infinite strips', whole, option);
  return { edges: kind === 't' ? 'wrap' : 'solid', cols, rows };
}

/** Reads a rule from the option named `option`, or without one from a file, where any name may be a rule table's. */
export function parseRule(text: string, option?: string): RuleSpec {
  const whole = text.trim().slice(0, LONGEST_RULE);
  const [name, ...suffix] = whole.split(':');
  const plain = name.trim().replace(/(?<=.)(history|super)$/i, '');
  const rule = lifeLikeRule(plain);
  if (!rule) throw refusalOfRule(plain, Object.keys(NAMED_RULES), option);
  if (rule.birth & 1) throw unsupported('B0 rules', whole, option);
  return {
    rule,
    hasMarkedStates: plain !== name.trim(),
    ...(suffix.length ? boardOf(suffix.join(':'), whole, option) : {}),
  };
}

/** A file's rule. One that cannot run is no fault when an option replaces it. */
export function parseFileRule(text: string | undefined, isReplaced: boolean): RuleSpec | undefined {
  if (!text?.trim()) return undefined;
  try {
    return parseRule(text);
  } catch (error) {
    if (!isReplaced) throw error;
    const withoutBoard = text.split(':')[0];
    return withoutBoard === text ? undefined : parseFileRule(withoutBoard, true);
  }
}
