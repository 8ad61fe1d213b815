import { LifeError } from '../base/errors.ts';
import { type Parser, textOf } from '../base/values.ts';
import { quoted } from '../base/wording.ts';
import { type EdgeWord, type GivenEdges, unknownEdges } from './edge-words.ts';
import { readSuffix } from './suffix.ts';
import { crossSurface, kleinBottle, sphere, tube } from './surfaces.ts';
import type { BoardSpec, Edges } from './topology.ts';

function edgesOfWord(word: string): Edges | undefined {
  const meanings: Record<EdgeWord | 'torus', Edges> = {
    infinite: 'infinite',
    solid: 'solid',
    wrap: 'wrap',
    torus: 'wrap',
    klein: kleinBottle('x'),
    cross: crossSurface,
    sphere,
    cylinder: tube('x', true),
  };
  return new Map(Object.entries(meanings)).get(word);
}

/** The `edges` option: a word, or one of Golly's suffixes, which also gives a size. */
export const parseBoardSpec: Parser<BoardSpec, GivenEdges> = (value, option) => {
  const text = textOf(value);
  const edges = edgesOfWord(text);
  if (edges) return { edges };
  const spec = readSuffix(text.replace(/^:/, ''), (reason) => {
    throw new LifeError('bad-option', `${option} can't be ${quoted(value)}. ${reason}`, { option });
  });
  if (spec) return spec;
  throw unknownEdges(option, value);
};
