import type { CellShape, Overlay, ThemeName } from '../options/look-options.ts';
import type { Options } from '../options/table.ts';

/** What a colour is for. `onCell` is what can be read on top of a live cell. */
export type Paint = 'cell' | 'ground' | 'grid' | 'ink' | 'onCell' | 'born' | 'onBorn' | 'dying';
export type Colors = Readonly<Record<Paint, string>>;

export interface Style {
  readonly colors: Colors;
  /** For a reader who prefers a dark scheme, where the format can tell. */
  readonly darkColors?: Colors | undefined;
  /** The theme's own ground: what a transparent picture is expected to be seen on. */
  readonly matte: string;
  readonly shape: CellShape;
  readonly show: readonly Overlay[];
  /** Whether the grid is drawn as empty cells rather than as lines. */
  readonly hasSockets: boolean;
}

type Theme = readonly [cell: string, ground: string, grid: string, ink: string, shape: CellShape, ...show: Overlay[]];

const THEMES: Readonly<Record<Exclude<ThemeName, 'auto'>, Theme>> = {
  light: ['#1c2433', '#ffffff', '#e6e9ef', '#5b6577', 'square', 'grid'],
  dark: ['#e8edf5', '#11151c', '#242b38', '#98a3b6', 'square', 'grid'],
  github: ['#2da44e', '#ffffff', '#eceff2', '#59636e', 'rounded', 'grid'],
  'github-dark': ['#39d353', '#0d1117', '#1a202a', '#9198a1', 'rounded', 'grid'],
  paper: ['#33302b', '#faf5e8', '#e3d9c0', '#756b57', 'dot', 'grid'],
  neon: ['#3df5ff', '#0b0620', '#221a45', '#b3a6ee', 'dot', 'trails'],
};

/** Red, green, blue and alpha, from 0 to 255. */
export function channelsOf(color: string): number[] {
  const value = Number.parseInt(color.slice(1).padEnd(8, 'f'), 16);
  return [value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255];
}

export function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return red * 0.3 + green * 0.59 + blue * 0.11 < 135;
}

function colorsOf([themeCell, themeGround, themeGrid, themeInk]: Theme, { color, bg }: Options): Colors {
  const ground = bg ?? themeGround;
  const isOpaque = channelsOf(ground)[3] > 127;
  const isOnDark = isDark(isOpaque ? ground : themeGround);
  const neutral = isOnDark ? THEMES.dark : THEMES.light;
  // A ground of the author's own may be the opposite of the theme's.
  const isFlipped = isOnDark !== isDark(themeGround);
  const cell = color ?? (isFlipped ? neutral[0] : themeCell);
  return {
    cell,
    ground,
    grid: bg ? `${isOpaque ? neutral[0] : '#808890'}${isOpaque ? '1c' : '38'}` : themeGrid,
    ink: isFlipped ? neutral[3] : themeInk,
    onCell: isDark(cell) ? '#fffffe' : '#10141b',
    born: isOnDark ? '#4cc2ff' : '#0b6bcb',
    onBorn: isOnDark ? '#10141c' : '#fffffd',
    dying: isDark(cell) ? '#c8352b' : '#ff8f80',
  };
}

export function styleOf(options: Options): Style {
  const { theme: name = 'light' } = options;
  const theme = THEMES[name === 'auto' ? 'light' : name];
  const [, matte, , , shape, ...show] = theme;
  return {
    colors: colorsOf(theme, options),
    darkColors: name === 'auto' ? colorsOf(THEMES.dark, options) : undefined,
    matte,
    shape: options.shape ?? shape,
    show: options.show ?? show,
    hasSockets: name.startsWith('github'),
  };
}
