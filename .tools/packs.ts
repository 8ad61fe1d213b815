// Left alone, the bundler makes a chunk for each set of features that share some code. That is dozens of tiny files,
// which compress badly and whose names all go into the core. So the features of common tags are packed.
import { resolve } from 'node:path';
import type { OutputChunk } from 'rolldown';

const ROOT = 'worlds';
/** No feature's: it is for what layouts and overlays have in common. */
const SHARED = 'planes';

/** Each feature that has a pack, and the pack that it may count on being loaded beside it. */
const PARENTS: Readonly<Record<string, string | undefined>> = {
  [ROOT]: undefined,
  rle: ROOT,
  catalogue: ROOT,
  soups: ROOT,
  boards: ROOT,
  settings: ROOT,
  [SHARED]: 'settings',
  layouts: SHARED,
  decoration: SHARED,
  themes: 'decoration',
  figures: 'decoration',
  overlays: 'decoration',
};

export const PACKS = Object.keys(PARENTS);

/** A pack, its parent, and so on. */
function lineOf(pack: string | undefined): string[] {
  return pack ? [pack, ...lineOf(PARENTS[pack])] : [];
}

/** The modules that a feature downloads, given the chunks of a build without packs. */
function modulesOf(feature: string, chunks: readonly OutputChunk[]): string[] {
  const reached = new Set(
    chunks.filter(({ moduleIds }) => moduleIds.includes(resolve(`widget/features/${feature}.ts`))),
  );
  if (!reached.size) throw new Error(`There is no feature ${feature} to make a pack of.`);
  for (const { imports } of reached)
    for (const chunk of chunks) if (!chunk.isEntry && imports.includes(chunk.fileName)) reached.add(chunk);
  return [...reached].flatMap((chunk) => chunk.moduleIds);
}

/** The pack of each module that has one. What several packs use goes in the nearest that all of them count on. */
export function packsOf(chunks: readonly OutputChunk[]): Map<string, string> {
  const packs = new Map<string, string>();
  for (const pack of PACKS.filter((one) => one !== SHARED))
    for (const id of modulesOf(pack, chunks)) {
      const shared = lineOf(packs.get(id) ?? pack).find((one) => lineOf(pack).includes(one));
      packs.set(id, shared ?? ROOT);
    }
  return packs;
}
