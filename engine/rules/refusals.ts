// Real rules that the engine cannot run are told apart from typos, and refused by the name of their family.
import { LifeError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { nameKey, quoted } from '../base/wording.ts';
import { NAMED_RULES } from './names.ts';

interface LackingFamily {
  readonly family: string;
  /** Matches the text in lower case, without spaces. */
  readonly spelling?: RegExp;
  /** Matches the text's `nameKey`. */
  readonly names?: RegExp;
}

const HALF = '[-\\dcekainyqjrtwz]*';
const HALVES = `(?:b${HALF}[/_]?s${HALF}|s${HALF}[/_]?b${HALF}|${HALF}/${HALF})`;
const HEXAGONAL_HALF = '[-0-6omp]*';

// First match wins.
const LACKING: readonly LackingFamily[] = [
  {
    family: 'Larger than Life rules',
    spelling: /^(r\d+,c\d+,|\d+(,\d+){4}$|r\d+b\d+t\d+s)/,
    names: /^(bosco|boscosrule|bugs)$/,
  },
  {
    family: 'Generations rules',
    spelling: new RegExp(`^(${HALVES}(/[cg]?|g)\\d+[hv]?|g\\d+/?${HALVES})$`),
    names: /^(briansbrain|starwars|frogs|fireworks)$/,
  },
  {
    family: 'Hexagonal rules with letters',
    spelling: new RegExp(`^(?=.*\\d-?[omp])[bs]?${HEXAGONAL_HALF}[/_bs]{1,2}${HEXAGONAL_HALF}h$`),
  },
  { family: 'Hexagonal tripod rules', spelling: /^b[0-3]*\/?s[0-3]*ht$/ },
  { family: 'Triangular rules', spelling: /^b[\dxyz]*\/?s[\dxyz]*l[evio]?$/ },
  { family: 'Odd-numbered one-dimensional rules', spelling: /^(w|rule)-?\d{0,2}[13579]$/ },
  { family: 'Margolus rules', spelling: /^m(s,d)?\d+([,;]\d+){15}$|margolus/ },
  { family: 'Alternating rules', spelling: /^[^|]*\d[^|]*\|.*\d/ },
  {
    family: 'Rule tables',
    names:
      /^(wireworld|langton|jvn|nobili|hutton|codd|devore|banks|evoloop|bylloop|turmite|immigration|quadlife|stateinvestigator)/,
  },
];

const ADVICE =
  'Write the neighbour counts, each from 0 to 8 and each once, for birth and survival, like B36/S23; or a name, like highlife.';

function lackingFamilyOf(text: string): string | undefined {
  const spelled = text.toLowerCase().replace(/\s/g, '');
  return LACKING.find(({ spelling, names }) => spelling?.test(spelled) || names?.test(nameKey(text)))?.family;
}

/**
 * Why `text` is not a rule that runs. `mistake` is what a family found wrong with it, if one knew its notation.
 * Without an `option` the text comes from a file, where any name may be a rule table's.
 */
export function refusalOfRule(text: string, option?: string, mistake?: string): LifeError {
  const isTableName = !option && !mistake && /^[a-z][\w\s.+-]*$/i.test(text);
  const family = lackingFamilyOf(text) ?? (isTableName ? 'Rule tables' : undefined);
  if (family)
    return new LifeError('unsupported-rule', `${family}, such as ${quoted(text)}, are not supported.`, { option });
  const help = mistake
    ? ` ${mistake} A rule looks like B36/S23.`
    : `${didYouMean(text, Object.keys(NAMED_RULES))} ${ADVICE}`;
  return new LifeError('bad-rule', `${quoted(text)} is not a rule.${help}`, { option });
}
