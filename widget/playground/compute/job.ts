// What passes between the page and its Web Workers.
import type { Attributes, Credits, OutputName } from '../../../engine/entries/editor.ts';

export interface Job {
  readonly output: OutputName;
  /** A `src` among them must be absolute. */
  readonly attributes: Attributes;
  /** In place of the seed's own. */
  readonly credits?: Credits | undefined;
}

export type Result = { readonly file: Blob } | { readonly failure: string };
