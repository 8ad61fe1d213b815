interface ThemeColors {
  readonly cell: string;
  readonly ground: string;
}

const BLACK = '#000000';
const WHITE = '#ffffff';

/** LifeViewer's themes in the order of their numbers, each as the colours of a new cell and of the ground. */
const THEMES: Readonly<Record<string, ThemeColors>> = {
  mono: { cell: WHITE, ground: BLACK },
  blues: { cell: '#00ffff', ground: BLACK },
  fire: { cell: '#ff9000', ground: BLACK },
  poison: { cell: '#00ffff', ground: BLACK },
  yellow: { cell: '#ffff00', ground: '#002080' },
  gray: { cell: '#b0b0b0', ground: BLACK },
  inverse: { cell: BLACK, ground: WHITE },
  day: { cell: '#0000ff', ground: WHITE },
  occupied: { cell: '#f0f0f0', ground: BLACK },
  red: { cell: '#f0f0f0', ground: BLACK },
  lifehistory: { cell: '#00f000', ground: BLACK },
  generations: { cell: '#ffff00', ground: BLACK },
  golly: { cell: WHITE, ground: '#303030' },
  mcell: { cell: '#ffff00', ground: BLACK },
  catagolue: { cell: BLACK, ground: '#c0ffee' },
  caterer: { cell: WHITE, ground: '#36393e' },
  life32: { cell: '#000080', ground: WHITE },
  book: { cell: BLACK, ground: WHITE },
};

/** The colours of a theme, by its name or number. */
export function themeColors(word: string): ThemeColors | undefined {
  const name = /^\d+$/.test(word) ? Object.keys(THEMES)[Number(word)] : word.toLowerCase();
  return Object.hasOwn(THEMES, name) ? THEMES[name] : undefined;
}
