// Everything that a plain board doesn't download. Each feature is a chunk of its own.
import type { Extra } from '../../engine/entries/widget.ts';
import type { Board, NamedFeatures } from '../board.ts';
import type { FeatureTable } from './loader.ts';

function shows(...extras: Extra[]): (board: Board) => boolean {
  return ({ options }) => extras.some((extra) => options.show?.includes(extra));
}

export const FEATURES: FeatureTable<Board, NamedFeatures> = {
  catalogue: { load: () => import('./catalogue.ts') },
  rle: { load: () => import('./rle.ts') },
  soups: { load: () => import('./soups.ts') },
  layouts: { load: () => import('./layouts.ts') },
  readers: { load: () => import('./readers.ts') },
  placing: { load: () => import('./placing.ts') },
  boards: {
    isNeeded: ({ element }, player) => element.wrap || element.edges || player?.world.board,
    load: () => import('./boards.ts'),
  },
  engine: {
    isNeeded: (_, player) => player?.isHeavy,
    isOptional: (player) => !player?.needsEngine,
    load: () => import('./engine.ts'),
  },
  themes: { isNeeded: ({ options }) => options.theme || options.bg, load: () => import('./themes.ts') },
  trails: {
    isNeeded: ({ options, theme }) => (options.show ?? theme?.show)?.includes('trails'),
    load: () => import('./trails.ts'),
  },
  decoration: {
    isNeeded: ({ options, element }) => options.theme || options.shape || element.editable,
    load: () => import('./decoration.ts'),
  },
  lesson: { isNeeded: shows('neighbors', 'changes'), load: () => import('./lesson.ts') },
  rulers: { isNeeded: shows('coordinates'), load: () => import('./rulers.ts') },
  shades: { isNeeded: ({ viewport }) => viewport && viewport.scale > 1, load: () => import('./shades.ts') },
  controls: { isNeeded: ({ element }) => element.controls, load: () => import('./tools/controls.ts') },
  editable: { isNeeded: ({ element }) => element.editable, load: () => import('./tools/editable.ts') },
};
