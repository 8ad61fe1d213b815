// How a bundle's chunks find their entry, and each other.
import { posix } from 'node:path';
import { type Plugin, type RenderedChunk, RUNTIME_MODULE_ID } from 'rolldown';
import { PACKS } from './packs.ts';

/** Stands for the hash of all of a bundle's files, until that is known. */
export const BUILD_KEY = '__BUILD_KEY__';
/** In characters, before minifying. */
const LONGEST_SCRAP = 10_000;
/** Features that come after the first frame, or when what they import is there already. */
const RARELY_FIRST = ['placing', 'commands', 'handover', 'state-rules', 'hexagons', 'without-wasm', 'engine', 'states'];
const NAMED_IMPORT = /^import \{([^}]*)\} from "(\.[^"]+)";$/gm;
const BARE_IMPORT = /^import "(\.[^"]+)";$/gm;
const DYNAMIC_IMPORT = /import\("(\.[^"]+)"\)/g;
const EXPORTS = /^export \{([^}]*)\};$/m;

/** The names in an import's or an export's braces, as `before as after`. */
function renamings(list: string): { before: string; after: string }[] {
  return list.split(',').map((item) => {
    const [before, after = before] = item.trim().split(' as ');
    return { before, after };
  });
}

/**
 * The entry's address is not fixed: a page may add `?v=2` to it, and a deploy puts another build there. A chunk that
 * imported it could get a second copy, or one that doesn't match. So the entry leaves its exports in a global that
 * is named after the build, and chunks take them from there.
 */
export const lendEntryToChunks: Plugin = {
  name: 'lend-entry-to-chunks',
  renderChunk(code, chunk, _options, { chunks }) {
    const lent = `globalThis["game-of-life-${BUILD_KEY}"]`;
    if (chunk.isEntry) {
      const list = EXPORTS.exec(code)?.[1];
      const exported = list ? renamings(list) : [];
      const changing = exported.find(({ before }) => code.includes(`\nlet ${before}`));
      if (changing) this.error(`Chunks get a copy of ${changing.before}, so it must be a constant.`);
      const fields = exported.map(({ before, after }) => `${after}: ${before}`);
      const own = exported.filter(({ before, after }) => before === after).map(({ after }) => after);
      // Of two copies, the first has defined the element, and so is the one that loads chunks.
      const ending = `${lent} ??= {${fields}};\nexport {${own}};`;
      return code.replace(EXPORTS, () => ending);
    }
    const isEntry = (path: string): boolean => chunks[posix.join(posix.dirname(chunk.fileName), path)].isEntry;
    for (const [, path] of code.matchAll(DYNAMIC_IMPORT))
      if (isEntry(path)) this.error(`${chunk.name} asks with import() for a module that is in the entry.`);
    return code
      .replace(BARE_IMPORT, (line, path: string) => (isEntry(path) ? '' : line))
      .replace(NAMED_IMPORT, (line, list: string, path: string) => {
        const fields = renamings(list).map(({ before, after }) => `${before}: ${after}`);
        return isEntry(path) ? `const {${fields}} = ${lent};` : line;
      });
  },
};

/** Each name costs the core some bytes, so the scraps that rare features share are left to a second round trip. */
function isWorthNaming({ name, modules }: RenderedChunk): boolean {
  const length = Object.values(modules).reduce((sum, module) => sum + module.renderedLength, 0);
  return PACKS.includes(name) || RUNTIME_MODULE_ID in modules || length > LONGEST_SCRAP;
}

/** A browser learns what a chunk imports only once it has arrived. This asks for them all in one round trip. */
export const loadImportsTogether: Plugin = {
  name: 'load-imports-together',
  renderChunk(code, chunk, _options, { chunks }) {
    const folder = posix.dirname(chunk.fileName);
    const withImports = (name: string): Set<string> => {
      const names = new Set([name]);
      for (const known of names) for (const next of chunks[known].imports) if (!chunks[next].isEntry) names.add(next);
      return names;
    };
    const loaded = withImports(chunk.fileName);
    return code.replace(DYNAMIC_IMPORT, (call, path: string) => {
      const [target, ...imports] = withImports(posix.join(folder, path));
      if (RARELY_FIRST.includes(chunks[target].name)) return call;
      const early = imports
        .filter((name) => !loaded.has(name) && isWorthNaming(chunks[name]))
        .map((name) => `import("./${posix.relative(folder, name)}")`);
      // If one of them fails, so does the chunk itself.
      return early.length ? `(Promise.allSettled([${early}]), ${call})` : call;
    });
  },
};
