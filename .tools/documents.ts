import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';

export const DOCUMENTS = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export interface DocumentPicture {
  readonly file: string;
  readonly link: string;
  /** A POST of the seed's file, if the link has no seed. */
  readonly init: RequestInit;
}

/** A picture made by the product is followed, on its line, by the link that makes it, and perhaps `for [a seed](file)`. */
export function picturesIn(document: string): DocumentPicture[] {
  const pictures = readFileSync(document, 'utf8').matchAll(
    /!\[[^\]]*\]\(((?:docs\/)?pictures\/[^)]+)\)[^`\n]*`(\/[^`]+)`(?: for \[[^\]]*\]\(([^)]+)\))?/g,
  );
  const beside = (path: string): string => join(dirname(document), path);
  return [...pictures].map(([, file, link, seed]) => ({
    file: beside(file),
    link,
    init: seed ? { method: 'POST', body: new Uint8Array(readFileSync(beside(seed))) } : {},
  }));
}

export interface Snippet {
  readonly document: string;
  readonly line: number;
  /** The word after the fence, or '' if there is none. */
  readonly language: string;
  readonly code: string;
  /** What the snippet prints, if the document says: a `json` or `text` block directly under an `sh` one. */
  readonly output?: Snippet;
}

/** Every code block of a document. */
export function snippetsIn(document: string): Snippet[] {
  const tokens = new MarkdownIt().parse(readFileSync(document, 'utf8'), {});
  const blocks = tokens.map(({ type, map, info, content }) =>
    map && (type === 'fence' || type === 'code_block')
      ? { document, line: map[0] + 1, language: info, code: content }
      : undefined,
  );
  const isOutput = (index: number): boolean =>
    blocks[index - 1]?.language === 'sh' && ['json', 'text'].includes(blocks[index]?.language ?? '');
  return blocks.flatMap((block, index) =>
    block && !isOutput(index) ? { ...block, output: isOutput(index + 1) ? blocks[index + 1] : undefined } : [],
  );
}
