// How a bundle's chunks find their entry, and each other.
import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { type Plugin, VERSION } from 'rolldown';

/** Stands in the source for the name under which a build lends its entry's exports. */
const BUILD_KEY = '__BUILD_KEY__';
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
export function lendEntryToChunks(): Plugin {
  let key = '';
  return {
    name: 'lend-entry-to-chunks',
    buildEnd() {
      const sources = [...this.getModuleIds()].map((id) => this.getModuleInfo(id)?.code ?? '').sort();
      const hash = createHash('sha256').update(JSON.stringify([VERSION, sources]));
      key = `game-of-life-${hash.digest('hex').slice(0, 8)}`;
    },
    renderChunk(code, chunk, _options, { chunks }) {
      const lent = `globalThis["${key}"]`;
      if (chunk.isEntry) {
        const list = EXPORTS.exec(code)?.[1];
        const exported = list ? renamings(list) : [];
        const changing = exported.find(({ before }) => code.includes(`\nlet ${before}`));
        if (changing) this.error(`Chunks get a copy of ${changing.before}, so it must be a constant.`);
        const fields = exported.map(({ before, after }) => `${after}: ${before}`);
        const own = exported.filter(({ before, after }) => before === after).map(({ after }) => after);
        // Of two copies, the first has defined the element, and so is the one that loads chunks.
        const ending = `${lent} ??= {${fields}};\nexport {${own}};`;
        return code.replaceAll(BUILD_KEY, key).replace(EXPORTS, () => ending);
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
      const [, ...imports] = withImports(posix.join(folder, path));
      const early = imports
        .filter((name) => !loaded.has(name))
        .map((name) => `import("./${posix.relative(folder, name)}")`);
      // If one of them fails, so does the chunk itself.
      return early.length ? `(Promise.allSettled([${early}]), ${call})` : call;
    });
  },
};
