import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const DOCUMENTS = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** A picture made by the product is followed, on its line, by the link that makes it. */
export function picturesIn(document: string): { file: string; link: string }[] {
  const pictures = readFileSync(document, 'utf8').matchAll(
    /!\[[^\]]*\]\(((?:docs\/)?pictures\/[^)]+)\)[^`\n]*`(\/[^`]+)`/g,
  );
  return [...pictures].map(([, file, link]) => ({ file: join(dirname(document), file), link }));
}
