// Real rules that the engine cannot run are told apart from typos, and refused by the name of their family.
import { LifeError } from '../base/errors.ts';
import { didYouMean } from '../base/suggest.ts';
import { nameKey, quoted } from '../base/wording.ts';

const COUNTS = '(?:[0-8]-?[cekainyqjrtwz]*)*';
const BIRTH_AND_SURVIVAL = `(?:b${COUNTS}[/_]?s${COUNTS}|s${COUNTS}[/_]?b${COUNTS}|${COUNTS}/${COUNTS})`;
const HEX_COUNTS = '(?:[0-6]-?[omp]*)*';

// First match wins.
const FAMILIES: readonly (readonly [family: string, spelling: RegExp])[] = [
  ['Larger than Life rules', /^(r\d+,c\d+,|\d+(,\d+){4}$|r\d+b\d+t\d+s)/],
  ['Generations rules', new RegExp(`^(${BIRTH_AND_SURVIVAL}(/[cg]?|[cg])\\d+[hv]?|g\\d+/?${BIRTH_AND_SURVIVAL})$`)],
  [
    'Hexagonal rules',
    new RegExp(`^(b${HEX_COUNTS}[/_]?s${HEX_COUNTS}|s${HEX_COUNTS}/?b${HEX_COUNTS}|[0-6]*/[0-6]*)ht?$`),
  ],
  ['Von Neumann neighbourhood rules', /^(b[0-4]*[/_]?s[0-4]*|s[0-4]*\/?b[0-4]*|[0-4]*\/[0-4]*)v$/],
  ['Triangular rules', /^b[\dxyz]*\/?s[\dxyz]*l[evio]?$/],
  ['Non-totalistic (Hensel) rules', new RegExp(`^(?=.*\\d-?[cekainyqjrtwz])${BIRTH_AND_SURVIVAL}$`)],
  ['Non-isotropic (MAP) rules', /^map[\w+/=]{6,}/],
  ['One-dimensional (Wolfram) rules', /^(w|rule)\d{1,3}$/],
  ['Margolus rules', /^m(s,d)?\d+([,;]\d+){15}$|margolus/],
  ['Alternating rules', /^[^|]*\d[^|]*\|.*\d/],
];

const FAMILIES_BY_NAME: readonly (readonly [family: string, name: RegExp])[] = [
  ['Generations rules', /^(briansbrain|starwars|frogs|fireworks)$/],
  ['Larger than Life rules', /^(bosco|boscosrule|bugs)$/],
  ['Non-totalistic (Hensel) rules', /^(tlife|justfriends|snowflakes|leaplife)$/],
  [
    'Rule tables',
    /^(wireworld|langton|jvn|nobili|hutton|codd|devore|banks|evoloop|bylloop|turmite|immigration|quadlife|stateinvestigator)/,
  ],
];

export function unsupported(family: string, text: string, option?: string): LifeError {
  return new LifeError(
    'unsupported-rule',
    `${family}, such as ${quoted(text)}, are not supported. Two-state B/S rules without B0 are, like B36/S23, on the plane, a torus (:T) or a solid board (:P).`,
    { option },
  );
}

/** Why `text` is not a rule that runs. */
export function refusalOfRule(text: string, knownNames: readonly string[], option?: string): LifeError {
  const spelled = text.toLowerCase().replace(/\s/g, '');
  const isTableName = !option && /^[a-z][\w.+-]*$/.test(spelled) && !/^[bs]\d+([bs]\d*)?$/.test(spelled);
  const family =
    FAMILIES.find(([, spelling]) => spelling.test(spelled))?.[0] ??
    FAMILIES_BY_NAME.find(([, name]) => name.test(nameKey(text)))?.[0] ??
    (isTableName ? 'Rule tables' : undefined);
  if (family) return unsupported(family, text, option);
  return new LifeError(
    'bad-rule',
    `${quoted(text)} is not a rule.${didYouMean(text, knownNames)} Write the neighbour counts, each from 0 to 8 and each once, for birth and survival, like B36/S23; or a name, like highlife.`,
    { option },
  );
}
