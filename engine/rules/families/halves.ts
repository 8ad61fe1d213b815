// The notation that totalistic and isotropic rules share: what gives birth, and what survives.

export interface Halves {
  readonly birth: string;
  readonly survival: string;
  /** `h` for hexagonal, `v` for von Neumann, or nothing. */
  readonly lattice: string;
}

/** Digits, each perhaps with letters. Not b, s, h or v, which are the notation's own. */
const HALF = '(?:\\d[-\\dac-gi-rtuw-z]*)?';
const BIRTH = `(?<birth>${HALF})`;
const SURVIVAL = `(?<survival>${HALF})`;

// Either letter is enough to say which half is which. With neither, survival comes first.
const SPELLINGS = [
  `b${BIRTH}[/_,]?s${SURVIVAL}`,
  `s${SURVIVAL}[/_,]?b${BIRTH}`,
  `s?${SURVIVAL}[/_]b?${BIRTH}`,
  `b?${BIRTH}[/_]s?${SURVIVAL}`,
  `b${BIRTH}`,
  `s${SURVIVAL}`,
].map((spelling) => new RegExp(`^${spelling}(?<lattice>[hv]?)$`));

/** A lone letter or slash is more likely a slip than the rule under which everything dies. */
const SAYS_NOTHING = /^[bs/_][hv]?$/;

export function halvesOf(text: string): Halves | null {
  const spelled = text.toLowerCase().replace(/\s/g, '');
  if (SAYS_NOTHING.test(spelled)) return null;
  for (const spelling of SPELLINGS) {
    const groups = spelling.exec(spelled)?.groups;
    if (groups) return { birth: groups.birth ?? '', survival: groups.survival ?? '', lattice: groups.lattice };
  }
  return null;
}
