export const EDGE_WORDS = ['infinite', 'solid', 'wrap', 'klein', 'cross', 'sphere', 'cylinder'] as const;
export type EdgeWord = (typeof EDGE_WORDS)[number];
