// The page's one state. The board, the form, the link, the snippets and the findings are all derived from it.
import { seedAttributes } from '#options';
import type { Attributes, Credits } from '../../../engine/entries/editor.ts';

export interface State {
  /** The figure, as the element's attributes. */
  readonly attributes: Attributes;
  /** What an opened file had that its cells don't. It outlasts edits, and comes back in downloads. */
  readonly file?: { readonly name: string; readonly credits: Credits } | undefined;
  /** The looks that came with a finished figure. They are not the author's taste, and leave with it. */
  readonly borrowed?: readonly string[] | undefined;
}

export const DEFAULT_SEED = 'gosper-glider-gun';
export const EMPTY_SEED = 'b/';
/** The attributes that say which cells there are at generation 0. */
export const WORLD_ATTRIBUTES = ['seed', 'src', 'wrap', ...seedAttributes.filter((name) => name !== 'gen')];
/** The author's taste, which suits any pattern. */
const LOOK_ATTRIBUTES = ['theme', 'color', 'bg', 'shape', 'show', 'fps'];

/** Options that can't stand beside another, and so give way to it. */
const DISPLACED: Readonly<Record<string, readonly string[]>> = {
  seed: ['src'],
  edges: ['wrap'],
  cols: ['view'],
  rows: ['view'],
  gen: ['gens', 'tour'],
  gens: ['gen', 'tour'],
  view: ['tour'],
  tour: ['gen', 'gens', 'view'],
};

export function without(attributes: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));
}

export function only(attributes: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => names.includes(name)));
}

export function areSame(a: Attributes, b: Attributes): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/** `state` with one option set, or with no value, removed. */
export function withOption(state: State, name: string, value: string | undefined): State {
  const rest = without(state.attributes, value === undefined && name !== 'edges' ? [] : (DISPLACED[name] ?? []));
  const attributes = value === undefined ? without(rest, [name]) : { ...rest, [name]: value };
  const borrowed = state.borrowed?.filter((look) => look !== name);
  return { attributes, file: name === 'seed' ? undefined : state.file, borrowed };
}

/** Another pattern, which takes nothing from the last but the looks that the author chose. */
export function withPattern(state: State, pattern: Attributes, file?: State['file']): State {
  const borrowed = LOOK_ATTRIBUTES.filter((look) => look in pattern);
  const taste = without(only(state.attributes, LOOK_ATTRIBUTES), [...(state.borrowed ?? []), ...borrowed]);
  return { attributes: { ...pattern, ...taste }, file, borrowed };
}
