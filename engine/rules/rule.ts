/**
 * A two-state rule on the eight neighbours. Bit n of a mask is set when n live neighbours give a live cell.
 * Another family of rules would be another member of this type, told apart by `family`.
 */
export interface Rule {
  readonly family: 'life-like';
  readonly birth: number;
  readonly survival: number;
}

export const LIFE: Rule = { family: 'life-like', birth: 0b1000, survival: 0b1100 };

export function isLife(rule: Rule): boolean {
  return rule.birth === LIFE.birth && rule.survival === LIFE.survival;
}

export function ruleText({ birth, survival }: Rule): string {
  const digits = (mask: number): string => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => (mask >> count) & 1).join('');
  return `B${digits(birth)}/S${digits(survival)}`;
}
