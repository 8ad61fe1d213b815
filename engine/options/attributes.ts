/** The element's attributes that say which cells there are. Changing one starts the board again. */
export const SEED_ATTRIBUTES = ['seed', 'src', 'rule', 'edges', 'cols', 'rows', 'density', 'gen'] as const;
export const LOOK_ATTRIBUTES = [
  'view',
  'cell',
  'fps',
  'step',
  'theme',
  'color',
  'bg',
  'shape',
  'show',
  'label',
] as const;
export const FLAG_ATTRIBUTES = ['wrap', 'paused', 'controls', 'editable'] as const;

/** All of them, which the pages take as options. */
export const BOARD_ATTRIBUTES: readonly string[] = [...SEED_ATTRIBUTES, ...LOOK_ATTRIBUTES, ...FLAG_ATTRIBUTES];
