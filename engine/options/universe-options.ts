import { MAX_COORDINATE, MAX_GENERATION } from '../limits.ts';
import { decimal, keyword, wholeNumber } from './values.ts';

export const EDGES = ['infinite', 'solid', 'wrap'] as const;

export const parseEdges = keyword('edges', EDGES, { torus: 'wrap' });
export const parseCols = wholeNumber('cols', 1, MAX_COORDINATE);
export const parseRows = wholeNumber('rows', 1, MAX_COORDINATE);
export const parseDensity = decimal('density', 0, 1);
export const parseGen = wholeNumber('gen', 0, MAX_GENERATION);
